package blockfall.internal.report;

import blockfall.grid.Trace;
import blockfall.internal.draw.FilmAdapter;
import blockfall.internal.search.Failure;

/** How a problem's right run is told in pictures. */
public interface Story<I> {
  /** A turn to look at, from 1, and the reason. */
  record Clue(int turn, String reason) {}

  /** Returns the right run, step by step. */
  Trace<?> trace(I input);

  /** Returns what makes a film of that run. */
  FilmAdapter adapter();

  /** Says where a program must have gone wrong, judging by its answer to a shrunk input alone. */
  Clue clue(Failure<I> failure);
}
