package blockfall.internal.report;

import blockfall.grid.Cell;
import blockfall.internal.Words;
import blockfall.internal.draw.LabelledArray;
import blockfall.internal.draw.Look;
import blockfall.internal.locate.Finding;
import blockfall.internal.locate.Game;
import blockfall.internal.record.Window;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;

/** Says where a program's board parts from the rules. It says only what has been seen. */
final class FindingReport {
  private FindingReport() {}

  /** Returns the facts. Beside a proven mend, other lines would only distract. */
  static List<Part> of(Finding finding, Look look, boolean withLines) {
    if (!(finding instanceof Finding.Parting parting)) {
      return List.of(
          new Part.Text(
              "Your boards agree with the rules to the end.",
              "Look at what is counted, and at what is printed."));
    }
    String turnName = parting.game().turnName();
    String turn = turnName + " " + parting.turn();
    Game.Stage agreed = parting.agreed();
    String since =
        agreed.turn() == 0
            ? "at the start"
            : agreed.turn() < parting.turn()
                ? "after " + turnName + " " + agreed.turn()
                : "after this step: " + agreed.caption();
    Object rules = Game.array(parting.rules());
    Object yours = Game.array(parting.yours());
    Set<Cell> marks = LabelledArray.differences(rules, yours);
    List<Part> parts = new ArrayList<>();
    parts.add(
        new Part.Text(
            Words.capitalize(parting.game().board())
                + " first differs from the rules in "
                + turn
                + ".",
            "It last agrees "
                + since
                + ". "
                + parting
                    .next()
                    .map(next -> "Next, by the rules: " + next.caption() + ".")
                    .orElse("By the rules it then stays as it is.")));
    parts.add(
        new Part.Panels(
            List.of(
                new Part.Panel("Last agreed", Game.array(agreed.cells()), Set.of(), look),
                new Part.Panel("By the rules", rules, marks, look),
                new Part.Panel("Yours", yours, marks, look))));
    parts.add(new Part.Text("The last two boards show the end of " + turn + "."));
    if (withLines) {
      String fact =
          parting
              .cell()
              .map(cell -> "The last line here changed cell " + cell + ".")
              .orElse(
                  "Nothing has changed the cells that differ since the boards agreed."
                      + (parting.write().isEmpty()
                          ? ""
                          : " The last line here made the next change."));
      String caution =
          " Above it are its loops and its calls. The fault may be there, or elsewhere.";
      parts.addAll(
          RunReport.withLines(fact + (parting.write().isEmpty() ? "" : caution), parting.write()));
    }
    int from = Math.max(0, parting.step() - Window.PLAYER.mostSteps() / 2);
    parts.add(
        new Part.Watch(
            "Watch your code in " + turn + ", line by line",
            parting.recording().part(from, from + Window.PLAYER.mostSteps()),
            parting.step() - from,
            look));
    return parts;
  }
}
