package blockfall.input;

import blockfall.internal.Words;
import blockfall.monomino.Block;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;

/** Reads Monominodomino's input: a heading, a count, both optional, and then the blocks. */
final class BlockReader {
  private static final int MOST_BLOCKS = 10_000_000;
  private static final int RED = 4;

  private final Lines lines;
  private final Consumer<Block> receiver;
  private int promised; // 0 when there is no count
  private long countLine;
  private int seen;

  private BlockReader(Lines lines, Consumer<Block> receiver) {
    this.lines = lines;
    this.receiver = receiver;
  }

  static void read(Lines lines, Consumer<Block> receiver) {
    BlockReader reader = new BlockReader(lines, receiver);
    for (String line = lines.next(); line != null; line = lines.next()) {
      reader.readLine(line);
    }
    if (reader.seen < reader.promised) {
      throw new InputException(
          reader.countLine,
          "the count says "
              + Words.count(reader.promised, "block")
              + ", but the input has "
              + reader.seen
              + ".");
    }
    if (reader.seen == 0) {
      throw lines.error(
          "there are no blocks. Expected lines of the form \"t x y\", such as \"1 0 3\".");
    }
  }

  private void readLine(String line) {
    if (!isDigit(line.charAt(0)) && Lines.isHeading(line)) {
      if (seen > 0) {
        throw lines.secondCase(line);
      }
    } else if (line.contains(" / ")) {
      for (String part : line.split(" / ", -1)) {
        readNumbers(part);
      }
    } else {
      readNumbers(line);
    }
  }

  private void readNumbers(String text) {
    List<String> words = words(text);
    if (words.size() == 3) {
      readBlock(text, words);
    } else if (words.size() == 1 && seen == 0 && promised == 0) {
      promised = number("the count of blocks", words.get(0), 1, MOST_BLOCKS);
      countLine = lines.number();
    } else if (words.size() == 1 && seen > 0 && seen >= promised && isDigit(text.charAt(0))) {
      throw lines.secondCase(text);
    } else if (!words.isEmpty()) {
      throw lines.error("expected three numbers, \"t x y\", but found " + Words.quote(text) + ".");
    }
  }

  private void readBlock(String text, List<String> words) {
    Block block =
        new Block(
            number("the type t", words.get(0), 1, 3),
            number("the row x", words.get(1), 0, RED - 1),
            number("the column y", words.get(2), 0, RED - 1));
    if (!block.fits(RED)) {
      throw lines.error(
          "the block "
              + Words.quote(text)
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

  private int number(String name, String word, int low, int high) {
    long value = 0;
    for (int i = 0; i < word.length() && value <= high; i++) {
      value = isDigit(word.charAt(i)) ? value * 10 + (word.charAt(i) - '0') : Long.MAX_VALUE;
    }
    if (value < low || value > high) {
      throw lines.error(
          Words.format(
              "%s is %s. Expected a whole number from %,d to %,d.",
              name, Words.quote(word), low, high));
    }
    return (int) value;
  }

  /** Splits at spaces, commas and semicolons. By hand, since it runs for millions of lines. */
  private static List<String> words(String text) {
    List<String> words = new ArrayList<>(3);
    int start = 0;
    for (int i = 0; i <= text.length() && words.size() < 4; i++) {
      if (i == text.length() || " ,;".indexOf(text.charAt(i)) >= 0) {
        if (i > start) {
          words.add(text.substring(start, i));
        }
        start = i + 1;
      }
    }
    return words;
  }

  private static boolean isDigit(char c) {
    return '0' <= c && c <= '9';
  }
}
