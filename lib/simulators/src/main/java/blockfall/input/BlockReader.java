package blockfall.input;

import blockfall.input.Value.Gap;
import blockfall.internal.Words;
import blockfall.monomino.Block;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Reads Monominodomino's input: a count, which is optional, and then the blocks. */
final class BlockReader extends PuzzleReader {
  private static final int MOST_BLOCKS = 10_000_000;
  private static final int RED = 4;

  private final Consumer<Block> receiver;
  private Columns columns = Columns.USUAL;
  private int promised; // 0 when there is no count
  private long countLine;
  private int seen;
  private @Nullable Note suspect; // the first prose that may hold a block

  private BlockReader(Lines lines, Consumer<Block> receiver) {
    super(lines);
    this.receiver = receiver;
  }

  static void read(Lines lines, Consumer<Block> receiver) {
    BlockReader reader = new BlockReader(lines, receiver);
    reader.readAll();
    reader.finish();
  }

  @Override
  boolean hasData() {
    return seen > 0;
  }

  @Override
  boolean takeHeader(String text) {
    Columns named = Columns.of(text, lines.number());
    if (named != null) {
      columns = named;
      passOver(new Note(text.strip(), lines.number(), true));
    }
    return named != null;
  }

  @Override
  void passOver(Note note) {
    // If the count agrees with the blocks, a block in a comment was plainly left out.
    if (suspect == null && !(note.comment() && promised > 0) && HiddenBlocks.mayBeIn(note)) {
      suspect = note;
    }
  }

  @Override
  void take(Run run) {
    boolean slashed = run.strongestGap() == Gap.SLASH;
    if (run.size() == 1 || (run.size() == columns.count() && !slashed)) {
      takePart(run, false);
      return;
    }
    List<Run> parts = run.parts();
    if (parts.size() == run.size() && !slashed) {
      throw notABlock(run);
    }
    // Other gaps than " / " may part tables that stand side by side.
    layout.add(run, !slashed);
    parts.forEach(part -> takePart(part, true));
  }

  private void takePart(Run part, boolean laidOut) {
    if (part.size() == columns.count()) {
      if (!laidOut) {
        layout.add(part, false);
      }
      takeBlock(part);
    } else if (part.size() == 1 && seen == 0 && promised == 0) {
      promised = WholeNumber.of(part.first(), "the count of blocks", 1, MOST_BLOCKS);
      countLine = part.line();
      layout.count();
      suspect = null; // the input starts here
    } else if (part.size() == 1 && seen > 0 && seen >= promised && WholeNumber.is(part.first())) {
      throw InputException.secondCase(part.line(), part.text());
    } else {
      throw notABlock(part);
    }
  }

  private void takeBlock(Run run) {
    List<Value> cells = run.values();
    if (columns.count() > 3) {
      for (Value cell : cells.subList(1, cells.size())) {
        if (cell.gap() != cells.get(1).gap() || cell.gap() == Gap.TABS) {
          throw notABlock(run); // a cell is empty or has two words, so the others have moved
        }
      }
      passOver(new Note(columns.others(cells), run.line(), true));
    }
    Block block =
        new Block(
            WholeNumber.of(cells.get(columns.type()), "the type t", 1, 3),
            WholeNumber.of(cells.get(columns.row()), "the row x", 0, RED - 1),
            WholeNumber.of(cells.get(columns.column()), "the column y", 0, RED - 1));
    if (!block.fits(RED)) {
      throw lines.error(
          "the block "
              + Words.quote(block.toString())
              + " leaves red: its second tile is at "
              + block.cells().get(1)
              + ". Expected rows and columns from 0 to 3.");
    }
    seen++;
    if (promised > 0 && seen > promised) {
      throw lines.error(
          "this is block "
              + seen
              + ", but the count on line "
              + countLine
              + " says "
              + promised
              + ".");
    }
    if (seen > MOST_BLOCKS) {
      throw lines.error(
          Words.format("there are too many blocks. Expected at most %,d.", MOST_BLOCKS));
    }
    receiver.accept(block);
  }

  private InputException notABlock(Run run) {
    return new InputException(
        run.line(),
        columns.count() == 3
            ? "expected three numbers, \"t x y\", but found " + Words.quote(run.text()) + "."
            : Words.format(
                "expected one value in each of the header's %d columns, but found %s.",
                columns.count(), Words.quote(run.text())));
  }

  private void finish() {
    if (suspect != null) {
      throw new InputException(
          suspect.line(),
          Words.quote(suspect.text())
              + " may hold a block, but it reads as a heading or a comment."
              + " Expected \"t x y\" without other words: remove them, or the whole line.");
    }
    if (seen < promised) {
      throw new InputException(
          countLine,
          "the count says " + Words.count(promised, "block") + ", but the input has " + seen + ".");
    }
    if (seen == 0) {
      throw lines.error(
          "there are no blocks. Expected lines of the form \"t x y\", such as \"1 0 3\".");
    }
  }
}
