package blockfall.internal.locate;

import blockfall.grid.Grid;
import blockfall.grid.Phase;
import java.util.List;
import java.util.Optional;

/**
 * What the locator needs to know about a puzzle. Every board is kept with its wall at the bottom.
 */
public interface BoardRules<I> {
  /**
   * A board after one phase. The start has turn 0.
   *
   * @param caption what the phase does
   */
  record Stage(int turn, Phase phase, Grid grid, String caption) {}

  /** Returns the names of the boards. */
  List<String> boards();

  /** Returns one board at the start, and after each phase that changes it. */
  List<Stage> stages(I input, int board);

  /** Tells whether tiles are letters, and not merely there. */
  boolean hasLetters();

  /** Returns a small input that even a faulty program may get right, and that has no symmetry. */
  I calibration();

  /** Returns an input on which nothing is deleted or dropped. */
  I uneventful();

  /**
   * Returns inputs whose last turn shows a phase at its plainest on a board. A program that fails
   * on the first may manage another.
   */
  List<I> examples(Phase phase, int board);

  /** Returns the input that stops after so many turns, if the puzzle has such inputs. */
  Optional<I> prefix(I input, int turns);

  /** Tells whether several phases make the same change, so that programs share a helper for it. */
  default boolean hasHelpers() {
    return false;
  }

  /** Tells whether a change is one that a sound helper could have been asked to make. */
  default boolean isSoundStep(Grid before, Grid after) {
    return false;
  }

  /** Returns how many matches a program should notice on a board. They may overlap. */
  default int matches(Grid grid) {
    return 0;
  }

  /** Returns the last board of a game in which tiles fall upward, if the input has a way up. */
  default Optional<Grid> endUpsideDown(I input) {
    return Optional.empty();
  }

  /** Returns a board as the course draws it. */
  Object picture(int board, Grid grid);
}
