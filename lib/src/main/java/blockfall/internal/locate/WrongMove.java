package blockfall.internal.locate;

import blockfall.grid.Cell;
import blockfall.grid.Grid;
import blockfall.grid.Phase;
import blockfall.internal.locate.Finding.Blame;
import blockfall.internal.locate.Finding.Cause;
import blockfall.internal.locate.FoundBoard.State;
import blockfall.internal.locate.Subject.Moment;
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
    if (states.size() == 1) {
      return usual.map(this::idleWrite).orElse(Blame.NOBODY).or(() -> suspects.blame(usual));
    }
    int write = states.get(1).step();
    List<Integer> wanted = newColumns(moved);
    List<Integer> landed = newColumns(suspects.at(run.endOfCall(write)));
    return landed.size() == wanted.size() && !landed.equals(wanted)
        ? wrongBlock(write).or(() -> suspects.blame(usual))
        : suspects.blame(usual);
  }

  /** Names the usual write, if it runs for this board and finds a tile there already. */
  private Blame idleWrite(Moment usual) {
    return IntStream.range(states.get(0).step() + 1, run.steps.size())
            .anyMatch(
                step ->
                    run.line(step).equals(usual.run().line(usual.step()))
                        && run.callers(step).equals(usual.run().callers(usual.step())))
        ? new Blame(Cause.IDLE, List.of(usual.run().line(usual.step())))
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
