package blockfall.internal.report;

import blockfall.grid.Cell;
import blockfall.grid.Trace;
import blockfall.internal.Words;
import blockfall.internal.draw.LabelledArray;
import blockfall.internal.search.Diagnosis;
import blockfall.internal.search.Failure;
import blockfall.internal.search.Variant;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;

/** Shows the turn at which a failure is decided, by the rules alone. */
final class StoryReport {
  private StoryReport() {}

  /** Shows where the mistake first changes anything, or else the best clue. */
  static <I> List<Part> decidingTurn(
      Story<I> story, Failure<I> failure, Optional<Diagnosis.Divergence> divergence) {
    String turn = story.adapter().turnName();
    Story.Clue clue =
        divergence
            .map(
                found ->
                    new Story.Clue(
                        found.turn(),
                        Words.format(
                            "The mistake first makes a difference at %s %d, and leaves this:",
                            turn, found.turn())))
            .orElseGet(() -> story.clue(failure));
    Trace<?> whole = story.trace(failure.input());
    List<Part> parts = new ArrayList<>();
    parts.add(new Part.Text("The deciding " + turn + ".", clue.reason()));
    divergence.ifPresent(found -> parts.add(contrast(found.right(), found.wrong())));
    if (clue.turn() > 0) {
      parts.add(new Part.Text("By the rules, that " + turn + " goes like this:"));
    }
    parts.add(
        new Part.Turn(
            story.adapter(),
            clue.turn() == 0 ? whole : whole.turns(clue.turn(), clue.turn()),
            whole));
    return parts;
  }

  private static Part contrast(Variant.Moment right, Variant.Moment wrong) {
    int which = right.boards().get(0).equals(wrong.boards().get(0)) ? right.boards().size() - 1 : 0;
    Function<Variant.Moment, Object> array =
        moment ->
            moment.boards().size() == 1
                ? moment.boards().get(0).toChars()
                : moment.boards().get(which).toInts();
    Set<Cell> marks = LabelledArray.differences(array.apply(right), array.apply(wrong));
    return new Part.Panels(
        List.of(
            new Part.Panel("Correct: score " + right.score(), array.apply(right), marks),
            new Part.Panel("Mistaken: score " + wrong.score(), array.apply(wrong), marks)));
  }
}
