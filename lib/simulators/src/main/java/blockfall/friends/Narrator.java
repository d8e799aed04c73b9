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
      Round round = Round.of(game);
      steps.addAll(tell(round));
      game = round.after();
    }
    return new Trace<>(start, steps);
  }

  private static List<Step<Friends>> tell(Round round) {
    Friends before = round.before();
    Friends deleted = round.deleted();
    Set<Cell> matched = before.match();
    List<Move> falls = deleted.falls();
    int count = matched.size();
    String matches = "Round " + deleted.rounds() + ": " + tiles(count, "matches", "match");
    String vanishes = tiles(count, "vanishes", "vanish") + ": +" + count;

    List<Step<Friends>> steps = new ArrayList<>();
    steps.add(step(round, Phase.MATCH, before, before, matched, List.of(), matches));
    steps.add(step(round, Phase.DELETE, before, deleted, matched, List.of(), vanishes));
    if (!falls.isEmpty()) {
      String fall = tiles(falls.size(), "falls", "fall");
      steps.add(step(round, Phase.GRAVITY, deleted, round.after(), Set.of(), falls, fall));
    }
    return steps;
  }

  private static Step<Friends> step(
      Round round,
      Phase phase,
      Friends from,
      Friends to,
      Set<Cell> cells,
      List<Move> moves,
      String caption) {
    int points = to.removed() - from.removed();
    return new Step<>(
        round.after().rounds(), phase, from, to, cells, moves, points, to.removed(), caption);
  }

  private static String tiles(int count, String singular, String plural) {
    return Words.count(count, "tile") + " " + (count == 1 ? singular : plural);
  }
}
