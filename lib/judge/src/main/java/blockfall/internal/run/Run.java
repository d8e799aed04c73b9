package blockfall.internal.run;

import java.time.Duration;
import java.util.List;

/**
 * What someone's code did with one input.
 *
 * @param answer what it gave as its answer, as text: a program's output, or a method's value
 * @param printed what it printed besides
 * @param errors a process's error output
 * @param took how long a process ran
 */
public record Run(Ending ending, String answer, String printed, String errors, Duration took) {
  /** Makes one for a method. */
  public Run(Ending ending, String answer, String printed) {
    this(ending, answer, printed, "", Duration.ZERO);
  }

  /** Tells whether the code is still running and cannot be stopped, so must not be tried again. */
  public boolean isStuck() {
    return ending instanceof Ending.TimedOut timeOut && timeOut.fate() == Ending.Fate.STILL_RUNNING;
  }

  /** Returns this run as if it had printed only its last few lines. */
  public Run withLastLines(long count) {
    List<String> lines = answer.strip().lines().toList();
    String end =
        String.join("\n", lines.subList((int) Math.max(0, lines.size() - count), lines.size()));
    return new Run(ending, end, printed, errors, took);
  }
}
