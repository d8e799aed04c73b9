package blockfall.internal.kernel;

import blockfall.internal.task.Context;
import io.github.spencerpark.jupyter.messages.Message;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.BinaryOperator;
import org.jspecify.annotations.Nullable;

/** What the library does as a cell begins, ends, fails or is interrupted. */
final class CellListener {
  private final Cells cells;
  private @Nullable Map<String, Object> request; // its metadata, until its cell begins
  private @Nullable OutputLimit output;

  CellListener(Cells cells) {
    this.cells = cells;
  }

  /** Returns the hooks, as {@link KernelHooks} takes them. */
  @SuppressWarnings("unchecked") // formatError returns a list of strings
  Map<String, BinaryOperator<Object>> hooks() {
    return Map.of(
        "beforehandleExecuteRequest", (message, unused) -> requested((Message<?>) message),
        "beforehandleInterruptRequest", (message, unused) -> interrupted(message),
        "beforeevalRaw", (source, unused) -> begins((String) source),
        // JShell miscounts the lines of a snippet that starts with a line break.
        "beforeevalSingle", (source, unused) -> ((String) source).replaceFirst("\\A\n", " \n"),
        "afterevalRaw", (result, unused) -> ends(result),
        "afterformatError", (lines, error) -> fails((Exception) error, (List<String>) lines));
  }

  private Object requested(Message<?> message) {
    Map<String, Object> metadata = message.getNonNullMetadata();
    request = metadata;
    Widgets.close(List.of(Objects.toString(metadata.get("cellId"), "")));
    Widgets.close(metadata.get("deletedCells") instanceof List<?> deleted ? deleted : List.of());
    return message;
  }

  private static Object interrupted(Object message) {
    Widgets.interrupt();
    return message;
  }

  /** A cell or a loaded file is about to run. */
  private String begins(String source) {
    if (request != null) {
      cells.runs().add(new CellRun(request, source));
      output = new OutputLimit();
      request = null;
    }
    return PercentSigns.shielded(CourseKernel.withoutSecondSetup(source));
  }

  private Object ends(Object result) {
    if (output != null) {
      output.rest().ifPresent(fold -> Context.current().show(fold.html(), fold.text()));
    }
    return result;
  }

  private Object fails(Exception error, List<String> lines) {
    cells.running().failed = true;
    Throwable cause = Objects.requireNonNullElse(error.getCause(), error);
    List<String> shown =
        ErrorText.of(cause, CompileErrors.explained(cells, cause, lines), cells.shell());
    UnfinishedVariable.restore(cells, error).lines().forEach(shown::add);
    return ends(shown);
  }
}
