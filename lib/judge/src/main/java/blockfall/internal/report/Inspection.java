package blockfall.internal.report;

import blockfall.internal.draw.Look;
import blockfall.internal.locate.Finding;
import blockfall.internal.record.Recording;
import blockfall.internal.record.SourceLine;
import blockfall.internal.record.SourceMap;
import blockfall.internal.record.Window;
import blockfall.internal.run.SanitizerReport;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * What is known of the inside of a learner's code.
 *
 * @param recording the failing case, run once more line by line
 * @param finding where its boards part from the rules, if they were looked for
 */
public record Inspection(
    SourceMap sources,
    Optional<Recording> recording,
    Optional<Finding> finding,
    Optional<SanitizerReport> sanitizer) {
  /** For code that cannot be looked into. */
  public static final Inspection NONE =
      new Inspection(
          (type, line) -> Optional.empty(), Optional.empty(), Optional.empty(), Optional.empty());

  /** Adds the way from stack frames to lines. */
  public Inspection withSources(SourceMap map) {
    return new Inspection(map, recording, finding, sanitizer);
  }

  /** Adds a recording, if there is one. */
  public Inspection withRecording(Optional<Recording> run) {
    return new Inspection(sources, run, finding, sanitizer);
  }

  /** Adds what the locator has found. */
  public Inspection withFinding(Optional<Finding> found) {
    return new Inspection(sources, recording, found, sanitizer);
  }

  /** Adds what the sanitizers have found, if anything. */
  public Inspection withSanitizer(Optional<SanitizerReport> report) {
    return new Inspection(sources, recording, finding, report);
  }

  /** Returns the lines at which something was seen to go wrong. */
  public Stream<SourceLine> suspects() {
    return Stream.of(
            throwingLine(),
            recording.map(Recording::repeating).orElse(List.of()),
            sanitizer.map(SanitizerReport::line).stream().toList(),
            finding.orElse(null) instanceof Finding.Parting parting
                ? parting.write()
                : List.<SourceLine>of())
        .flatMap(List::stream);
  }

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

  /** Returns the line on which the recorded run threw something, if it did. */
  List<SourceLine> throwingLine() {
    return recording
        .filter(run -> run.end() == Recording.End.THREW && !run.steps().isEmpty())
        .map(run -> run.steps().get(run.steps().size() - 1).line())
        .stream()
        .toList();
  }

  /** Returns the folded player, if there is a recording. Of a crash it shows the end. */
  List<Part> player(Look look) {
    return recording
        .filter(run -> !run.steps().isEmpty())
        .map(
            run ->
                run.end() == Recording.End.THREW && run.gapAt() < 0
                    ? run.part(run.steps().size() - Window.PLAYER.mostSteps(), run.steps().size())
                    : run.brief())
        .<Part>map(
            run -> new Part.Watch("Watch your code on this case, line by line", run, 0, look))
        .stream()
        .toList();
  }
}
