package blockfall.internal.problems.monomino;

import blockfall.grid.Gravity;
import blockfall.grid.Grid;
import blockfall.monomino.Block;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;

/** The known ways to put a block in the wrong place. */
final class MoveVariants {
  private MoveVariants() {}

  static Map<MonominoMistake, List<Supplier<StepwiseMonomino>>> of(Gravity gravity) {
    UnaryOperator<Block> swapped =
        block -> new Block(block.type(), /* row= */ block.column(), /* column= */ block.row());
    UnaryOperator<Block> retyped = block -> swapped.apply(block).transposed();
    return Map.of(
        MonominoMistake.ROW_AND_COLUMN, List.of(() -> misread(gravity, swapped, retyped)),
        MonominoMistake.NOT_TURNED,
            List.of(
                () -> misread(gravity, block -> block, swapped),
                () -> misread(gravity, block -> block, retyped),
                () -> misread(gravity, block -> block, block -> block)),
        MonominoMistake.HALVES_APART,
            List.of(
                () ->
                    new StepwiseMonomino(gravity) {
                      @Override
                      Grid move(Grid board, Block block) {
                        return block.type() == 2
                            ? halves(board, block, super.move(board, block))
                            : super.move(board, block);
                      }
                    }),
        MonominoMistake.TUNNELS,
            List.of(
                () ->
                    new StepwiseMonomino(gravity) {
                      @Override
                      Grid move(Grid board, Block block) {
                        int top = 5;
                        while (!fits(board, block.shape(), top, block.column())) {
                          top--;
                        }
                        return board.with(block.shape(), top, block.column());
                      }
                    }));
  }

  private static StepwiseMonomino misread(
      Gravity gravity, UnaryOperator<Block> green, UnaryOperator<Block> blue) {
    return new StepwiseMonomino(gravity) {
      @Override
      Block forGreen(Block block) {
        return green.apply(block);
      }

      @Override
      Block forBlue(Block block) {
        return blue.apply(block);
      }
    };
  }

  /** Halves that happen to land side by side are still a domino. */
  private static Grid halves(Grid board, Block block, Grid whole) {
    Grid apart =
        StepwiseMonomino.slideTile(
            StepwiseMonomino.slideTile(board, block.column()), block.column() + 1);
    return apart.unjoined().equals(whole.unjoined()) ? whole : apart;
  }
}
