package blockfall.monomino;

import blockfall.grid.Gravity;
import blockfall.grid.Grid;
import blockfall.grid.Trace;
import blockfall.internal.Require;
import java.util.List;

/**
 * A game of Monominodomino as an immutable value: the green board, the blue board and the score.
 *
 * <pre>{@code
 * Monomino game = Monomino.empty().play(Samples.blocks(7));
 * game.score(); // 2
 * game.tiles(); // 15
 *
 * // Baekjoon 19235 is the same game with another gravity.
 * Monomino.empty().withGravity(Gravity.PIECES).play(Samples.blocks(7)).score(); // 3
 * }</pre>
 *
 * <p>A block costs time in proportion to the area of a board.
 *
 * @param green the board below red
 * @param blue the board to the right of red
 * @param score the number of full lines deleted so far: the judge's first line
 */
public record Monomino(Board green, Board blue, int score) {
  /** Refuses two boards that do not belong together. */
  public Monomino {
    Require.that(!green.isBlue() && blue.isBlue(), "Expected a green board, and then a blue one.");
    if (green.width() != blue.width() || green.depth() != blue.depth()) {
      throw Require.refusal(
          "Green is %d wide and %d deep, so blue needs that many rows and columns, but it has %d"
              + " and %d.",
          green.width(), green.depth(), blue.width(), blue.depth());
    }
    if (green.lightDepth() != blue.lightDepth()) {
      throw Require.refusal(
          "Green's light zone is %d deep, but blue's is %d. Expected the same on both.",
          green.lightDepth(), blue.lightDepth());
    }
  }

  /** Returns the start of the judge's game. */
  public static Monomino empty() {
    return empty(4, 6, 2);
  }

  /** Returns the start of a game on boards of another size. The depth includes the light zone. */
  public static Monomino empty(int width, int depth, int lightDepth) {
    Board green = Board.empty(width, depth, lightDepth);
    return new Monomino(green, green.transposed(), 0);
  }

  /** Reads a game as {@link #toString} prints it. Red and the score may be left out. */
  public static Monomino parse(String text) {
    return BoardText.parseGame(text);
  }

  /** Returns this game under another gravity. 20061 has LINES, and 19235 has PIECES. */
  public Monomino withGravity(Gravity gravity) {
    return new Monomino(green.withGravity(gravity), blue.withGravity(gravity), score);
  }

  /** Returns this game with other tiles on green and blue, which lie as in {@link #grid}. */
  public Monomino withGrid(Grid tiles) {
    int red = green.width();
    return new Monomino(
        green.withGrid(tiles.part(red, 0, green.depth(), red)),
        blue.withGrid(tiles.part(0, red, red, blue.depth())),
        score);
  }

  /** Slides a block down into green and right into blue. */
  public Monomino move(Block block) {
    return new Monomino(green.move(block), blue.move(block), score);
  }

  /** Empties every full line, for a point each. */
  public Monomino delete() {
    int points = green.fullLines().size() + blue.fullLines().size();
    return new Monomino(green.delete(), blue.delete(), score + points);
  }

  /** Lets the tiles on each board fall toward its wall. */
  public Monomino gravity() {
    return new Monomino(green.gravity(), blue.gravity(), score);
  }

  /** Empties both light zones by dropping lines at the walls, for no points. */
  public Monomino lightZone() {
    return new Monomino(green.lightZone(), blue.lightZone(), score);
  }

  /** Plays one block through all the phases. */
  public Monomino play(Block block) {
    Turn onGreen = green.turn(block);
    Turn onBlue = blue.turn(block);
    return new Monomino(
        onGreen.after(), onBlue.after(), score + onGreen.points() + onBlue.points());
  }

  /** Plays the blocks in order. */
  public Monomino play(Iterable<Block> blocks) {
    Monomino game = this;
    for (Block block : blocks) {
      Require.notInterrupted();
      game = game.play(block);
    }
    return game;
  }

  /** Plays the blocks and keeps every step. The steps name cells as {@link #grid} does. */
  public Trace<Monomino> trace(List<Block> blocks) {
    return Narrator.trace(this, blocks);
  }

  /** Counts the tiles on both boards: the judge's second line. */
  public int tiles() {
    return green.tiles() + blue.tiles();
  }

  /** Returns the whole L on one square grid, with red in its top left corner. */
  public Grid grid() {
    int red = green.width();
    int side = red + green.depth();
    return Grid.empty(side, side).with(green.grid(), red, 0).with(blue.grid(), 0, red);
  }

  /** Returns the text that {@link #parse} reads. It does not record the gravity. */
  @Override
  public String toString() {
    return BoardText.print(this);
  }
}
