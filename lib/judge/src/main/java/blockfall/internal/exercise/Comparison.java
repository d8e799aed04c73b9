package blockfall.internal.exercise;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import blockfall.internal.Words;
import blockfall.internal.draw.LabelledArray;
import blockfall.internal.draw.Look;
import blockfall.internal.draw.TextLayout;
import blockfall.internal.problems.MethodCheck;
import blockfall.internal.report.ExerciseReport;
import blockfall.internal.report.Inspection;
import blockfall.internal.report.Report;
import blockfall.internal.run.Ending;
import blockfall.internal.run.MethodRunner;
import blockfall.internal.run.Run;
import blockfall.internal.search.Cases;
import blockfall.internal.search.Expectation;
import blockfall.internal.search.Values;
import blockfall.internal.task.Context;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.Callable;
import java.util.function.Function;
import java.util.function.IntFunction;
import java.util.function.Supplier;
import java.util.random.RandomGenerator;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import org.jspecify.annotations.Nullable;

/**
 * A teacher's exercise: a learner's method is compared with a trusted one on generated arguments.
 * An input is the list of random draws from which its arguments are made.
 *
 * @param hasValue whether the methods return something
 */
public record Comparison(
    String name,
    List<Function<RandomGenerator, Object>> generators,
    Function<List<Object>, @Nullable Object> trusted,
    Function<List<Object>, @Nullable Object> learner,
    boolean hasValue,
    Context context)
    implements Cases<List<Long>> {

  /** Carries the failure of a generator or of the trusted method out of the search. */
  private static final class AtFault extends RuntimeException {
    private static final long serialVersionUID = 1;

    private final transient Report report;

    AtFault(Report report) {
      this.report = report;
    }
  }

  /** Runs the check. */
  public Report check(String hint, Look look, long seed) {
    try {
      return ExerciseCheck.of(this, this::exerciseCase, hint, look, seed).check(context);
    } catch (AtFault fault) {
      return fault.report;
    }
  }

  @Override
  public List<List<Long>> chosen() {
    return List.of();
  }

  @Override
  public List<Long> random(RandomGenerator random, double growth) {
    return generate(new Draws(List.of(), random)).drawn();
  }

  @Override
  public List<Supplier<List<Long>>> smaller(List<Long> draws) {
    List<Supplier<List<Long>>> smaller = new ArrayList<>();
    for (int length = draws.size() / 2; length > 1; length /= 2) {
      for (int from = 0; from + length <= draws.size(); from += length) {
        smaller.add(edited(draws, from, length, Collections.nCopies(length, 0L)));
      }
    }
    for (int i = 0; i < draws.size(); i++) {
      long draw = draws.get(i);
      for (long lower :
          LongStream.concat(
                  LongStream.range(0, draws.size() <= 4 ? 10 : 1),
                  LongStream.of(draw / 2, draw > 1000 ? 0 : draw - 1))
              .filter(value -> 0 <= value && value < draw)
              .distinct()
              .toArray()) {
        smaller.add(edited(draws, i, 1, List.of(lower)));
      }
      // One item fewer: a length goes down, and one of the draws after it goes.
      for (int gone = i + 1; i < 2 && draw > 0 && gone < Math.min(draws.size(), 40); gone++) {
        List<Long> kept = new ArrayList<>(draws.subList(i, gone));
        kept.set(0, draw - 1);
        smaller.add(edited(draws, i, gone + 1 - i, kept));
      }
    }
    return smaller;
  }

  @Override
  public double bulk(List<Long> draws) {
    return 0;
  }

  /** An edit that makes nothing smaller gives the input itself, which the shrinker passes over. */
  private Supplier<List<Long>> edited(
      List<Long> draws, int from, int length, List<Long> replacement) {
    return () -> {
      List<Long> edited = new ArrayList<>(draws);
      edited.subList(from, from + length).clear();
      edited.addAll(from, replacement);
      List<Long> used = generate(new Draws(edited, null)).drawn();
      return used.size() <= draws.size() ? used : draws;
    };
  }

  private Draws generate(Draws draws) {
    trust(
        "its generator",
        () -> {
          generators.forEach(
              generator ->
                  draws.arguments().add(requireNonNull(generator.apply(draws), "it gave null")));
          return draws;
        });
    return draws;
  }

  private ExerciseCase exerciseCase(List<Long> draws) {
    List<Object> given = generate(new Draws(draws, null)).arguments();
    List<Integer> arrays =
        IntStream.range(0, given.size())
            .filter(i -> Values.isSequence(given.get(i)))
            .boxed()
            .toList();
    IntFunction<String> label =
        i ->
            (LabelledArray.hasRows(given.get(i)) ? "board" : "array")
                + (arrays.size() == 1 ? "" : Integer.toString(arrays.indexOf(i) + 1));
    String call =
        IntStream.range(0, given.size())
            .mapToObj(
                i ->
                    arrays.contains(i)
                        ? label.apply(i)
                        : given.get(i) instanceof String text
                            ? Words.quote(text)
                            : TextLayout.value(given.get(i)))
            .collect(joining(", ", name + "(", ")"));
    List<Object> after = Values.copy(given);
    Object value = trust("its trusted method, called as " + call + ",", () -> trusted.apply(after));
    return new ExerciseCase(
        new Expectation(
            call,
            arrays.stream()
                .map(i -> new Expectation.Argument(label.apply(i), given.get(i), after.get(i)))
                .toList(),
            hasValue ? Optional.of(new Expectation.Result(value, List.of())) : Optional.empty()),
        copies ->
            learner.apply(
                IntStream.range(0, given.size())
                    .mapToObj(
                        i -> arrays.contains(i) ? copies.get(arrays.indexOf(i)) : given.get(i))
                    .toList()));
  }

  private @Nullable Object trust(String part, Callable<@Nullable Object> code) {
    Run run = MethodRunner.call(context, code, value -> "", ExerciseCheck.LIMIT);
    if (run.ending() instanceof Ending.Returned returned) {
      return returned.value();
    }
    throw new AtFault(
        ExerciseReport.atFault(part, run, Inspection.NONE.withSources(MethodCheck.sources())));
  }
}
