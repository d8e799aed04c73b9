package blockfall.internal;

import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Pieces of English for captions and messages, the same in every locale. */
public final class Words {
  private static final Pattern UNSEEN = Pattern.compile("[\\p{Cc}\\p{Cf}\\p{Cs}]");

  private Words() {}

  /** Formats numbers with a decimal point and commas between thousands. */
  @SuppressWarnings("AnnotateFormatMethod") // the annotation would be one more dependency
  public static String format(String pattern, Object... values) {
    return String.format(Locale.ROOT, pattern, values);
  }

  /** Returns "1 tile" or "1,200 tiles". */
  public static String count(long count, String noun) {
    String number = count < 1000 ? Long.toString(count) : format("%,d", count);
    return number + " " + noun + (count == 1 ? "" : "s");
  }

  /** Returns "4", "4 and 5" or "3, 4 and 5". */
  public static String list(List<?> items) {
    List<String> words = items.stream().map(String::valueOf).toList();
    int last = words.size() - 1;
    return last < 1
        ? String.join("", words)
        : String.join(", ", words.subList(0, last)) + " and " + words.get(last);
  }

  /** Returns someone's text in quotes, shortened, and with unprintable characters spelled out. */
  public static String quote(String text) {
    boolean cut = text.codePointCount(0, text.length()) > 40;
    String start = cut ? text.substring(0, text.offsetByCodePoints(0, 40)) + "..." : text;
    return '"' + printable(start) + '"';
  }

  /** Returns "a Board", or "null". */
  public static String kind(@Nullable Object value) {
    return value == null ? "null" : "a " + value.getClass().getSimpleName();
  }

  /** Returns the text with a capital first letter. */
  public static String capitalize(String text) {
    return Character.toUpperCase(text.charAt(0)) + text.substring(1);
  }

  /** Returns a character as Java writes it. */
  public static String quote(char letter) {
    return letter == 0 ? "'\\0'" : "'" + printable(String.valueOf(letter)) + "'";
  }

  /** Spells out the characters that would steer a terminal, or not be seen. */
  public static String printable(String text) {
    return UNSEEN
        .matcher(text.replace("\n", "\\n"))
        .replaceAll(it -> format("\\\\u%04X", it.group().codePointAt(0)));
  }
}
