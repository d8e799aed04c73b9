package blockfall.internal.report;

import blockfall.internal.Words;
import blockfall.internal.draw.TextLayout;
import blockfall.internal.record.Recording;
import blockfall.internal.record.SourceLine;
import blockfall.internal.run.Ending;
import blockfall.internal.run.ExitCalled;
import blockfall.internal.run.ExitCodes;
import blockfall.internal.run.Run;
import blockfall.internal.search.Outcome;
import blockfall.internal.watch.RunSummary;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Says how a run ended, and what it printed. Exercises and whole solutions share it. */
public final class RunReport {
  private static final int MOST_QUOTED = 12;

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
  public static List<Part> of(Run run, Inspection inside) {
    List<Part> parts = new ArrayList<>();
    Ending ending = run.ending();
    if (ending instanceof Ending.Threw threw) {
      parts.addAll(thrown(threw.thrown(), inside));
    } else if (ending instanceof Ending.TimedOut timeOut) {
      parts.add(new Part.Text(timeOut(timeOut)));
      parts.addAll(repeating(timeOut, inside));
    } else if (ending instanceof Ending.Flooded) {
      parts.add(
          new Part.Text(
              "The program was cut off for a flood of output. Look for debug output, or for a"
                  + " print inside an endless loop."));
    } else if (ending instanceof Ending.Exited exit) {
      String meaning = ExitCodes.meaning(exit.code()).map(words -> " (" + words + ")").orElse("");
      parts.addAll(
          withLines(
              "The program ended with exit code " + exit.code() + meaning + ".",
              inside.throwingLine()));
    } else if (ending instanceof Ending.NotCalled) {
      parts.add(
          new Part.Text(
              "Your file stopped before the check could call solution.",
              "The input played no part: the code outside your functions, such as a test call of"
                  + " your own, ended the program."));
    } else if (ending instanceof Ending.OutOfMemory memory) {
      parts.add(
          new Part.Text(
              "The program was ended for using more than "
                  + memory.megabytes()
                  + " MB of memory. Look for a list that grows without end."));
    }
    if (!run.errors().isBlank()) {
      parts.add(new Part.Listings("The end of its error output", TextLayout.tail(run.errors())));
    }
    if (!run.printed().isBlank()) {
      parts.add(new Part.Listings("Your code printed", TextLayout.tail(run.printed())));
    }
    return parts;
  }

  private static List<Part> thrown(Throwable thrown, Inspection inside) {
    List<SourceLine> lines =
        thrown.getStackTrace().length > 0
            ? inside.lines(List.of(thrown.getStackTrace()))
            : inside.throwingLine(); // a hot exception has no stack
    if (thrown instanceof StackOverflowError) {
      List<SourceLine> repeated =
          lines.stream()
              .filter(line -> lines.indexOf(line) != lines.lastIndexOf(line))
              .distinct()
              .toList();
      return withLines(
          "Your code threw StackOverflowError: its calls went too deep. Either a method never"
              + " reaches the case that stops it from calling itself, or it needs a loop in place"
              + " of so many calls.",
          repeated);
    } else if (thrown instanceof ExitCalled) {
      return withLines("Your method called System.exit, and so gave no answer. Use return.", lines);
    }
    String advice = "";
    if (thrown instanceof IndexOutOfBoundsException) {
      advice =
          " An index went off the board: look at how far each index can go, and at which one is the"
              + " row.";
    } else if (thrown instanceof NullPointerException) {
      advice =
          " Something was null. If it is a variable from an earlier cell, run that cell again.";
    }
    String message = thrown.getMessage() == null ? "" : ": " + TextLayout.tail(thrown.getMessage());
    return withLines(
        "Your code threw " + thrown.getClass().getSimpleName() + message + "." + advice,
        lines.stream().distinct().limit(3).toList());
  }

  /** A recording knows the whole loop. A stack knows one line of it. */
  private static List<Part> repeating(Ending.TimedOut timeOut, Inspection inside) {
    Optional<Recording> endless = inside.recording().filter(run -> !run.repeating().isEmpty());
    if (endless.isPresent()) {
      return withLines(RunSummary.repeating(endless.get()), endless.get().repeating());
    }
    List<SourceLine> lines = inside.lines(timeOut.stack()).stream().distinct().limit(3).toList();
    return lines.isEmpty() ? List.of() : withLines("When the time ran out, it was here:", lines);
  }

  static List<Part> withLines(String sentence, List<SourceLine> lines) {
    Part text = new Part.Text(sentence);
    return lines.isEmpty()
        ? List.of(text)
        : List.of(
            text,
            new Part.Quote(lines.subList(Math.max(0, lines.size() - MOST_QUOTED), lines.size())));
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
