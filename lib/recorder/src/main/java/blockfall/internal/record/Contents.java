package blockfall.internal.record;

import java.util.List;

/**
 * What an array or a list holds at one moment. Of a long one, only the start is kept.
 *
 * @param cells numbers, character codes, 0 and 1, or the ids of other arrays with 0 for null
 * @param immutable whether it is a string, which two rows can share without harm
 */
public record Contents(Kind kind, int length, List<Long> cells, boolean immutable) {
  /** How many cells of one array are kept. */
  public static final int MOST = 50;

  /** A row that is null, or not there. */
  public static final Contents NONE = new Contents(Kind.NUMBERS, 0, List.of(), true);

  /** What the cells mean. */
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
