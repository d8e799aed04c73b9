package blockfall.check;

import static java.util.Objects.requireNonNull;

import blockfall.check.Verdict.Status;
import blockfall.friends.Friends;
import blockfall.grid.Grid;
import blockfall.grid.Trace;
import blockfall.input.Input;
import blockfall.input.Samples;
import blockfall.internal.Seeded;
import blockfall.internal.Words;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.random.RandomGenerator;
import java.util.stream.IntStream;

/** Boards of Friends 4 Block to try a solution on. */
final class Boards implements Puzzle<Grid> {
  static final int LARGEST = 30;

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
          "BB AA AA AA CC CC BB", // a long fall through two gaps
          "DD BB AA AA BB DD",
          "CAB CAA DAA DBB",
          "BC AA AA DE FF FF BC", // the order of what falls
          "AABBCCDDEEFFGGHHIIJJKKLLMM AABBCCDDEEFFGGHHIIJJKKLLMM",
          "NNOOPPQQRRSSTTUUVVWWXXYYZZ NNOOPPQQRRSSTTUUVVWWXXYYZZ",
          "AA BB CC DD EE FF GG HH II JJ KK LL MM NN OO OO NN MM LL KK JJ II HH GG FF EE DD CC BB"
              + " AA",
          ("Z".repeat(LARGEST) + " ").repeat(LARGEST));

  private final int largest;

  Boards(int largest) {
    this.largest = largest;
  }

  @Override
  public List<Grid> samples() {
    return List.of(Samples.friends(1).grid(), Samples.friends(2).grid());
  }

  @Override
  public List<Grid> chosen() {
    List<Grid> boards = new ArrayList<>(samples());
    CORNERS.forEach(rows -> boards.add(Input.friends(rows).grid()));
    boards.add(Dealer.cascade(new Seeded(0, 0), LARGEST, LARGEST)); // a very long cascade
    return boards;
  }

  @Override
  public Grid random(RandomGenerator random, double growth) {
    int side = (int) Math.min(largest, 4 + 1.25 * largest * growth * growth);
    int shape = growth > 0.97 ? 0 : random.nextInt(4); // square, wide, tall or any
    int rows = shape % 2 == 0 ? side : 2 + random.nextInt(side - 1);
    int columns = shape < 2 ? side : 2 + random.nextInt(side - 1);
    return Dealer.board(random, rows, columns);
  }

  @Override
  public Grid near(Grid board, RandomGenerator random) {
    int rows = Math.min(largest, board.rows() + random.nextInt(3));
    int columns = Math.min(largest, board.columns() + random.nextInt(3));
    return Dealer.board(random, rows, columns)
        .with(board, 0, random.nextInt(columns - board.columns() + 1));
  }

  @Override
  public List<Supplier<Grid>> smaller(Grid board) {
    List<Supplier<Grid>> smaller = new ArrayList<>();
    for (int cut = Math.max(board.rows(), board.columns()) / 2; cut > 0; cut /= 2) {
      int length = cut;
      int stride = length == 2 ? 1 : length; // a square can start at any row or column
      for (int at = 0;
          at + length <= board.columns() && board.columns() - length >= 2;
          at += stride) {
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
    int unused =
        IntStream.rangeClosed('A', 'Z')
            .filter(letter -> text.indexOf(letter) < 0)
            .findFirst()
            .orElse('Z');
    text.chars()
        .distinct()
        .filter(letter -> letter > unused)
        .forEach(
            letter -> smaller.add(() -> Grid.parse(text.replace((char) letter, (char) unused))));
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
  public Trace<?> trace(Grid board) {
    return Friends.of(board).trace();
  }

  @Override
  public String turnName() {
    return "round";
  }

  @Override
  public Clue clue(Grid board, Attempt attempt, boolean smallest) {
    List<Variant.Moment> rounds = rightRun(board).moments();
    if (rounds.isEmpty()) {
      return new Clue(0, "Nothing matches on this board.");
    }
    if (!attempt.answer().matches("\\d{1,9}")) {
      return new Clue(1, "Here is the first round.");
    }
    int counted = Integer.parseInt(attempt.answer());
    for (int round = 1; round <= rounds.size(); round++) {
      if (rounds.get(round - 1).score() > counted) {
        return new Clue(
            round,
            "By the end of round "
                + round
                + ", "
                + rounds.get(round - 1).score()
                + " tiles are gone, which is more than your whole answer. So the fault is in this"
                + " round or before it.");
      }
    }
    return new Clue(
        rounds.size(),
        "Nothing matches after round " + rounds.size() + ", yet your answer counts more.");
  }

  @Override
  public List<Variant<Grid>> variants() {
    return WrongFriends.variants();
  }

  @Override
  public Variant.Run rightRun(Grid board) {
    return new WrongFriends().play(board);
  }

  /**
   * Any loop can have m for n, so that mistake is known by its shape: right on every square board,
   * and wrong on most tall boards or on most wide ones, whatever their size.
   */
  @Override
  public Optional<Mistake> otherMistake(Hunt<Grid> hunt, Grid failing, long seed) {
    RandomGenerator random = new Seeded(seed, Long.MIN_VALUE);
    boolean tall = failing.rows() > failing.columns();
    List<Grid> squares = new ArrayList<>();
    List<Grid> oblongs = new ArrayList<>();
    for (int side = 2; side <= largest; side++) {
      squares.add(Dealer.board(random, side, side));
      if (side % 2 == 0 && side > 5) {
        oblongs.add(
            tall ? Dealer.board(random, side, side / 2) : Dealer.board(random, side / 2, side));
      }
    }
    // The failing board, padded to a square, must pass too. Otherwise its shape is not the cause.
    int side = Math.max(failing.rows(), failing.columns());
    for (int i = 0; i < 4; i++) {
      squares.add(
          0,
          Dealer.board(random, side, side)
              .with(failing, i % 2 * (side - failing.rows()), i % 2 * (side - failing.columns())));
    }
    squares.addAll(
        hunt.seen().keySet().stream().filter(board -> board.rows() == board.columns()).toList());
    boolean fits =
        failing.rows() != failing.columns()
            && hunt.confirm(squares, board -> false, (board, attempt) -> attempt.passed())
            && hunt.confirm(
                oblongs, board -> false, (board, attempt) -> attempt.status() != Status.TIME_OUT)
            && oblongs.stream()
                    .filter(board -> !requireNonNull(hunt.seen().get(board)).passed())
                    .count()
                > oblongs.size() * 2L / 3;
    return fits ? Optional.of(Mistake.SIDES_SWAPPED) : Optional.empty();
  }

  private static Grid withoutRows(Grid board, int from, int count) {
    char[][] rows = board.toChars();
    return Grid.of(
        IntStream.range(0, rows.length)
            .filter(row -> row < from || row >= from + count)
            .mapToObj(row -> rows[row])
            .toArray(char[][]::new));
  }
}
