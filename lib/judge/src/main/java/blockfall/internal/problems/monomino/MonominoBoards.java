package blockfall.internal.problems.monomino;

import blockfall.grid.Gravity;
import blockfall.grid.Grid;
import blockfall.grid.Phase;
import blockfall.grid.Step;
import blockfall.input.Input;
import blockfall.internal.draw.Stage;
import blockfall.internal.locate.BoardRules;
import blockfall.monomino.Block;
import blockfall.monomino.Board;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/** Green and blue, for finding them in someone's program. */
public record MonominoBoards(Gravity gravity) implements BoardRules<List<Block>> {
  @Override
  public List<String> boards() {
    return List.of("green", "blue");
  }

  @Override
  public List<Stage> stages(List<Block> blocks, int board) {
    Board green = Board.empty().withGravity(gravity);
    List<Stage> stages = new ArrayList<>(List.of(new Stage(0, Phase.MOVE, green.grid(), "")));
    for (Step<Board> step : (board == 0 ? green : green.transposed()).trace(blocks).steps()) {
      Board upright = board == 0 ? step.after() : step.after().transposed();
      stages.add(new Stage(step.turn(), step.phase(), upright.grid().unjoined(), step.caption()));
    }
    return stages;
  }

  @Override
  public boolean hasLetters() {
    return false;
  }

  @Override
  public List<Block> calibration() {
    return Input.blocks("1 0 1 / 1 0 1 / 1 3 0 / 1 2 1");
  }

  @Override
  public List<Block> uneventful() {
    return calibration();
  }

  @Override
  public List<List<Block>> examples(Phase phase, int board) {
    List<String> forGreen =
        switch (phase) {
          case MOVE, MATCH -> List.of("1 0 0");
          case DELETE, GRAVITY ->
              List.of(
                  "1 0 0 / 1 0 0 / 1 1 1 / 1 2 2 / 1 3 3",
                  "1 0 0 / 1 3 3 / 2 1 0 / 1 0 0 / 2 2 2"); // a line away from the wall
          case LIGHT_ZONE -> List.of("1 1 1 / 1 0 0 / 1 0 0 / 1 0 0 / 1 0 0 / 1 0 0");
        };
    return forGreen.stream()
        .map(Input::blocks)
        .map(blocks -> board == 0 ? blocks : MonominoJudge.transposed(blocks))
        .toList();
  }

  @Override
  public Optional<List<Block>> prefix(List<Block> blocks, int turns) {
    return Optional.of(blocks.subList(0, turns));
  }

  @Override
  public boolean hasHelpers() {
    return true;
  }

  /** A helper may empty a line, take one out, or push the board toward the wall. */
  @Override
  public boolean isSoundStep(Grid before, Grid after) {
    return (after.equals(before.shifted(2))
            && before.cells().stream().anyMatch(cell -> cell.row() < 2))
        || IntStream.range(0, before.rows())
            .anyMatch(
                row ->
                    after.equals(StepwiseMonomino.remove(before, row))
                        || after.equals(StepwiseMonomino.emptied(before, List.of(row))));
  }

  @Override
  public Object picture(int board, Grid grid) {
    return (board == 0 ? grid : grid.transposed()).toInts();
  }
}
