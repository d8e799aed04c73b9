package blockfall.input;

import blockfall.internal.Words;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Which of a table's columns hold a block's type, row and column, as its header says. */
record Columns(int count, int type, int row, int column) {
  static final Columns USUAL = new Columns(3, 0, 1, 2);

  private static final Set<String> TYPE = Set.of("t", "type", "종류", "타입");
  private static final Set<String> ROW = Set.of("x", "row", "행");
  private static final Set<String> COLUMN = Set.of("y", "column", "col", "열");
  private static final Pattern WORD_GAP = Pattern.compile("[\\s,;|]++");
  private static final Pattern CELL_GAP = Pattern.compile("[\\t,;|]");

  /** Reads a header such as "t x y" or "no,type,row,column", and returns null for other text. */
  static @Nullable Columns of(String text, long line) {
    String plain = text.toLowerCase(Locale.ROOT).replaceAll("[\"'“”‘’]", "");
    List<String> names = split(WORD_GAP, plain);
    if (names.size() != 3) {
      names = split(CELL_GAP, plain);
    }
    Columns columns =
        new Columns(names.size(), only(TYPE, names), only(ROW, names), only(COLUMN, names));
    if (columns.type < 0 || columns.row < 0 || columns.column < 0) {
      return null;
    }
    if (columns.column < columns.row && names.contains("x") && names.contains("y")) {
      throw new InputException(
          line,
          "the header "
              + Words.quote(text.strip())
              + " has y before x, so either may be the row."
              + " Expected \"t x y\", or the names \"type\", \"row\" and \"column\".");
    }
    return columns;
  }

  /** Returns the cells of a line that are no part of its block. */
  String others(List<Value> cells) {
    return String.join(
        " ",
        IntStream.range(0, count)
            .filter(i -> i != type && i != row && i != column)
            .mapToObj(i -> cells.get(i).text())
            .toList());
  }

  private static List<String> split(Pattern gap, String text) {
    return gap.splitAsStream(text).map(String::strip).filter(name -> !name.isEmpty()).toList();
  }

  private static int only(Set<String> spellings, List<String> names) {
    int[] found =
        IntStream.range(0, names.size()).filter(i -> spellings.contains(names.get(i))).toArray();
    return found.length == 1 ? found[0] : -1;
  }
}
