package blockfall.friends;

import blockfall.grid.Cell;
import blockfall.grid.Move;
import blockfall.grid.Phase;
import blockfall.grid.Step;
import blockfall.grid.Trace;
import blockfall.internal.Require;
import blockfall.internal.Words;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;

/** Retells rounds as steps: which cells each phase concerns, and a caption for it. */
final class Narrator {
  private static final int MOST_CELLS = 40_000;

  private Narrator() {}

  static Trace<Friends> trace(Friends start) {
    long cells = (long) start.grid().rows() * start.grid().columns();
    Require.between("the cells of a board to trace (play() takes any size)", cells, 1, MOST_CELLS);
    List<Step<Friends>> steps = new ArrayList<>();
    for (Friends game = start; !game.isOver(); ) {
      Require.notInterrupted();
      Friends deleted = game.delete();
      int round = deleted.rounds();
      Set<Cell> matched = game.match();
      String match = "Round " + round + ": " + tiles(matched.size(), "matches", "match");
      String vanish = tiles(matched.size(), "vanishes", "vanish") + ": +" + matched.size();
      steps.add(step(round, Phase.MATCH, game, game, matched, List.of(), match));
      steps.add(step(round, Phase.DELETE, game, deleted, matched, List.of(), vanish));
      game = deleted.gravity();
      List<Move> falls = deleted.falls();
      if (!falls.isEmpty()) {
        String fall = tiles(falls.size(), "falls", "fall");
        steps.add(step(round, Phase.GRAVITY, deleted, game, Set.of(), falls, fall));
      }
    }
    return new Trace<>(start, steps);
  }

  private static Step<Friends> step(
      int round,
      Phase phase,
      Friends from,
      Friends to,
      Set<Cell> cells,
      List<Move> moves,
      String caption) {
    int points = to.removed() - from.removed();
    return new Step<>(round, phase, from, to, cells, moves, points, to.removed(), caption);
  }

  private static String tiles(int count, String singular, String plural) {
    return Words.count(count, "tile") + " " + (count == 1 ? singular : plural);
  }
}
