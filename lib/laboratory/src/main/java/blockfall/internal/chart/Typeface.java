package blockfall.internal.chart;

import static java.util.stream.Collectors.joining;

import blockfall.internal.Words;
import java.awt.Font;
import java.awt.GraphicsEnvironment;
import java.awt.font.FontRenderContext;
import java.util.Arrays;
import java.util.Comparator;
import java.util.stream.Stream;

/** The one font of a figure: the usual one, or else the first that has more of its letters. */
final class Typeface {
  private static final FontRenderContext MEASURE = new FontRenderContext(null, true, true);

  private final Font font;
  private final String missing;

  Typeface(String text) {
    Font best = new Font(Font.SANS_SERIF, Font.PLAIN, 1);
    if (!missing(best, text).isEmpty()) {
      best =
          Stream.concat(Stream.of(best), installed())
              .min(Comparator.comparingInt(other -> missing(other, text).length()))
              .orElseThrow();
    }
    font = best;
    missing = missing(best, text);
  }

  Font plain(int size) {
    return font.deriveFont(Font.PLAIN, (float) size);
  }

  Font bold(int size) {
    return font.deriveFont(Font.BOLD, (float) size);
  }

  /** Returns the width of the widest of some texts. */
  double width(Stream<String> texts, int size) {
    Font sized = plain(size);
    return texts
        .mapToDouble(text -> sized.getStringBounds(text, MEASURE).getWidth())
        .max()
        .orElse(0);
  }

  /** Returns a warning if any letter has to be drawn as a box, and else nothing. */
  String warning() {
    return missing.isEmpty()
        ? ""
        : "The letters "
            + Words.quote(missing)
            + " are drawn as boxes, since no font here has all of the chart's. Install one that"
            + " has, such as Noto Sans CJK for Korean, and restart the kernel.";
  }

  private static String missing(Font font, String text) {
    return text.codePoints()
        .distinct()
        .filter(letter -> letter > ' ' && !font.canDisplay(letter))
        .mapToObj(Character::toString)
        .collect(joining());
  }

  /** Lists the plainest first. This opens every font, so it is done only when it must be. */
  private static Stream<Font> installed() {
    return Arrays.stream(GraphicsEnvironment.getLocalGraphicsEnvironment().getAllFonts())
        .sorted(
            Comparator.comparing((Font font) -> !font.getName().matches(".*(Sans|Gothic).*"))
                .thenComparing(font -> !font.getName().contains("KR"))
                .thenComparingInt(font -> font.getName().replace(" Regular", "").length()));
  }
}
