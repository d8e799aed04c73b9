package blockfall.internal.locate;

import blockfall.grid.Cell;
import blockfall.grid.Grid;
import blockfall.grid.Phase;
import blockfall.internal.locate.Finding.Blame;
import blockfall.internal.locate.Finding.Cause;
import blockfall.internal.locate.FoundBoard.State;
import blockfall.internal.locate.Subject.Moment;
import blockfall.internal.record.LineStep.Event;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/**
 * Blames a turn in which the block does not land where it should.
 *
 * @param states the board before the turn, and then the wrong ones
 */
record WrongMove(
    Subject<?> subject,
    List<FoundBoard> boards,
    int board,
    ProgramRun run,
    List<State> states,
    Suspects suspects) {

  /** Takes the board as the rules leave it after the move. */
  Blame blame(Grid moved) {
    Optional<Moment> usual = example(board);
    List<Integer> wanted = newColumns(moved);
    Blame blame = Blame.NOBODY;
    if (states.size() > 1) {
      int write = states.get(1).step();
      List<Integer> landed = newColumns(suspects.at(run.endOfCall(write)));
      if (landed.size() == wanted.size()) {
        blame = landed.equals(wanted) ? wrongDepth(write, wanted) : wrongBlock(write);
      }
    } else {
      Optional<Integer> write = usual.flatMap(this::idleWrite);
      if (write.isPresent()) {
        blame =
            wrongDepth(write.get(), wanted)
                .or(() -> new Blame(Cause.IDLE, List.of(run.line(write.get()))));
      }
    }
    return blame.or(() -> suspects.blame(Phase.MOVE, usual));
  }

  /** Finds the usual write, if it runs for this board. It then lands on a tile that is there. */
  private Optional<Integer> idleWrite(Moment usual) {
    return IntStream.range(states.get(0).step() + 1, run.steps.size())
        .filter(step -> run.line(step).equals(usual.run().line(usual.step())))
        .filter(step -> run.callers(step).equals(usual.run().callers(usual.step())))
        .boxed()
        .findFirst();
  }

  /**
   * A single tile stops in the wrong row. If its method asked one helper for a number, it had
   * nothing of its own to decide, so the helper is named.
   */
  private Blame wrongDepth(int write, List<Integer> columns) {
    List<Integer> answers =
        IntStream.range(Math.max(run.startOfCall(write), states.get(0).step()), write)
            .filter(step -> run.steps.get(step).event() == Event.RETURNS)
            .filter(step -> run.steps.get(step).depth() == run.steps.get(write).depth() + 1)
            .boxed()
            .toList();
    return columns.size() == 1
            && answers.size() == 1
            && run.steps.get(answers.get(0)).detail().matches("-?\\d+")
        ? new Blame(Cause.RESULT, List.of(run.line(answers.get(0)), run.line(write)))
        : Blame.NOBODY;
  }

  /**
   * The block has the wrong shape, or is in the wrong columns. A method that serves both boards
   * only drops what it is given, so the call that is this board's own is named.
   */
  private Blame wrongBlock(int write) {
    Optional<Moment> other = example(boards.size() - 1 - board);
    if (other.filter(its -> its.run().method(its.step()).equals(run.method(write))).isEmpty()) {
      return Blame.NOBODY;
    }
    return run.callers(write).stream()
        .filter(line -> !other.get().run().callers(other.get().step()).contains(line))
        .reduce((inner, outer) -> outer)
        .map(call -> new Blame(Cause.CALL, List.of(call, run.line(write))))
        .orElse(Blame.NOBODY);
  }

  private List<Integer> newColumns(Grid after) {
    return after.cells().stream()
        .filter(cell -> states.get(0).grid().isEmpty(cell.row(), cell.column()))
        .map(Cell::column)
        .sorted()
        .toList();
  }

  private Optional<Moment> example(int which) {
    return subject.firstWrite(Phase.MOVE, which, boards.get(which));
  }
}
