package blockfall.internal.locate;

import blockfall.internal.locate.ProgramRun.Place;
import blockfall.internal.locate.ProgramRun.Snapshot;
import blockfall.internal.record.ArrayView;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * One way to read a board out of a program's variable.
 *
 * @param key the empty mark, if a tile may be any other value; else what is added to a tile's code
 */
record View(Place place, Layout layout, long key) {
  /** The board just after a step that changed it. */
  record State(int step, List<List<String>> cells) {}

  /** As they are; A as 1 or as 0; in lower case; digits as letters. */
  private static final List<Long> OFFSETS = List.of(0L, 1L - 'A', 0L - 'A', 32L, (long) '0');

  /** Returns the views in which a run shows, at some time, the board after a game's first turn. */
  static List<View> candidates(ProgramRun run, Game game) {
    List<List<String>> wanted = game.turnEnds().get(1).cells();
    Map<Long, String> tiles = tiles(game);
    List<View> views = new ArrayList<>();
    for (Place place : run.places.keySet().stream().filter(one -> one.life() < 2).toList()) {
      List<ArrayView> arrays = run.history(place).stream().map(Snapshot::array).toList();
      Stream<Long> values =
          arrays.get(arrays.size() - 1).rows().stream().flatMap(row -> row.cells().stream());
      List<Long> marks = Stream.concat(Stream.of(0L), values).distinct().limit(4).toList();
      for (Layout layout : Layout.all()) {
        for (long key : game.anyTile() ? marks : OFFSETS) {
          View view = new View(place, layout, key);
          if (arrays.stream().anyMatch(array -> view.shows(array, game, tiles, wanted))
              && view.hasRoom(arrays, wanted.size(), wanted.get(0).size())) {
            views.add(view);
          }
        }
      }
    }
    return views;
  }

  /** Returns each state of the board, from the moment when it first holds the start. */
  List<State> history(ProgramRun run, Game game) {
    List<List<String>> start = game.stages().get(0).cells();
    Map<Long, String> tiles = tiles(game);
    List<State> states = new ArrayList<>();
    for (Snapshot snapshot : run.history(place)) {
      List<List<String>> cells = new ArrayList<>();
      for (int row = 0; row < start.size(); row++) {
        cells.add(new ArrayList<>());
        for (int column = 0; column < start.get(0).size(); column++) {
          cells.get(row).add(read(snapshot.array(), game, tiles, row, column));
        }
      }
      if (states.isEmpty()
          ? cells.equals(start)
          : !cells.equals(states.get(states.size() - 1).cells())) {
        states.add(new State(snapshot.step(), cells));
      }
    }
    return states;
  }

  /** Looks from the bottom up, where the tiles are, since nearly every view is wrong. */
  private boolean shows(
      ArrayView array, Game game, Map<Long, String> tiles, List<List<String>> cells) {
    for (int row = cells.size() - 1; row >= 0; row--) {
      for (int column = 0; column < cells.get(row).size(); column++) {
        if (!cells.get(row).get(column).equals(read(array, game, tiles, row, column))) {
          return false;
        }
      }
    }
    return true;
  }

  /** An array that never changes its size must have room for the whole board. */
  private boolean hasRoom(List<ArrayView> arrays, int rows, int columns) {
    ArrayView last = arrays.get(arrays.size() - 1);
    return arrays.stream()
            .anyMatch(one -> one.height() != last.height() || one.columns() != last.columns())
        || (layout.cell(last, rows, columns, 0, 0) != null
            && layout.cell(last, rows, columns, rows - 1, columns - 1) != null);
  }

  /** Whatever is no tile of this game is taken for an empty mark. */
  private String read(ArrayView array, Game game, Map<Long, String> tiles, int row, int column) {
    List<List<String>> shape = game.stages().get(0).cells();
    @Nullable Long value = layout.cell(array, shape.size(), shape.get(0).size(), row, column);
    if (value == null) {
      return game.empty();
    }
    return game.anyTile()
        ? (value == key ? game.empty() : "1")
        : tiles.getOrDefault(value - key, game.empty());
  }

  private static Map<Long, String> tiles(Game game) {
    Map<Long, String> tiles = new HashMap<>();
    for (Game.Stage stage : game.stages()) {
      for (String tile : stage.cells().stream().flatMap(List::stream).distinct().toList()) {
        tiles.put(tile.matches("-?\\d{1,18}") ? Long.parseLong(tile) : tile.charAt(0), tile);
      }
    }
    return tiles;
  }
}
