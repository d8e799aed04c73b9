package blockfall.internal.report;

import static java.util.stream.Collectors.joining;

import blockfall.internal.Words;
import blockfall.internal.draw.TextLayout;
import blockfall.internal.run.CannotRun;
import blockfall.internal.run.Ending;
import blockfall.internal.search.Mistake;
import blockfall.internal.search.Outcome;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * All that a verdict says.
 *
 * @param input the shrunk input in the judge's format, if a whole solution failed
 */
public record Report(
    Outcome outcome,
    String headline,
    List<Part> parts,
    Optional<String> input,
    Optional<Mistake> mistake) {
  /** Makes one that names no input and no mistake. */
  public Report(Outcome outcome, String headline, List<Part> parts) {
    this(outcome, headline, List.copyOf(parts), Optional.empty(), Optional.empty());
  }

  /** Says that an exercise still holds its placeholder. */
  public static Report notAttempted(Ending.ReachedTodo todo) {
    return new Report(
        Outcome.NOT_ATTEMPTED,
        "This exercise is not attempted yet",
        List.of(
            new Part.Text(
                Words.format(
                    "%s still calls todo(). Write your code in place of that line, run its cell,"
                        + " and then run this one.",
                    todo.method().isEmpty() ? "The exercise" : "The method " + todo.method()))));
  }

  /** Says that a method's answers depend on its earlier calls. */
  public static Report keepsState() {
    return new Report(
        Outcome.WRONG_ANSWER,
        "The same input got two different answers",
        List.of(
            new Part.Text(
                "A variable outside your method keeps its value from one call to the next. Declare"
                    + " it inside the method, or reset it at the start. (A whole program can also"
                    + " go to source(...) or file(...), which start it afresh for every case.)")));
  }

  /** Says why a check could not start. */
  public static Report of(CannotRun cause) {
    String details = cause.details();
    // The first error matters most.
    String start = TextLayout.tail(details.lines().limit(14).collect(joining("\n")));
    if (cause.isRejection()) {
      return new Report(Outcome.NOT_RUN, cause.headline(), List.of(new Part.Rejection(start)));
    }
    return new Report(
        Outcome.NOT_RUN,
        cause.headline(),
        details.isBlank() ? List.of() : List.of(new Part.Listings("", start)));
  }

  /** Returns the edit with which the code passes, if one was found. */
  public Optional<String> edit() {
    return parts.stream()
        .filter(Part.Edit.class::isInstance)
        .map(part -> ((Part.Edit) part).text())
        .findFirst();
  }

  /** Returns this report with some parts before its own. */
  public Report withFirst(Part... first) {
    return new Report(
        outcome,
        headline,
        Stream.concat(Stream.of(first), parts.stream()).toList(),
        input,
        mistake);
  }

  /** Returns this report with some parts after its own. */
  Report withLast(Part... last) {
    return new Report(
        outcome, headline, Stream.concat(parts.stream(), Stream.of(last)).toList(), input, mistake);
  }

  /** Returns the whole explanation, with boards as text. */
  @Override
  public String toString() {
    return headline
        + parts.stream()
            .map(Part::toString)
            .filter(text -> !text.isEmpty())
            .map(text -> "\n\n" + text)
            .collect(joining());
  }
}
