package blockfall.internal.mend;

import static java.util.Objects.requireNonNull;
import static java.util.function.Predicate.not;

import blockfall.internal.record.SourceLine;
import blockfall.internal.run.CannotRun;
import blockfall.internal.search.Attempt;
import blockfall.internal.search.Failure;
import blockfall.internal.search.Outcome;
import blockfall.internal.search.Patience;
import blockfall.internal.search.Trials;
import blockfall.internal.task.InOrder;
import com.google.common.collect.Lists;
import com.google.common.collect.Maps;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Tries edits, the likeliest first, until one passes the whole check or the time is up.
 *
 * <p>It is quick because nearly every edit fails on the shrunk input, which comes first, and any
 * other input that has refuted an edit moves to the front.
 */
public final class MendSearch<I> {
  /** How far a version of the program has come. */
  private enum Merit {
    NONE,
    CHANGES_THE_ANSWER,
    MENDS_ONE_INPUT,
    MENDS_THEM_ALL
  }

  private static final Duration PATIENCE = Duration.ofSeconds(13);
  private static final Duration WARM_UP = Duration.ofMillis(400);
  private static final int NEAR = 2;

  private final Trials<I> trials;
  private final Workshop<I> workshop;
  private final I failing;
  private final int[] suspects;
  private final Code code;
  private final Statement program;
  private final Switchboard switchboard;
  private final int batch;
  private final List<I> refuters;
  private final Map<List<Edit>, Merit> merits = new LinkedHashMap<>();
  private final Attempt original;
  private final Duration limit;
  private final Patience patience;

  private MendSearch(
      Trials<I> trials,
      Workshop<I> workshop,
      Code code,
      I failing,
      Set<SourceLine> near,
      Patience patience) {
    this.trials = trials;
    this.workshop = workshop;
    this.code = code;
    this.failing = failing;
    IntStream lines = IntStream.rangeClosed(1, (int) code.text.lines().count());
    suspects = lines.filter(line -> near.contains(code.typed.apply(line))).toArray();
    this.patience = patience;
    program = Statement.of(code);
    switchboard = new Switchboard(code, program);
    batch = code.kind.matches("c|cpp") ? 800 : 300;
    refuters =
        IntStream.range(0, 30)
            .mapToObj(i -> trials.input(i * trials.count / 50))
            .filter(input -> trials.cases.bulk(input) < 0.4)
            .distinct()
            .collect(Collectors.toCollection(CopyOnWriteArrayList::new));
    Workshop.Version<I> unchanged = workshop.build(code.text, true);
    unchanged.run(0, failing, WARM_UP);
    original = unchanged.run(0, failing, WARM_UP);
    Attempt model =
        original.outcome() == Outcome.TIME_OUT && !refuters.isEmpty()
            ? unchanged.run(0, refuters.get(0), WARM_UP)
            : original;
    limit =
        model.outcome() == Outcome.TIME_OUT
            ? Duration.ofMillis(50)
            : model.run().took().multipliedBy(3).plusMillis(15);
  }

  /**
   * Searches for a mend of the failure of a check.
   *
   * @param near lines that a crash names, or where a board first goes wrong
   */
  public static <I> Optional<Mend> find(
      Trials<I> trials, Workshop<I> workshop, Code code, I failing, Set<SourceLine> near) {
    String label = "Looking for a small edit that mends it";
    try (Patience patience = new Patience(trials.context, label, PATIENCE)) {
      MendSearch<I> search = new MendSearch<>(trials, workshop, code, failing, near, patience);
      // A copy that does not fail as the original does would prove nothing.
      return search.original.passed() ? Optional.empty() : search.search();
    } catch (CannotRun | IndexOutOfBoundsException cannotBuildOrRead) {
      return Optional.empty(); // the verdict stands without a mend
    }
  }

  private Optional<Mend> search() {
    Map<List<Object>, Edit> distinct = new LinkedHashMap<>();
    Edits.in(code, program)
        .sorted(Comparator.comparingInt(Edit::cost))
        .forEach(
            edit -> distinct.putIfAbsent(List.of(edit.first(), edit.last(), edit.text()), edit));
    Map<Edit, Integer> ranks = Maps.toMap(distinct.values(), this::rank);
    List<List<Edit>> singles =
        distinct.values().stream().sorted(Comparator.comparing(ranks::get)).map(List::of).toList();
    Map<String, List<Edit>> kinds =
        distinct.values().stream().collect(Collectors.groupingBy(Edit::kind));
    return Lists.partition(singles, batch).stream()
        .takeWhile(some -> patience.lasts())
        .flatMap(some -> attempt(some).or(() -> attempt(twins(kinds))).stream())
        .findFirst();
  }

  /**
   * Solutions repeat their code, as for green and blue, and so their faults. An edit that does some
   * good is tried together with each other of its kind. So is one near a crash, which may only move
   * the crash to the twin. A letter is also changed everywhere.
   */
  private List<List<Edit>> twins(Map<String, List<Edit>> kinds) {
    List<List<Edit>> twins = new ArrayList<>();
    for (Merit wanted : List.of(Merit.MENDS_ONE_INPUT, Merit.CHANGES_THE_ANSWER)) {
      for (List<Edit> version : merits.keySet()) {
        Edit one = version.get(0);
        boolean promising = version.size() == 1 && merits.get(version) == wanted;
        for (Edit other : promising ? requireNonNull(kinds.get(one.kind())) : List.<Edit>of()) {
          boolean likewise = crashes() || merits.get(List.of(other)) == wanted;
          if (wanted == Merit.MENDS_ONE_INPUT || (likewise && areAlike(one, other))) {
            twins.add(List.of(one, other));
          }
        }
      }
    }
    kinds.values().stream()
        .filter(kind -> kind.get(0).kind().matches("[\"'].*#."))
        .forEach(kind -> twins.add(0, kind));
    return twins.stream()
        .map(edits -> edits.stream().sorted(Comparator.comparingInt(Edit::first)).toList())
        .filter(edits -> edits.size() > 1 && edits.get(0).last() < edits.get(1).first())
        .filter(edits -> !merits.containsKey(edits))
        .distinct()
        .limit(batch)
        .toList();
  }

  private boolean crashes() {
    return original.outcome() != Outcome.WRONG_ANSWER;
  }

  private boolean areAlike(Edit one, Edit other) {
    for (int step : new int[] {-2, -1, 1, 2}) {
      int here = (step < 0 ? one.first() : one.last()) + step;
      int there = (step < 0 ? other.first() : other.last()) + step;
      if (!code.at(here).equals(code.at(there)) && !(code.isName(here) && code.isName(there))) {
        return false;
      }
    }
    return true;
  }

  /** An edit that must be compiled on its own comes later. */
  private int rank(Edit edit) {
    int distance = distance(edit);
    int apart = switchboard.takes(List.of(edit)) ? 0 : 3;
    return 1000 * (2 * edit.cost() + apart + (distance > NEAR ? 1 : 0)) + distance;
  }

  private int distance(Edit edit) {
    int line = code.line(code.start(edit.first()));
    return IntStream.of(suspects).map(suspect -> Math.abs(suspect - line)).min().orElse(0);
  }

  private Optional<Mend> attempt(List<List<Edit>> versions) {
    List<List<Edit>> apart = versions.stream().filter(not(switchboard::takes)).toList();
    return attemptTogether(versions.stream().filter(switchboard::takes).toList())
        .or(() -> screen(apart, i -> meritAlone(apart.get(i))));
  }

  /** Leaves out what the compiler refuses. If it does not say what that is, halves are tried. */
  private Optional<Mend> attemptTogether(List<List<Edit>> versions) {
    if (versions.isEmpty() || !patience.lasts()) {
      return Optional.empty();
    }
    Switchboard.Wired wired = switchboard.wire(versions);
    try {
      Workshop.Version<I> built = workshop.build(wired.text(), true);
      return screen(versions, i -> merit(built, i + 1));
    } catch (CannotRun e) {
      Set<Integer> refused = wired.blamedIn(e.details);
      int half = versions.size() / 2;
      if (!refused.isEmpty()) {
        IntStream kept = IntStream.range(0, versions.size()).filter(i -> !refused.contains(i + 1));
        return attemptTogether(kept.mapToObj(versions::get).toList());
      }
      return half == 0
          ? Optional.empty()
          : attemptTogether(versions.subList(0, half))
              .or(() -> attemptTogether(versions.subList(half, versions.size())));
    }
  }

  /** Gives the whole check to each version in turn that gets through the few inputs. */
  private Optional<Mend> screen(List<List<Edit>> versions, IntFunction<Merit> job) {
    Iterator<List<Edit>> next = versions.iterator();
    List<Mend> found = new ArrayList<>();
    InOrder.run(
        trials.context,
        patience.lasts() ? versions.size() : 0,
        job,
        merit -> {
          List<Edit> version = next.next();
          boolean nearACrash =
              crashes() && version.get(0).cost() == 1 && distance(version.get(0)) <= NEAR;
          Merit least = merit == Merit.NONE && nearACrash ? Merit.CHANGES_THE_ANSWER : merit;
          merits.put(version, merit == Merit.MENDS_THEM_ALL ? Merit.MENDS_ONE_INPUT : least);
          if (merit == Merit.MENDS_THEM_ALL && isProved(version)) {
            // Of a pair, one that has not had its own turn yet may be enough.
            Stream<List<Edit>> untried =
                version.stream().map(List::of).filter(not(merits::containsKey));
            List<Edit> needed = untried.limit(2).filter(this::isProved).findFirst().orElse(version);
            found.add(Mend.of(code, needed, trials.count));
          }
          return found.isEmpty() && patience.lasts();
        });
    return found.stream().findFirst();
  }

  private boolean isProved(List<Edit> version) {
    try {
      Workshop.Version<I> built = workshop.build(text(version), false);
      Optional<Failure<I>> failure =
          trials.with((input, time) -> built.run(0, input, time)).firstFailure(trials.count);
      failure.ifPresent(found -> refuters.add(0, found.input()));
      return failure.isEmpty();
    } catch (CannotRun compiledOnlyInTheSwitchboard) {
      return false;
    }
  }

  private Merit meritAlone(List<Edit> version) {
    try {
      return merit(workshop.build(text(version), true), 0);
    } catch (CannotRun doesNotCompile) {
      return Merit.NONE;
    }
  }

  private Merit merit(Workshop.Version<I> version, int edit) {
    Attempt first = version.run(edit, failing, limit);
    if (!first.passed()) {
      return first.outcome() == Outcome.WRONG_ANSWER && !first.answer().equals(original.answer())
          ? Merit.CHANGES_THE_ANSWER
          : Merit.NONE;
    }
    for (I input : refuters) {
      if (!version.run(edit, input, limit.multipliedBy(10)).passed()) {
        refuters.remove(input);
        refuters.add(0, input);
        return Merit.MENDS_ONE_INPUT;
      }
    }
    return Merit.MENDS_THEM_ALL;
  }

  private String text(Collection<Edit> version) {
    return Edit.apply(code, version, 0, code.text.length());
  }
}
