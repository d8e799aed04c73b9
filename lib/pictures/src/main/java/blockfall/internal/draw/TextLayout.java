package blockfall.internal.draw;

import static java.util.stream.Collectors.joining;

import blockfall.internal.Words;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.StringJoiner;
import org.jspecify.annotations.Nullable;

/** Fits text into a terminal or a report. */
public final class TextLayout {
  private TextLayout() {}

  /** Sets blocks of text next to each other, as many as fit in 80 columns. */
  public static String sideBySide(List<String> labels, List<String> texts) {
    StringJoiner bands = new StringJoiner("\n\n");
    List<String> band = new ArrayList<>();
    int used = 0;
    for (int i = 0; i < texts.size(); i++) {
      List<String> lines =
          ((labels.get(i).isEmpty() ? "" : labels.get(i) + "\n") + texts.get(i)).lines().toList();
      int width = lines.stream().mapToInt(String::length).max().orElse(0);
      if (used > 0 && used + width > 80) {
        bands.add(String.join("\n", band));
        band.clear();
        used = 0;
      }
      for (int line = 0; line < lines.size(); line++) {
        if (line == band.size()) {
          band.add("");
        }
        String gap = " ".repeat(used - band.get(line).length());
        band.set(line, (band.get(line) + gap + lines.get(line)).stripTrailing());
      }
      used += width + 4;
    }
    return bands.add(String.join("\n", band)).toString();
  }

  /**
   * Returns the last lines of a long output, without the characters that would steer a terminal.
   */
  public static String tail(String text) {
    List<String> lines = text.stripTrailing().lines().toList();
    return (lines.size() > 14 ? "...\n" : "")
        + lines.stream()
            .skip(Math.max(0, lines.size() - 14))
            .map(line -> line.length() > 160 ? line.substring(0, 160) + "..." : line)
            .map(line -> line.replace("\t", "  ").replaceAll("\\p{Cc}", "?"))
            .collect(joining("\n"));
  }

  /** Writes any value as Java would, with the contents of its arrays. */
  public static String value(@Nullable Object value) {
    String wrapped = Arrays.deepToString(new Object[] {value});
    return tail(wrapped.substring(1, wrapped.length() - 1));
  }

  /** Keeps the lines of a text, and spells out whatever else would steer a terminal. */
  public static String printable(String text) {
    return text.lines()
        .map(line -> Words.printable(line.replace("\t", "  ")))
        .collect(joining(System.lineSeparator()));
  }
}
