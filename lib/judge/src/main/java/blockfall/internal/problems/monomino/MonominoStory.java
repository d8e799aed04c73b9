package blockfall.internal.problems.monomino;

import blockfall.grid.Gravity;
import blockfall.grid.Trace;
import blockfall.internal.draw.FilmAdapter;
import blockfall.internal.films.MonominoFilms;
import blockfall.internal.report.Story;
import blockfall.internal.search.Failure;
import blockfall.monomino.Block;
import blockfall.monomino.Monomino;
import java.util.List;

/** Tells a game of Monominodomino, and says at which block to look for a fault. */
public record MonominoStory(Gravity gravity) implements Story<List<Block>> {
  @Override
  public Trace<Monomino> trace(List<Block> blocks) {
    return Monomino.empty().withGravity(gravity).trace(blocks);
  }

  @Override
  public FilmAdapter adapter() {
    return new MonominoFilms();
  }

  @Override
  public Clue clue(Failure<List<Block>> failure) {
    int last = failure.input().size();
    return new Clue(
        last,
        failure.smallest() && last > 1
            ? "No shorter beginning of this input fails in this way, so the fault comes to light at"
                + " block "
                + last
                + "."
            : "Here is block " + last + ", the last.");
  }
}
