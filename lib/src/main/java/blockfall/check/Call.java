package blockfall.check;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import blockfall.check.Verdict.Status;
import blockfall.internal.InOrder;
import blockfall.internal.report.Part;
import java.io.ByteArrayOutputStream;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.PrintStream;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.Callable;
import java.util.concurrent.CancellationException;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.FutureTask;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.function.BiFunction;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * Calls a learner's method in this JVM, and survives whatever it throws, prints or fails to finish.
 */
final class Call {
  /** What {@link Exercises#todo} throws. */
  static final class NotAttempted extends RuntimeException {
    private static final long serialVersionUID = 1;

    NotAttempted() {
      super("This exercise is not attempted yet: it still calls todo().");
    }
  }

  /** Keeps the end of what is printed, however much that is. */
  private static final class Capture extends ByteArrayOutputStream {
    @Override
    public synchronized void write(byte[] bytes, int from, int length) {
      if (size() > 1 << 20) {
        reset();
      }
      super.write(bytes, from, length);
    }

    @Override
    public synchronized void write(int b) {
      write(new byte[] {(byte) b}, 0, 1);
    }
  }

  private Call() {}

  /** Searches and shrinks, with the two endings that only a method can have. Empty if all pass. */
  static <I> Optional<Verdict> hunt(
      Hunt<I> hunt, long seed, int cases, Function<Hunt.Failure<I>, Verdict> explain) {
    return hunt.search(seed, cases)
        .map(
            found -> {
              if (found.attempt().status() == Status.NOT_ATTEMPTED) {
                return Verdict.notAttempted();
              }
              return hunt.remembers(found)
                  ? Explanation.keepsState()
                  : explain.apply(hunt.shrink(found));
            });
  }

  /** Runs the code, and if it returns, lets the judge look at its value and at what it printed. */
  @SuppressWarnings("SystemOut")
  static synchronized Attempt run(
      Callable<? extends @Nullable Object> code,
      Duration limit,
      BiFunction<@Nullable Object, String, Attempt> judge) {
    InputStream in = System.in;
    PrintStream out = System.out;
    PrintStream err = System.err;
    Capture printed = new Capture();
    FutureTask<? extends @Nullable Object> task = new FutureTask<>(code);
    Thread thread = InOrder.daemon(task);
    try {
      System.setIn(InputStream.nullInputStream());
      System.setOut(new PrintStream(printed, true, UTF_8));
      System.setErr(new PrintStream(OutputStream.nullOutputStream(), true, UTF_8));
      thread.start();
      return judge.apply(task.get(limit.toNanos(), TimeUnit.NANOSECONDS), printed.toString(UTF_8));
    } catch (ExecutionException e) {
      return crash(requireNonNull(e.getCause()), printed.toString(UTF_8));
    } catch (TimeoutException e) {
      return timeOut(limit, stop(thread));
    } catch (InterruptedException e) {
      stop(thread);
      Thread.currentThread().interrupt();
      throw new CancellationException("Stopped by an interrupt.");
    } finally {
      System.setIn(in);
      System.setOut(out);
      System.setErr(err);
    }
  }

  /** Judges a returned value. Printing does no harm there, and is shown to help with debugging. */
  static Attempt returned(String answer, String expected, String printed) {
    return Attempt.compared(answer, expected, shown(printed));
  }

  static List<Part> shown(String printed) {
    return printed.isBlank()
        ? List.of()
        : List.of(new Part.Listings(List.of("Your code printed"), List.of(Attempt.tail(printed))));
  }

  private static Attempt crash(Throwable thrown, String printed) {
    if (thrown instanceof NotAttempted) {
      return new Attempt(Status.NOT_ATTEMPTED, "", List.of());
    }
    if (thrown instanceof RuntimeException unresolved
        && thrown.getClass().getName().equals("jdk.jshell.spi.SPIResolutionException")) {
      throw unresolved; // a misspelled name, which only the kernel can point to
    }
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
    String what =
        thrown.getClass().getSimpleName()
            + (thrown.getMessage() == null ? "" : ": " + Attempt.tail(thrown.getMessage()));
    List<Part> parts =
        new ArrayList<>(List.of(new Part.Text("", "Your code threw " + what + "." + advice)));
    parts.addAll(shown(printed));
    return new Attempt(Status.CRASH, "", parts);
  }

  private static Attempt timeOut(Duration limit, boolean stopped) {
    return new Attempt(
        Status.TIME_OUT,
        "",
        List.of(
            new Part.Text(
                "",
                Program.noAnswerAfter(limit)
                    + (stopped
                        ? " It has been stopped."
                        : " Java could not stop it, so it keeps one core busy until you restart the"
                            + " kernel."))),
        !stopped);
  }

  private static boolean stop(Thread thread) {
    thread.interrupt();
    try {
      thread.join(500);
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
    }
    return !thread.isAlive();
  }
}
