package blockfall.internal.problems;

import blockfall.internal.mend.Mend;
import blockfall.internal.mend.MendSearch;
import blockfall.internal.mend.Workshop;
import blockfall.internal.record.SourceLine;
import blockfall.internal.report.Inspection;
import blockfall.internal.report.MendReport;
import blockfall.internal.report.Part;
import blockfall.internal.report.ProgramNotes;
import blockfall.internal.report.Report;
import blockfall.internal.report.SolutionReport;
import blockfall.internal.run.Form;
import blockfall.internal.run.Program;
import blockfall.internal.run.Source;
import blockfall.internal.search.Attempt;
import blockfall.internal.search.Failure;
import blockfall.internal.search.Judge;
import blockfall.internal.search.Outcome;
import blockfall.internal.search.Shrinker;
import blockfall.internal.search.Timing;
import blockfall.internal.search.Trials;
import blockfall.internal.task.Context;
import blockfall.internal.task.Seeded;
import java.time.Duration;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** The check of a solution that runs as a process. */
final class ProgramCheck<I> {
  private final SolutionCheck settings;
  private final Puzzle<I> puzzle;
  private final Judge<I> judge;
  private final Program program;

  ProgramCheck(SolutionCheck settings, Puzzle<I> puzzle, Program program) {
    this.settings = settings;
    this.puzzle = puzzle;
    this.judge = puzzle.judge();
    this.program = program;
  }

  Report run(Context context) {
    Report report = check(context, false);
    // Debug output must not hide a wrong answer that stands at the end of it.
    if (report.outcome() == Outcome.STRAY_OUTPUT
        && !settings.grading()
        && endsWithAnAnswer(report)) {
      Report behind = check(context, true);
      boolean faulty =
          behind.outcome() != Outcome.PASSED && behind.outcome() != Outcome.STRAY_OUTPUT;
      report =
          faulty
              ? ProgramNotes.withStrayOutput(behind)
              : ProgramNotes.withRightLastLines(report, behind);
    }
    return ProgramNotes.withLocalFiles(report, program.suppliedFiles());
  }

  private Report check(Context context, boolean lastLinesOnly) {
    Runner<I> runner = new Runner<>(program, judge, lastLinesOnly);
    Trials<I> trials = settings.trials(context, judge, program.cases(), runner);
    int chosen = judge.chosen().size();
    Optional<Failure<I>> failure = trials.firstFailure(Math.min(trials.count, chosen));
    Optional<Failure<I>> largest =
        failure.isEmpty() && trials.count > chosen
            ? Optional.of(Timing.tryLargest(trials))
            : Optional.empty();
    Optional<Report> slow = largest.flatMap(last -> tooSlow(trials, last));
    if (slow.isPresent()) {
      return slow.get();
    }
    failure = failure.or(() -> trials.firstFailure(trials.count));
    if (failure.isEmpty()) {
      return SolutionReport.passed(
          judge,
          trials.count,
          trials.seed,
          largest.map(last -> new Timing<>(last.input(), last.attempt().run().took(), true)));
    }
    Failure<I> found = failure.get();
    if (found.attempt().outcome() == Outcome.CRASH) {
      program.requireWorkingMachine();
    }
    return tooSlow(trials, found)
        .orElseGet(() -> explain(context, trials, Shrinker.shrink(trials, found), runner));
  }

  private Optional<Report> tooSlow(Trials<I> trials, Failure<I> failure) {
    return Optional.of(failure)
        .filter(
            late -> late.attempt().outcome() == Outcome.TIME_OUT && judge.bulk(late.input()) >= 0.1)
        .map(late -> Timing.growthUpTo(trials, late))
        .filter(times -> !times.isEmpty())
        .map(times -> SolutionReport.tooSlow(judge, times));
  }

  private Report explain(Context context, Trials<I> trials, Failure<I> failure, Runner<I> runner) {
    Outcome outcome = failure.attempt().outcome();
    if (outcome == Outcome.WRONG_ANSWER
        && program.form() == Form.PROGRAM
        && program.source().filter(source -> !source.readsInput()).isPresent()
        && trials.seen().values().stream().map(Attempt::answer).distinct().count() == 1) {
      return ProgramNotes.ignoringInput(SolutionReport.failed(judge, failure, Inspection.NONE));
    } else if (settings.grading() || outcome == Outcome.STRAY_OUTPUT) {
      return SolutionReport.failed(judge, failure, Inspection.NONE);
    }
    Inspection inside =
        Inspector.inspect(
                context,
                puzzle.rules(),
                trials,
                failure,
                input -> program.record(judge.text(input)))
            .withSanitizer(program.sanitize(judge.text(failure.input())));
    List<Part> mend =
        program
            .source()
            .flatMap(
                source ->
                    mend(trials, source, failure, inside, runner)
                        .map(found -> MendReport.of(found, source.listing()::line)))
            .orElse(List.of());
    return settings.explain(puzzle, trials, failure, inside, mend);
  }

  private Optional<Mend> mend(
      Trials<I> trials, Source source, Failure<I> failure, Inspection inside, Runner<I> runner) {
    Set<Integer> suspects =
        inside.suspects().map(SourceLine::number).collect(Collectors.toCollection(HashSet::new));
    Pattern.compile(Pattern.quote(source.name()) + "(?::|\", line )(\\d{1,7})")
        .matcher(failure.attempt().run().errors())
        .results()
        .forEach(place -> suspects.add(Integer.valueOf(place.group(1))));
    Workshop<I> workshop =
        (text, hasty) -> {
          Runner<I> other = runner.with(program.withText(text, hasty));
          return hasty ? other::screen : (edit, input, limit) -> other.run(input, limit);
        };
    return MendSearch.find(
        trials, workshop, source.typed(), source.kind(), failure.input(), suspects);
  }

  /** Tells whether the output for the failing input ends in lines that have an answer's form. */
  private boolean endsWithAnAnswer(Report stray) {
    long lines = judge.answer(judge.random(new Seeded(0, 0), 0)).lines().count();
    String end =
        program
            .run(stray.input().orElseThrow(), Duration.ofSeconds(2))
            .withLastLines(lines)
            .answer();
    return end.lines().filter(line -> line.strip().matches("-?\\d+")).count() == lines;
  }
}
