package blockfall.input;

import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.IntStream;

/** Which of a table's columns hold a block's type, row and column, as its header says. */
record Columns(int count, int type, int row, int column) {
  static final Columns USUAL = new Columns(3, 0, 1, 2);

  private static final String TYPE = "(?i)t|type|종류|타입";
  private static final String ROW = "(?i)x|row|행";
  private static final String COLUMN = "(?i)y|column|col|열";

  /** Reads a header such as "t x y" or "no,type,row,column". */
  static Optional<Columns> of(Item header) {
    List<String> names =
        header.parts().stream().map(name -> name.toString().toLowerCase(Locale.ROOT)).toList();
    if (named(names).isPresent()
        && names.contains("y")
        && names.indexOf("y") < names.indexOf("x")) {
      throw header.error(
          "the header {} has y before x, so either may be the row. Expected \"t x y\", or the"
              + " names \"type\", \"row\" and \"column\".");
    }
    return named(names);
  }

  static Optional<Columns> named(List<String> names) {
    return Optional.of(
            new Columns(names.size(), only(TYPE, names), only(ROW, names), only(COLUMN, names)))
        .filter(found -> found.type >= 0 && found.row >= 0 && found.column >= 0);
  }

  static boolean isName(String word) {
    return word.matches(TYPE + "|" + ROW + "|" + COLUMN);
  }

  private static int only(String spellings, List<String> names) {
    int[] found =
        IntStream.range(0, names.size()).filter(i -> names.get(i).matches(spellings)).toArray();
    return found.length == 1 ? found[0] : -1;
  }
}
