package blockfall.internal.locate;

import blockfall.internal.locate.Finding.Blame;
import blockfall.internal.locate.Finding.Cause;
import blockfall.internal.locate.FoundBoard.State;
import blockfall.internal.locate.Layout.Anchor;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * Blames a program that plays the whole game with the floor at the top, because of the way up in
 * which it stores the board.
 */
final class UpsideDown {
  private UpsideDown() {}

  /** Returns the board, read the way up in which it is stored, if its tiles fall upward. */
  static <I> Optional<FoundBoard> asStored(Subject<I> subject, FoundBoard board, I input) {
    Layout layout = board.layout();
    // A plain array in the input's order is stored rightly, so the fault is then in its gravity.
    if (layout.anchor() == Anchor.TOP_FIRST && !hasShrunk(subject, board, input)) {
      return Optional.empty();
    }
    // A list closes its gaps toward its first place, whatever that place holds.
    FoundBoard stored =
        layout.anchor() == Anchor.WALL_LAST
            ? new FoundBoard(board.place(), layout.withAnchor(Anchor.TOP_FIRST), board.letters())
            : board;
    return Stream.of(subject.rules.calibration(), input)
            .allMatch(one -> endsUpsideDown(subject, stored, one))
        ? Optional.of(stored)
        : Optional.empty();
  }

  /** Names the line that filled a board which {@link #asStored} returned. */
  static <I> Blame blame(Subject<I> subject, FoundBoard stored, I input) {
    ProgramRun run = subject.run(input).orElseThrow();
    return new Blame(
        Cause.UPSIDE_DOWN, List.of(run.line(stored.filling(run, subject.start(input)))));
  }

  private static <I> boolean hasShrunk(Subject<I> subject, FoundBoard board, I input) {
    return last(subject, board, input)
        .map(state -> state.array().rows().stream().mapToInt(row -> row.length()).sum())
        .filter(cells -> cells < subject.start(input).tiles())
        .isPresent();
  }

  private static <I> boolean endsUpsideDown(Subject<I> subject, FoundBoard board, I input) {
    return last(subject, board, input)
        .flatMap(state -> subject.rules.endUpsideDown(input).filter(state.grid()::equals))
        .isPresent();
  }

  private static <I> Optional<State> last(Subject<I> subject, FoundBoard board, I input) {
    return subject
        .run(input)
        .flatMap(run -> board.history(run, subject.start(input)).stream().reduce((a, b) -> b));
  }
}
