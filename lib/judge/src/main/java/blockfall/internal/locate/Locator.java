package blockfall.internal.locate;

import blockfall.grid.Grid;
import blockfall.internal.locate.BoardRules.Stage;
import blockfall.internal.locate.FoundBoard.State;
import blockfall.internal.record.Recording;
import blockfall.internal.record.Window;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.IntStream;

/** Finds the boards, and hands the search to whichever method suits the puzzle. */
public final class Locator {
  private static final int LEAD_IN = 40;

  private Locator() {}

  /** Looks for the place where a program's boards part from the rules, on a failing input. */
  public static <I> Finding locate(
      BoardRules<I> rules, I input, Function<I, Optional<Recording>> recorder) {
    Subject<I> subject = new Subject<>(rules, recorder);
    List<FoundBoard> boards = new ArrayList<>();
    for (int board = 0; board < rules.boards().size(); board++) {
      List<Stage> stages = rules.stages(rules.calibration(), board);
      subject
          .run(input)
          .flatMap(run -> subject.calibration())
          .flatMap(run -> new BoardSearch(run, stages, rules.hasLetters()).find())
          .ifPresent(boards::add);
    }
    if (boards.size() < rules.boards().size()) {
      return new Finding.NotFound();
    }
    Finding finding =
        rules.prefix(input, 1).isPresent()
            ? new ByTurns<>(subject, boards, input).find()
            : new ByRounds<>(subject, boards.get(0), input).find();
    // Of a run that was cut off, only what it wrote is evidence. The rest might still have come.
    boolean whole = subject.run(input).orElseThrow().recording.end() == Recording.End.FINISHED;
    return whole || (finding instanceof Finding.Parting parting && parting.blame().isWrite())
        ? finding
        : new Finding.NotFound();
  }

  /** Returns where a board first stands in a history, from some index on, or -1. */
  static int indexOf(List<State> history, int from, Grid grid) {
    return IntStream.range(from, history.size())
        .filter(i -> history.get(i).grid().equals(grid))
        .findFirst()
        .orElse(-1);
  }

  /** Returns the steps round a turn's first and last writes, no more than a player holds. */
  static Recording around(ProgramRun run, int earliest, int first, int last) {
    List<Integer> stack = run.stack(first);
    int outermost =
        stack.stream().filter(step -> step > earliest).reduce((a, b) -> b).orElse(first);
    int from =
        Math.max(
            Math.max(earliest, first - Window.PLAYER.mostSteps() / 2),
            outermost == first ? first - LEAD_IN : outermost);
    return run.recording.part(from, Math.min(last + 1, from + Window.PLAYER.mostSteps()));
  }
}
