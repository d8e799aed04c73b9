package blockfall.internal.checking;

import static java.util.stream.Collectors.joining;

import blockfall.internal.Words;
import blockfall.internal.draw.Look;
import blockfall.internal.draw.TextLayout;
import blockfall.internal.locate.Finding;
import blockfall.internal.mend.Mend;
import blockfall.internal.problems.Diagnosis;
import blockfall.internal.problems.Judge;
import blockfall.internal.problems.Mistake;
import blockfall.internal.report.FindingReport;
import blockfall.internal.report.Inspection;
import blockfall.internal.report.Part;
import blockfall.internal.report.Report;
import blockfall.internal.report.RightGame;
import blockfall.internal.report.RunReport;
import blockfall.internal.search.Attempt;
import blockfall.internal.search.Failure;
import blockfall.internal.search.Outcome;
import blockfall.internal.search.Timing;
import blockfall.internal.search.Trials;
import java.math.BigDecimal;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.StringJoiner;

/** Puts the result of checking a whole solution into words and boards. */
record SolutionReport<I>(Judge<I> judge) {
  /** Says that no case failed. */
  Report passed(Trials<I> trials) {
    int samples = Math.min(trials.count, judge.samples().size());
    int awkward = Math.min(trials.count, judge.chosen().size()) - samples;
    int random = trials.count - samples - awkward;
    List<String> tried = new ArrayList<>();
    tried.add(Words.count(samples, "sample"));
    tried.add(Words.count(awkward, "awkward case"));
    tried.add(Words.count(random, "random input") + " from the seed " + trials.seed);
    tried.removeIf(kind -> kind.startsWith("0 "));
    return new Report(
        Outcome.PASSED,
        "No difference found in " + Words.count(trials.count, "case"),
        Part.say("The check tried " + Words.list(tried) + ". That is evidence, and no proof."));
  }

  /** Says how long the largest input took. */
  Part time(I largest, Duration took) {
    boolean over = judge.timeLimit().filter(limit -> took.compareTo(limit) > 0).isPresent();
    return Part.say(
        over ? "Over the time limit." : "",
        Words.format(
            "The largest input, %s, took %d ms of processor time here, start-up included. %s",
            judge.size(largest), took.toMillis(), limit()));
  }

  /** Says that a program is right on small inputs, and has no time for large ones. */
  Report tooSlow(List<Timing<I>> times) {
    StringJoiner sizes = new StringJoiner("\n");
    StringJoiner took = new StringJoiner("\n");
    for (Timing<I> timing : times) {
      sizes.add(judge.size(timing.input()));
      took.add((timing.finished() ? "" : "stopped after ") + timing.took().toMillis() + " ms");
    }
    String why = "Your program is right on the smaller inputs, but its time grows too fast. ";
    return on(times.get(times.size() - 1).input(), Outcome.TIME_OUT, "Too slow")
        .add(Part.say(why + limit()))
        .add(Part.listings(List.of("Input", "Time"), List.of("" + sizes, "" + took)));
  }

  private String limit() {
    return judge
        .timeLimit()
        .map(limit -> BigDecimal.valueOf(limit.toMillis(), 3).stripTrailingZeros().toPlainString())
        .map(seconds -> "The problem allows " + seconds + " s.")
        .orElse("The problem's time limit is not known.");
  }

  /** Shows a shrunk failure: the input, the answers, and how the run ended. */
  Report failed(Failure<I> failure, Inspection inside) {
    Attempt attempt = failure.attempt();
    boolean sample = failure.caseNumber() <= judge.samples().size();
    String other = judge.samples().isEmpty() ? "Case " : "The samples passed, but case ";
    String found = (sample ? "Sample " : other) + failure.caseNumber();
    String shrunk =
        failure.smallest()
            ? "This is the smallest failing input that the check found."
            : "Shrinking it had to stop early, so a smaller input may fail too.";
    String form = form(attempt, judge.answer(failure.input()));
    return on(failure.input(), attempt.outcome(), RunReport.name(attempt.outcome()))
        .add(Part.say(found + " failed. " + shrunk))
        .add(answers(failure.input(), attempt.answer()))
        .add(RunReport.of(attempt.run(), inside))
        .add(form.isEmpty() ? Part.NONE : Part.say(form));
  }

  /**
   * Shows a shrunk failure with all that is known of it. Only a mend goes before the first part.
   */
  Report explained(
      Trials<I> trials, Failure<I> failure, Inspection inside, Part first, Optional<Mend> mend) {
    RightGame game = judge.play(failure.input());
    Report report = failed(failure, inside).lead(first);
    mend.ifPresent(report::lead);
    Optional<Mistake<I>> mistake = new Diagnosis<>(judge, trials, failure.input()).mistake();
    report.mistake = mistake.map(Mistake::description);
    if (mistake.isPresent()) {
      report.add(Part.say("Likely mistake:", mistake.get().description()));
      report.add(Part.lesson(mistake.get().lesson()));
    }
    if (inside.finding().orElse(null) instanceof Finding.Parting parting) {
      Part folded = game.part().folded("blockfall-more", "The whole game, by the rules");
      report.add(FindingReport.of(parting, game.look(), mend.isEmpty()));
      return report.add(game.look().equals(Look.COURSE) ? folded : game.part());
    } else if (inside.finding().isPresent()) {
      String advice = "Look at what is counted, and at what is printed.";
      report.add(Part.say("Your boards agree with the rules to the end.", advice));
    }
    return report.add(inside.player(game.look())).add(game.part());
  }

  private Report on(I input, Outcome outcome, String name) {
    Report report = new Report(outcome, name + " on " + judge.size(input), Part.NONE);
    report.input = Optional.of(judge.text(input));
    return report;
  }

  private Part answers(I input, String yours) {
    String text = judge.text(input);
    String start =
        text.lines().limit(12).collect(joining("\n", "", "\n... (--save or input() has it all)"));
    String shown = text.lines().count() > 41 ? start : text.strip();
    String given = yours.isEmpty() ? "(nothing)" : TextLayout.tail(yours);
    return Part.listings(
        List.of("Input", ("Expected " + String.join(", ", judge.answerNames())).strip(), "Yours"),
        List.of(shown, TextLayout.tail(judge.answer(input)), given));
  }

  /** Says what is wrong with the form of an answer, if something is. */
  private String form(Attempt attempt, String expected) {
    List<String> names = judge.answerNames();
    String yours = attempt.answer();
    if (attempt.outcome() == Outcome.STRAY_OUTPUT && attempt.run().finished()) {
      return Attempt.words(yours).equals(Attempt.words(expected))
          ? "The numbers are right. Print each on a line of its own."
          : "The judge reads everything that is printed, and wants "
              + (expected.contains("\n") ? "two numbers, each on its own line," : "one number")
              + " and nothing else. Take out debug output, or send it to standard error, and check"
              + " again.";
    } else if (attempt.outcome() != Outcome.WRONG_ANSWER) {
      return "";
    } else if (names.size() == 2 && yours.replaceFirst("(.*)\n(.*)", "$2\n$1").equals(expected)) {
      return Words.format(
          "These are the right numbers in the other order. The %s comes first, and then the %s.",
          names.get(0), names.get(1));
    }
    return yours.matches("null|None|undefined")
        ? "Your code gave " + yours + ", and no number. Is a return missing?"
        : "";
  }
}
