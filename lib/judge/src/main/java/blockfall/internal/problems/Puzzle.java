package blockfall.internal.problems;

import blockfall.internal.report.RightGame;
import blockfall.internal.search.Judge;
import java.util.List;

/** A problem as the checker sees it: a judge that can also show how a game goes. */
public interface Puzzle<I> extends Judge<I> {
  /** Returns the right game on an input, or one that has no boards if that is not known. */
  RightGame play(I input);

  /**
   * Returns small inputs, with no symmetry, by which a program's boards can be recognised.
   *
   * @param passed inputs that the program has got right
   */
  List<I> plain(I failing, List<I> passed);
}
