package blockfall.internal.locate;

import blockfall.grid.Grid;
import blockfall.internal.locate.BoardRules.Stage;
import blockfall.internal.locate.ProgramRun.Place;
import blockfall.internal.locate.ProgramRun.Snapshot;
import blockfall.internal.record.Contents;
import blockfall.internal.record.Playback.ArrayView;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;

/** Where a program keeps one board, and how. */
record FoundBoard(Place place, Layout layout, boolean letters) {
  /** The board just after a step that changed it. */
  record State(int step, Grid grid, ArrayView array) {}

  /**
   * Tries every array under every layout on a run of the calibration input, and keeps the one that
   * agrees with the rules.
   */
  static Optional<FoundBoard> in(ProgramRun run, List<Stage> stages, boolean letters) {
    Grid end = stages.get(stages.size() - 1).grid();
    List<FoundBoard> changing = new ArrayList<>();
    for (Map.Entry<Place, List<Snapshot>> place : run.places.entrySet()) {
      for (Layout layout : place.getKey().life() < 2 ? Layout.all() : List.<Layout>of()) {
        Optional<FoundBoard> board =
            (letters
                    ? withLetters(layout, place.getValue(), stages.get(0).grid())
                    : withTiles(layout, place.getValue(), end))
                .map(keyed -> new FoundBoard(place.getKey(), keyed, letters));
        List<Grid> seen =
            board
                .map(
                    found ->
                        found.history(run, stages.get(0).grid()).stream().map(State::grid).toList())
                .orElse(List.of());
        if (seen.size() > 1
            && seen.get(seen.size() - 1).equals(end)
            && (letters || stages.stream().skip(1).map(Stage::grid).allMatch(seen::contains))) {
          return board;
        } else if (seen.size() > 1 && letters) {
          changing.add(board.orElseThrow()); // its fault may show even here
        }
      }
    }
    return changing.stream()
        .max(Comparator.comparingInt(board -> board.history(run, stages.get(0).grid()).size()));
  }

  /** Returns each state of the board, from the moment when it first holds the start. */
  List<State> history(ProgramRun run, Grid start) {
    List<State> states = new ArrayList<>();
    for (Snapshot snapshot : run.places.getOrDefault(place, List.of())) {
      Grid grid = read(snapshot.array(), start);
      if (states.isEmpty()
          ? grid.equals(start)
          : !grid.equals(states.get(states.size() - 1).grid())) {
        states.add(new State(snapshot.step(), grid, snapshot.array()));
      }
    }
    return states;
  }

  /**
   * The same, with the boards that methods build and hand back before the variable gets one. In
   * {@code green = drop(clear(green))}, the variable alone would show two phases as one.
   */
  List<State> withResults(ProgramRun run, List<State> history, Grid start) {
    List<State> states = new ArrayList<>(history.subList(0, Math.min(1, history.size())));
    for (int i = 1; i < history.size(); i++) {
      State state = history.get(i);
      int depth = run.steps.get(state.step()).depth();
      int from = state.step();
      while (state.array().id() != history.get(i - 1).array().id()
          && from > history.get(i - 1).step() + 1
          && (run.steps.get(from - 1).depth() > depth
              || run.line(from - 1).equals(run.line(state.step())))) {
        from--;
      }
      for (Snapshot result : run.results) {
        if (from <= result.step()
            && result.step() < state.step()
            && result.array().height() == state.array().height()
            && result.array().rows().stream()
                .map(Contents::kind)
                .toList()
                .equals(state.array().rows().stream().map(Contents::kind).toList())) {
          add(
              states,
              new State(lastWrite(run, result), read(result.array(), start), result.array()),
              false);
        }
      }
      add(states, state, true);
    }
    return states;
  }

  private static void add(List<State> states, State state, boolean mayBeEmpty) {
    State last = states.get(states.size() - 1);
    if (!state.grid().equals(last.grid())
        && state.step() > last.step()
        && (mayBeEmpty || state.grid().tiles() > 0)) {
      states.add(state);
    }
  }

  private static int lastWrite(ProgramRun run, Snapshot result) {
    for (int step = result.step(); step >= run.startOfCall(result.step()); step--) {
      Set<Integer> changed = run.steps.get(step).changed().keySet();
      if (changed.contains(result.array().id())
          || result.array().rowIds().stream().anyMatch(changed::contains)) {
        return step;
      }
    }
    return result.step();
  }

  private Grid read(ArrayView array, Grid start) {
    return letters ? layout.letters(array, start) : layout.tiles(array, start);
  }

  /** The cell beside the wall that stays empty shows the empty mark. */
  private static Optional<Layout> withTiles(Layout layout, List<Snapshot> snapshots, Grid end) {
    ArrayView last = snapshots.get(snapshots.size() - 1).array();
    int wall = end.rows() - 1;
    int gap =
        IntStream.range(0, end.columns())
            .filter(column -> end.isEmpty(wall, column))
            .findFirst()
            .orElseThrow();
    Layout keyed =
        layout.withKey(Objects.requireNonNullElse(layout.cell(last, end, wall, gap), 0L));
    return Optional.of(keyed).filter(found -> found.tiles(last, end).equals(end));
  }

  /** A letter may be kept as a number, such as 1 for A. */
  private static Optional<Layout> withLetters(Layout layout, List<Snapshot> snapshots, Grid start) {
    for (Snapshot snapshot : snapshots) {
      Long first = layout.cell(snapshot.array(), start, 0, 0);
      Long second = layout.cell(snapshot.array(), start, 0, 1);
      if (first != null && second != null && second - first == start.at(0, 1) - start.at(0, 0)) {
        Layout keyed = layout.withKey(first - start.at(0, 0));
        if (keyed.letters(snapshot.array(), start).equals(start)) {
          return Optional.of(keyed);
        }
      }
    }
    return Optional.empty();
  }
}
