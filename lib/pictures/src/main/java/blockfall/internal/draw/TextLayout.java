package blockfall.internal.draw;

import static java.util.stream.Collectors.joining;

import blockfall.internal.Words;
import com.google.common.collect.Streams;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.StringJoiner;
import java.util.function.BinaryOperator;
import org.jspecify.annotations.Nullable;

/** Fits text into a terminal or a report. */
public final class TextLayout {
  private TextLayout() {}

  /** Sets blocks of text next to each other under their labels, as many as fit in 80 columns. */
  public static String sideBySide(List<String> labels, List<String> texts) {
    BinaryOperator<String> headed = (label, text) -> label.isEmpty() ? text : label + "\n" + text;
    return inBands(Streams.zip(labels.stream(), texts.stream(), headed).toList(), 4, 80);
  }

  /** Sets blocks of text a gap apart, and goes on below with those that have no room. */
  public static String inBands(List<String> blocks, int gap, int room) {
    StringJoiner bands = new StringJoiner("\n\n");
    List<String> band = new ArrayList<>();
    int used = 0;
    for (String block : blocks) {
      List<String> lines = block.lines().toList();
      int width = lines.stream().mapToInt(TextLayout::columns).max().orElse(0);
      if (used > 0 && used + width > room) {
        bands.add(String.join("\n", band));
        band.clear();
        used = 0;
      }
      for (int line = 0; line < lines.size(); line++) {
        if (line == band.size()) {
          band.add("");
        }
        String padded = band.get(line) + " ".repeat(used - columns(band.get(line)));
        band.set(line, (padded + lines.get(line)).stripTrailing());
      }
      used += width + gap;
    }
    return bands.add(String.join("\n", band)).toString();
  }

  /** Korean letters, like most beyond Latin, take the room of two. */
  private static int columns(String text) {
    return text.codePoints().map(c -> c >= 0x2E80 ? 2 : 1).sum();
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
