package blockfall.internal.films;

import blockfall.grid.Grid;
import blockfall.grid.Phase;
import blockfall.internal.Words;
import blockfall.internal.draw.FilmAdapter;
import blockfall.internal.draw.Scene;
import blockfall.internal.draw.Scene.Area;
import blockfall.internal.draw.Scene.Color;
import blockfall.monomino.Board;
import blockfall.monomino.Monomino;

/** How a game of Monominodomino, or one of its boards, is drawn. */
public final class MonominoFilms implements FilmAdapter {
  /** Draws the whole L, with the score in its empty corner. */
  public static Scene of(Monomino game) {
    return of(game, game.grid(), game.score());
  }

  /** Draws a game's boards with anyone's tiles and score. */
  public static Scene of(Monomino game, Grid tiles, int score) {
    int red = game.green().width();
    String text = tiles.equals(game.grid()) ? game.toString() : tiles.toString();
    String count = Words.count(tiles.tiles(), "tile");
    return new Scene("The red, blue and green boards", text)
        .withArea(new Area(Color.RED, 0, 0, red, red, 0))
        .withArea(area(game.green(), red))
        .withArea(area(game.blue(), red))
        .withPieces(tiles)
        .withScore(new Scene.Score("Score", score, Scene.Place.CORNER, count));
  }

  /** Draws a board alone. */
  public static Scene of(Board board) {
    // A row left out by accident makes a smaller board, which is legal and must not go unseen.
    boolean odd = board.width() == 4 && board.depth() != 6;
    return new Scene(board.isBlue() ? "The blue board" : "The green board", board.toString())
        .withNote(odd ? board.depth() + " deep, not 6" : "")
        .withArea(area(board, 0))
        .withPieces(board.grid());
  }

  /** A board alone gets a strip of red before it, for a block to start from. */
  @Override
  public Scene scene(Object position) {
    if (position instanceof Board board) {
      return of(board)
          .withArea(
              board.isBlue()
                  ? new Area(Color.RED, 0, -2, board.width(), 2, 0)
                  : new Area(Color.RED, -2, 0, 2, board.width(), 0));
    }
    return of((Monomino) position);
  }

  @Override
  public Scene sceneAlone(Object position, Phase phase) {
    return position instanceof Board board && phase != Phase.MOVE ? of(board) : scene(position);
  }

  private static Area area(Board board, int offset) {
    return board.isBlue()
        ? new Area(Color.BLUE, 0, offset, board.width(), board.depth(), board.lightDepth())
        : new Area(Color.GREEN, offset, 0, board.depth(), board.width(), board.lightDepth());
  }
}
