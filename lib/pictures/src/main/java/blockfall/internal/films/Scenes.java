package blockfall.internal.films;

import blockfall.friends.Friends;
import blockfall.grid.Grid;
import blockfall.internal.Require;
import blockfall.internal.Words;
import blockfall.internal.draw.ArrayScenes;
import blockfall.internal.draw.LabelledArray;
import blockfall.internal.draw.Look;
import blockfall.internal.draw.Scene;
import blockfall.internal.draw.Scene.Area;
import blockfall.internal.draw.Scene.Color;
import blockfall.monomino.Board;
import blockfall.monomino.Monomino;
import org.jspecify.annotations.Nullable;

/** How each kind of position is drawn. */
public final class Scenes {
  private Scenes() {}

  /** Draws a game, a board, a grid or an array. */
  public static Scene of(@Nullable Object position, Look look) {
    if (position instanceof Monomino game) {
      return of(game, game.grid(), game.score());
    } else if (position instanceof Board board) {
      return of(board);
    } else if (position instanceof Friends game) {
      return of(game, game.rounds() == 0 ? Scene.Place.NOWHERE : Scene.Place.FOOTER);
    } else if (position instanceof Grid grid) {
      return ArrayScenes.ofGrid(grid, grid::toString);
    } else if (position != null && LabelledArray.takes(position)) {
      return ArrayScenes.ofArray(position, look);
    }
    throw Require.refusal(
        "Cannot draw %s. Expected a board, game, trace, table, chart or verdict, or an array or"
            + " list of numbers, letters or booleans.",
        Words.kind(position));
  }

  /** Draws the whole L with anyone's tiles, and the score in its empty corner. */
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

  /** Leaves room for all that may come in a film: a count, or red for a block to start from. */
  public static Scene inFilm(Object position) {
    if (position instanceof Board board) {
      return of(board)
          .withArea(
              board.isBlue()
                  ? new Area(Color.RED, 0, -2, board.width(), 2, 0)
                  : new Area(Color.RED, -2, 0, 2, board.width(), 0));
    }
    return position instanceof Friends game
        ? of(game, Scene.Place.FOOTER)
        : of(position, Look.COURSE);
  }

  private static Scene of(Friends game, Scene.Place place) {
    return ArrayScenes.ofGrid(game.grid(), game::toString)
        .withScore(new Scene.Score("Removed", game.removed(), place, ""));
  }

  private static Scene of(Board board) {
    // A row left out by accident makes a smaller board, which is legal and must not go unseen.
    boolean odd = board.width() == 4 && board.depth() != 6;
    return new Scene(board.isBlue() ? "The blue board" : "The green board", board.toString())
        .withNote(odd ? board.depth() + " deep, not 6" : "")
        .withArea(area(board, 0))
        .withPieces(board.grid());
  }

  private static Area area(Board board, int offset) {
    return board.isBlue()
        ? new Area(Color.BLUE, 0, offset, board.width(), board.depth(), board.lightDepth())
        : new Area(Color.GREEN, offset, 0, board.depth(), board.width(), board.lightDepth());
  }
}
