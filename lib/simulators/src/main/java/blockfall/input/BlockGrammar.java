package blockfall.input;

import blockfall.internal.Words;
import blockfall.monomino.Block;
import java.io.Reader;
import java.util.List;
import java.util.function.Consumer;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * Monominodomino's input.
 *
 * <pre>
 * data   = count? header? (block+ | group of blocks)
 * block  = group of three numbers, or of a cell for each column of the header
 * </pre>
 */
final class BlockGrammar extends Grammar {
  private static final int MOST_BLOCKS = 10_000_000;
  private static final int RED = 4;
  private static final Pattern PLAIN = Pattern.compile("[1-3] [0-3] [0-3]");

  private final Consumer<Block> receiver;
  private Columns columns = Columns.USUAL;
  private int promised; // 0 when there is no count
  private long countLine;
  private int seen;
  private boolean grouped; // the blocks came as one group, so no more may follow
  private @Nullable Prose doubtful;

  BlockGrammar(Reader text, Consumer<Block> receiver) {
    super(text);
    this.receiver = receiver;
  }

  @Override
  boolean isHeading(List<String> words) {
    return !words.isEmpty()
        && !words.get(0).matches("\\d")
        && Columns.named(words).isEmpty()
        && words.stream().anyMatch(word -> !Item.isNumber(word));
  }

  /** Two digits could be what is left of a block, and a column's name part of a header. */
  @Override
  void passOver(Prose prose) {
    boolean suspect =
        prose.words().stream().filter(word -> word.matches("\\d(\\.\\d+)?")).count() > 1
            || (seen == 0 && prose.words().stream().filter(Columns::isName).count() > 1);
    if (suspect && doubtful == null) {
      doubtful = prose;
    }
  }

  @Override
  boolean isOpenEnded() {
    return seen > 0 && promised == 0;
  }

  /** There may be millions of blocks as the judge writes them. */
  @Override
  boolean takesAsItIs(String line) {
    if (grouped || !columns.equals(Columns.USUAL) || !PLAIN.matcher(line).matches()) {
      return false;
    }
    Block block = new Block(line.charAt(0) - '0', line.charAt(2) - '0', line.charAt(4) - '0');
    accept(block, new Item(line, List.of(), 0, lines.number()));
    return true;
  }

  @Override
  void take(List<Token> tokens) {
    for (Item written : Item.parse(tokens)) {
      Item item = written.holdsOnly(Item::isList) ? written : written.unwrapped();
      requireAligned(item);
      Columns header = seen > 0 ? null : Columns.of(item).orElse(null);
      if (header != null) {
        columns = header;
      } else if (grouped) {
        throw item.secondCase();
      } else if (item.isWord() || isBlock(item)) {
        takePart(item);
      } else {
        // Other gaps than a slash may part two tables that stand side by side.
        grouped = !item.mark().equals("/");
        if (grouped && seen > 0) {
          throw item.secondCase();
        }
        item.parts().forEach(part -> takePart(part.unwrapped()));
      }
    }
  }

  private boolean isBlock(Item item) {
    return item.holdsOnly(Item::isWord) || (columns.count() > 3 && !item.isList());
  }

  private void takePart(Item part) {
    if (part.parts().size() == columns.count()) {
      takeBlock(part);
    } else if (part.isWord() && seen == 0 && promised == 0) {
      promised = part.number("the count of blocks", 1, MOST_BLOCKS);
      countLine = part.line();
    } else if (seen > 0
        && seen >= promised
        && (part.isWord() || !Item.isNumber(part.parts().get(0).mark()))) {
      throw part.secondCase();
    } else if (columns.count() == 3) {
      throw part.error("expected three numbers, \"t x y\", but found {}.");
    } else {
      throw part.error(
          "expected a value in each of the header's %d columns, but found {}.", columns.count());
    }
  }

  private void takeBlock(Item item) {
    List<Item> cells = item.parts();
    accept(
        new Block(
            cells.get(columns.type()).number("the type t", 1, 3),
            cells.get(columns.row()).number("the row x", 0, RED - 1),
            cells.get(columns.column()).number("the column y", 0, RED - 1)),
        item);
  }

  private void accept(Block block, Item item) {
    if (!block.fits(RED)) {
      throw item.error(
          "the block {} leaves red: its second tile is at %s. Expected rows and columns from 0 to"
              + " 3.",
          block.cells().get(1));
    } else if (++seen > MOST_BLOCKS) {
      throw item.error("there are too many blocks. Expected at most %,d.", MOST_BLOCKS);
    } else if (promised > 0 && seen > promised) {
      throw item.error(
          "this is block %d, but the count on line %d says %d.", seen, countLine, promised);
    }
    receiver.accept(block);
  }

  void readBlocks() {
    readToEnd();
    if (seen < promised) {
      String count = Words.count(promised, "block");
      throw new InputException(countLine, "the count says %s, but the input has %d.", count, seen);
    }
    if (doubtful != null && promised == 0) {
      throw doubtful.doubt("a block or a header");
    }
    if (seen == 0) {
      throw lines.error(
          "there are no blocks. Expected lines of the form \"t x y\", such as \"1 0 3\".");
    }
  }
}
