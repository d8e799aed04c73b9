package blockfall.internal.locate;

import blockfall.grid.Grid;
import blockfall.grid.Phase;
import blockfall.internal.locate.BoardRules.Stage;
import blockfall.internal.locate.FoundBoard.State;
import blockfall.internal.record.LineStep;
import blockfall.internal.record.Recording;
import blockfall.internal.record.SourceLine;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.IntStream;

/** The program under study. It is run on small inputs, to learn which of its lines do what. */
final class Subject<I> {
  /** One step of one run. */
  record Moment(ProgramRun run, int step) {}

  final BoardRules<I> rules;
  private final Function<I, Optional<Recording>> recorder;
  private final Map<I, Optional<ProgramRun>> runs = new HashMap<>();

  Subject(BoardRules<I> rules, Function<I, Optional<Recording>> recorder) {
    this.rules = rules;
    this.recorder = recorder;
  }

  /** Returns the run on an input, as far as it went. */
  Optional<ProgramRun> run(I input) {
    return runs.computeIfAbsent(
        input,
        unused ->
            recorder.apply(input).filter(recording -> recording.gapAt() < 0).map(ProgramRun::new));
  }

  Optional<ProgramRun> calibration() {
    return run(rules.calibration());
  }

  /** Returns the first board as it is before anything happens. */
  Grid start(I input) {
    return rules.stages(input, 0).get(0).grid();
  }

  /** Returns something of each step that runs even when there is nothing to delete or drop. */
  <T> Set<T> routine(Function<LineStep, T> what) {
    return run(rules.uneventful())
        .map(run -> run.collect(-1, run.steps.size(), what))
        .orElse(Set.of());
  }

  /** Returns the first write of a phase, on an input that shows it at its plainest. */
  Optional<Moment> firstWrite(Phase phase, int board, FoundBoard found) {
    return rules.examples(phase, board).stream()
        .map(input -> firstWrite(input, phase, board, found))
        .filter(Optional::isPresent)
        .findFirst()
        .flatMap(Function.identity());
  }

  private Optional<Moment> firstWrite(I input, Phase phase, int board, FoundBoard found) {
    List<Stage> stages = rules.stages(input, board);
    int turn = stages.get(stages.size() - 1).turn();
    int index =
        IntStream.range(1, stages.size())
            .filter(i -> stages.get(i).turn() == turn && stages.get(i).phase() == phase)
            .findFirst()
            .orElseThrow();
    return run(input)
        .flatMap(
            run -> {
              List<State> history = found.changes(run, stages.get(0).grid());
              // A program may do two phases as one, and never show the board between them.
              int before =
                  IntStream.of(index - 1, Math.max(0, index - 2))
                      .map(i -> Locator.indexOf(history, 0, stages.get(i).grid()))
                      .filter(at -> at >= 0)
                      .findFirst()
                      .orElse(-1);
              return before < 0 || before + 1 == history.size()
                  ? Optional.empty()
                  : Optional.of(new Moment(run, history.get(before + 1).step()));
            });
  }

  /**
   * Returns the step at which the program notices that there is something to delete: the first on a
   * line that never runs when there is nothing. A test that only returns true does not count.
   */
  Optional<Moment> noticing() {
    Set<SourceLine> routine = routine(LineStep::line);
    return run(rules.examples(Phase.DELETE, 0).get(0))
        .filter(run -> !routine.isEmpty())
        .flatMap(
            run ->
                IntStream.range(0, run.steps.size())
                    .filter(
                        step ->
                            !routine.contains(run.line(step))
                                && run.steps.get(step).event() == LineStep.Event.RUNS)
                    .mapToObj(step -> new Moment(run, step))
                    .findFirst());
  }
}
