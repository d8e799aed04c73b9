package blockfall.internal.locate;

import blockfall.grid.Grid;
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
        Cause.UPSIDE_DOWN, List.of(run.line(stored.filling(run, start(subject, input)))));
  }

  private static <I> boolean hasShrunk(Subject<I> subject, FoundBoard board, I input) {
    List<State> history = history(subject, board, input);
    return !history.isEmpty()
        && history.get(history.size() - 1).array().rows().stream()
                .mapToInt(row -> row.length())
                .sum()
            < start(subject, input).tiles();
  }

  private static <I> boolean endsUpsideDown(Subject<I> subject, FoundBoard board, I input) {
    List<State> history = history(subject, board, input);
    return !history.isEmpty()
        && subject
            .rules
            .endUpsideDown(input)
            .filter(history.get(history.size() - 1).grid()::equals)
            .isPresent();
  }

  private static <I> List<State> history(Subject<I> subject, FoundBoard board, I input) {
    return subject
        .run(input)
        .map(run -> board.history(run, start(subject, input)))
        .orElse(List.of());
  }

  private static <I> Grid start(Subject<I> subject, I input) {
    return subject.rules.stages(input, 0).get(0).grid();
  }
}
