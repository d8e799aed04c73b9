package blockfall.internal.problems.monomino;

import blockfall.grid.Gravity;
import blockfall.input.Input;
import blockfall.internal.draw.Look;
import blockfall.internal.draw.TraceFilms;
import blockfall.internal.films.MonominoFilms;
import blockfall.internal.locate.Game;
import blockfall.internal.report.RightGame;
import blockfall.internal.report.Rules;
import blockfall.monomino.Block;
import blockfall.monomino.Board;
import blockfall.monomino.Monomino;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** A game of Monominodomino, block by block, on green and on blue. */
public record MonominoRules(Gravity gravity) implements Rules<List<Block>> {
  @Override
  public RightGame play(List<Block> blocks) {
    Board green = Board.empty().withGravity(gravity);
    return new RightGame(
        List.of(game("green", green, blocks), game("blue", green.transposed(), blocks)),
        Look.COURSE,
        () ->
            TraceFilms.forPlayer(
                new MonominoFilms(), Monomino.empty().withGravity(gravity).trace(blocks)));
  }

  @Override
  public List<List<Block>> plain(List<Block> failing, List<List<Block>> passed) {
    return List.of(Input.blocks("1 0 1 / 1 0 1 / 1 3 0 / 1 2 1"));
  }

  private static Game game(String name, Board start, List<Block> blocks) {
    List<Game.Stage> stages = new ArrayList<>(List.of(stage(0, "", start)));
    start
        .trace(blocks)
        .steps()
        .forEach(step -> stages.add(stage(step.turn(), step.caption(), step.after())));
    return new Game(name, "block", stages, "0", true);
  }

  private static Game.Stage stage(int turn, String caption, Board board) {
    return new Game.Stage(
        turn,
        caption,
        Arrays.stream(board.grid().unjoined().toInts())
            .map(row -> Arrays.stream(row).mapToObj(Integer::toString).toList())
            .toList());
  }
}
