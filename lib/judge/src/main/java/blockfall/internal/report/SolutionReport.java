package blockfall.internal.report;

import static java.util.stream.Collectors.joining;

import blockfall.internal.Words;
import blockfall.internal.draw.Look;
import blockfall.internal.draw.TextLayout;
import blockfall.internal.locate.Finding;
import blockfall.internal.run.Ending;
import blockfall.internal.search.Attempt;
import blockfall.internal.search.Failure;
import blockfall.internal.search.Judge;
import blockfall.internal.search.Mistake;
import blockfall.internal.search.Outcome;
import blockfall.internal.search.Timing;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** Puts the result of checking a whole solution into words and boards. */
public final class SolutionReport {
  private SolutionReport() {}

  /** Says that no case failed, and how long the largest took. */
  public static <I> Report passed(
      Judge<I> judge, int cases, long seed, Optional<Timing<I>> largest) {
    int samples = judge.samples().size();
    int chosen = judge.chosen().size();
    List<String> tried = new ArrayList<>();
    if (samples > 0) {
      tried.add(Words.count(Math.min(cases, samples), "sample"));
    }
    if (Math.min(cases, chosen) > samples) {
      tried.add(Words.count((long) Math.min(cases, chosen) - samples, "awkward case"));
    }
    if (cases > chosen) {
      tried.add(Words.count((long) cases - chosen, "random input") + " from the seed " + seed);
    }
    List<Part> parts = new ArrayList<>();
    largest.ifPresent(timing -> parts.add(time(judge, timing)));
    parts.add(
        new Part.Text(
            "The check tried " + Words.list(tried) + ". That is evidence, and no proof."));
    return new Report(
        Outcome.PASSED, "No difference found in " + Words.count(cases, "case"), parts);
  }

  /** Says that a program is right on small inputs, and has no time for large ones. */
  public static <I> Report tooSlow(Judge<I> judge, List<Timing<I>> times) {
    I last = times.get(times.size() - 1).input();
    List<Part> parts =
        List.of(
            new Part.Text(
                "Your program is right on the smaller inputs, but its time grows too fast. "
                    + limit(judge)),
            new Part.Listings(
                List.of("Input", "Time"),
                List.of(
                    times.stream().map(timing -> judge.size(timing.input())).collect(joining("\n")),
                    times.stream()
                        .map(
                            timing ->
                                (timing.finished() ? "" : "stopped after ")
                                    + timing.took().toMillis()
                                    + " ms")
                        .collect(joining("\n")))));
    return new Report(
        Outcome.TIME_OUT,
        "Too slow on " + judge.size(last),
        parts,
        Optional.of(judge.text(last)),
        Optional.empty());
  }

  private static <I> Part time(Judge<I> judge, Timing<I> timing) {
    boolean over =
        judge.timeLimit().filter(limit -> timing.took().compareTo(limit) > 0).isPresent();
    return new Part.Text(
        over ? "Over the time limit." : "",
        Words.format(
            "The largest input, %s, took %d ms of processor time here, start-up included. %s",
            judge.size(timing.input()), timing.took().toMillis(), limit(judge)));
  }

  private static String limit(Judge<?> judge) {
    return judge
        .timeLimit()
        .map(
            limit ->
                "The problem allows "
                    + BigDecimal.valueOf(limit.toMillis(), 3).stripTrailingZeros().toPlainString()
                    + " s.")
        .orElse("The problem's time limit is not known.");
  }

  /** Shows a shrunk failure: the input, the answers, and how the run ended. */
  public static <I> Report failed(Judge<I> judge, Failure<I> failure, Inspection inside) {
    Attempt attempt = failure.attempt();
    List<Part> parts = new ArrayList<>();
    inside
        .sanitizer()
        .ifPresent(
            found ->
                parts.addAll(
                    RunReport.withLines(
                        "An index goes off an array on this line. The compiler's sanitizer says: "
                            + found.what()
                            + ".",
                        List.of(found.line()))));
    String found =
        failure.caseNumber() > judge.samples().size()
            ? "The samples passed, but case %d failed. "
            : "Sample %d failed. ";
    parts.add(
        new Part.Text(
            Words.format(found, failure.caseNumber())
                + (failure.smallest()
                    ? "This is the smallest failing input that the check found."
                    : "Shrinking it had to stop early, so a smaller input may fail too.")));
    parts.add(answers(judge, failure));
    parts.addAll(RunReport.of(attempt.run(), inside));
    form(judge, failure).map(Part.Text::new).ifPresent(parts::add);
    return new Report(
        attempt.outcome(),
        RunReport.name(attempt.outcome()) + " on " + judge.size(failure.input()),
        parts,
        Optional.of(judge.text(failure.input())),
        Optional.empty());
  }

  /** Shows a shrunk failure with all that is known of it. */
  public static <I> Report explained(
      Judge<I> judge,
      Failure<I> failure,
      Inspection inside,
      Optional<Mistake> mistake,
      RightGame game,
      boolean mended) {
    Report plain = failed(judge, failure, inside);
    List<Part> parts = new ArrayList<>(plain.parts());
    mistake.ifPresent(
        known ->
            parts.addAll(
                List.of(
                    new Part.Text("Likely mistake:", known.description()),
                    new Part.Lesson(known.lesson()))));
    inside
        .finding()
        .ifPresent(found -> parts.addAll(FindingReport.of(found, game.look(), !mended)));
    boolean parted = inside.finding().filter(Finding.Parting.class::isInstance).isPresent();
    if (!parted) {
      parts.addAll(inside.player(game.look()));
    }
    if (!game.boards().isEmpty()) {
      parts.add(
          parted && game.look().equals(Look.COURSE)
              ? new Part.Fold("The whole game, by the rules", List.of(game), false)
              : game);
    }
    return new Report(plain.outcome(), plain.headline(), parts, plain.input(), mistake);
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
            TextLayout.tail(judge.answer(failure.input())),
            yours.isEmpty() ? "(nothing)" : TextLayout.tail(yours)));
  }

  /** Says what is wrong with the form of an answer, if something is. */
  private static <I> Optional<String> form(Judge<I> judge, Failure<I> failure) {
    Attempt attempt = failure.attempt();
    String expected = judge.answer(failure.input());
    List<String> names = judge.answerNames();
    if (attempt.outcome() == Outcome.STRAY_OUTPUT
        && attempt.run().ending() instanceof Ending.Finished) {
      if (attempt.answer().strip().replaceAll("\\s+", "\n").equals(expected)) {
        return Optional.of("The numbers are right. Print each on a line of its own.");
      }
      return Optional.of(
          Words.format(
              "The judge reads everything that is printed, and wants %s and nothing else. Take out"
                  + " debug output, or send it to standard error, and check again.",
              expected.contains("\n") ? "two numbers, each on its own line," : "one number"));
    } else if (attempt.outcome() != Outcome.WRONG_ANSWER) {
      return Optional.empty();
    } else if (names.size() == 2
        && attempt.answer().replaceFirst("(.*)\n(.*)", "$2\n$1").equals(expected)) {
      return Optional.of(
          Words.format(
              "These are the right numbers in the other order. The %s comes first, and then the"
                  + " %s.",
              names.get(0), names.get(1)));
    } else if (Set.of("null", "None", "undefined").contains(attempt.answer())) {
      return Optional.of(
          "Your code gave " + attempt.answer() + ", and no number. Is a return missing?");
    }
    return Optional.empty();
  }
}
