package blockfall.internal.report;

import java.util.List;

/** How a problem's game goes, for showing it and for following it inside a program. */
public interface Rules<I> {
  /** Returns the right game on an input, or one that has no boards if that is not known. */
  RightGame play(I input);

  /**
   * Returns small inputs, with no symmetry, by which a program's boards can be recognised.
   *
   * @param passed inputs that the program has got right
   */
  List<I> plain(I failing, List<I> passed);
}
