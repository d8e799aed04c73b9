package blockfall.internal.problems.friends;

import blockfall.friends.Friends;
import blockfall.grid.Grid;
import blockfall.grid.Step;
import blockfall.grid.Trace;
import blockfall.internal.Words;
import blockfall.internal.draw.FilmAdapter;
import blockfall.internal.films.FriendsFilms;
import blockfall.internal.report.Story;
import blockfall.internal.search.Failure;

/** Tells a game of Friends 4 Block, and says in which round to look for a fault. */
public final class FriendsStory implements Story<Grid> {
  @Override
  public Trace<Friends> trace(Grid board) {
    return Friends.of(board).trace();
  }

  @Override
  public FilmAdapter adapter() {
    return new FriendsFilms();
  }

  @Override
  public Clue clue(Failure<Grid> failure) {
    Trace<Friends> trace = trace(failure.input());
    String answer = failure.attempt().answer();
    if (trace.steps().isEmpty()) {
      return new Clue(0, "Nothing matches on this board.");
    }
    if (!answer.matches("\\d{1,9}")) {
      return new Clue(1, "Here is the first round.");
    }
    for (Step<Friends> step : trace.steps()) {
      if (step.score() > Integer.parseInt(answer)) {
        return new Clue(
            step.turn(),
            Words.format(
                "By the end of round %d, %d tiles are gone, which is more than your whole answer."
                    + " So the fault is in this round or before it.",
                step.turn(), step.score()));
      }
    }
    int last = trace.end().rounds();
    return new Clue(last, "Nothing matches after round " + last + ", yet your answer counts more.");
  }
}
