package blockfall.check;

import static java.util.stream.Collectors.joining;

import blockfall.check.Verdict.Status;
import blockfall.internal.report.Part;
import java.util.List;

/** The check cannot start, which says nothing about whether the solution is right. */
final class CannotRun extends RuntimeException {
  private static final long serialVersionUID = 1;

  private final String headline;
  private final String details;

  CannotRun(String headline) {
    this(headline, "");
  }

  CannotRun(String headline, String details) {
    super(headline);
    this.headline = headline;
    this.details = details;
  }

  Verdict verdict() {
    String start =
        Attempt.tail(
            details.lines().limit(14).collect(joining("\n"))); // the first error matters most
    return new Verdict(
        Status.NOT_RUN,
        headline,
        details.isBlank() ? List.of() : List.of(new Part.Listings(List.of(""), List.of(start))));
  }
}
