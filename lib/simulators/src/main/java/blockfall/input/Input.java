package blockfall.input;

import blockfall.friends.Friends;
import blockfall.monomino.Block;
import java.io.Reader;
import java.io.StringReader;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;

/**
 * Reads the judges' input, from a file or pasted from a web page. docs/input.md lists the shapes.
 *
 * <pre>{@code
 * List<Block> blocks = Input.blocks("2\n1 1 1\n2 3 0");
 * List<Block> same = Input.blocks("1 1 1 / 2 3 0");
 * Friends game = Input.friends("[\"CCBDE\", \"AAADE\", \"AAABF\", \"CCBBF\"]");
 * }</pre>
 *
 * <p>Bad or ambiguous input is an {@link InputException}, and never a guess.
 */
public final class Input {
  private Input() {}

  /** Reads the blocks of a game of Monominodomino, with or without the count. */
  public static List<Block> blocks(String text) {
    List<Block> blocks = new ArrayList<>();
    blocks(new StringReader(text), blocks::add);
    return List.copyOf(blocks);
  }

  /**
   * Hands over up to 10,000,000 blocks one at a time, and keeps none. A wrong count shows only at
   * the end, so trust the blocks only once this has returned.
   */
  public static void blocks(Reader text, Consumer<Block> receiver) {
    new BlockGrammar(text, receiver).readBlocks();
  }

  /** Reads a board of Friends 4 Block of up to 1,000 × 1,000 letters. */
  public static Friends friends(String text) {
    return friends(new StringReader(text));
  }

  /** Reads a board of Friends 4 Block from a file or a stream. */
  public static Friends friends(Reader text) {
    return Friends.of(new BoardGrammar(text).readBoard());
  }
}
