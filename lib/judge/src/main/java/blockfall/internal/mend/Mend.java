package blockfall.internal.mend;

import blockfall.internal.Words;
import blockfall.internal.record.SourceLine;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * An edit with which a program has passed the whole check.
 *
 * @param lines the lines that it changes, in one place or in several
 * @param edit says what they become
 * @param inputs how many inputs it has passed
 */
public record Mend(List<SourceLine> lines, String edit, int inputs) {
  static Mend of(Code code, List<Edit> edits, int inputs) {
    TreeMap<Integer, Integer> spans = new TreeMap<>(); // whole lines, as characters
    for (Edit edit : edits) {
      int end = (code.text + "\n").indexOf('\n', code.end(edit.last()));
      spans.merge(code.text.lastIndexOf('\n', code.start(edit.first())) + 1, end, Math::max);
    }
    List<SourceLine> lines = new ArrayList<>();
    StringBuilder told = new StringBuilder();
    for (Map.Entry<Integer, Integer> span : spans.entrySet()) {
      int start = span.getKey();
      String after = Edit.apply(code, edits, start, span.getValue());
      for (int cut = after.indexOf('\n') + 1;
          cut > 0 && code.text.startsWith(after.substring(0, cut), start);
          cut = after.indexOf('\n') + 1) {
        start += cut; // a line that stays as it is
        after = after.substring(cut);
      }
      int first = code.line(start);
      int more = code.line(span.getValue()) - first;
      lines.add(code.typed.apply(first));
      Stream<SourceLine> rest = IntStream.rangeClosed(first + 1, first + more).mapToObj(code.typed);
      rest.filter(line -> line.text().length() > 1).forEach(lines::add);
      told.append(code.typed.apply(first))
          .append(
              more == 0 ? " becomes:" : " and the next " + Words.count(more, "line") + " become:")
          .append("\n" + after.stripIndent().indent(4));
    }
    return new Mend(lines, told.toString().stripTrailing(), inputs);
  }
}
