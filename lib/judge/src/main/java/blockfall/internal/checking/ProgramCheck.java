package blockfall.internal.checking;

import blockfall.internal.Words;
import blockfall.internal.mend.Code;
import blockfall.internal.mend.Mend;
import blockfall.internal.mend.MendSearch;
import blockfall.internal.mend.Workshop;
import blockfall.internal.problems.Judge;
import blockfall.internal.record.Listing;
import blockfall.internal.record.SourceLine;
import blockfall.internal.report.Inspection;
import blockfall.internal.report.Part;
import blockfall.internal.report.Report;
import blockfall.internal.run.Form;
import blockfall.internal.run.LocalFile;
import blockfall.internal.run.Program;
import blockfall.internal.run.Run;
import blockfall.internal.run.SanitizerReport;
import blockfall.internal.run.Source;
import blockfall.internal.search.Attempt;
import blockfall.internal.search.Failure;
import blockfall.internal.search.Outcome;
import blockfall.internal.search.Shrinker;
import blockfall.internal.search.Timing;
import blockfall.internal.search.Trials;
import blockfall.internal.task.Context;
import blockfall.internal.task.Seeded;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.regex.Pattern;

/** The check of a solution that runs as a process. */
record ProgramCheck<I>(SolutionCheck settings, Judge<I> judge, Program program) {
  private static final String STRAY =
      "Your program prints more than its answer, which the judge does not allow. Take that out, or"
          + " send it to standard error. What follows is about the last lines that it prints.";

  private static final String ONLY_STRAY =
      "The last lines that your program prints were right in every case, but it prints more than"
          + " those.";

  private static final String FIXED =
      "It never reads standard input, and printed the same for every case. Is a sample typed into"
          + " it?";

  Report run(Context context) {
    Report report = check(context, false);
    // Debug output must not hide a wrong answer that stands at the end of it.
    if (report.outcome == Outcome.STRAY_OUTPUT && !settings.grading() && endsWithAnAnswer(report)) {
      Report behind = check(context, true);
      if (behind.outcome == Outcome.PASSED) {
        report.lead(Part.say(ONLY_STRAY));
      } else if (behind.outcome != Outcome.STRAY_OUTPUT) {
        report = behind.lead(Part.say("Stray output, too.", STRAY));
      }
    }
    if (!program.supplied.isEmpty()) {
      String why =
          "Your program reads "
              + Words.printable(program.supplied.get(0).path())
              + ". The check put each input there, but a judge gives it on standard input.";
      List<SourceLine> lines = program.supplied.stream().map(LocalFile::line).distinct().toList();
      report.lead(Part.say("Remove this line.", why).quoting(lines));
    }
    return report;
  }

  private Report check(Context context, boolean lastLinesOnly) {
    Runner<I> runner = new Runner<>(program, judge, lastLinesOnly, new ConcurrentHashMap<>());
    Trials<I> trials = settings.trials(context, judge, program.cases(), runner);
    int chosen = judge.chosen().size();
    Optional<Failure<I>> failure = trials.firstFailure(Math.min(trials.count, chosen));
    Part time = Part.NONE;
    if (failure.isEmpty() && trials.count > chosen) {
      I largest = trials.input(trials.count - 1);
      Attempt attempt = trials.runAlone(largest);
      Optional<Report> slow = tooSlow(trials, new Failure<>(largest, attempt, trials.count, false));
      if (slow.isPresent()) {
        return slow.get();
      }
      time = words().time(largest, attempt.run().took());
      failure = trials.firstFailure(trials.count);
    }
    if (failure.isEmpty()) {
      return words().passed(trials).lead(time);
    }
    Failure<I> found = failure.get();
    if (found.attempt().outcome() == Outcome.CRASH) {
      program.requireWorkingMachine();
    }
    return tooSlow(trials, found)
        .orElseGet(() -> explain(trials, Shrinker.shrink(trials, found), runner));
  }

  private Optional<Report> tooSlow(Trials<I> trials, Failure<I> late) {
    return late.attempt().outcome() == Outcome.TIME_OUT && judge.bulk(late.input()) >= 0.1
        ? Optional.of(Timing.growthUpTo(trials, late))
            .filter(all -> !all.isEmpty())
            .map(words()::tooSlow)
        : Optional.empty();
  }

  private Report explain(Trials<I> trials, Failure<I> failure, Runner<I> runner) {
    Outcome outcome = failure.attempt().outcome();
    if (outcome == Outcome.WRONG_ANSWER
        && program.form == Form.PROGRAM
        && program.source.filter(source -> !source.readsInput()).isPresent()
        && trials.seen.values().stream().map(Attempt::answer).distinct().count() == 1) {
      Part note = Part.say("Your program ignores its input.", FIXED);
      return words().failed(failure, Inspection.NONE).lead(note);
    } else if (settings.grading() || outcome == Outcome.STRAY_OUTPUT) {
      return words().failed(failure, Inspection.NONE);
    }
    I input = failure.input();
    Inspection inside =
        new Inspector<>(judge, one -> program.record(judge.text(one))).inspect(trials, failure);
    Optional<SanitizerReport> sanitizer = program.sanitize(judge.text(input));
    Set<SourceLine> suspects = inside.suspects();
    sanitizer.ifPresent(found -> suspects.add(found.line()));
    Optional<Mend> mend =
        program.source.flatMap(text -> mend(trials, text, failure, suspects, runner));
    Part offTheArray = sanitizer.map(ProgramCheck::told).orElse(Part.NONE);
    return words().explained(trials, failure, inside, offTheArray, mend);
  }

  private static Part told(SanitizerReport found) {
    String off = "An index goes off an array on this line. The compiler's sanitizer says: ";
    return Part.say(off + found.what() + ".").quoting(List.of(found.line()));
  }

  private Optional<Mend> mend(
      Trials<I> trials, Source source, Failure<I> failure, Set<SourceLine> near, Runner<I> runner) {
    Listing listing = source.listing();
    Pattern.compile(Pattern.quote(source.name()) + "(?::|\", line )(\\d{1,7})")
        .matcher(failure.attempt().run().errors())
        .results()
        .forEach(place -> near.add(listing.line(Integer.parseInt(place.group(1)))));
    Workshop<I> workshop =
        (text, hasty) -> {
          Runner<I> other = runner.with(program.withText(text, hasty));
          return hasty ? other::screen : (edit, input, limit) -> other.run(input, limit);
        };
    Code code = new Code(source.typed(), source.kind(), listing::line);
    return MendSearch.find(trials, workshop, code, failure.input(), near);
  }

  /** Tells whether the output for the failing input ends in lines that have an answer's form. */
  private boolean endsWithAnAnswer(Report stray) {
    long lines = judge.answer(judge.random(new Seeded(0, 0), 0)).lines().count();
    Run run = program.run(stray.input.orElseThrow(), Duration.ofSeconds(2)).withLastLines(lines);
    return run.answer().lines().filter(line -> line.strip().matches("-?\\d+")).count() == lines;
  }

  private SolutionReport<I> words() {
    return new SolutionReport<>(judge);
  }
}
