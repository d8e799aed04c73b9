package blockfall.internal.problems.monomino;

import static java.util.stream.Collectors.joining;

import blockfall.grid.Gravity;
import blockfall.input.Input;
import blockfall.input.Samples;
import blockfall.internal.Words;
import blockfall.internal.draw.Look;
import blockfall.internal.films.TraceFilms;
import blockfall.internal.locate.Game;
import blockfall.internal.problems.Judge;
import blockfall.internal.problems.Mistake;
import blockfall.internal.report.RightGame;
import blockfall.monomino.Block;
import blockfall.monomino.Board;
import blockfall.monomino.Monomino;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.random.RandomGenerator;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Games of Monominodomino, of up to so many blocks, to try a solution on. */
public record MonominoJudge(Gravity gravity, int longest) implements Judge<List<Block>> {
  /** The most blocks that the judge gives. */
  public static final int LONGEST = 10_000;

  /** Each is aimed at green, and is also tried transposed, for blue. */
  private static final List<String> CORNERS =
      List.of(
          "1 0 0",
          "2 3 2", // the far corner
          "1 0 0 / 2 0 0 / 1 3 1", // a domino held by its left half, and a hole under it
          "1 0 3 / 2 1 2 / 2 3 0", // held by its right half; a full line above the wall
          "2 0 0 / 2 1 2", // one full line
          "3 0 0 / 2 2 1 / 1 3 3", // a full line on both boards in one turn
          "3 0 0 / 3 0 1 / 3 2 2 / 3 2 3",
          "1 0 0 / 1 0 0 / 1 0 0 / 1 0 0 / 1 0 0", // both light zones in one turn
          "2 0 0 / 2 1 0 / 3 2 2 / 3 0 3", // two at once
          "3 0 0 / 3 2 0 / 1 0 0", // one light line
          "3 0 0 / 3 0 0 / 3 0 0", // two light lines
          "3 1 2 / 3 0 2 / 3 2 2",
          // two dropped lines that differ from the next
          "2 0 0 / 1 1 0 / 2 2 0 / 2 3 1 / 3 0 2 / 1 0 0",
          "3 0 1 / 2 0 1 / 1 0 2 / 3 0 2",
          "3 0 0 / 2 0 0 / 3 0 1 / 3 0 2 / 1 0 2",
          "1 0 0 / 3 0 0 / 3 1 0 / 3 2 0 / 1 0 0 / 1 1 0 / 2 0 0", // a full line and a light line
          "1 2 0 / 2 0 0 / 2 2 0 / 3 0 0 / 3 2 0 / 1 0 0 / 2 1 0",
          "2 1 0 / 2 3 0 / 3 1 0 / 3 0 0 / 2 3 0 / 2 2 0",
          "2 0 0 / 2 1 0 / 3 1 0 / 2 0 0 / 3 2 0 / 2 1 0",
          "1 0 2 / 2 0 1 / 1 0 1 / 3 0 0 / 3 0 3 / 1 0 0", // holes that a piece could fall into
          "1 0 0 / 2 0 0 / 2 0 0 / 2 0 2 / 2 0 2",
          "2 0 0 / 1 0 0 / 2 0 0 / 2 0 2 / 2 0 2",
          "2 0 1 / 1 0 0 / 3 0 0 / 2 0 1 / 3 0 3", // two full lines, and a tile above them
          // two full lines above a hole
          "2 0 1 / 1 0 1 / 2 0 2 / 2 0 0 / 1 0 1 / 1 0 0 / 3 0 3 / 3 0 2");

  @Override
  public List<List<Block>> samples() {
    return IntStream.rangeClosed(1, 7).mapToObj(Samples::blocks).toList();
  }

  @Override
  public List<List<Block>> chosen() {
    Stream<List<Block>> corners =
        CORNERS.stream().map(Input::blocks).flatMap(game -> Stream.of(game, transposed(game)));
    return Stream.concat(samples().stream(), corners).distinct().toList();
  }

  @Override
  public List<Block> random(RandomGenerator random, double growth) {
    // Mostly short games, which are quick and shrink well. The last few are the longest allowed.
    double grown = 3 + 50 * growth + StrictMath.pow(longest, growth * growth * growth);
    int length = growth > 0.985 ? longest : (int) Math.min(longest, grown);
    int style = random.nextInt(5);
    int favorite = 1 + random.nextInt(3);
    int gap = random.nextInt(4);
    List<Block> blocks = new ArrayList<>();
    Monomino game = start();
    while (blocks.size() < length) {
      Block block = Block.random(random, 4);
      if (style == 1 && block.type() != favorite && random.nextInt(5) > 0) {
        continue; // mostly one type
      }
      if (style == 2
          && block.cells().stream().anyMatch(cell -> cell.row() == gap || cell.column() == gap)
          && random.nextInt(4) > 0) {
        continue; // a shaft stays open, so that lines fill several at a time
      }
      if (style == 3) { // careful play, for a high score
        Block other = Block.random(random, 4);
        block = merit(game.play(other)) > merit(game.play(block)) ? other : block;
        game = game.play(block);
      }
      blocks.add(block);
    }
    return blocks;
  }

  @Override
  public List<Supplier<List<Block>>> smaller(List<Block> blocks) {
    List<Supplier<List<Block>>> smaller = new ArrayList<>();
    int count = blocks.size();
    for (int cut = count / 2; cut > 0; cut /= 2) {
      int length = cut;
      for (int end = count; end - length >= 0; end -= length) {
        int from = end - length;
        smaller.add(() -> spliced(blocks, from, from + length));
      }
    }
    for (int i = 0; i < count; i++) {
      int at = i;
      if (at > 0) {
        smaller.add(() -> blocks.subList(0, at));
      }
      for (int j = at + 1; j < count && count > 2 && count <= 9; j++) {
        int other = j; // two blocks may only be able to go together
        smaller.add(() -> spliced(spliced(blocks, other, other + 1), at, at + 1));
      }
    }
    for (int i = 0; i < count; i++) {
      int at = i;
      Block block = blocks.get(at);
      for (Block plainer :
          List.of(
              new Block(1, block.row(), block.column()),
              new Block(block.type(), 0, block.column()),
              new Block(block.type(), block.row(), 0))) {
        if (!plainer.equals(block)) {
          smaller.add(() -> spliced(blocks, at, at + 1, plainer));
        }
      }
    }
    return smaller;
  }

  @Override
  public double bulk(List<Block> blocks) {
    return (double) blocks.size() / LONGEST;
  }

  @Override
  public String text(List<Block> blocks) {
    return blocks.size() + "\n" + blocks.stream().map(block -> block + "\n").collect(joining());
  }

  @Override
  public String answer(List<Block> blocks) {
    Monomino end = start().play(blocks);
    return end.score() + "\n" + end.tiles();
  }

  @Override
  public String size(List<Block> blocks) {
    return Words.count(blocks.size(), "block");
  }

  @Override
  public List<String> answerNames() {
    return List.of("score", "tiles");
  }

  @Override
  public Optional<Duration> timeLimit() {
    return gravity == Gravity.LINES ? Optional.of(Duration.ofSeconds(1)) : Optional.empty();
  }

  @Override
  public List<Mistake<List<Block>>> mistakes() {
    return new MonominoMistakes(gravity).all;
  }

  @Override
  public List<Block> near(List<Block> blocks, RandomGenerator random) {
    List<Block> longer = new ArrayList<>(random.nextBoolean() ? blocks : transposed(blocks));
    for (int more = random.nextInt(6); more > 0 && longer.size() < LONGEST; more--) {
      longer.add(Block.random(random, 4));
    }
    return longer;
  }

  @Override
  public RightGame play(List<Block> blocks) {
    Board green = Board.empty().withGravity(gravity);
    return new RightGame(
        List.of(game("green", green, blocks), game("blue", green.transposed(), blocks)),
        Look.COURSE,
        () -> TraceFilms.forPlayer(start().trace(blocks)));
  }

  @Override
  public List<List<Block>> plain(List<Block> failing, List<List<Block>> passed) {
    return List.of(Input.blocks("1 0 1 / 1 0 1 / 1 3 0 / 1 2 1"));
  }

  private static Game game(String name, Board start, List<Block> blocks) {
    Function<Board, String> text =
        board -> board.grid().unjoined().toString().replace('.', '0').replace('#', '1');
    return new Game(name, "block", Game.stages(start.trace(blocks), text), "0", true);
  }

  private Monomino start() {
    return Monomino.empty().withGravity(gravity);
  }

  private static int merit(Monomino game) {
    return 5 * game.score() + game.tiles();
  }

  private static List<Block> transposed(List<Block> blocks) {
    return blocks.stream().map(Block::transposed).toList();
  }

  private static List<Block> spliced(List<Block> blocks, int from, int to, Block... instead) {
    return Stream.of(blocks.subList(0, from), List.of(instead), blocks.subList(to, blocks.size()))
        .flatMap(List::stream)
        .toList();
  }
}
