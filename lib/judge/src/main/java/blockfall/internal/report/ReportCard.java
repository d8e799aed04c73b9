package blockfall.internal.report;

import static java.util.stream.Collectors.joining;

import blockfall.internal.draw.ArrayScenes;
import blockfall.internal.draw.Drawing;
import blockfall.internal.draw.Film;
import blockfall.internal.draw.Frame;
import blockfall.internal.draw.Html;
import blockfall.internal.draw.Player;
import blockfall.internal.watch.WatchView;
import java.util.List;
import java.util.Locale;
import java.util.stream.IntStream;

/** A verdict as a card: a headline with a sign as well as a colour, and then its explanation. */
public final class ReportCard {
  private static final int MOST_IN_A_STRIP = 9;

  private ReportCard() {}

  /** Draws a report. */
  public static Drawing of(Report report) {
    String color =
        switch (report.outcome()) {
          case PASSED -> "#17753a";
          case NOT_ATTEMPTED, NOT_RUN -> "#5f6672";
          default -> "#b3261e";
        };
    String sign =
        switch (report.outcome()) {
          case PASSED -> "✓ ";
          case NOT_ATTEMPTED, NOT_RUN -> "○ ";
          default -> "✗ ";
        };
    String headline =
        Html.block(
            "background-color:"
                + color
                + ";color:#fff;font-size:18px;font-weight:bold;padding:6px 12px",
            Html.escape(sign + report.headline()));
    String body = report.parts().stream().map(ReportCard::html).collect(joining());
    return new Drawing(
        Html.block(
            "blockfall-" + report.outcome().name().toLowerCase(Locale.ROOT).replace('_', '-'),
            "border:2px solid " + color + ";font-size:16px",
            headline + (body.isEmpty() ? "" : Html.block("padding:2px 12px", body))),
        report.toString());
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
    } else if (part instanceof Part.Rejection rejection) {
      return rejection.text().isBlank() ? "" : html(new Part.Listings("", rejection.text()));
    } else if (part instanceof Part.Quote quote) {
      return quote.lines().stream()
          .map(line -> Html.escape(line + "  ") + Html.marked(Html.escape(line.text())))
          .collect(
              joining(
                  "\n",
                  "<pre style=\"font-size:16px;margin:4px 0;white-space:pre;overflow-x:auto\">",
                  "</pre>"));
    } else if (part instanceof Part.Watch watch) {
      return paragraph(
          Html.fold(
              "blockfall-watch",
              watch.summary(),
              WatchView.of(watch.recording(), watch.look(), watch.step()).html()));
    } else if (part instanceof Part.Fold fold) {
      return paragraph(
          Html.fold(
              "blockfall-more",
              fold.summary(),
              fold.parts().stream().map(ReportCard::html).collect(joining())));
    } else if (part instanceof Part.Edit edit) {
      return html(
          new Part.Fold(
              "Think first. Then open this to see the edit.",
              List.of(new Part.Listings("", edit.text())),
              false));
    } else if (part instanceof Part.Panels panels) {
      return Drawing.of(panels.panels().stream().map(ReportCard::frame).toList()).html();
    }
    Film film = ((RightGame) part).film().get();
    return paragraph("<b>The right game on this input:</b>")
        + (film.frames().size() <= MOST_IN_A_STRIP
                ? Film.stripOf(film.frames()).strip()
                : Player.of(film))
            .html();
  }

  private static Frame frame(Part.Panel panel) {
    return new Frame(
        panel.label(),
        ArrayScenes.ofArray(panel.array(), panel.look()).ring(panel.marks()),
        Frame.STRIP);
  }

  private static String paragraph(String html) {
    return Html.block("margin:8px 0", html);
  }
}
