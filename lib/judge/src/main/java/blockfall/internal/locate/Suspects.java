package blockfall.internal.locate;

import blockfall.grid.Grid;
import blockfall.grid.Phase;
import blockfall.internal.locate.Finding.Blame;
import blockfall.internal.locate.Finding.Cause;
import blockfall.internal.locate.FoundBoard.State;
import blockfall.internal.locate.Subject.Moment;
import blockfall.internal.record.LineStep;
import blockfall.internal.record.Playback.ArrayView;
import blockfall.internal.record.SourceLine;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Chooses the lines to name, once it is known after which step a board went wrong.
 *
 * <p>A method that runs even when nothing happens decides things. One that runs only to change the
 * board is a helper, and is not blamed for doing what it was asked.
 */
final class Suspects {
  private final Subject<?> subject;
  private final ProgramRun run;
  private final List<State> states;
  private final Set<String> deciders;
  private final Set<Integer> alike;

  /** Takes the last state that was right, and then the wrong ones. */
  Suspects(Subject<?> subject, ProgramRun run, List<State> states) {
    this.subject = subject;
    this.run = run;
    this.states = states;
    alike = subject.rules.boards().size() > 1 ? run.shapedLike(states.get(0).array()) : Set.of();
    deciders =
        subject.rules.hasHelpers()
            ? subject.routine(LineStep::method)
            : subject.calibration().stream()
                .flatMap(usual -> Stream.concat(usual.steps.stream(), run.steps.stream()))
                .map(LineStep::method)
                .collect(Collectors.toSet());
  }

  /**
   * Blames the first wrong write, or the lack of one.
   *
   * @param example how the phase that was due begins when it works
   */
  Blame blame(Phase phase, Optional<Moment> example) {
    int right = states.get(0).step();
    if (states.size() == 1) {
      return example.map(usual -> missing(usual, right, run.steps.size())).orElse(Blame.NOBODY);
    }
    int write = states.get(1).step();
    if (example.isPresent()) {
      Moment usual = example.get();
      int deciding = decider(usual.run(), usual.step());
      String due = usual.run().method(deciding);
      if (run.stack(write).stream().map(run::method).noneMatch(due::equals)) {
        // The method may have run for the other board, from another line.
        List<SourceLine> callers = usual.run().callers(deciding);
        if (IntStream.range(right + 1, write)
            .anyMatch(step -> run.method(step).equals(due) && run.callers(step).equals(callers))) {
          return missing(usual, right, write);
        } else if (phase != Phase.LIGHT_ZONE) { // which is last, so nothing is too early for it
          return tooEarly(usual, write);
        }
      }
    }
    return wrongWrite();
  }

  Blame wrongWrite() {
    int first = states.get(1).step();
    int call = decider(run, first);
    for (int i = 1; i < states.size() && states.get(i).step() <= run.endOfCall(call); i++) {
      for (int frame : run.stack(states.get(i).step())) {
        if (deciders.contains(run.method(frame)) || deciders.isEmpty()) {
          break;
        } else if (!subject.rules.isSoundStep(
            at(run.startOfCall(frame) - 1), at(run.endOfCall(frame)))) {
          return named(frame, states.get(i).step());
        }
      }
    }
    return builtRow(first).or(() -> named(call, first));
  }

  /** The write puts in a whole new line of tiles, which a method has just made for it. */
  private Blame builtRow(int write) {
    ArrayView before = states.get(0).array();
    ArrayView after = states.get(1).array();
    boolean made =
        IntStream.range(0, after.rows().size())
            .filter(row -> !before.rowIds().contains(after.rowIds().get(row)))
            .mapToObj(after.rows()::get)
            .anyMatch(row -> !before.rows().contains(row) && Set.copyOf(row.cells()).size() > 1);
    LineStep previous = run.steps.get(write - 1);
    return made
            && after.rows().size() == before.rows().size()
            && previous.event() == LineStep.Event.RETURNS
            && previous.depth() > run.steps.get(write).depth()
            && subject.rules.hasLetters()
        ? new Blame(Cause.RESULT, List.of(previous.line(), run.line(write)))
        : Blame.NOBODY;
  }

  /**
   * Names the test that came before a line when it worked, and that ran here without it. A method
   * that ran on without coming to that test is named by the last line that it ran.
   */
  Blame missing(Moment usual, int after, int upTo) {
    List<Integer> here =
        IntStream.range(after + 1, Math.min(upTo + 1, run.steps.size()))
            .filter(this::isForThisBoard)
            .boxed()
            .toList();
    Set<SourceLine> ran = here.stream().map(run::line).collect(Collectors.toSet());
    ProgramRun example = usual.run();
    for (int frame : example.stack(usual.step())) {
      Optional<SourceLine> instead =
          IntStream.iterate(frame - 1, step -> step >= 0, step -> step - 1)
              .limit(frame - example.startOfCall(frame))
              .filter(step -> example.steps.get(step).depth() == example.steps.get(frame).depth())
              .mapToObj(example::line)
              .filter(line -> ran.contains(line) && !line.equals(example.line(frame)))
              .findFirst()
              .or(
                  () ->
                      here.stream()
                          .filter(step -> run.method(step).equals(example.method(frame)))
                          .reduce((a, b) -> b)
                          .map(run::line));
      if (instead.isPresent() && deciders.contains(example.method(frame))) {
        return new Blame(Cause.MISSING, List.of(instead.get(), example.line(frame)));
      }
    }
    return Blame.NOBODY;
  }

  /**
   * Names what runs after the last right write, when the next phase has no example. That is the
   * start of the next method, or its call if it is the one that looks for matches again.
   */
  Blame instead(Optional<Moment> noticing) {
    Set<String> looking =
        noticing.stream()
            .flatMap(usual -> usual.run().stack(usual.step()).stream().map(usual.run()::method))
            .collect(Collectors.toSet());
    return IntStream.range(states.get(0).step() + 1, run.steps.size())
        .filter(step -> run.steps.get(step).event() == LineStep.Event.ENTERS)
        .limit(looking.isEmpty() ? 0 : 1)
        .mapToObj(
            step -> looking.contains(run.method(step)) ? run.callers(step).get(0) : run.line(step))
        .map(line -> new Blame(Cause.INSTEAD, List.of(line)))
        .findFirst()
        .orElse(Blame.NOBODY);
  }

  /** The order is set by the innermost method that both phases are called from. */
  private Blame tooEarly(Moment usual, int write) {
    Set<String> above =
        usual.run().stack(usual.step()).stream()
            .map(usual.run()::method)
            .filter(deciders::contains)
            .collect(Collectors.toSet());
    return run.stack(write).stream()
        .filter(frame -> above.contains(run.method(frame)))
        .findFirst()
        .map(
            frame ->
                new Blame(Cause.ORDER, Stream.of(frame, write).map(run::line).distinct().toList()))
        .orElseGet(this::wrongWrite);
  }

  /** A method may serve both boards. Tells whether it was not given the other one at a step. */
  private boolean isForThisBoard(int step) {
    List<Integer> held =
        run.steps.get(step).variables().stream()
            .filter(variable -> variable.inReach() && variable.owner().equals(run.method(step)))
            .map(LineStep.Variable::array)
            .toList();
    return held.contains(states.get(0).array().id()) || held.stream().noneMatch(alike::contains);
  }

  private Blame named(int frame, int write) {
    return frame == write
        ? new Blame(Cause.WRITE, List.of(run.line(write)))
        : new Blame(Cause.CALL, List.of(run.line(frame), run.line(write)));
  }

  private int decider(ProgramRun in, int step) {
    return in.stack(step).stream()
        .filter(frame -> deciders.contains(in.method(frame)))
        .findFirst()
        .orElse(step);
  }

  /** Returns the board as it is just after a step. */
  Grid at(int step) {
    return states.stream()
        .filter(state -> state.step() <= step)
        .reduce((a, b) -> b)
        .orElse(states.get(0))
        .grid();
  }
}
