package blockfall.internal.locate;

import blockfall.grid.Cell;
import blockfall.internal.record.Recording;
import blockfall.internal.record.SourceLine;
import java.util.List;
import java.util.Optional;

/** What came of looking at a program's boards, once they were found. */
public sealed interface Finding {
  /** The boards are right after every turn. */
  record Agree() implements Finding {}

  /**
   * The first turn after which a board differs.
   *
   * @param agreed the last of the rules' boards that the program has had
   * @param next what the rules do after that, unless the turn or the game is over
   * @param cell one that differs, if the program has changed any such since the boards agreed
   * @param write the line that last changed it, or else the first that changed the board at all,
   *     after the calls and loops that lead there
   * @param step the step of that write in the recording, or else the step at which they agreed
   */
  record Parting(
      Game game,
      int turn,
      Game.Stage agreed,
      Optional<Game.Stage> next,
      List<List<String>> rules,
      List<List<String>> yours,
      Optional<Cell> cell,
      List<SourceLine> write,
      Recording recording,
      int step)
      implements Finding {}
}
