package blockfall.internal.report;

import static java.util.stream.Collectors.joining;

import blockfall.grid.Cell;
import blockfall.internal.Words;
import blockfall.internal.draw.LabelledArray;
import blockfall.internal.draw.Look;
import blockfall.internal.draw.TextLayout;
import blockfall.internal.record.Recording;
import blockfall.internal.record.SourceLine;
import java.util.List;
import java.util.Set;

/** One piece of an explanation. Each prints itself as text, and {@link ReportCard} draws it. */
public interface Part {
  /** Returns this part with its arrays drawn in another look. */
  default Part in(Look look) {
    return this;
  }

  /** A paragraph, with a bold lead that may be empty. */
  record Text(String lead, String text) implements Part {
    /** Makes one with no lead. */
    public Text(String text) {
      this("", text);
    }

    @Override
    public String toString() {
      return (lead + " " + text).strip();
    }
  }

  /** Texts to show letter for letter, side by side, each under its label. */
  record Listings(List<String> labels, List<String> texts) implements Part {
    /** Makes a single one. */
    public Listings(String label, String text) {
      this(List.of(label), List.of(text));
    }

    @Override
    public String toString() {
      return TextLayout.sideBySide(labels, texts);
    }
  }

  /** The compiler's words, or the line, for which no judge would run the solution. */
  record Rejection(String text) implements Part {
    @Override
    public String toString() {
      return text;
    }
  }

  /** An array under a label, with some cells marked. */
  record Panel(String label, Object array, Set<Cell> marks, Look look) {
    /** Makes one in the course's look. */
    public Panel(String label, Object array, Set<Cell> marks) {
      this(label, array, marks, Look.COURSE);
    }
  }

  /** Arrays side by side. */
  record Panels(List<Panel> panels) implements Part {
    @Override
    public Part in(Look look) {
      return new Panels(
          panels.stream()
              .map(
                  one ->
                      new Panel(
                          one.label, one.array, one.marks, look.withRainbow(one.look.rainbow())))
              .toList());
    }

    @Override
    public String toString() {
      Panel last = panels.get(panels.size() - 1);
      Set<Cell> marks = last.marks();
      boolean flat = !LabelledArray.hasRows(last.array());
      return TextLayout.sideBySide(
              panels.stream().map(Panel::label).toList(),
              panels.stream()
                  .map(panel -> LabelledArray.of(panel.array(), panel.look()).toString())
                  .toList())
          + (marks.isEmpty()
              ? ""
              : (flat ? "\nThey differ at index: " : "\nThey differ at (row, column): ")
                  + marks.stream()
                      .limit(12)
                      .map(cell -> flat ? Integer.toString(cell.column()) : cell.toString())
                      .collect(joining(" "))
                  + (marks.size() > 12 ? " ..." : ""));
    }
  }

  /** A proven edit. It is folded, and is not printed, so that the learner can think first. */
  record Edit(String text) implements Part {
    @Override
    public String toString() {
      return "";
    }
  }

  /** Lines of the learner's own code, each with its place. */
  record Quote(List<SourceLine> lines) implements Part {
    @Override
    public String toString() {
      return lines.stream()
          .map(line -> "  " + Words.printable(line + ":  " + line.text().replace('\t', ' ')))
          .collect(joining("\n"));
    }
  }

  /** The learner's code, line by line, in a folded player. It has no form as text. */
  record Watch(String summary, Recording recording, int step, Look look) implements Part {
    @Override
    public Part in(Look other) {
      return new Watch(summary, recording, step, other.withRainbow(look.rainbow()));
    }

    @Override
    public String toString() {
      return "";
    }
  }

  /** More to see for whoever wants it. As text it is printed, unless it only repeats. */
  record Fold(String summary, List<Part> parts, boolean printed) implements Part {
    @Override
    public String toString() {
      return printed ? parts.stream().map(Part::toString).collect(joining("\n\n")) : "";
    }
  }

  /** A link to a notebook of the course. */
  record Lesson(String name) implements Part {
    @Override
    public String toString() {
      return "The lesson on it: notebooks/" + name + ".ipynb";
    }
  }
}
