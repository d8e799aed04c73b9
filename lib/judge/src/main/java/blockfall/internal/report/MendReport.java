package blockfall.internal.report;

import blockfall.internal.Words;
import blockfall.internal.mend.Mend;
import blockfall.internal.record.SourceLine;
import java.util.ArrayList;
import java.util.List;
import java.util.function.IntFunction;
import java.util.stream.IntStream;

/** Names the place of a proven mend, and keeps the edit itself for whoever asks. */
public final class MendReport {
  private MendReport() {}

  /** Returns what a verdict leads with. The function gives the lines of the mended text. */
  public static List<Part> of(Mend mend, IntFunction<SourceLine> lines) {
    List<SourceLine> quoted = new ArrayList<>();
    StringBuilder edit = new StringBuilder();
    for (Mend.Place place : mend.places()) {
      IntStream.rangeClosed(place.first(), place.last())
          .mapToObj(lines)
          .filter(line -> line.equals(lines.apply(place.first())) || line.text().length() > 1)
          .forEach(quoted::add);
      int more = place.last() - place.first();
      edit.append(lines.apply(place.first()))
          .append(
              more == 0
                  ? " becomes:\n"
                  : " and the next " + Words.count(more, "line") + " become:\n")
          .append(place.after().stripIndent().indent(4));
    }
    String lead =
        Words.format(
            "Changing %s makes your code pass all %s.",
            quoted.size() == 1 ? "this line" : "these lines", Words.count(mend.inputs(), "input"));
    return List.of(
        new Part.Text(lead, ""),
        new Part.Quote(quoted),
        new Part.Edit(edit.toString().stripTrailing()));
  }
}
