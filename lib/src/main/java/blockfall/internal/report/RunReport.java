package blockfall.internal.report;

import blockfall.internal.TextLayout;
import blockfall.internal.Words;
import blockfall.internal.run.Ending;
import blockfall.internal.run.ExitCodes;
import blockfall.internal.run.Run;
import blockfall.internal.search.Outcome;
import java.util.ArrayList;
import java.util.List;

/** Says how a run ended, and what it printed. Exercises and whole solutions share it. */
public final class RunReport {
  private RunReport() {}

  /** Returns the word for a kind of failure. */
  public static String name(Outcome outcome) {
    return switch (outcome) {
      case CRASH -> "Crash";
      case TIME_OUT -> "Time-out";
      case STRAY_OUTPUT -> "Stray output";
      default -> "Wrong answer";
    };
  }

  /** Returns what there is to say, which for a silent run with an answer is nothing. */
  public static List<Part> of(Run run) {
    List<Part> parts = new ArrayList<>();
    Ending ending = run.ending();
    if (ending instanceof Ending.Threw threw) {
      parts.add(new Part.Text(thrown(threw.thrown())));
    } else if (ending instanceof Ending.TimedOut timeOut) {
      parts.add(new Part.Text(timeOut(timeOut)));
    } else if (ending instanceof Ending.Flooded) {
      parts.add(
          new Part.Text(
              "The program was cut off for a flood of output. Look for debug output, or for a"
                  + " print inside an endless loop."));
    } else if (ending instanceof Ending.Exited exit) {
      String meaning = ExitCodes.meaning(exit.code()).map(words -> " (" + words + ")").orElse("");
      parts.add(new Part.Text("The program ended with exit code " + exit.code() + meaning + "."));
      if (!exit.errors().isBlank()) {
        parts.add(new Part.Listings("The end of its error output", TextLayout.tail(exit.errors())));
      }
    }
    if (!run.printed().isBlank()) {
      parts.add(new Part.Listings("Your code printed", TextLayout.tail(run.printed())));
    }
    return parts;
  }

  private static String thrown(Throwable thrown) {
    String advice = "";
    if (thrown instanceof IndexOutOfBoundsException) {
      advice =
          " An index went off the board: look at how far each index can go, and at which one is the"
              + " row.";
    } else if (thrown instanceof NullPointerException) {
      advice =
          " Something was null. If it is a variable from an earlier cell, run that cell again.";
    } else if (thrown instanceof StackOverflowError) {
      advice = " A method keeps calling itself.";
    }
    String message = thrown.getMessage() == null ? "" : ": " + TextLayout.tail(thrown.getMessage());
    return "Your code threw " + thrown.getClass().getSimpleName() + message + "." + advice;
  }

  private static String timeOut(Ending.TimedOut timeOut) {
    return Words.format(
        "There was no answer after %.1f s. Look for a loop whose condition never changes.%s",
        (double) timeOut.limit().toMillis() / 1000,
        switch (timeOut.fate()) {
          case PROCESS_ENDED -> "";
          case THREAD_STOPPED -> " It has been stopped.";
          case STILL_RUNNING ->
              " Java could not stop it, so it keeps one core busy until you restart the kernel.";
        });
  }
}
