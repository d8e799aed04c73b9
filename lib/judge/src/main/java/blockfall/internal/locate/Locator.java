package blockfall.internal.locate;

import static java.util.Comparator.comparingInt;

import blockfall.grid.Cell;
import blockfall.internal.Require;
import blockfall.internal.draw.LabelledArray;
import blockfall.internal.locate.Game.Stage;
import blockfall.internal.locate.View.State;
import blockfall.internal.record.Recording;
import blockfall.internal.record.SourceLine;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.IntStream;

/**
 * Compares a program's boards with the rules', turn by turn.
 *
 * <p>Passing through the right board does not end a turn, since the program may go on to spoil it.
 * So a board is known by two things: a {@link View}, and a line that runs only between turns. Both
 * must agree exactly with the rules on a small input. If several do, the program gets the benefit
 * of the doubt: the pair that agrees longest on the failing input is taken.
 */
public final class Locator {
  private record Reading(View view, SourceLine clock) {}

  /** A board's states, those that stand between turns, and how many of those are right. */
  private record Followed(List<State> history, List<State> rests, int agreed, boolean whole) {}

  private Locator() {}

  /**
   * Looks for the first difference on a failing input. Finds nothing if the boards cannot be told.
   *
   * @param plain small inputs without symmetry, on which even a faulty program may be right
   */
  public static <I> Optional<Finding> locate(
      I failing,
      List<I> plain,
      Function<I, List<Game>> games,
      Function<I, Optional<Recording>> recorder) {
    Map<I, Optional<ProgramRun>> known = new HashMap<>();
    Function<I, Optional<ProgramRun>> runs =
        input -> known.computeIfAbsent(input, unused -> recorder.apply(input).map(ProgramRun::new));
    List<Game> boards = games.apply(failing);
    List<Finding> findings = new ArrayList<>();
    for (int i = 0; i < boards.size() && runs.apply(failing).isPresent(); i++) {
      List<Reading> readings = List.of();
      for (int k = 0; k < plain.size() && readings.isEmpty(); k++) {
        Game game = games.apply(plain.get(k)).get(i);
        readings = runs.apply(plain.get(k)).map(run -> readings(run, game)).orElse(List.of());
      }
      compare(runs.apply(failing).orElseThrow(), boards.get(i), readings).ifPresent(findings::add);
    }
    return findings.stream()
        .min(comparingInt(one -> one instanceof Finding.Parting at ? at.turn() : Integer.MAX_VALUE))
        .filter(one -> one instanceof Finding.Parting || findings.size() == boards.size());
  }

  /** Returns the readings that agree with a whole game, those whose line runs least often first. */
  private static List<Reading> readings(ProgramRun run, Game game) {
    List<List<List<String>>> ends = ends(game).stream().map(Stage::cells).toList();
    Map<Reading, Integer> merits = new LinkedHashMap<>();
    for (View view : View.candidates(run, game)) {
      Require.notInterrupted();
      List<State> history = view.history(run, game);
      for (Map.Entry<SourceLine, List<Integer>> line : run.lines.entrySet()) {
        if (seen(history, line.getValue()).stream().map(State::cells).toList().equals(ends)) {
          merits.put(new Reading(view, line.getKey()), line.getValue().size());
        }
      }
    }
    return merits.keySet().stream().sorted(Comparator.comparing(merits::get)).toList();
  }

  private static Optional<Finding> compare(ProgramRun run, Game game, List<Reading> readings) {
    List<Stage> ends = ends(game);
    Map<View, List<State>> histories = new HashMap<>();
    Followed best = new Followed(List.of(), List.of(), 0, false);
    for (Reading reading : readings) {
      List<State> history = histories.computeIfAbsent(reading.view, it -> it.history(run, game));
      Followed one = follow(run, history, run.lines.getOrDefault(reading.clock, List.of()), ends);
      best = one.agreed > best.agreed || (one.whole && !best.whole) ? one : best;
    }
    if (best.agreed == 0 || (best.agreed == best.rests.size() && !run.isWhole())) {
      return Optional.empty(); // what a run that was cut off has not done, it might still have done
    }
    return Optional.of(best.whole ? new Finding.Agree() : parting(run, game, best, ends));
  }

  private static Finding parting(ProgramRun run, Game game, Followed followed, List<Stage> ends) {
    Stage agreed = ends.get(followed.agreed - 1);
    Stage end = ends.get(Math.min(followed.agreed, ends.size() - 1));
    int turn = followed.agreed < ends.size() ? end.turn() : end.turn() + 1;
    List<State> all = followed.history;
    State wrong = followed.rests.get(Math.min(followed.agreed, followed.rests.size() - 1));
    List<State> states =
        all.subList(all.indexOf(followed.rests.get(followed.agreed - 1)), all.indexOf(wrong) + 1);
    List<Stage> steps = game.stages().stream().filter(stage -> stage.turn() == turn).toList();
    int due = 0;
    for (int i = 0; i < steps.size(); i++) {
      int at = states.stream().map(State::cells).toList().indexOf(steps.get(i).cells());
      if (at >= 0) {
        states = states.subList(at, states.size());
        agreed = steps.get(i);
        due = i + 1;
      }
    }
    List<State> since = states;
    List<List<String>> yours = since.get(since.size() - 1).cells();
    Optional<Cell> cell =
        LabelledArray.differences(yours, end.cells()).stream()
            .filter(one -> lastWrite(since, one).isPresent())
            .min(Comparator.comparing(one -> lastWrite(since, one).orElseThrow()));
    Optional<Integer> write =
        cell.flatMap(one -> lastWrite(since, one))
            .or(() -> since.stream().skip(1).findFirst().map(State::step));
    Optional<Stage> next = steps.stream().skip(due).findFirst();
    List<SourceLine> way = write.map(run::wayTo).orElse(List.of());
    int step = write.orElse(since.get(0).step());
    return new Finding.Parting(
        game, turn, agreed, next, end.cells(), yours, cell, way, run.recording, step);
  }

  private static Optional<Integer> lastWrite(List<State> states, Cell cell) {
    return IntStream.range(1, states.size())
        .filter(i -> !at(states.get(i).cells(), cell).equals(at(states.get(i - 1).cells(), cell)))
        .mapToObj(i -> states.get(i).step())
        .reduce((earlier, later) -> later);
  }

  private static String at(List<List<String>> cells, Cell cell) {
    return cells.get(cell.row()).get(cell.column());
  }

  /** Returns the boards that a line meets as it begins, without repeats. */
  private static List<State> seen(List<State> history, List<Integer> steps) {
    List<State> seen = new ArrayList<>();
    int now = -1;
    for (int step : steps) {
      while (now + 1 < history.size() && history.get(now + 1).step() < step) {
        now++;
      }
      if (now >= 0) {
        add(seen, history.get(now));
      }
    }
    return seen;
  }

  private static Followed follow(
      ProgramRun run, List<State> history, List<Integer> clock, List<Stage> ends) {
    List<State> rests = seen(history, clock);
    if (run.isWhole() && !rests.isEmpty()) {
      add(rests, history.get(history.size() - 1));
    }
    int agreed = 0;
    while (agreed < Math.min(rests.size(), ends.size())
        && rests.get(agreed).cells().equals(ends.get(agreed).cells())) {
      agreed++;
    }
    return new Followed(history, rests, agreed, agreed == ends.size() && agreed == rests.size());
  }

  private static void add(List<State> states, State state) {
    if (states.isEmpty() || !states.get(states.size() - 1).cells().equals(state.cells())) {
      states.add(state);
    }
  }

  /** A turn that ends where it began cannot be seen. */
  private static List<Stage> ends(Game game) {
    List<Stage> ends = game.turnEnds();
    return IntStream.range(0, ends.size())
        .filter(i -> i == 0 || !ends.get(i).cells().equals(ends.get(i - 1).cells()))
        .mapToObj(ends::get)
        .toList();
  }
}
