package blockfall.internal.report;

import static java.util.stream.Collectors.joining;

import blockfall.grid.Cell;
import blockfall.internal.Words;
import blockfall.internal.draw.ArrayScenes;
import blockfall.internal.draw.Drawing;
import blockfall.internal.draw.Frame;
import blockfall.internal.draw.Html;
import blockfall.internal.draw.LabelledArray;
import blockfall.internal.draw.Look;
import blockfall.internal.draw.Scene;
import blockfall.internal.draw.TextLayout;
import blockfall.internal.record.Recording;
import blockfall.internal.record.SourceLine;
import blockfall.internal.watch.WatchView;
import java.util.List;
import java.util.Set;
import java.util.StringJoiner;
import java.util.function.Function;
import java.util.stream.Stream;

/**
 * A piece of an explanation. It is drawn only if it is to be shown, since a terminal needs the text
 * alone.
 *
 * @param html draws it, with its arrays in another look, unless that is {@link Look#PLAIN}
 */
public record Part(String text, Function<Look, String> html) {
  public static final Part NONE = new Part("", wish -> "");

  private static final int MOST_QUOTED = 12;
  private static final int MOST_MARKS = 12;

  /** An array under a label, with some cells marked. */
  public record Panel(String label, Object array, Set<Cell> marks) {}

  public static Part say(String text) {
    return say("", text);
  }

  /** A paragraph with a bold lead. */
  public static Part say(String lead, String text) {
    String bold = lead.isEmpty() ? "" : "<b>" + Html.escape(lead) + "</b> ";
    return new Part((lead + " " + text).strip(), wish -> paragraph(bold + Html.escape(text)));
  }

  /** A text to show letter for letter, under a label. Of a blank one nothing is shown. */
  public static Part listing(String label, String text) {
    return text.isBlank() ? NONE : listings(List.of(label), List.of(TextLayout.tail(text)));
  }

  /** Such texts, side by side. */
  public static Part listings(List<String> labels, List<String> texts) {
    StringBuilder html = new StringBuilder();
    for (int i = 0; i < texts.size(); i++) {
      String pre = "<pre style=\"font-size:16px;margin:0\">" + Html.escape(texts.get(i)) + "</pre>";
      html.append(
          Html.block(
              "display:inline-block;vertical-align:top;margin:4px 36px 4px 0",
              "<b>" + Html.escape(labels.get(i)) + "</b>" + pre));
    }
    return new Part(TextLayout.sideBySide(labels, texts), wish -> html.toString());
  }

  /** Arrays side by side. The text lists the marks of the last. */
  public static Part panels(List<Panel> panels, Look look) {
    Panel last = panels.get(panels.size() - 1);
    boolean flat = !LabelledArray.hasRows(last.array);
    String text =
        TextLayout.sideBySide(
            panels.stream().map(Panel::label).toList(),
            panels.stream().map(one -> LabelledArray.of(one.array, look).toString()).toList());
    if (!last.marks.isEmpty()) {
      text += flat ? "\nThey differ at index: " : "\nThey differ at (row, column): ";
      Stream<Cell> some = last.marks.stream().limit(MOST_MARKS);
      text += some.map(cell -> "" + (flat ? cell.column() : cell)).collect(joining(" "));
      text += last.marks.size() > MOST_MARKS ? " ..." : "";
    }
    return new Part(
        text,
        wish -> Drawing.of(panels.stream().map(one -> frame(one, in(wish, look))).toList()).html());
  }

  /** The learner's code, line by line, in a folded player. */
  static Part watch(String summary, Recording recording, int step, Look look) {
    return new Part("", wish -> WatchView.of(recording, in(wish, look), step).html())
        .folded("blockfall-watch", summary);
  }

  /** A link to a notebook of the course. */
  public static Part lesson(String name) {
    return new Part(
        "The lesson on it: notebooks/" + name + ".ipynb",
        wish -> paragraph("The lesson on it: <a href=\"" + name + ".ipynb\">" + name + "</a>"));
  }

  public Part and(Part next) {
    String between = text.isEmpty() || next.text.isEmpty() ? "" : "\n\n";
    return new Part(text + between + next.text, wish -> html.apply(wish) + next.html.apply(wish));
  }

  /** Adds the last few of some lines of the learner's own code, each with its place. */
  public Part quoting(List<SourceLine> lines) {
    String style = "font-size:16px;margin:4px 0;white-space:pre;overflow-x:auto";
    StringJoiner drawn = new StringJoiner("\n", "<pre style=\"" + style + "\">", "</pre>");
    StringJoiner plain = new StringJoiner("\n");
    for (SourceLine line : lines.subList(Math.max(0, lines.size() - MOST_QUOTED), lines.size())) {
      drawn.add(Html.escape(line + "  ") + Html.marked(Html.escape(line.text())));
      plain.add("  " + Words.printable(line + ":  " + line.text().replace('\t', ' ')));
    }
    return lines.isEmpty() ? this : and(new Part(plain.toString(), wish -> drawn.toString()));
  }

  /** Hides this until the reader asks for it. As text it is then left out. */
  public Part folded(String name, String summary) {
    return new Part("", wish -> paragraph(Html.fold(name, summary, html.apply(wish))));
  }

  static String paragraph(String html) {
    return Html.block("margin:8px 0", html);
  }

  private static Frame frame(Panel panel, Look look) {
    Scene scene = ArrayScenes.ofArray(panel.array, look).ring(panel.marks);
    return new Frame(panel.label, scene, Frame.STRIP);
  }

  private static Look in(Look wish, Look own) {
    return wish.equals(Look.PLAIN) ? own : wish.withRainbow(own.rainbow());
  }
}
