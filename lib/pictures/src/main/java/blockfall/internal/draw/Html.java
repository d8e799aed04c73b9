package blockfall.internal.draw;

import static java.nio.charset.StandardCharsets.UTF_8;

import blockfall.internal.Words;
import com.google.common.html.HtmlEscapers;
import java.util.Base64;
import java.util.List;
import java.util.StringJoiner;
import java.util.regex.Pattern;

/**
 * Pieces of HTML that survive in an untrusted notebook, where JupyterLab removes scripts, style
 * sheets and inline SVG, and keeps images and inline styles.
 */
public final class Html {
  private static final Pattern FORBIDDEN_IN_XML = Pattern.compile("[\\p{Cc}\\p{Cs}&&[^\\n\\t]]");

  private Html() {}

  public static String escape(String text) {
    String escaped = HtmlEscapers.htmlEscaper().escape(text);
    return FORBIDDEN_IN_XML.matcher(escaped).replaceAll("?");
  }

  public static String image(String type, byte[] bytes, int width, String alt) {
    String style = "display:inline-block;vertical-align:top;max-width:100%;margin:0 6px 10px 0";
    return Words.format(
        "<img src=\"data:%s;base64,%s\" width=\"%d\" alt=\"%s\" style=\"%s\">",
        type, Base64.getEncoder().encodeToString(bytes), width, escape(alt), style);
  }

  static String svg(String source, int width, String alt) {
    return image("image/svg+xml", source.getBytes(UTF_8), width, alt);
  }

  /** Returns a block with an inline style. */
  public static String block(String style, String content) {
    return block("", style, content);
  }

  /** Returns a block of a class. Two more keep MathJax from reading someone's dollar signs. */
  public static String block(String name, String style, String content) {
    String classes = (name + " tex2jax_ignore mathjax_ignore").strip();
    return "<div class=\"" + classes + "\" style=\"" + style + "\">" + content + "</div>";
  }

  public static String note(String text) {
    return block("font-size:16px;margin:4px 0", escape(text));
  }

  /** Returns something that stays hidden until the reader asks for it. */
  public static String fold(String name, String summary, String content) {
    return Words.format(
        "<details class=\"%s\"><summary"
            + " style=\"font-size:16px;cursor:pointer\">%s</summary>%s</details>",
        name, escape(summary), content);
  }

  /** Returns numbered source with one line marked, and at most so many lines round it. */
  public static String listing(List<String> lines, int marked, int most) {
    int first = Math.max(1, Math.min(marked - most / 2, lines.size() - most + 1));
    StringJoiner html = new StringJoiner("\n");
    for (int number = first; number < first + most && number <= lines.size(); number++) {
      String line = escape(Words.format("%3d %s", number, lines.get(number - 1)));
      html.add(number == marked ? marked(line) : line);
    }
    return "<pre style=\"font-size:15px;margin:4px 0\">" + html + "</pre>";
  }

  /** Returns HTML in black on yellow, which reads in any theme. */
  public static String marked(String html) {
    return "<span style=\"background-color:#ffe066;color:#111\">" + html + "</span>";
  }
}
