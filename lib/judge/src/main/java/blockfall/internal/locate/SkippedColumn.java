package blockfall.internal.locate;

import blockfall.grid.Grid;
import blockfall.internal.locate.Finding.Blame;
import blockfall.internal.locate.Finding.Cause;
import blockfall.internal.locate.Subject.Moment;
import java.util.List;
import java.util.stream.IntStream;

/** Blames the loop round a method that settles one column, if it leaves a column out. */
final class SkippedColumn {
  private SkippedColumn() {}

  /**
   * Takes the first write of a fall on the calibration input, that input's width, and the failing
   * round's board before the fall, by the rules and as the program leaves it.
   */
  static Blame blame(Moment usual, int width, Grid before, Grid rules, Grid yours) {
    boolean allOrNothing =
        IntStream.range(0, before.columns())
            .allMatch(
                column ->
                    column(yours, column).equals(column(rules, column))
                        || column(yours, column).equals(column(before, column)));
    if (!allOrNothing) {
      return Blame.NOBODY;
    }
    ProgramRun run = usual.run();
    return run.stack(usual.step()).stream()
        .skip(1)
        .filter(call -> callsInARow(run, call) == width - 1)
        .findFirst()
        .map(call -> new Blame(Cause.SKIPPED, List.of(run.line(call))))
        .orElse(Blame.NOBODY);
  }

  /** Counts the calls that a line makes, with no call from another line between them. */
  private static long callsInARow(ProgramRun run, int call) {
    int depth = run.steps.get(call).depth();
    List<Integer> calls =
        IntStream.range(run.startOfCall(call), run.endOfCall(call))
            .filter(step -> run.steps.get(step).depth() == depth)
            .filter(step -> run.steps.get(step + 1).depth() > depth)
            .boxed()
            .toList();
    int at = calls.indexOf(call);
    return IntStream.of(-1, 1)
            .mapToLong(
                way ->
                    IntStream.iterate(at + way, i -> 0 <= i && i < calls.size(), i -> i + way)
                        .takeWhile(i -> run.line(calls.get(i)).equals(run.line(call)))
                        .count())
            .sum()
        + 1;
  }

  private static List<Character> column(Grid grid, int column) {
    return IntStream.range(0, grid.rows()).mapToObj(row -> grid.at(row, column)).toList();
  }
}
