package blockfall.check;

import static java.util.stream.Collectors.joining;

import blockfall.check.Verdict.Status;
import blockfall.grid.Cell;
import blockfall.grid.Trace;
import blockfall.internal.report.Part;
import blockfall.internal.report.Sheet;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;

/** Puts a whole solution's failure into words and boards. */
final class Explanation {
  private Explanation() {}

  static String name(Status status) {
    return switch (status) {
      case CRASH -> "Crash";
      case TIME_OUT -> "Time-out";
      case STRAY_OUTPUT -> "Stray output";
      default -> "Wrong answer";
    };
  }

  static Verdict keepsState() {
    return new Verdict(
        Status.WRONG_ANSWER,
        "The same input got two different answers",
        List.of(
            new Part.Text(
                "",
                "Something outlives a call: a static field, or a variable of the notebook. Make it"
                    + " a local variable, or reset it at the start. A whole program can also go to"
                    + " source(...) or file(...), which start it afresh for every case.")));
  }

  static <I> Verdict of(Puzzle<I> puzzle, Hunt<I> hunt, Hunt.Failure<I> failure, long seed) {
    I input = failure.input();
    Attempt attempt = failure.attempt();
    Optional<Variant<I>> variant = Diagnosis.of(puzzle, hunt, input, seed);
    Optional<Mistake> mistake =
        variant
            .map(Variant::mistake)
            .or(
                () ->
                    attempt.status() == Status.WRONG_ANSWER || attempt.status() == Status.CRASH
                        ? puzzle.otherMistake(hunt, input, seed)
                        : Optional.empty());

    List<Part> parts = new ArrayList<>();
    parts.add(
        new Part.Text(
            "",
            (failure.caseNumber() > puzzle.samples().size()
                    ? "The samples passed, but case "
                    : "Sample ")
                + failure.caseNumber()
                + " failed. "
                + (failure.smallest()
                    ? "This is what is left of it when nothing more can be taken away."
                    : "Shrinking it had to stop early, so a smaller input may fail too.")));
    String text = puzzle.text(input);
    parts.add(
        new Part.Listings(
            List.of(
                "Input",
                puzzle.answer(input).contains("\n") ? "Expected score, tiles" : "Expected",
                "Yours"),
            List.of(
                text.lines().count() > 41
                    ? text.lines().limit(12).collect(joining("\n"))
                        + "\n... (--save or input() has it all)"
                    : text.strip(),
                puzzle.answer(input),
                attempt.answer().isEmpty() ? "(nothing)" : Attempt.tail(attempt.answer()))));
    parts.addAll(attempt.parts());
    if (attempt.status() != Status.STRAY_OUTPUT) {
      parts.add(
          mistake
              .map(known -> new Part.Text("Likely mistake:", known.description()))
              .orElse(
                  new Part.Text(
                      "No known mistake fits.",
                      "Run your code on this input, and compare its boards with those below.")));
      mistake.ifPresent(known -> parts.add(new Part.Lesson(known.lesson())));
      parts.addAll(story(puzzle, failure, variant));
    }
    return new Verdict(
        attempt.status(),
        name(attempt.status()) + " on " + puzzle.size(input),
        parts,
        text,
        mistake.orElse(null));
  }

  /** Shows the deciding turn: where the mistake first changes anything, or else the best clue. */
  private static <I> List<Part> story(
      Puzzle<I> puzzle, Hunt.Failure<I> failure, Optional<Variant<I>> variant) {
    List<Variant.Moment> right = puzzle.rightRun(failure.input()).moments();
    Puzzle.Clue clue = puzzle.clue(failure.input(), failure.attempt(), failure.smallest());
    Optional<Part> contrast = Optional.empty();
    List<Variant.Moment> wrong =
        variant.map(known -> known.play().apply(failure.input()).moments()).orElse(List.of());
    for (int i = Math.min(right.size(), wrong.size()) - 1; i >= 0; i--) {
      if (!right.get(i).equals(wrong.get(i))) {
        clue =
            new Puzzle.Clue(
                i + 1,
                "The mistake first makes a difference at "
                    + puzzle.turnName()
                    + " "
                    + (i + 1)
                    + ", and leaves this:");
        contrast = Optional.of(contrast(right.get(i), wrong.get(i)));
      }
    }
    Trace<?> whole = puzzle.trace(failure.input());
    List<Part> parts = new ArrayList<>();
    parts.add(new Part.Text("The deciding " + puzzle.turnName() + ".", clue.reason()));
    contrast.ifPresent(parts::add);
    if (clue.turn() > 0) {
      parts.add(new Part.Text("", "By the rules, that " + puzzle.turnName() + " goes like this:"));
    }
    parts.add(
        new Part.Story(clue.turn() == 0 ? whole : whole.turns(clue.turn(), clue.turn()), whole));
    return parts;
  }

  private static Part contrast(Variant.Moment right, Variant.Moment wrong) {
    int which = right.boards().get(0).equals(wrong.boards().get(0)) ? right.boards().size() - 1 : 0;
    Function<Variant.Moment, Object> array =
        moment ->
            moment.boards().size() == 1
                ? moment.boards().get(0).toChars()
                : moment.boards().get(which).toInts();
    Set<Cell> marks = Sheet.differences(array.apply(right), array.apply(wrong));
    return new Part.Panels(
        List.of(
            new Part.Panel("Right: score " + right.score(), array.apply(right), marks),
            new Part.Panel("Mistaken: score " + wrong.score(), array.apply(wrong), marks)));
  }
}
