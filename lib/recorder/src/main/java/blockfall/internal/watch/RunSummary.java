package blockfall.internal.watch;

import blockfall.internal.Words;
import blockfall.internal.draw.TextLayout;
import blockfall.internal.record.LineStep;
import blockfall.internal.record.Recording;
import blockfall.internal.record.SourceLine;
import com.google.common.collect.Multimaps;
import java.util.ArrayList;
import java.util.List;

/** Says how a recorded run ended. */
public final class RunSummary {
  private RunSummary() {}

  /** Returns a sentence or two, or nothing for a void method that simply finished. */
  static String of(Recording recording) {
    LineStep last = recording.steps().get(recording.steps().size() - 1);
    return switch (recording.end()) {
      case FINISHED ->
          last.detail().isEmpty() ? "" : ("It returned " + last.detail() + ".").replace("….", " …");
      case THREW ->
          Words.format("It threw %s, at %s.", TextLayout.tail(last.detail()), last.line());
      case TOO_LONG ->
          Words.format(
              "It was cut off, still running after %,d lines. %s",
              recording.linesRun(), repeating(recording));
      case TOO_DEEP -> "It was cut off, because its calls went too deep. " + repeating(recording);
    };
  }

  /** Names the lines that a run was going round when it was cut off. */
  public static String repeating(Recording recording) {
    List<String> places = new ArrayList<>();
    for (var one :
        Multimaps.index(recording.repeating(), line -> line.listing().name()).asMap().entrySet()) {
      List<Integer> all = one.getValue().stream().map(SourceLine::number).toList();
      places.add((all.size() == 1 ? "line " : "lines ") + Words.list(all) + " of " + one.getKey());
    }
    return places.isEmpty() ? "" : "It keeps repeating " + Words.list(places) + ".";
  }
}
