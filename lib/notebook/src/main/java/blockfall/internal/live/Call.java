package blockfall.internal.live;

import blockfall.internal.checking.MethodCheck;
import blockfall.internal.draw.Html;
import blockfall.internal.draw.Look;
import blockfall.internal.report.Part;
import blockfall.internal.report.RunReport;
import blockfall.internal.run.Ending;
import blockfall.internal.run.MethodRunner;
import blockfall.internal.run.Run;
import java.time.Duration;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;

/**
 * What came of a call of the reader's own code, which may throw, print or never end.
 *
 * @param value what it returned
 * @param html what the reader should be told: what went wrong, and what it printed
 */
record Call(boolean finished, @Nullable Object value, String html) {
  /** For the answer to a click. */
  static final Duration QUICK = Duration.ofSeconds(2);

  static Call of(Callable<?> code, Duration limit) {
    Run run = MethodRunner.call(code, value -> "", limit);
    if (run.ending() instanceof Ending.Returned returned) {
      return new Call(
          true, returned.value(), Part.listing("", run.printed()).html().apply(Look.PLAIN));
    }
    Part fault =
        run.ending() instanceof Ending.ReachedTodo
            ? Part.say("Your code still calls todo(). Finish it, and run this cell again.")
            : RunReport.of(run, MethodCheck.inspection());
    return new Call(false, null, standingOut(fault.html().apply(Look.PLAIN)));
  }

  /** Returns a sentence that stands out in either theme. */
  static String alert(String text) {
    return standingOut(Html.escape(text));
  }

  private static String standingOut(String html) {
    return Html.block(
        "border-left:6px solid #d93025;padding:2px 8px;margin:4px 0;font-weight:bold", html);
  }
}
