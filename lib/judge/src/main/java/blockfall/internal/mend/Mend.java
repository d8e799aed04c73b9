package blockfall.internal.mend;

import java.util.ArrayList;
import java.util.List;
import java.util.TreeMap;

/**
 * An edit with which a program has passed the whole check.
 *
 * @param places one, or several for the same edit
 * @param inputs how many inputs it has passed
 */
public record Mend(List<Place> places, int inputs) {
  /** The lines from one to another, counted from 1, and what they become. */
  public record Place(int first, int last, String after) {}

  static Mend of(Code code, List<Edit> edits, int inputs) {
    TreeMap<Integer, Integer> spans = new TreeMap<>(); // whole lines, as characters
    for (Edit edit : edits) {
      int end = code.text.indexOf('\n', code.end(edit.last()));
      spans.merge(
          code.text.lastIndexOf('\n', code.start(edit.first())) + 1,
          end < 0 ? code.text.length() : end,
          Math::max);
    }
    List<Place> places = new ArrayList<>();
    spans.forEach(
        (from, to) -> {
          String after = Edit.apply(code, edits, from, to);
          int start = from;
          for (int cut = after.indexOf('\n') + 1;
              cut > 0 && code.text.startsWith(after.substring(0, cut), start);
              cut = after.indexOf('\n') + 1) {
            start += cut; // a line that stays as it is
            after = after.substring(cut);
          }
          places.add(new Place(Code.line(code.text, start), Code.line(code.text, to), after));
        });
    return new Mend(places, inputs);
  }
}
