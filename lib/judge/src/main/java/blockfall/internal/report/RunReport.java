package blockfall.internal.report;

import static java.util.Collections.frequency;

import blockfall.internal.Words;
import blockfall.internal.draw.TextLayout;
import blockfall.internal.record.Recording;
import blockfall.internal.record.SourceLine;
import blockfall.internal.run.Ending;
import blockfall.internal.run.ExitCalled;
import blockfall.internal.run.Program;
import blockfall.internal.run.Run;
import blockfall.internal.search.Outcome;
import blockfall.internal.watch.RunSummary;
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
  public static Part of(Run run, Inspection inside) {
    return ending(run.ending(), inside)
        .and(Part.listing("The end of its error output", run.errors()))
        .and(Part.listing("Your code printed", run.printed()));
  }

  private static Part ending(Ending ending, Inspection inside) {
    if (ending instanceof Ending.Threw threw) {
      return thrown(threw.thrown(), inside);
    } else if (ending instanceof Ending.TimedOut timeOut) {
      return timeOut(timeOut, inside);
    } else if (ending instanceof Ending.Exited exit && exit.code() != 0) {
      return Part.say("The program ended with exit code " + exit.code() + meaning(exit) + ".")
          .quoting(inside.throwingLine());
    } else if (ending instanceof Ending.Flooded) {
      return Part.say(
          "The program was cut off for a flood of output. Look for debug output, or for a print"
              + " inside an endless loop.");
    } else if (ending instanceof Ending.NotCalled) {
      return Part.say(
          "Your file stopped before the check could call solution.",
          "The input played no part: the code outside your functions, such as a test call of your"
              + " own, ended the program.");
    } else if (ending instanceof Ending.OutOfMemory) {
      String what =
          "The program was ended for using more than " + Program.MEGABYTES + " MB of memory.";
      return Part.say(what + " Look for a list that grows without end.");
    }
    return Part.NONE;
  }

  /** The system gives these codes to a process that it has ended. The long ones are Windows's. */
  private static String meaning(Ending.Exited exit) {
    return switch (exit.code()) {
      case 134, 0xC0000409 -> " (aborted)";
      case 136, 0xC0000094, 0xC0000095 -> " (arithmetic error, such as a division by 0)";
      case 139 ->
          " (segmentation fault: an index off the board, or a stack that is too small for a large"
              + " local array or a deep recursion)";
      case 0xC0000005 -> " (access violation: often an index off the board)";
      case 0xC0000374 -> " (damaged heap: often a write off the board)";
      case 0xC00000FD -> " (stack overflow: a large local array, or a deep recursion)";
      case 0xC0000135 -> " (a DLL is missing: put the compiler's bin folder on the PATH)";
      default -> "";
    };
  }

  private static Part thrown(Throwable thrown, Inspection inside) {
    List<SourceLine> lines =
        thrown.getStackTrace().length > 0
            ? inside.lines(List.of(thrown.getStackTrace()))
            : inside.throwingLine(); // a hot exception has no stack
    if (thrown instanceof StackOverflowError) {
      return Part.say(
              "Your code threw StackOverflowError: its calls went too deep. Either a method never"
                  + " reaches the case that stops it from calling itself, or it needs a loop in"
                  + " place of so many calls.")
          .quoting(lines.stream().distinct().filter(one -> frequency(lines, one) > 1).toList());
    } else if (thrown instanceof ExitCalled) {
      return Part.say("Your method called System.exit, and so gave no answer. Use return.")
          .quoting(lines);
    }
    String said =
        thrown.getMessage() == null ? "." : ": " + TextLayout.tail(thrown.getMessage()) + ".";
    if (thrown instanceof IndexOutOfBoundsException) {
      said +=
          " An index went off the board: look at how far each index can go, and at which one is the"
              + " row.";
    } else if (thrown instanceof NullPointerException) {
      said += " Something was null. If it is a variable from an earlier cell, run that cell again.";
    }
    return Part.say("Your code threw " + thrown.getClass().getSimpleName() + said)
        .quoting(lines.stream().distinct().limit(3).toList());
  }

  /** A recording knows the whole loop. A stack knows one line of it. */
  private static Part timeOut(Ending.TimedOut timeOut, Inspection inside) {
    String stuck =
        " Java could not stop it, so it keeps one core busy until you restart the kernel.";
    String wait =
        "There was no answer after %.1f s. Look for a loop whose condition never changes.";
    String since =
        timeOut.stuck() ? stuck : timeOut.stack().isEmpty() ? "" : " It has been stopped.";
    Part late = Part.say(Words.format(wait, (double) timeOut.limit().toMillis() / 1000) + since);
    Recording run = inside.recording().orElse(null);
    if (run != null && !run.repeating().isEmpty()) {
      return late.and(Part.say(RunSummary.repeating(run))).quoting(run.repeating());
    }
    List<SourceLine> lines = inside.lines(timeOut.stack()).stream().distinct().limit(3).toList();
    Part here = Part.say("When the time ran out, it was here:").quoting(lines);
    return lines.isEmpty() ? late : late.and(here);
  }
}
