package blockfall.internal.chart;

import blockfall.internal.Require;
import blockfall.internal.Words;
import java.awt.Font;
import java.awt.GraphicsEnvironment;
import java.util.Arrays;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;

/** Finds a font for each letter of one picture, and remembers the letters that have none. */
final class Fonts {
  private final Font usual;
  private final Supplier<List<Font>> others;
  private final Map<Integer, Optional<Font>> found = new LinkedHashMap<>();

  Fonts(Font usual, Supplier<List<Font>> others) {
    this.usual = usual;
    this.others = others;
  }

  static Fonts installed() {
    return new Fonts(new Font(Font.SANS_SERIF, Font.PLAIN, 1), () -> Installed.PLAINEST_FIRST);
  }

  Font of(int letter) {
    return usual.canDisplay(letter)
        ? usual
        : found.computeIfAbsent(letter, this::search).orElse(usual);
  }

  /** Returns a warning, if any letter had to be drawn as a box. */
  List<String> notes() {
    StringBuilder missing = new StringBuilder();
    found.forEach(
        (letter, font) -> missing.append(font.isEmpty() ? Character.toString(letter) : ""));
    return missing.isEmpty()
        ? List.of()
        : List.of(
            "No font on this computer has the letters "
                + Words.quote(missing.toString())
                + ", so they are drawn as boxes. Install a font that has them, such as Noto Sans"
                + " CJK for Korean, and restart the kernel.");
  }

  private Optional<Font> search(int letter) {
    Require.notInterrupted();
    return others.get().stream().filter(font -> font.canDisplay(letter)).findFirst();
  }

  /** Listed only when a letter needs it, since that opens every font. */
  private static final class Installed {
    static final List<Font> PLAINEST_FIRST =
        Arrays.stream(GraphicsEnvironment.getLocalGraphicsEnvironment().getAllFonts())
            .sorted(
                Comparator.comparing((Font font) -> !font.getName().matches(".*(Sans|Gothic).*"))
                    .thenComparing(font -> !font.getName().contains("KR"))
                    .thenComparingInt(font -> font.getName().replace(" Regular", "").length()))
            .toList();
  }
}
