package blockfall.internal.run;

import static java.util.stream.Collectors.joining;

import java.time.Duration;

/**
 * What someone's code did with one input.
 *
 * @param answer what it gave as its answer, as text: a program's output, or a method's value
 * @param printed what it printed besides
 * @param errors a process's error output
 * @param took how long a process ran
 */
public record Run(Ending ending, String answer, String printed, String errors, Duration took) {

  public Run(Ending ending, String answer, String printed) {
    this(ending, answer, printed, "", Duration.ZERO);
  }

  /** Tells whether a program has ended well. */
  public boolean finished() {
    return ending.equals(new Ending.Exited(0));
  }

  /** Tells whether the code is still running and cannot be stopped, so must not be tried again. */
  public boolean isStuck() {
    return ending instanceof Ending.TimedOut timeOut && timeOut.stuck();
  }

  /** Returns this run as if it had printed only its last few lines. */
  public Run withLastLines(long count) {
    long before = Math.max(0, answer.strip().lines().count() - count);
    String end = answer.strip().lines().skip(before).collect(joining("\n"));
    return new Run(ending, end, printed, errors, took);
  }
}
