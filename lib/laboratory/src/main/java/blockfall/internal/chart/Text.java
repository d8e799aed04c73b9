package blockfall.internal.chart;

import blockfall.internal.Require;
import java.awt.Font;
import java.awt.Graphics2D;
import java.awt.font.FontRenderContext;
import java.awt.font.TextAttribute;
import java.awt.font.TextLayout;
import java.text.AttributedString;
import java.util.ArrayList;
import java.util.List;

/** Some lines of words in one size of type, which can be measured, wrapped and painted. */
record Text(Fonts fonts, int weight, int size, List<String> lines) {
  private static final FontRenderContext SMOOTH = new FontRenderContext(null, true, true);
  private static final int LONGEST = 600; // more letters than any label has room for

  static Text of(Fonts fonts, int size, String words) {
    int[] letters = printable(words).strip().codePoints().toArray();
    return new Text(fonts, Font.PLAIN, size, List.of(ends(letters, LONGEST)));
  }

  /** Returns one line, with nothing in it that would steer a terminal or reorder its neighbours. */
  static String printable(String words) {
    return words
        .replaceAll("[\\t\\n\\r\\p{Zl}\\p{Zp}]", " ")
        .replaceAll("[\\p{Cc}\\p{Cs}\\u202A-\\u202E\\u2066-\\u2069]", "?");
  }

  Text bold() {
    return new Text(fonts, Font.BOLD, size, lines);
  }

  double width() {
    return lines.stream().mapToDouble(this::width).max().orElse(0);
  }

  double height() {
    return lines.size() * lineHeight();
  }

  /** Breaks between words only, so the result may be wider than was asked. */
  Text wrapped(double room) {
    return wrapped(String.join(" ", lines), room, false);
  }

  /** Breaks anywhere, and leaves out the middle of what does not fit in so many lines. */
  Text fitted(double room, int mostLines) {
    int[] letters = String.join(" ", lines).codePoints().toArray();
    int most = (int) (letters.length * Math.min(1, 1.2 * room * mostLines / Math.max(1, width())));
    for (int kept = most; ; kept = kept * 9 / 10) {
      Text text = wrapped(ends(letters, kept), room, true);
      if (text.lines.size() <= mostLines || kept == 0) {
        return text;
      }
    }
  }

  /** Paints from the origin down. Lines are set left at 0, centred at 0.5 and set right at 1. */
  void paint(Graphics2D graphics, double alignment) {
    for (int i = 0; i < lines.size(); i++) {
      String line = lines.get(i);
      if (!line.isEmpty()) {
        layout(line)
            .draw(
                graphics,
                (float) (alignment * (width() - width(line))),
                (float) (i * lineHeight() + 0.96 * size));
      }
    }
  }

  private Text wrapped(String words, double room, boolean insideWords) {
    List<String> broken = new ArrayList<>();
    String line = "";
    for (String word : words.split("(?<=[ _])", -1)) {
      Require.notInterrupted();
      List<String> pieces =
          insideWords && width(word.strip()) > room ? List.of(word.split("\\b{g}")) : List.of(word);
      for (String piece : pieces) {
        if (!line.isBlank() && width((line + piece).strip()) > room) {
          broken.add(line.strip());
          line = "";
        }
        line += piece;
      }
    }
    broken.add(line.strip());
    return new Text(fonts, weight, size, broken);
  }

  private static String ends(int[] letters, int kept) {
    return letters.length <= kept
        ? new String(letters, 0, letters.length)
        : new String(letters, 0, kept - kept / 2)
            + "…"
            + new String(letters, letters.length - kept / 2, kept / 2);
  }

  private double lineHeight() {
    return 1.25 * size;
  }

  private double width(String line) {
    return line.isEmpty() ? 0 : layout(line).getAdvance();
  }

  private TextLayout layout(String line) {
    AttributedString styled = new AttributedString(line);
    int from = 0;
    for (int at = 0; at < line.length(); ) {
      Font font = fonts.of(line.codePointAt(at));
      at = line.offsetByCodePoints(at, 1);
      if (at == line.length() || !fonts.of(line.codePointAt(at)).equals(font)) {
        styled.addAttribute(TextAttribute.FONT, font.deriveFont(weight, (float) size), from, at);
        from = at;
      }
    }
    return new TextLayout(styled.getIterator(), SMOOTH);
  }
}
