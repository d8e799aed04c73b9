package blockfall.internal.live;

import blockfall.internal.draw.Html;
import blockfall.internal.draw.TextLayout;
import blockfall.internal.problems.Host;
import blockfall.internal.run.Ending;
import blockfall.internal.run.MethodRunner;
import blockfall.internal.run.Run;
import blockfall.internal.task.Context;
import java.time.Duration;
import java.util.List;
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
    Run run = MethodRunner.call(Context.current(), code, value -> "", limit);
    String printed =
        run.printed().isBlank() ? "" : pre(Html.escape(TextLayout.tail(run.printed())));
    if (run.ending() instanceof Ending.Returned returned) {
      return new Call(true, returned.value(), printed);
    }
    return new Call(false, null, fault(run.ending()) + printed);
  }

  /** Returns a sentence that stands out in either theme. */
  static String alert(String text) {
    return Html.block(
        "border-left:6px solid #d93025;padding:2px 8px;margin:4px 0;font-weight:bold",
        Html.escape(text));
  }

  private static String fault(Ending ending) {
    if (ending instanceof Ending.Threw threw) {
      Throwable thrown = threw.thrown();
      String said = thrown.getMessage() == null ? "." : ": " + TextLayout.tail(thrown.getMessage());
      return alert("Your code threw " + thrown.getClass().getSimpleName() + said)
          + place(List.of(thrown.getStackTrace()));
    } else if (ending instanceof Ending.TimedOut late) {
      return alert("Your code was stopped, because it did not finish. It was at this line:")
          + place(late.stack());
    }
    return alert("Your code still calls todo(). Finish it, and run this cell again.");
  }

  private static String place(List<StackTraceElement> stack) {
    return Host.current().map(Host::sources).stream()
        .flatMap(
            sources ->
                stack.stream()
                    .flatMap(
                        frame ->
                            sources.find(frame.getClassName(), frame.getLineNumber()).stream()))
        .findFirst()
        .map(line -> pre(Html.escape(line + "  ") + Html.marked(Html.escape(line.text()))))
        .orElse("");
  }

  private static String pre(String html) {
    return Html.block("", "<pre style=\"font-size:17px;margin:4px 0\">" + html + "</pre>");
  }
}
