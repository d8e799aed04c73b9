package blockfall.input;

import blockfall.friends.Friends;
import blockfall.internal.Require;
import blockfall.monomino.Block;
import java.util.List;

/** The judges' official samples, numbered from 1 as on the problem pages. */
public final class Samples {
  /** Each sample of 20061 is a longer beginning of this one game. */
  private static final String GAME =
      "1 1 1 / 2 3 0 / 3 2 2 / 3 2 3 / 3 1 3 / 2 0 0 / 3 2 0 / 3 1 2";

  private static final List<Integer> LENGTHS = List.of(1, 2, 4, 5, 6, 7, 8);
  private static final List<String> BOARDS =
      List.of("CCBDE AAADE AAABF CCBBF", "TTTANT RRFACC RRRFCC TRRRAA TTMMMF TMMTTJ");

  private Samples() {}

  /** Returns one of the seven samples of Monominodomino. */
  public static List<Block> blocks(int number) {
    Require.between("a sample number", number, 1, LENGTHS.size());
    return Input.blocks(GAME).subList(0, LENGTHS.get(number - 1));
  }

  /** Returns one of the two samples of Friends 4 Block. */
  public static Friends friends(int number) {
    Require.between("a sample number", number, 1, BOARDS.size());
    return Input.friends(BOARDS.get(number - 1));
  }
}
