package blockfall.internal.locate;

import blockfall.grid.Cell;
import blockfall.grid.Grid;
import blockfall.internal.locate.BoardRules.Stage;
import blockfall.internal.locate.FoundBoard.State;
import blockfall.internal.locate.ProgramRun.Place;
import blockfall.internal.locate.ProgramRun.Snapshot;
import blockfall.internal.record.Playback.ArrayView;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/**
 * Finds one board, by trying every array under every layout on a run of the calibration input.
 *
 * @param stages the board on that input, by the rules
 */
record BoardSearch(ProgramRun run, List<Stage> stages, boolean letters) {
  /** Returns the view that agrees with the rules, or else the nearest that is surely the board. */
  Optional<FoundBoard> find() {
    Grid start = stages.get(0).grid();
    Grid end = stages.get(stages.size() - 1).grid();
    List<FoundBoard> faulty = new ArrayList<>(); // the fault may show even on this input
    for (Map.Entry<Place, List<Snapshot>> place : run.places.entrySet()) {
      for (Layout layout : place.getKey().life() < 2 ? Layout.all() : List.<Layout>of()) {
        Optional<FoundBoard> board =
            (letters
                    ? withLetters(layout, place.getValue(), start)
                    : withTiles(layout, place.getValue(), end))
                .map(keyed -> new FoundBoard(place.getKey(), keyed, letters));
        List<Grid> seen = board.map(this::seen).orElse(List.of());
        if (seen.size() < 2) {
          continue;
        }
        if (seen.get(seen.size() - 1).equals(end)
            && (letters || stages.stream().skip(1).map(Stage::grid).allMatch(seen::contains))) {
          return board;
        } else if (letters || landsNearly(seen)) {
          faulty.add(board.orElseThrow());
        }
      }
    }
    return faulty.stream()
        .max(
            Comparator.comparing((FoundBoard board) -> seen(board).contains(stages.get(1).grid()))
                .thenComparingInt(board -> letters ? seen(board).size() : 0));
  }

  private List<Grid> seen(FoundBoard board) {
    return board.history(run, stages.get(0).grid()).stream().map(State::grid).toList();
  }

  /**
   * Tells whether the right columns come into use in the right order, and the first tile stops at
   * the wall or just short of it.
   */
  private boolean landsNearly(List<Grid> seen) {
    Grid first = stages.get(1).grid();
    return columnsInTurn(seen).equals(columnsInTurn(stages.stream().map(Stage::grid).toList()))
        && (seen.contains(first)
            || seen.stream()
                .anyMatch(grid -> grid.tiles() == first.tiles() && grid.shifted(1).equals(first)));
  }

  private static List<Set<Integer>> columnsInTurn(List<Grid> grids) {
    return grids.stream()
        .map(grid -> grid.cells().stream().map(Cell::column).collect(Collectors.toSet()))
        .distinct()
        .toList();
  }

  /**
   * The cell beside the wall that stays empty shows the empty mark. An array that never changes its
   * size must have room for the whole board.
   */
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
    boolean grows =
        snapshots.stream()
            .map(Snapshot::array)
            .anyMatch(
                array -> array.height() != last.height() || array.columns() != last.columns());
    boolean fits =
        layout.cell(last, end, 0, 0) != null
            && layout.cell(last, end, wall, end.columns() - 1) != null;
    Grid tiles = keyed.tiles(last, end);
    return Optional.of(keyed)
        .filter(
            unused ->
                fits
                    ? tiles.tiles() > 0 && tiles.tiles() <= end.tiles()
                    : grows && tiles.equals(end));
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
