package blockfall.internal.report;

import static java.util.stream.Collectors.joining;

import blockfall.internal.Words;
import blockfall.internal.mend.Mend;
import blockfall.internal.record.SourceLine;
import java.util.List;
import java.util.function.IntFunction;
import java.util.stream.IntStream;

/** Names the place of a proven mend, and keeps the edit itself for whoever asks. */
public final class MendReport {
  private MendReport() {}

  /** Returns what a verdict leads with. The function gives the lines of the mended text. */
  public static List<Part> of(Mend mend, IntFunction<SourceLine> lines) {
    List<SourceLine> quoted =
        mend.places().stream()
            .flatMap(place -> IntStream.rangeClosed(place.first(), place.last()).mapToObj(lines))
            .toList();
    String edit =
        mend.places().stream()
            .map(
                place ->
                    lines.apply(place.first())
                        + " becomes:\n"
                        + place.after().stripIndent().indent(4).stripTrailing())
            .collect(joining("\n"));
    return List.of(
        new Part.Text(
            Words.format(
                "Changing %s makes your code pass all %s.",
                quoted.size() == 1 ? "this line" : "these lines",
                Words.count(mend.inputs(), "input")),
            ""),
        new Part.Quote(quoted),
        new Part.Edit(edit));
  }
}
