package blockfall.internal.report;

import static java.util.stream.Collectors.joining;

import blockfall.grid.Cell;
import blockfall.grid.Trace;
import blockfall.internal.TextLayout;
import blockfall.internal.Words;
import blockfall.internal.draw.LabelledArray;
import blockfall.internal.draw.Look;
import blockfall.internal.run.Ending;
import blockfall.internal.search.Attempt;
import blockfall.internal.search.Diagnosis;
import blockfall.internal.search.Failure;
import blockfall.internal.search.Judge;
import blockfall.internal.search.Outcome;
import blockfall.internal.search.Variant;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;

/** Puts the result of checking a whole solution into words and boards. */
public final class SolutionReport {
  private SolutionReport() {}

  /** Says that no case failed. */
  public static Report passed(int cases, long seed) {
    return new Report(
        Outcome.PASSED,
        "No difference found in " + Words.count(cases, "case"),
        List.of(
            new Part.Text(
                "The samples, awkward cases and then random inputs were tried, from the seed "
                    + seed
                    + ". That is evidence and no proof: another seed tries other inputs, and the"
                    + " judge may allow less time.")));
  }

  /** Explains a shrunk failure. */
  public static <I> Report failed(
      Judge<I> judge,
      Optional<Story<I>> story,
      Failure<I> failure,
      Optional<Diagnosis> diagnosis,
      Inspection inside) {
    Attempt attempt = failure.attempt();
    List<Part> parts = new ArrayList<>(List.of(origin(judge, failure), answers(judge, failure)));
    parts.addAll(RunReport.of(attempt.run(), inside));
    form(judge, failure).map(Part.Text::new).ifPresent(parts::add);
    if (attempt.outcome() != Outcome.STRAY_OUTPUT) {
      if (diagnosis.isPresent()) {
        parts.add(new Part.Text("Likely mistake:", diagnosis.get().mistake().description()));
        parts.add(new Part.Lesson(diagnosis.get().mistake().lesson()));
      } else if (story.isPresent()) {
        parts.add(
            new Part.Text(
                "No known mistake fits.",
                "Run your code on this input, and compare its boards with those below."));
      }
      story.ifPresent(
          told ->
              parts.addAll(decidingTurn(told, failure, diagnosis.flatMap(Diagnosis::divergence))));
    }
    parts.addAll(inside.player(Look.COURSE));
    return new Report(
        attempt.outcome(),
        RunReport.name(attempt.outcome()) + " on " + judge.size(failure.input()),
        parts,
        Optional.of(judge.text(failure.input())),
        diagnosis.map(Diagnosis::mistake));
  }

  private static <I> Part origin(Judge<I> judge, Failure<I> failure) {
    String found =
        failure.caseNumber() > judge.samples().size()
            ? "The samples passed, but case %d failed. "
            : "Sample %d failed. ";
    return new Part.Text(
        Words.format(found, failure.caseNumber())
            + (failure.smallest()
                ? "This is what is left of it when nothing more can be taken away."
                : "Shrinking it had to stop early, so a smaller input may fail too."));
  }

  private static <I> Part answers(Judge<I> judge, Failure<I> failure) {
    String text = judge.text(failure.input());
    String yours = failure.attempt().answer();
    return new Part.Listings(
        List.of("Input", ("Expected " + String.join(", ", judge.answerNames())).strip(), "Yours"),
        List.of(
            text.lines().count() > 41
                ? text.lines().limit(12).collect(joining("\n"))
                    + "\n... (--save or input() has it all)"
                : text.strip(),
            judge.answer(failure.input()),
            yours.isEmpty() ? "(nothing)" : TextLayout.tail(yours)));
  }

  /** Says what is wrong with the form of an answer, if something is. */
  private static <I> Optional<String> form(Judge<I> judge, Failure<I> failure) {
    Attempt attempt = failure.attempt();
    String expected = judge.answer(failure.input());
    List<String> names = judge.answerNames();
    if (attempt.outcome() == Outcome.STRAY_OUTPUT
        && attempt.run().ending() instanceof Ending.Finished) {
      return Optional.of(
          Words.format(
              "The judge reads everything that is printed, and wants %s and nothing else. Take out"
                  + " debug output, or send it to standard error, and check again.",
              names.size() == 2 ? "two numbers, each on its own line," : "one number"));
    } else if (attempt.outcome() != Outcome.WRONG_ANSWER) {
      return Optional.empty();
    } else if (names.size() == 2
        && attempt.answer().replaceFirst("(.*)\n(.*)", "$2\n$1").equals(expected)) {
      return Optional.of(
          Words.format(
              "These are the right numbers in the other order. The %s comes first, and then the"
                  + " %s.",
              names.get(0), names.get(1)));
    } else if (Set.of("null", "None").contains(attempt.answer())) {
      return Optional.of(
          "Your code gave " + attempt.answer() + ", and no number. Is a return missing?");
    }
    return Optional.empty();
  }

  /** Shows where the mistake first changes anything, or else the best clue. */
  private static <I> List<Part> decidingTurn(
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
            new Part.Panel("Right: score " + right.score(), array.apply(right), marks),
            new Part.Panel("Mistaken: score " + wrong.score(), array.apply(wrong), marks)));
  }
}
