package blockfall.internal.report;

import blockfall.internal.draw.Look;
import blockfall.internal.record.Recording;
import blockfall.internal.record.SourceLine;
import blockfall.internal.record.SourceMap;
import java.util.List;
import java.util.Optional;

/**
 * What is known of the inside of a learner's code.
 *
 * @param recording the failing case, run once more line by line
 */
public record Inspection(SourceMap sources, Optional<Recording> recording) {
  /** For code that cannot be looked into. */
  public static final Inspection NONE =
      new Inspection((type, line) -> Optional.empty(), Optional.empty());

  /** Returns the learner's lines in a stack, the innermost first. */
  List<SourceLine> lines(List<StackTraceElement> stack) {
    List<StackTraceElement> own =
        stack.stream()
            .filter(frame -> sources.find(frame.getClassName(), frame.getLineNumber()).isPresent())
            .toList();
    // The outermost lambda only hands the method over to the check.
    boolean handOver =
        own.size() > 1 && own.get(own.size() - 1).getMethodName().startsWith("lambda$");
    return own.stream()
        .limit(own.size() - (handOver ? 1L : 0))
        .flatMap(frame -> sources.find(frame.getClassName(), frame.getLineNumber()).stream())
        .toList();
  }

  /**
   * The JVM leaves the stack out of an exception that is thrown very often. A recording has the
   * line.
   */
  List<SourceLine> linesOf(Throwable thrown) {
    return thrown.getStackTrace().length > 0
        ? lines(List.of(thrown.getStackTrace()))
        : recording
            .filter(run -> run.end() == Recording.End.THREW && !run.steps().isEmpty())
            .map(run -> run.steps().get(run.steps().size() - 1).line())
            .stream()
            .toList();
  }

  /** Returns the folded player, if there is a recording. */
  List<Part> player(Look look) {
    return recording
        .filter(run -> !run.steps().isEmpty())
        .<Part>map(run -> new Part.Watch(run, look))
        .stream()
        .toList();
  }
}
