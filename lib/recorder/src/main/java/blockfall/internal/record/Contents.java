package blockfall.internal.record;

import java.util.List;

/**
 * What an array or a list holds at one moment. Of a long one, only the start is kept.
 *
 * @param id tells one array from another, whatever they hold
 * @param cells numbers, character codes, or 0 and 1, unless it holds rows
 * @param immutable whether it is a string, which two rows can share without harm
 */
public record Contents(
    int id, Kind kind, int length, List<Long> cells, List<Contents> rows, boolean immutable) {
  /** How many cells or rows of one array are kept. */
  public static final int MOST = 50;

  /** No array: a row that is null or not there, or what any other variable holds. */
  public static final Contents NONE = new Contents(0, Kind.NUMBERS, 0, List.of(), List.of(), true);

  /** What the array holds. */
  public enum Kind {
    NUMBERS,
    LETTERS,
    FLAGS,
    ROWS
  }

  /** Returns a cell as the value that it stands for. */
  public Object value(int index) {
    long cell = cells.get(index);
    return switch (kind) {
      case LETTERS -> Character.valueOf((char) cell);
      case FLAGS -> Boolean.valueOf(cell != 0);
      case NUMBERS, ROWS -> Long.valueOf(cell);
    };
  }
}
