package blockfall.internal.films;

import blockfall.friends.Friends;
import blockfall.grid.Step;
import blockfall.internal.draw.ArrayScenes;
import blockfall.internal.draw.FilmAdapter;
import blockfall.internal.draw.Scene;

/** How a game of Friends 4 Block is drawn. */
public final class FriendsFilms implements FilmAdapter {
  /** Draws a game, with the count under it once something has been removed. */
  public static Scene of(Friends game) {
    return of(game, game.rounds() == 0 ? Scene.Place.NOWHERE : Scene.Place.FOOTER);
  }

  @Override
  public Scene scene(Object position) {
    return of((Friends) position, Scene.Place.FOOTER);
  }

  @Override
  public String turnName() {
    return "round";
  }

  @Override
  public String idleCaption() {
    return "Nothing matches";
  }

  @Override
  public boolean closesEachTurn() {
    return false;
  }

  @Override
  public String closingCaption(Step<?> last) {
    return ((Friends) last.after()).isOver()
        ? "No more matches"
        : FilmAdapter.super.closingCaption(last);
  }

  private static Scene of(Friends game, Scene.Place place) {
    return ArrayScenes.ofGrid(game.grid(), game::toString)
        .withScore(new Scene.Score("Removed", game.removed(), place, ""));
  }
}
