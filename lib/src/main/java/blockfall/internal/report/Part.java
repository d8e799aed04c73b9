package blockfall.internal.report;

import static java.util.stream.Collectors.joining;

import blockfall.grid.Cell;
import blockfall.grid.Step;
import blockfall.grid.Trace;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.StringJoiner;

/** One piece of an explanation. Each prints itself as text, and the view draws it. */
public sealed interface Part {
  /** A paragraph, with a bold lead that may be empty. */
  record Text(String lead, String text) implements Part {
    @Override
    public String toString() {
      return lead.isEmpty() ? text : lead + " " + text;
    }
  }

  /** Texts to show letter for letter, side by side, each under its label. */
  record Listings(List<String> labels, List<String> texts) implements Part {
    @Override
    public String toString() {
      return sideBySide(labels, texts);
    }
  }

  /** An array under a label, with some cells marked. */
  record Panel(String label, Object array, Set<Cell> marks) {}

  /** Arrays side by side. */
  record Panels(List<Panel> panels) implements Part {
    @Override
    public String toString() {
      Set<Cell> marks = panels.get(panels.size() - 1).marks();
      return sideBySide(
              panels.stream().map(Panel::label).toList(),
              panels.stream().map(panel -> Sheet.of(panel.array()).toString()).toList())
          + (marks.isEmpty()
              ? ""
              : "\nThey differ at (row, column): "
                  + marks.stream().limit(12).map(Cell::toString).collect(joining(" "))
                  + (marks.size() > 12 ? " ..." : ""));
    }
  }

  /** The turn that decides, and the whole run that it belongs to. */
  record Story(Trace<?> turn, Trace<?> whole) implements Part {
    @Override
    public String toString() {
      if (turn.steps().isEmpty()) {
        return turn.start().toString();
      }
      List<String> labels = new ArrayList<>(List.of("before"));
      List<String> boards = new ArrayList<>(List.of(turn.start().toString()));
      StringBuilder captions = new StringBuilder();
      for (Step<?> step : turn.steps()) {
        captions.append(labels.size()).append(". ").append(step.caption()).append('\n');
        labels.add("after " + labels.size());
        boards.add(step.after().toString());
      }
      return captions + "\n" + sideBySide(labels, boards);
    }
  }

  /** A link to a notebook of the course. */
  record Lesson(String name) implements Part {
    @Override
    public String toString() {
      return "The lesson on it: notebooks/" + name + ".ipynb";
    }
  }

  /** Sets blocks of text next to each other, as many as fit in 80 columns. */
  static String sideBySide(List<String> labels, List<String> texts) {
    StringJoiner bands = new StringJoiner("\n\n");
    List<String> band = new ArrayList<>();
    int used = 0;
    for (int i = 0; i < texts.size(); i++) {
      List<String> lines =
          ((labels.get(i).isEmpty() ? "" : labels.get(i) + "\n") + texts.get(i)).lines().toList();
      int width = lines.stream().mapToInt(String::length).max().orElse(0);
      if (used > 0 && used + width > 80) {
        bands.add(String.join("\n", band));
        band.clear();
        used = 0;
      }
      for (int line = 0; line < lines.size(); line++) {
        if (line == band.size()) {
          band.add("");
        }
        band.set(
            line,
            (band.get(line) + " ".repeat(used - band.get(line).length()) + lines.get(line))
                .stripTrailing());
      }
      used += width + 4;
    }
    return bands.add(String.join("\n", band)).toString();
  }
}
