package blockfall.internal.exercise;

import static java.util.Objects.requireNonNull;

import blockfall.internal.search.Cases;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.concurrent.Executors;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.random.RandomGenerator;
import java.util.stream.LongStream;
import org.jspecify.annotations.Nullable;

/**
 * The cases of an exercise. A case is the list of random draws from which its arguments are made,
 * and is shrunk by lowering or dropping draws.
 */
final class Arguments implements Cases<List<Long>> {
  private final List<Function<RandomGenerator, Object>> generators;

  private @Nullable Draws last; // a case is asked for just after it has been made

  Arguments(List<Function<RandomGenerator, Object>> generators) {
    this.generators = generators;
  }

  List<Object> of(List<Long> draws) {
    return (last != null && last.drawn().equals(draws) ? last : generate(new Draws(draws, null)))
        .arguments;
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
      LongStream least = LongStream.range(0, draws.size() <= 4 ? 10 : 1);
      LongStream less = LongStream.of(draw / 2, draw > 1000 ? 0 : Math.max(0, draw - 1));
      for (long lower : LongStream.concat(least, less).filter(n -> n < draw).distinct().toArray()) {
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
    Runnable make =
        () ->
            generators.forEach(
                one -> draws.arguments.add(requireNonNull(one.apply(draws), "it gave null")));
    AtFault.unless("its generator", Executors.callable(make));
    last = draws;
    return draws;
  }
}
