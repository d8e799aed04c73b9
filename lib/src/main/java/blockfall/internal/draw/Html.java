package blockfall.internal.draw;

import java.util.Base64;

/**
 * Pieces of HTML that survive in an untrusted notebook, where JupyterLab removes scripts, style
 * sheets and inline SVG, and keeps images and inline styles.
 */
public final class Html {
  private Html() {}

  public static String escape(String text) {
    return text.replace("&", "&amp;")
        .replace("<", "&lt;")
        .replace(">", "&gt;")
        .replace("\"", "&quot;")
        .replaceAll("[\\p{Cc}&&[^\\n\\t]]", "?"); // XML forbids these
  }

  public static String image(String type, byte[] bytes, int width, String alt) {
    return "<img src=\"data:"
        + type
        + ";base64,"
        + Base64.getEncoder().encodeToString(bytes)
        + "\" width=\""
        + width
        + "\" alt=\""
        + escape(alt)
        + "\" style=\"display:inline-block;vertical-align:top;max-width:100%;margin:0 6px 10px"
        + " 0\">";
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
}
