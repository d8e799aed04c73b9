package blockfall.internal.report;

import blockfall.grid.Cell;
import blockfall.internal.Words;
import blockfall.internal.draw.LabelledArray;
import blockfall.internal.draw.Look;
import blockfall.internal.locate.Finding;
import blockfall.internal.locate.Game;
import blockfall.internal.record.Recording;
import blockfall.internal.record.Window;
import java.util.List;
import java.util.Set;

/** Says where a program's board parts from the rules. It says only what has been seen. */
public final class FindingReport {
  private FindingReport() {}

  /** Returns the facts. Beside a proven mend, other lines would only distract. */
  public static Part of(Finding.Parting parting, Look look, boolean withLines) {
    String turnName = parting.game().turnName();
    String turn = turnName + " " + parting.turn();
    Game.Stage agreed = parting.agreed();
    String since =
        agreed.turn() < parting.turn()
            ? "after " + turnName + " " + agreed.turn()
            : "after this step: " + agreed.caption();
    String next =
        parting.next().isPresent()
            ? "Next, by the rules: " + parting.next().get().caption() + "."
            : "By the rules it then stays as it is.";
    Object rules = Game.array(parting.rules());
    Object yours = Game.array(parting.yours());
    Set<Cell> marks = LabelledArray.differences(rules, yours);
    List<Part.Panel> boards =
        List.of(
            new Part.Panel("Last agreed", Game.array(agreed.cells()), Set.of()),
            new Part.Panel("By the rules", rules, marks),
            new Part.Panel("Yours", yours, marks));
    int most = Window.PLAYER.mostSteps();
    int from = Math.max(0, parting.step() - most / 2);
    Recording around = parting.recording().part(from, from + most);
    String watch = "Watch your code in " + turn + ", line by line";
    String board = Words.capitalize(parting.game().board());
    return Part.say(
            board + " first differs from the rules in " + turn + ".",
            "It last agrees " + (agreed.turn() == 0 ? "at the start" : since) + ". " + next)
        .and(Part.panels(boards, look))
        .and(Part.say("The last two boards show the end of " + turn + "."))
        .and(withLines ? Part.say(write(parting)).quoting(parting.write()) : Part.NONE)
        .and(Part.watch(watch, around, parting.step() - from, look));
  }

  private static String write(Finding.Parting parting) {
    String caution = " Above it are its loops and its calls. The fault may be there, or elsewhere.";
    return parting.cell().isPresent()
        ? "The last line here changed cell " + parting.cell().get() + "." + caution
        : "Nothing has changed the cells that differ since the boards agreed."
            + (parting.write().isEmpty()
                ? ""
                : " The last line here made the next change." + caution);
  }
}
