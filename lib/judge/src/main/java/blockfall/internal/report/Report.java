package blockfall.internal.report;

import static java.util.stream.Collectors.joining;

import blockfall.internal.Words;
import blockfall.internal.draw.Drawing;
import blockfall.internal.draw.Html;
import blockfall.internal.draw.Look;
import blockfall.internal.mend.Mend;
import blockfall.internal.run.CannotRun;
import blockfall.internal.run.Ending;
import blockfall.internal.search.Outcome;
import java.util.List;
import java.util.Locale;
import java.util.Optional;

/** All that a verdict says. Those who know more add to it. */
public final class Report {
  public final Outcome outcome;
  public final String headline;

  /** The shrunk input in the judge's format, if a whole solution failed. */
  public Optional<String> input = Optional.empty();

  public Optional<String> mistake = Optional.empty();

  /** The edit with which the code passes. It is not in the text, so that one can think first. */
  public Optional<String> edit = Optional.empty();

  /** Whether no judge would run the solution, for a cause in its own text. */
  public boolean rejected;

  private Part body;

  public Report(Outcome outcome, String headline, Part body) {
    this.outcome = outcome;
    this.headline = headline;
    this.body = body;
  }

  /** Says that an exercise still holds its placeholder. */
  public static Report notAttempted(Ending.ReachedTodo todo) {
    String advice =
        (todo.method().isEmpty() ? "The exercise" : "The method " + todo.method())
            + " still calls todo(). Write your code in place of that line, run its cell, and then"
            + " run this one.";
    return new Report(
        Outcome.NOT_ATTEMPTED, "This exercise is not attempted yet", Part.say(advice));
  }

  /** Says why a check could not start. The first error matters most. */
  public static Report of(CannotRun cause) {
    Part start = Part.listing("", cause.details.lines().limit(14).collect(joining("\n")));
    Report report = new Report(Outcome.NOT_RUN, cause.headline, start);
    report.rejected = cause.rejection;
    return report;
  }

  public Report lead(Part first) {
    body = first.and(body);
    return this;
  }

  /** Leads with the place of a proven mend. */
  public Report lead(Mend mend) {
    edit = Optional.of(mend.edit());
    String lines = mend.lines().size() == 1 ? "this line" : "these lines";
    String inputs = Words.count(mend.inputs(), "input");
    Part hidden = Part.listings(List.of(""), List.of(mend.edit()));
    return lead(
        Part.say("Changing " + lines + " makes your code pass all " + inputs + ".", "")
            .quoting(mend.lines())
            .and(hidden.folded("blockfall-more", "Think first. Then open this to see the edit.")));
  }

  public Report add(Part last) {
    body = body.and(last);
    return this;
  }

  /** Draws a card, whose headline has a sign as well as a colour. See {@link Part} for the look. */
  public Drawing card(Look wish) {
    boolean passed = outcome == Outcome.PASSED;
    boolean open = outcome == Outcome.NOT_ATTEMPTED || outcome == Outcome.NOT_RUN;
    String color = passed ? "#17753a" : open ? "#5f6672" : "#b3261e";
    String style = ";color:#fff;font-size:18px;font-weight:bold;padding:6px 12px";
    String sign = passed ? "✓ " : open ? "○ " : "✗ ";
    String top = Html.block("background-color:" + color + style, Html.escape(sign + headline));
    String html = body.html().apply(wish);
    return new Drawing(
        Html.block(
            "blockfall-" + outcome.name().toLowerCase(Locale.ROOT).replace('_', '-'),
            "border:2px solid " + color + ";font-size:16px",
            top + (html.isEmpty() ? "" : Html.block("padding:2px 12px", html))),
        toString());
  }

  /** Returns the whole explanation, with boards as text. */
  @Override
  public String toString() {
    return headline + (body.text().isEmpty() ? "" : "\n\n" + body.text());
  }
}
