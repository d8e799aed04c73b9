package blockfall.internal.report;

import blockfall.internal.draw.Look;
import blockfall.internal.locate.Finding;
import blockfall.internal.record.Recording;
import blockfall.internal.record.SourceLine;
import blockfall.internal.record.SourceMap;
import blockfall.internal.record.Window;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/**
 * What is known of the inside of a learner's code.
 *
 * @param recording the failing case, run once more line by line
 * @param finding where its boards part from the rules, if they were looked for
 */
public record Inspection(
    SourceMap sources, Optional<Recording> recording, Optional<Finding> finding) {
  /** For code that cannot be looked into. */
  public static final Inspection NONE = new Inspection((type, line) -> Optional.empty());

  public Inspection(SourceMap sources) {
    this(sources, Optional.empty(), Optional.empty());
  }

  /** Returns the lines at which something was seen to go wrong. */
  public Set<SourceLine> suspects() {
    Set<SourceLine> lines = new HashSet<>(throwingLine());
    recording.map(Recording::repeating).ifPresent(lines::addAll);
    if (finding.orElse(null) instanceof Finding.Parting parting) {
      lines.addAll(parting.write());
    }
    return lines;
  }

  /** Returns the learner's lines in a stack, the innermost first. */
  public List<SourceLine> lines(List<StackTraceElement> stack) {
    List<SourceLine> lines = new ArrayList<>();
    boolean handOver = false; // the outermost lambda only hands the method over to the check
    for (StackTraceElement frame : stack) {
      if (sources.find(frame.getClassName(), frame.getLineNumber()).map(lines::add).isPresent()) {
        handOver = lines.size() > 1 && frame.getMethodName().startsWith("lambda$");
      }
    }
    return lines.subList(0, lines.size() - (handOver ? 1 : 0));
  }

  /** Returns the line on which the recorded run threw something, if it did. */
  List<SourceLine> throwingLine() {
    return recording
        .filter(run -> run.end() == Recording.End.THREW && !run.steps().isEmpty())
        .map(run -> List.of(run.steps().get(run.steps().size() - 1).line()))
        .orElse(List.of());
  }

  /** Returns the folded player, if there is a recording. Of a crash it shows the end. */
  public Part player(Look look) {
    if (recording.isEmpty() || recording.get().steps().isEmpty()) {
      return Part.NONE;
    }
    Recording run = recording.get();
    Recording shown =
        run.end() == Recording.End.THREW && run.gapAt() < 0
            ? run.part(run.steps().size() - Window.PLAYER.mostSteps(), run.steps().size())
            : run.brief();
    return Part.watch("Watch your code on this case, line by line", shown, 0, look);
  }
}
