package blockfall.input;

import blockfall.grid.Grid;
import blockfall.internal.Words;
import java.util.ArrayList;
import java.util.List;

/** Collects the size and rows of a Friends 4 Block board, and holds them to each other. */
final class Rows {
  static final int MOST = 1000;

  private final Lines lines;
  private final List<Integer> size = new ArrayList<>();
  private final List<char[]> rows = new ArrayList<>();
  private final char[] spelling = new char[26]; // each letter as it was first written
  private final List<Long> rowLines = new ArrayList<>();
  private long sizeLine;
  private boolean enclosed;

  Rows(Lines lines) {
    this.lines = lines;
  }

  int count() {
    return rows.size();
  }

  /** Notes that brackets mark where the board ends, so blank lines in it mean nothing. */
  void enclose() {
    enclosed = true;
  }

  /** Tells a row that spells a word, such as "t x y" or "Input", from a heading. */
  boolean couldBeNext(String line) {
    String letters = line.replace(" ", "");
    return line.matches("[a-zA-Z]( +[a-zA-Z])*+")
        || (letters.matches("[a-zA-Z]++")
            && !rows.isEmpty()
            && letters.length() == rows.get(0).length);
  }

  /** Takes m, and then n. */
  void size(String number) {
    if (size.size() == 2) {
      throw lines.error(
          "found a third number, "
              + Words.quote(number)
              + ", before the rows. Expected only \"m n\", and one case alone.");
    }
    if (!number.matches("\\d{1,4}")
        || Integer.parseInt(number) < 1
        || Integer.parseInt(number) > MOST) {
      throw lines.error(
          Words.format(
              "%s is %s. Expected a whole number from 1 to %,d.",
              size.isEmpty() ? "m, the number of rows," : "n, the number of columns,",
              Words.quote(number),
              MOST));
    }
    size.add(Integer.parseInt(number));
    sizeLine = lines.number();
  }

  void add(String row) {
    if (size.size() == 1) {
      throw new InputException(
          sizeLine, "found one number, " + size.get(0) + ". Expected two, \"m n\".");
    }
    if (rows.size() == MOST || row.length() > MOST) {
      throw lines.error(
          Words.format(
              "the board is too large. Expected at most %,d rows of %,d letters.", MOST, MOST));
    }
    if (row.isEmpty()) {
      throw lines.error("a row is empty. Expected letters from A to Z.");
    }
    char[] letters = row.toCharArray();
    for (int i = 0; i < letters.length; i++) {
      letters[i] = capital(row, i);
    }
    if (!size.isEmpty() && row.length() != size.get(1)) {
      throw wrongLength(
          row,
          "n on line "
              + sizeLine
              + " says "
              + size.get(1)
              + (row.length() == size.get(0) ? ". The size is rows first, then columns" : ""));
    }
    if (!rows.isEmpty() && row.length() != rows.get(0).length) {
      throw wrongLength(
          row, "the first row, on line " + rowLines.get(0) + ", has " + rows.get(0).length);
    }
    if (!size.isEmpty() && rows.size() == size.get(0)) {
      throw lines.error(
          "this is row "
              + (rows.size() + 1)
              + ", but m on line "
              + sizeLine
              + " says "
              + size.get(0)
              + ".");
    }
    rows.add(letters);
    rowLines.add(lines.number());
  }

  Grid toGrid() {
    if (rows.isEmpty()) {
      throw lines.error("there is no board. Expected rows of letters, such as \"CCBDE\".");
    }
    if (!size.isEmpty() && rows.size() < size.get(0)) {
      throw new InputException(
          sizeLine,
          "m says " + Words.count(size.get(0), "row") + ", but the board has " + rows.size() + ".");
    }
    if (size.isEmpty() && !enclosed) {
      refuseTwoBoards();
    }
    return Grid.of(rows.toArray(char[][]::new));
  }

  /** A gap between two runs of rows may part two boards. A gap after every row does not. */
  private void refuseTwoBoards() {
    for (int i = 2; i + 1 < rows.size(); i++) {
      if (gapBefore(i) && !gapBefore(i - 1) && !gapBefore(i + 1)) {
        throw new InputException(
            rowLines.get(i),
            "after the blank line, this may be a second case."
                + " Expected one board: remove the blank line, or put \"m n\" above the rows.");
      }
    }
  }

  private boolean gapBefore(int row) {
    return rowLines.get(row) - rowLines.get(row - 1) > 1;
  }

  private char capital(String row, int index) {
    char letter = row.charAt(index);
    char capital = 'a' <= letter && letter <= 'z' ? Character.toUpperCase(letter) : letter;
    if (capital < 'A' || capital > 'Z') {
      throw lines.error(
          "the row "
              + Words.quote(row)
              + " holds "
              + Words.quote(String.valueOf(letter))
              + " at position "
              + (index + 1)
              + ". Expected only letters from A to Z.");
    }
    char before = spelling[capital - 'A'];
    if (before != 0 && before != letter) {
      throw lines.error(
          "the board has both '"
              + before
              + "' and '"
              + letter
              + "', which may be one letter or two. Expected each letter in one case only.");
    }
    spelling[capital - 'A'] = letter;
    return capital;
  }

  private InputException wrongLength(String row, String expected) {
    return lines.error(
        "the row "
            + Words.quote(row)
            + " has "
            + Words.count(row.length(), "letter")
            + ", but "
            + expected
            + ".");
  }
}
