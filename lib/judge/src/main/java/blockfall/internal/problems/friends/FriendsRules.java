package blockfall.internal.problems.friends;

import blockfall.friends.Friends;
import blockfall.grid.Grid;
import blockfall.grid.Phase;
import blockfall.grid.Trace;
import blockfall.internal.draw.Look;
import blockfall.internal.draw.TraceFilms;
import blockfall.internal.films.FriendsFilms;
import blockfall.internal.locate.Game;
import blockfall.internal.report.RightGame;
import blockfall.internal.report.Rules;
import java.util.ArrayList;
import java.util.List;

/** A game of Friends 4 Block, round by round. */
public final class FriendsRules implements Rules<Grid> {
  @Override
  public RightGame play(Grid board) {
    Trace<Friends> trace = Friends.of(board).trace();
    List<Game.Stage> stages = new ArrayList<>(List.of(Game.stage(0, "", board.toString())));
    trace.steps().stream()
        .filter(step -> step.phase() != Phase.MATCH)
        .forEach(
            step ->
                stages.add(
                    Game.stage(step.turn(), step.caption(), step.after().grid().toString())));
    return new RightGame(
        List.of(new Game("the board", "round", stages, ".", false)),
        Look.COURSE,
        () -> TraceFilms.forPlayer(new FriendsFilms(), trace));
  }

  /** In the second, nothing falls. Both avoid the letters that people take for an empty mark. */
  @Override
  public List<Grid> plain(Grid failing, List<Grid> passed) {
    return List.of(
        Grid.parse("BCDE\nFGHI\nJTTK\nLTTM\nNPQR"), Grid.parse("BTTCS\nFTTIU\nJDEKV\nLGHMW"));
  }
}
