package blockfall.internal.record;

import blockfall.internal.record.LineStep.Event;
import blockfall.internal.record.Recording.End;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Follows one run through the calls that {@link Probes} has planted, and cuts it into steps. */
public final class Recorder {
  /**
   * Ends a run that has gone on too long. An error, so that no {@code catch (Exception e)} stops
   * it.
   */
  public static final class CutOff extends Error {
    private static final long serialVersionUID = 1;

    CutOff() {
      super("The run was cut off.", null, false, false);
    }
  }

  /** A step that is taken only if the run turns out to end with it. */
  private record LastWords(
      Activation call, Event event, String detail, @Nullable Object returned) {}

  private record Place(String className, int line) {}

  private static final int DEEPEST = 150_000;
  private static final int MOST_TOUCHES = 200;

  private final Window window;
  private final Snapshots snapshots;
  private final Thinner kept;
  private final Map<Thread, @Nullable Activation> waiting = new HashMap<>();
  private final Map<Place, Integer> lateLines = new LinkedHashMap<>(); // with their least depth
  private Thread thread = Thread.currentThread();
  private @Nullable Activation top;
  private @Nullable Throwable unwinding;
  private @Nullable LastWords lastWords;
  private End end = End.FINISHED;
  private boolean skipping; // lines have been left out since the last step
  private long clock;
  private long mostLines;
  private long started;

  /** Prepares to record a run. */
  public Recorder(SourceMap sources, Window window) {
    this.window = window;
    this.mostLines = window.mostLines();
    this.kept = new Thinner(window.mostSteps(), window.thins());
    this.snapshots = new Snapshots(sources);
  }

  /** Makes the probes report here, until {@link #finish}. */
  public void start() {
    started = System.nanoTime();
    Hooks.reportTo(this);
  }

  /** Returns what has been recorded. */
  public synchronized Recording finish() {
    Hooks.reportTo(null);
    int gapAt = -1;
    if (top != null && end == End.FINISHED) { // it was left running, or it called System.exit
      step(top, Event.RUNS, "", null);
    }
    List<LineStep> steps = new ArrayList<>(kept.steps());
    if (lastWords != null) {
      gapAt = steps.size();
      snapshots
          .take(lastWords.call, lastWords.event, lastWords.detail, lastWords.returned)
          .ifPresent(steps::add);
    }
    int outermost = lateLines.values().stream().min(Integer::compare).orElse(0);
    List<SourceLine> repeating =
        lateLines.entrySet().stream()
            .filter(
                late ->
                    end == End.TOO_DEEP || (end == End.TOO_LONG && late.getValue() == outermost))
            .flatMap(late -> snapshots.lineOf(late.getKey().className, late.getKey().line).stream())
            .distinct()
            .sorted(
                Comparator.comparing((SourceLine line) -> line.listing().name())
                    .thenComparingInt(SourceLine::number))
            .toList();
    return new Recording(
        snapshots.withEarlyStatics(steps),
        end == End.FINISHED && unwinding != null ? End.THREW : end,
        clock,
        gapAt,
        repeating);
  }

  synchronized void enter(String className, String method, int line) {
    Activation caller = top();
    if (caller != null) {
      step(caller, Event.RUNS, "", null);
      if (caller.depth >= DEEPEST) {
        throw tooDeep(caller);
      }
    }
    top = new Activation(caller, className, method, line);
    open(top, new Place(className + "." + method, line));
  }

  synchronized void line(int number, String scope) {
    Activation call = top();
    if (end != End.FINISHED) {
      throw new CutOff();
    } else if (call == null) {
      return;
    }
    unwinding = null;
    if (!call.entering || !call.isLambda()) {
      step(call, call.entering ? Event.ENTERS : Event.RUNS, "", null);
    }
    if (clock % 16 == 0 && System.nanoTime() - started > window.patience().toNanos()) {
      mostLines = Math.min(mostLines, clock + clock / 9 + 20); // to see which lines repeat
    }
    if (clock >= mostLines) {
      throw cutOff(call, End.TOO_LONG);
    }
    clock++;
    open(call, new Place(call.className, number));
    call.begin(number, scope);
    if (clock > mostLines / 10 * 9) {
      lateLines.merge(new Place(call.className, number), call.depth, Math::min);
    }
  }

  synchronized void set(String name, @Nullable Object value) {
    Activation call = top();
    if (call != null) {
      call.set(name, value);
    }
  }

  synchronized void setStatic(String name, @Nullable Object value, boolean read) {
    snapshots.setStatic(name, value, read);
  }

  synchronized void touch(Activation.Touch touch) {
    Activation call = top();
    if (call != null && call.touches.size() < MOST_TOUCHES) {
      call.touches.add(touch);
      call.idle = false;
    }
  }

  synchronized void leave(boolean hasValue, @Nullable Object value) {
    Activation call = top();
    if (call != null) {
      unwinding = null; // it was caught, perhaps on the line that made the call
      boolean ending = !kept.wants(call.turn) && call.depth <= 1 && !(call.isLambda() && call.idle);
      String detail = hasValue && (ending || kept.wants(call.turn)) ? ValueText.of(value) : "";
      if (ending && end == End.FINISHED) {
        lastWords = new LastWords(call, Event.RETURNS, detail, value);
      }
      step(call, Event.RETURNS, detail, value);
      resume(call);
    }
  }

  @SuppressWarnings("ReferenceEquality") // the same exception, on its way up
  synchronized void threw(Throwable thrown) {
    Activation call = top();
    if (call == null) {
      return;
    }
    if (thrown instanceof StackOverflowError && end == End.FINISHED) {
      // The line that happened to fill the stack is no more at fault than the others.
      var unused = tooDeep(Objects.requireNonNullElse(call.caller, call));
    } else if (thrown != unwinding && end == End.FINISHED) {
      unwinding = thrown;
      String message = thrown.getMessage();
      String detail = thrown.getClass().getSimpleName() + (message == null ? "" : ": " + message);
      if (!kept.wants(call.turn)) {
        lastWords = new LastWords(call, Event.THROWS, detail, null);
      }
      step(call, Event.THROWS, detail, null);
    }
    resume(call);
  }

  private CutOff tooDeep(Activation call) {
    lateLines.clear();
    Activation waiter = call;
    for (int i = 0; i < 100 && waiter != null; i++, waiter = waiter.caller) {
      lateLines.put(new Place(waiter.className, waiter.line), 0);
    }
    return cutOff(call, End.TOO_DEEP);
  }

  private CutOff cutOff(Activation call, End why) {
    end = why;
    lastWords = new LastWords(call, Event.IS_CUT_OFF, "", null);
    return new CutOff();
  }

  private void resume(Activation call) {
    top = call.caller;
    if (top != null) {
      top.idle = true;
      top.touches.clear();
      open(top, new Place(top.className, top.line));
    }
  }

  /** Begins a line, or the rest of one. If it is kept, what was left out before it is summed up. */
  private void open(Activation call, Place place) {
    call.turn = kept.turnOf(place);
    if (skipping && end == End.FINISHED && kept.wants(call.turn)) {
      skipping = false;
      call.touches.clear();
      snapshots.take(call, Event.SKIPS, "", null).ifPresent(step -> kept.add(step, 0));
    }
  }

  private void step(Activation call, Event event, String detail, @Nullable Object returned) {
    if (end != End.FINISHED) {
      return; // nothing counts after the cut
    }
    if (kept.wants(call.turn)) {
      boolean dull = event == Event.RUNS && call.idle;
      lastWords = null;
      snapshots
          .take(call, event, detail, returned)
          .filter(step -> !dull || !step.changed().isEmpty())
          .ifPresent(step -> kept.add(step, call.turn));
    } else {
      skipping = true;
    }
  }

  /** Each thread has calls of its own. */
  private @Nullable Activation top() {
    if (!Thread.currentThread().equals(thread)) {
      waiting.put(thread, top);
      thread = Thread.currentThread();
      top = waiting.remove(thread);
    }
    return top;
  }
}
