package blockfall.internal.lessons;

import blockfall.friends.Friends;
import blockfall.friends.MatchRule;
import blockfall.grid.Gravity;
import blockfall.grid.Grid;
import blockfall.grid.Phase;
import blockfall.internal.problems.friends.FriendsJudge;
import blockfall.internal.search.Cases;
import java.util.List;
import java.util.function.Supplier;
import java.util.random.RandomGenerator;

/**
 * Boards for Puyo Puyo (Baekjoon 11559): each round of its official sample, and then random ones.
 */
final class PuyoCases implements Cases<Grid> {
  private static final String SAMPLE = "......\n".repeat(8) + ".Y....\n.YG...\nRRYG..\nRRYGG.";

  private final FriendsJudge letters = new FriendsJudge(7);

  @Override
  public List<Grid> chosen() {
    return Friends.parse(SAMPLE).withMatchRule(MatchRule.groups(4)).trace().steps().stream()
        .filter(step -> step.phase() == Phase.MATCH)
        .map(step -> step.before().grid())
        .toList();
  }

  @Override
  public Grid random(RandomGenerator random, double growth) {
    Grid full = letters.random(random, growth);
    return Gravity.TILES.apply(
        full.without(full.cells().stream().filter(cell -> random.nextInt(3) == 0).toList()));
  }

  @Override
  public List<Supplier<Grid>> smaller(Grid board) {
    return letters.smaller(board);
  }

  @Override
  public double bulk(Grid board) {
    return letters.bulk(board);
  }
}
