package blockfall.internal.problems.friends;

import blockfall.friends.Friends;
import blockfall.grid.Grid;
import blockfall.grid.Phase;
import blockfall.grid.Step;
import blockfall.internal.draw.Stage;
import blockfall.internal.locate.BoardRules;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Optional;

/** The board of Friends 4 Block, for finding it in someone's program. */
public final class FriendsBoards implements BoardRules<Grid> {
  @Override
  public List<String> boards() {
    return List.of("the board");
  }

  @Override
  public List<Stage> stages(Grid input, int board) {
    List<Stage> stages = new ArrayList<>(List.of(new Stage(0, Phase.MATCH, input, "")));
    for (Step<Friends> step : Friends.of(input).trace().steps()) {
      if (step.phase() != Phase.MATCH) {
        stages.add(new Stage(step.turn(), step.phase(), step.after().grid(), step.caption()));
      }
    }
    return stages;
  }

  @Override
  public boolean hasLetters() {
    return true;
  }

  /**
   * The square keeps away from every edge, where loops most often go wrong, and from the letters
   * that people take for an empty mark.
   */
  @Override
  public Grid calibration() {
    return Grid.parse("BCDE\nFGHI\nJTTK\nLTTM\nNPQR");
  }

  @Override
  public Grid uneventful() {
    return Grid.parse("BCDE\nFGHI\nJVTK\nLUSM\nNPQR");
  }

  @Override
  public List<Grid> examples(Phase phase, int board) {
    return List.of(calibration());
  }

  @Override
  public Optional<Grid> prefix(Grid input, int turns) {
    return Optional.empty();
  }

  @Override
  public int matches(Grid grid) {
    return StepwiseFriends.corners(grid).size();
  }

  @Override
  public Optional<Grid> endUpsideDown(Grid input) {
    List<Stage> stages = stages(flipped(input), 0);
    return Optional.of(flipped(stages.get(stages.size() - 1).grid()));
  }

  private static Grid flipped(Grid grid) {
    char[][] rows = grid.toChars();
    Collections.reverse(Arrays.asList(rows));
    return Grid.of(rows);
  }

  @Override
  public Object picture(int board, Grid grid) {
    return grid.toChars();
  }
}
