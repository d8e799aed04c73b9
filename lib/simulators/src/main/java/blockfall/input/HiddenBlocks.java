package blockfall.input;

import blockfall.input.PuzzleReader.Note;
import java.util.List;
import java.util.regex.Pattern;

/** Searches prose for a block, whole or damaged. */
final class HiddenBlocks {
  /** One digit that is no part of a longer number, a date, a time or a version. */
  private static final String DIGIT = "(?<!\\d|\\d[-.:/])\\d(\\.0++)?+(?!\\d|[-.:/]\\d)";

  private static final String GAP = "[\\s,;|\"'“”‘’]++";
  private static final Pattern ONE = Pattern.compile(DIGIT);
  private static final Pattern TWO = Pattern.compile(DIGIT + GAP + DIGIT);
  private static final Pattern THREE = Pattern.compile(DIGIT + GAP + DIGIT + GAP + DIGIT);
  private static final Pattern CELL_GAP = Pattern.compile("[,;]");

  private HiddenBlocks() {}

  static boolean mayBeIn(Note note) {
    String text = note.text();
    // A comment in words may well speak of a cell, as in "// lands on (1, 2)".
    boolean remark = note.comment() && text.chars().anyMatch(Character::isLetter);
    return (remark ? THREE : TWO).matcher(text).find()
        || (!note.comment() && ONE.matcher(text).results().limit(3).count() == 3)
        || isDamagedTableRow(text);
  }

  /** Finds three cells of which one is a digit, or which all say the same, such as "none". */
  private static boolean isDamagedTableRow(String text) {
    List<String> cells =
        CELL_GAP
            .splitAsStream(text)
            .map(cell -> cell.replace("\"", "").strip())
            .filter(cell -> !cell.isEmpty())
            .limit(4)
            .toList();
    return cells.size() == 3
        && (cells.stream().anyMatch(ONE.asMatchPredicate())
            || cells.stream().distinct().count() == 1);
  }
}
