package blockfall.input;

import blockfall.grid.Grid;
import blockfall.internal.Words;
import java.util.ArrayList;
import java.util.List;
import java.util.function.IntPredicate;

/** Collects the size and rows of a Friends 4 Block board, and holds them to each other. */
final class BoardRows {
  static final int MOST = 1000;

  private final List<Integer> size = new ArrayList<>();
  private final List<char[]> rows = new ArrayList<>();
  private final char[] spelling = new char[26]; // each letter as it was first written
  private final List<Long> rowLines = new ArrayList<>();
  private long sizeLine;
  private boolean smallBelowFirst;
  private String firstRow = "";

  int count() {
    return rows.size();
  }

  /** Returns the length of the rows so far, or 0 if there are none. */
  int width() {
    return firstRow.length();
  }

  boolean hasSize() {
    return size.size() == 2;
  }

  boolean promisesOneRow() {
    return hasSize() && size.get(0) == 1;
  }

  boolean promisesOneColumn() {
    return hasSize() && size.get(1) == 1;
  }

  boolean hasLetter(IntPredicate test) {
    return new String(spelling).chars().anyMatch(test);
  }

  /** Takes m, and then n. */
  void size(Value number) {
    if (hasSize()) {
      throw new InputException(
          number.line(),
          "found a third number, "
              + Words.quote(number.text())
              + ", before the rows. Expected only \"m n\", and one case alone.");
    }
    String name = size.isEmpty() ? "m, the number of rows," : "n, the number of columns,";
    size.add(WholeNumber.of(number, name, 1, MOST));
    sizeLine = number.line();
  }

  void add(Value value) {
    String row = value.text();
    long line = value.line();
    if (size.size() == 1) {
      throw new InputException(
          sizeLine, "found one number, " + size.get(0) + ". Expected two, \"m n\".");
    }
    if (rows.size() == MOST || row.length() > MOST) {
      throw new InputException(
          line,
          Words.format(
              "the board is too large. Expected at most %,d rows of %,d letters.", MOST, MOST));
    }
    char[] letters = row.toCharArray();
    for (int i = 0; i < letters.length; i++) {
      letters[i] = capital(value, i);
    }
    if (!size.isEmpty() && row.length() != size.get(1)) {
      throw wrongLength(
          value,
          "n on line "
              + sizeLine
              + " says "
              + size.get(1)
              + (row.length() == size.get(0) ? ". The size is rows first, then columns" : ""));
    }
    if (!rows.isEmpty() && row.length() != rows.get(0).length) {
      throw wrongLength(
          value, "the first row, on line " + rowLines.get(0) + ", has " + rows.get(0).length);
    }
    if (!size.isEmpty() && rows.size() == size.get(0)) {
      throw new InputException(
          line,
          "this is row "
              + (rows.size() + 1)
              + ", but m on line "
              + sizeLine
              + " says "
              + size.get(0)
              + ".");
    }
    if (rows.isEmpty()) {
      firstRow = row;
    } else {
      smallBelowFirst |= row.chars().anyMatch(Character::isLowerCase);
    }
    rows.add(letters);
    rowLines.add(line);
  }

  /** Returns the board, of at least one row. Blank lines mean nothing if brackets enclose it. */
  Grid toGrid(boolean enclosed) {
    if (!size.isEmpty() && rows.size() < size.get(0)) {
      throw new InputException(
          sizeLine,
          "m says " + Words.count(size.get(0), "row") + ", but the board has " + rows.size() + ".");
    }
    if (size.isEmpty() && !enclosed) {
      refuseTwoBoards();
      refuseHeadingAsRow();
    }
    return Grid.of(rows.toArray(char[][]::new));
  }

  /** A word in small letters above rows in capitals may be their title. */
  private void refuseHeadingAsRow() {
    if (rows.size() > 1 && !smallBelowFirst && firstRow.matches("[A-Za-z][a-z]{2,}+")) {
      throw new InputException(
          rowLines.get(0),
          Words.quote(firstRow)
              + " may be a heading or a row."
              + " Expected a colon after a heading, or a row in capitals like the others.");
    }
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

  private char capital(Value value, int index) {
    String row = value.text();
    long line = value.line();
    char letter = row.charAt(index);
    char capital = 'a' <= letter && letter <= 'z' ? Character.toUpperCase(letter) : letter;
    if (capital < 'A' || capital > 'Z') {
      throw new InputException(
          line,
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
      throw new InputException(
          line,
          "the board has both '"
              + before
              + "' and '"
              + letter
              + "', which may be one letter or two. Expected each letter in one case only.");
    }
    spelling[capital - 'A'] = letter;
    return capital;
  }

  private static InputException wrongLength(Value value, String expected) {
    String row = value.text();
    return new InputException(
        value.line(),
        "the row "
            + Words.quote(row)
            + " has "
            + Words.count(row.length(), "letter")
            + ", but "
            + expected
            + ".");
  }
}
