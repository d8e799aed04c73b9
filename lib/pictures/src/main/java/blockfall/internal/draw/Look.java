package blockfall.internal.draw;

import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * How an array is drawn. The course's look colours a board by its shape, and takes 0 for empty. A
 * plain one gives each value a colour of its own.
 *
 * @param empty in a plain look, the value that is drawn as nothing, as text
 * @param rainbow the value that is drawn in all colours, as text, or nothing
 */
public record Look(boolean plain, String empty, String rainbow) {
  /** Green, blue or red by the shape, with 0, false and a dot as empty. */
  public static final Look COURSE = new Look(false, ".", "");

  /** Every number is a tile, 0 too. */
  public static final Look PLAIN = new Look(true, ".", "");

  private static final Pattern UNSEEN = Pattern.compile("[\\p{Cc}\\p{Cs}\\p{Cn}]");

  /** Returns the plain look in which this value is empty. */
  public static Look plain(Object empty) {
    return new Look(true, String.valueOf(empty), "");
  }

  /** Returns this look with a value that matches every colour. */
  public Look withRainbow(Object value) {
    return new Look(plain, empty, String.valueOf(value));
  }

  /** Returns a cell's label. In the course's look, a board of only ones needs no numbers. */
  public String label(@Nullable Object cell, boolean onlyOnes) {
    String label = label(cell);
    return onlyOnes && !plain && label.equals("1") ? LabelledArray.TILE : label;
  }

  /** Returns what is written on a cell's tile, or nothing for no tile. */
  public String label(@Nullable Object cell) {
    String text = String.valueOf(cell);
    if (cell == null
        || text.equals(empty)
        || text.isEmpty()
        || Boolean.FALSE.equals(cell)
        || (!plain && cell instanceof Number && text.equals("0"))) {
      return "";
    } else if (cell instanceof Boolean) {
      return plain ? LabelledArray.TILE : "1";
    }
    // A space or a zero would look empty and not be.
    return UNSEEN
        .matcher(text.replace(' ', '␣'))
        .replaceAll(it -> "\\\\" + it.group().codePointAt(0));
  }
}
