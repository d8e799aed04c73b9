package blockfall.internal.record;

import blockfall.internal.record.LineStep.Event;
import blockfall.internal.record.Recording.End;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.BiConsumer;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Follows one run through the calls that {@link Probes} has planted, and cuts it into steps. */
public final class Recorder {
  /** Ends a run that has gone on too long. No {@code catch (Exception e)} stops an error. */
  private static final class CutOff extends Error {
    private static final long serialVersionUID = 1;

    CutOff() {
      super("The run was cut off.", null, false, false);
    }
  }

  /** A step that is taken only if the run turns out to end with it. */
  private record LastWords(Activation call, Event event, String detail, @Nullable Object result) {}

  private record Place(String className, int line) {}

  private static final int DEEPEST = 150_000;

  final Snapshots snapshots;

  private final SourceMap sources;
  private final Window window;
  private final Thinner kept;
  private final Map<Thread, @Nullable Activation> waiting = new HashMap<>();
  private final Map<Place, Integer> lateLines = new HashMap<>(); // with their least depth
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
    this.sources = sources;
    this.window = window;
    mostLines = window.mostLines();
    kept = new Thinner(window.mostSteps(), window.thins());
    snapshots = new Snapshots(sources);
  }

  /** Makes the probes report here, until {@link #finish}. */
  public void start() {
    started = System.nanoTime();
    Hooks.listener = this;
  }

  /** Makes them report here for as long as some work runs. */
  public <T> T during(Supplier<T> work) {
    start();
    try {
      return work.get();
    } finally {
      Hooks.listener = null;
    }
  }

  /** Returns what has been recorded. */
  public synchronized Recording finish() {
    Hooks.listener = null;
    if (top != null) { // it was left running, or it called System.exit
      step(top, Event.RUNS, "", null);
    }
    List<LineStep> steps = new ArrayList<>(kept.steps());
    int gapAt = lastWords == null ? -1 : steps.size();
    if (lastWords != null) {
      snapshots
          .take(lastWords.call, lastWords.event, lastWords.detail, lastWords.result)
          .ifPresent(steps::add);
    }
    Map<SourceLine, Integer> late = new HashMap<>();
    lateLines.forEach(
        (at, depth) ->
            sources
                .find(at.className, at.line)
                .ifPresent(line -> late.merge(line, depth, Math::min)));
    return new Recording(
        snapshots.withEarlyStatics(steps),
        end == End.FINISHED && unwinding != null ? End.THREW : end,
        clock,
        gapAt,
        end == End.FINISHED ? List.of() : Recording.outermost(late));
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

  /** Hands over the call that this thread is in. The next two methods are called only so. */
  synchronized void hear(BiConsumer<Recorder, Activation> news) {
    Activation call = top();
    if (call != null) {
      news.accept(this, call);
    }
  }

  void line(Activation call, int number, String scope) {
    if (end != End.FINISHED) {
      throw new CutOff();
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
    Place place = new Place(call.className, number);
    open(call, place);
    call.begin(number, scope);
    if (++clock > mostLines / 10 * 9) {
      lateLines.merge(place, call.depth, Math::min);
    }
  }

  void leave(Activation call, boolean hasValue, @Nullable Object value) {
    unwinding = null; // it was caught, perhaps on the line that made the call
    boolean ending = !kept.wants(call.turn) && call.depth <= 1 && !(call.isLambda() && call.idle);
    String detail = hasValue && (ending || kept.wants(call.turn)) ? ValueText.of(value) : "";
    if (ending && end == End.FINISHED) {
      lastWords = new LastWords(call, Event.RETURNS, detail, value);
    }
    step(call, Event.RETURNS, detail, value);
    resume(call);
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
      lastWords = new LastWords(call, Event.THROWS, detail, null);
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
    lastWords = new LastWords(call, Event.IS_CUT_OFF, "", null);
    end = why;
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
    if (!kept.wants(call.turn)) {
      skipping = true;
    } else if (end == End.FINISHED) { // nothing counts after the cut
      lastWords = null;
      snapshots.take(call, event, detail, returned).ifPresent(step -> kept.add(step, call.turn));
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
