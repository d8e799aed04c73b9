package blockfall.internal.live;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import blockfall.grid.Cell;
import blockfall.grid.Grid;
import blockfall.grid.Trace;
import blockfall.internal.draw.Scene;
import blockfall.internal.films.Scenes;
import blockfall.internal.films.TraceFilms;
import blockfall.monomino.Block;
import blockfall.monomino.Monomino;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.BiFunction;
import org.jspecify.annotations.Nullable;

/** Monominodomino by mouse. The learner's arrays are green and blue, both upright. */
public final class MonominoPlay extends GamePlay<Monomino, int[][][]> {
  private static final List<String> TYPES = List.of("1 ■ single", "2 ■■ flat", "3 ▮ upright");
  private static final int MOST_AT_RANDOM = 20;

  private final @Nullable BiFunction<int[][][], Block, Integer> own;
  private final List<Block> blocks = new ArrayList<>();
  private final int red;
  private int type = 1;
  private @Nullable Cell pointer;

  /** Starts from a position. The learner's code, if any, plays a block and returns its points. */
  public MonominoPlay(Monomino start, @Nullable BiFunction<int[][][], Block, Integer> own) {
    super(start, Monomino::score, own != null);
    this.own = own;
    red = start.green().width();
  }

  @Override
  void controls(View view) {
    blocks.subList(moves.size(), blocks.size()).clear();
    for (int i = 1; i <= TYPES.size(); i++) {
      int chosen = i;
      view.choice(TYPES.get(i - 1), "" + i, type == i, () -> type = chosen);
    }
    view.help("Choose a block, and click red.")
        .on(Action.POINT, cell -> pointer = cell)
        .on(Action.CLICK, cell -> blockAt(cell).ifPresent(this::play))
        .button("Random", "r", !isStopped(), () -> playAtRandom(1))
        .text(
            start.tiles() == 0 ? "The blocks so far, as input" : "The blocks since this position",
            blocks.size() + blocks.stream().map(block -> "\n" + block).collect(joining()));
    if (own != null) {
      view.button(MOST_AT_RANDOM + " random", "", !isStopped(), () -> playAtRandom(MOST_AT_RANDOM));
    }
  }

  @Override
  Optional<Scene> preview() {
    return Optional.ofNullable(pointer)
        .flatMap(this::blockAt)
        .map(block -> now().trace(List.of(block)).steps().get(0))
        .map(TraceFilms::preview);
  }

  /** A domino that would leave red is moved back into it. */
  private Optional<Block> blockAt(Cell cell) {
    int row = Math.min(cell.row(), type == 3 ? red - 2 : red);
    int column = Math.min(cell.column(), type == 2 ? red - 2 : red);
    return Math.min(row, column) >= 0 && Math.max(cell.row(), cell.column()) < red
        ? Optional.of(new Block(type, row, column))
        : Optional.empty();
  }

  private void playAtRandom(int count) {
    for (int i = 0; i < count; i++) {
      play(Block.random(random, red));
    }
  }

  private void play(Block block) {
    if (!isStopped()) {
      pointer = null;
      blocks.add(block);
      int number = blocks.size();
      // A trace counts its blocks from 1, so it has to begin at the start.
      Trace<Monomino> turn = start.trace(blocks).turns(number, number);
      String name = "Block " + number + " (" + block + ")";
      play(new Move<>(name, turn.end(), arrays -> requireNonNull(own).apply(arrays, block)), turn);
    }
  }

  @Override
  int[][][] arrays(Monomino game) {
    return new int[][][] {game.green().grid().toInts(), game.blue().transposed().grid().toInts()};
  }

  @Override
  char[][] marks(int[][][] arrays) {
    char[][] marks = Grid.empty(start.grid().rows(), start.grid().columns()).toChars();
    for (int line = 0; line < start.green().depth(); line++) {
      for (int across = 0; across < red; across++) {
        marks[red + line][across] = mark(arrays[0][line], across);
        marks[across][red + line] = mark(arrays[1][line], across);
      }
    }
    return marks;
  }

  /** A row may have been replaced by anything. */
  private char mark(int @Nullable [] line, int across) {
    return line == null || line.length != red ? '?' : line[across] == 0 ? Grid.EMPTY : '#';
  }

  @Override
  Scene scene(char[][] marks, int score) {
    return Scenes.of(start, Grid.of(marks), score);
  }
}
