package blockfall.internal.locate;

import blockfall.grid.Grid;
import blockfall.internal.locate.Finding.Blame;
import blockfall.internal.locate.Finding.Cause;
import blockfall.internal.locate.FoundBoard.State;
import blockfall.internal.locate.Subject.Moment;
import blockfall.internal.record.LineStep;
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

  /** Takes the last state that was right, and then the wrong ones. */
  Suspects(Subject<?> subject, ProgramRun run, List<State> states) {
    this.subject = subject;
    this.run = run;
    this.states = states;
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
  Blame blame(Optional<Moment> example) {
    int right = states.get(0).step();
    if (states.size() == 1) {
      return example
          .map(usual -> missing(usual, right, run.steps.size()))
          .orElse(new Blame(Cause.UNKNOWN, List.of()));
    }
    int write = states.get(1).step();
    if (example.isPresent()) {
      Moment usual = example.get();
      String due = usual.run().method(decider(usual.run(), usual.step()));
      if (run.stack(write).stream().map(run::method).noneMatch(due::equals)) {
        return run.collect(right, write, LineStep::method).contains(due)
            ? missing(usual, right, write)
            : tooEarly(usual, write);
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
    return named(call, first);
  }

  /** Names the test that came before a line when it worked, and that ran here without it. */
  Blame missing(Moment usual, int after, int upTo) {
    Set<SourceLine> ran = run.collect(after, upTo, LineStep::line);
    ProgramRun example = usual.run();
    for (int frame : example.stack(usual.step())) {
      int depth = example.steps.get(frame).depth();
      int start = example.startOfCall(frame);
      for (int step = frame - 1;
          deciders.contains(example.method(frame)) && step >= start;
          step--) {
        if (example.steps.get(step).depth() == depth
            && ran.contains(example.line(step))
            && !example.line(step).equals(example.line(frame))) {
          return new Blame(Cause.MISSING, List.of(example.line(step), example.line(frame)));
        }
      }
    }
    return new Blame(Cause.UNKNOWN, List.of());
  }

  /** Names the line with which a program leaves, though it has noticed work that is still to do. */
  Blame leftEarly(Moment usual) {
    int last = run.steps.size() - 1;
    return usual.run().stack(usual.step()).stream()
        .flatMap(
            frame ->
                IntStream.iterate(last, step -> step > states.get(0).step(), step -> step - 1)
                    .filter(step -> run.method(step).equals(usual.run().method(frame)))
                    .mapToObj(
                        step ->
                            new Blame(
                                Cause.MISSING, List.of(run.line(step), usual.run().line(frame)))))
        .findFirst()
        .orElse(new Blame(Cause.UNKNOWN, List.of()));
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

  private Grid at(int step) {
    return states.stream()
        .filter(state -> state.step() <= step)
        .reduce((a, b) -> b)
        .orElse(states.get(0))
        .grid();
  }
}
