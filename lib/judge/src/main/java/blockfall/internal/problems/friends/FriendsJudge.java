package blockfall.internal.problems.friends;

import blockfall.friends.Friends;
import blockfall.grid.Grid;
import blockfall.grid.Trace;
import blockfall.input.Input;
import blockfall.input.Samples;
import blockfall.internal.Words;
import blockfall.internal.draw.Look;
import blockfall.internal.films.TraceFilms;
import blockfall.internal.locate.Game;
import blockfall.internal.problems.Judge;
import blockfall.internal.problems.Mistake;
import blockfall.internal.report.RightGame;
import blockfall.internal.search.Trials;
import blockfall.internal.task.Seeded;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.random.RandomGenerator;
import java.util.stream.IntStream;

/** Boards of Friends 4 Block, of up to so many cells a side, to try a solution on. */
public record FriendsJudge(int largest) implements Judge<Grid> {
  /** The longest side that the judge gives. */
  public static final int LARGEST = 30;

  private static final List<String> CORNERS =
      List.of(
          "AB CD", // nothing matches
          "AA AA",
          "AA AB", // three of four, with each corner as the odd one
          "AA BA",
          "AB AA",
          "BA AA",
          "AAA AAA", // overlaps, across, down and by one corner
          "AA AA AA",
          "AAB AAA CAA",
          "ABC DEE FEE", // the last row and column
          "AAAA BCAB", // connected, but no square
          "BB AA AA BB", // a cascade through the same place
          "CCE ECE EEC EEC", // the top row has to fall
          "AA AA BB BB AA", // a match in the top row must leave nothing behind
          "BB AA AA AA CC CC BB", // a long fall through two gaps
          "DD BB AA AA BB DD",
          "CAB CAA DAA DBB",
          "BC AA AA DE FF FF BC", // the order of what falls
          "AABBCCDDEEFFGGHHIIJJKKLLMM AABBCCDDEEFFGGHHIIJJKKLLMM",
          "NNOOPPQQRRSSTTUUVVWWXXYYZZ NNOOPPQQRRSSTTUUVVWWXXYYZZ",
          "AA BB CC DD EE FF GG HH II JJ KK LL MM NN OO OO NN MM LL KK JJ II HH GG FF EE DD CC BB"
              + " AA",
          "BB " + "AA ".repeat(LARGEST - 2) + "BB", // the longest fall
          "CZE DZF "
              + "EFZ FEZ "
              + "CDC DCD ".repeat(LARGEST / 2 - 3)
              + "AAC AAD", // the tallest pile
          ("Z".repeat(LARGEST) + " ").repeat(LARGEST));

  @Override
  public List<Grid> samples() {
    return List.of(Samples.friends(1).grid(), Samples.friends(2).grid());
  }

  @Override
  public List<Grid> chosen() {
    List<Grid> boards = new ArrayList<>(samples());
    CORNERS.forEach(rows -> boards.add(Input.friends(rows).grid()));
    boards.add(BusyBoards.cascade(new Seeded(0, 0), LARGEST, LARGEST)); // a very long cascade
    return boards;
  }

  @Override
  public Grid random(RandomGenerator random, double growth) {
    int side = (int) Math.min(largest, 4 + 1.25 * largest * growth * growth);
    int shape = growth > 0.97 ? 0 : random.nextInt(4); // square, wide, tall or any
    int rows = shape % 2 == 0 ? side : 2 + random.nextInt(side - 1);
    int columns = shape < 2 ? side : 2 + random.nextInt(side - 1);
    return BusyBoards.board(random, rows, columns);
  }

  @Override
  public List<Supplier<Grid>> smaller(Grid board) {
    List<Supplier<Grid>> smaller = new ArrayList<>();
    int columns = board.columns();
    for (int cut = Math.max(board.rows(), columns) / 2; cut > 0; cut /= 2) {
      int length = cut;
      int stride = length == 2 ? 1 : length; // a square can start at any row or column
      for (int at = 0; at + length <= columns && columns - length >= 2; at += stride) {
        int from = at;
        smaller.add(() -> withoutRows(board.transposed(), from, length).transposed());
      }
      for (int at = 0; at + length <= board.rows() && board.rows() - length >= 2; at += stride) {
        int from = at;
        smaller.add(() -> withoutRows(board, from, length));
      }
    }
    // Plainer letters: the earliest one that is not in use takes the place of a later one.
    String text = board.toString();
    int unused = IntStream.range('A', 'Z').filter(c -> text.indexOf(c) < 0).findFirst().orElse('Z');
    for (int letter : text.chars().distinct().filter(c -> c > unused).toArray()) {
      smaller.add(() -> Grid.parse(text.replace((char) letter, (char) unused)));
    }
    return smaller;
  }

  @Override
  public double bulk(Grid board) {
    return (double) board.rows() * board.columns() / (LARGEST * LARGEST);
  }

  @Override
  public String text(Grid board) {
    return board.rows() + " " + board.columns() + "\n" + board + "\n";
  }

  @Override
  public String answer(Grid board) {
    return Integer.toString(Friends.of(board).play().removed());
  }

  @Override
  public String size(Grid board) {
    return Words.count(board.rows(), "row") + " of " + board.columns();
  }

  @Override
  public boolean takesFunction() {
    return true;
  }

  @Override
  public List<Mistake<Grid>> mistakes() {
    return FriendsMistakes.ALL;
  }

  @Override
  public Optional<Mistake<Grid>> otherMistake(Trials<Grid> trials, Grid failing) {
    return FriendsMistakes.byShape(trials, failing);
  }

  @Override
  public Grid near(Grid board, RandomGenerator random) {
    int rows = Math.min(LARGEST, board.rows() + random.nextInt(3));
    int columns = Math.min(LARGEST, board.columns() + random.nextInt(3));
    return BusyBoards.board(random, rows, columns)
        .with(board, 0, random.nextInt(columns - board.columns() + 1));
  }

  @Override
  public RightGame play(Grid board) {
    Trace<Friends> trace = Friends.of(board).trace();
    List<Game.Stage> stages = Game.stages(trace, game -> game.grid().toString());
    return new RightGame(
        List.of(new Game("the board", "round", stages, ".", false)),
        Look.COURSE,
        () -> TraceFilms.forPlayer(trace));
  }

  /** In the second, nothing falls. Both avoid the letters that people take for an empty mark. */
  @Override
  public List<Grid> plain(Grid failing, List<Grid> passed) {
    return List.of(
        Grid.parse("BCDE\nFGHI\nJTTK\nLTTM\nNPQR"), Grid.parse("BTTCS\nFTTIU\nJDEKV\nLGHMW"));
  }

  private static Grid withoutRows(Grid board, int from, int count) {
    List<char[]> rows = new ArrayList<>(List.of(board.toChars()));
    rows.subList(from, from + count).clear();
    return Grid.of(rows.toArray(char[][]::new));
  }
}
