package blockfall.internal.draw;

import blockfall.grid.Phase;
import blockfall.grid.Step;

/** What one puzzle says about its own traces, so that they can be made into films. */
public interface FilmAdapter {
  /** Returns a position as every frame of a film shows it, with room for all that may come. */
  Scene scene(Object position);

  /** Returns a position for one step that is drawn alone. */
  default Scene sceneAlone(Object position, Phase phase) {
    return scene(position);
  }

  /** Returns the word for a turn, such as "block" or "round". */
  default String turnName() {
    return "block";
  }

  /** Returns the caption of a trace with no steps. */
  default String idleCaption() {
    return "Start";
  }

  /** Tells whether the result of each turn needs a frame, or is seen in the next turn's first. */
  default boolean closesEachTurn() {
    return true;
  }

  /** Returns the caption for the result of the turn that ends with this step. */
  default String closingCaption(Step<?> last) {
    return "After " + turnName() + " " + last.turn();
  }
}
