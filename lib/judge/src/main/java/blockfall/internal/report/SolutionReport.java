package blockfall.internal.report;

import static java.util.stream.Collectors.joining;

import blockfall.internal.Words;
import blockfall.internal.draw.Look;
import blockfall.internal.draw.TextLayout;
import blockfall.internal.locate.Finding;
import blockfall.internal.run.Ending;
import blockfall.internal.search.Attempt;
import blockfall.internal.search.Diagnosis;
import blockfall.internal.search.Failure;
import blockfall.internal.search.Judge;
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

  /** Explains a shrunk failure. */
  public static <I> Report failed(
      Judge<I> judge,
      Optional<Story<I>> story,
      Failure<I> failure,
      Optional<Diagnosis> diagnosis,
      Inspection inside) {
    Attempt attempt = failure.attempt();
    String turn = story.map(told -> told.adapter().turnName()).orElse("turn");
    Optional<Finding.Parting> parting =
        inside.finding().filter(Finding.Parting.class::isInstance).map(Finding.Parting.class::cast);
    List<Part> parts = new ArrayList<>();
    parting.ifPresent(found -> parts.addAll(FindingReport.of(found, turn)));
    inside
        .sanitizer()
        .ifPresent(
            found ->
                parts.addAll(
                    List.of(
                        new Part.Text(
                            "An index goes off an array on this line.",
                            "The compiler's sanitizer says: " + found.what() + "."),
                        new Part.Quote(List.of(found.line())))));
    parts.addAll(List.of(origin(judge, failure), answers(judge, failure)));
    parts.addAll(RunReport.of(attempt.run(), inside));
    Optional<String> form = form(judge, failure);
    form.map(Part.Text::new).ifPresent(parts::add);
    inside.finding().flatMap(FindingReport::remark).ifPresent(parts::add);
    parting.ifPresentOrElse(
        found ->
            parts.add(
                new Part.Watch(
                    "Watch your code in " + turn + " " + found.turn() + ", line by line",
                    found.steps(),
                    Look.COURSE)),
        () -> parts.addAll(inside.player(Look.COURSE)));
    if (attempt.outcome() != Outcome.STRAY_OUTPUT) {
      if (diagnosis.isPresent()) {
        parts.add(new Part.Text("Likely mistake:", diagnosis.get().mistake().description()));
        parts.add(new Part.Lesson(diagnosis.get().mistake().lesson()));
      } else if (story.isPresent() && parting.isEmpty() && form.isEmpty()) {
        parts.add(
            new Part.Text(
                "No known mistake fits.",
                "Run your code on this input, and compare its boards with the right ones."));
      }
      story.ifPresent(
          told ->
              parts.add(
                  new Part.Fold(
                      "The right boards, by the rules",
                      StoryReport.decidingTurn(
                          told, failure, diagnosis.flatMap(Diagnosis::divergence)),
                      parting.isEmpty())));
    }
    return new Report(
        attempt.outcome(),
        RunReport.name(attempt.outcome()) + " on " + judge.size(failure.input()),
        parts,
        Optional.of(judge.text(failure.input())),
        diagnosis.map(Diagnosis::mistake));
  }

  private static <I> Part origin(Judge<I> judge, Failure<I> failure) {
    Optional<String> made = judge.origin(failure.input());
    if (made.isPresent()) {
      return new Part.Text("The smallest failing input that was found is " + made.get() + ".");
    }
    String found =
        failure.caseNumber() > judge.samples().size()
            ? "The samples passed, but case %d failed. "
            : "Sample %d failed. ";
    return new Part.Text(
        Words.format(found, failure.caseNumber())
            + (failure.smallest()
                ? "It has been made smaller, until nothing more can be taken away."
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
