package blockfall.view;

import static java.util.stream.Collectors.joining;

import blockfall.check.Verdict;
import blockfall.internal.report.Part;
import java.util.stream.IntStream;

/** A verdict as a card: a headline with a sign as well as a colour, and then its explanation. */
final class VerdictView {
  private VerdictView() {}

  static Picture of(Verdict verdict) {
    String color =
        switch (verdict.status()) {
          case PASSED -> "#17753a";
          case NOT_ATTEMPTED, NOT_RUN -> "#5f6672";
          default -> "#b3261e";
        };
    String sign =
        switch (verdict.status()) {
          case PASSED -> "✓ ";
          case NOT_ATTEMPTED, NOT_RUN -> "○ ";
          default -> "✗ ";
        };
    String headline =
        Html.block(
            "background-color:"
                + color
                + ";color:#fff;font-size:18px;font-weight:bold;padding:6px 12px",
            Html.escape(sign + verdict.headline()));
    String body = verdict.parts().stream().map(VerdictView::html).collect(joining());
    return new Picture(
        Html.block(
            "border:2px solid " + color + ";font-size:16px",
            headline + (body.isEmpty() ? "" : Html.block("padding:2px 12px", body))),
        verdict.toString());
  }

  private static String html(Part part) {
    if (part instanceof Part.Text text) {
      return paragraph(
          (text.lead().isEmpty() ? "" : "<b>" + Html.escape(text.lead()) + "</b> ")
              + Html.escape(text.text()));
    } else if (part instanceof Part.Lesson lesson) {
      return paragraph(
          "The lesson on it: <a href=\"" + lesson.name() + ".ipynb\">" + lesson.name() + "</a>");
    } else if (part instanceof Part.Listings listings) {
      return IntStream.range(0, listings.texts().size())
          .mapToObj(
              i ->
                  Html.block(
                      "display:inline-block;vertical-align:top;margin:4px 36px 4px 0",
                      "<b>"
                          + Html.escape(listings.labels().get(i))
                          + "</b><pre style=\"font-size:16px;margin:0\">"
                          + Html.escape(listings.texts().get(i))
                          + "</pre>"))
          .collect(joining());
    } else if (part instanceof Part.Panels panels) {
      return Picture.of(
              panels.panels().stream()
                  .map(
                      panel ->
                          Pictures.draw(
                                  panel.label(), Pictures.marked(panel.array(), panel.marks()))
                              .frames()
                              .get(0)
                              .inStrip())
                  .toList())
          .html();
    }
    Part.Story story = (Part.Story) part;
    return Pictures.draw(story.turn()).html()
        + (story.whole().steps().isEmpty()
            ? ""
            : paragraph("<b>The whole run, by the rules:</b>") + Player.of(story.whole()).html());
  }

  private static String paragraph(String html) {
    return Html.block("margin:8px 0", html);
  }
}
