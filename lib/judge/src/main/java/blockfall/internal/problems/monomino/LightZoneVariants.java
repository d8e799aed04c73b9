package blockfall.internal.problems.monomino;

import blockfall.grid.Gravity;
import blockfall.grid.Grid;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;

/** The known ways to get the light zone wrong. */
final class LightZoneVariants {
  private LightZoneVariants() {}

  static Map<MonominoMistake, List<Supplier<StepwiseMonomino>>> of(Gravity gravity) {
    return Map.of(
        MonominoMistake.LIGHT_FIRST,
            List.of(
                () ->
                    new StepwiseMonomino(gravity) {
                      @Override
                      Grid finish(Grid board) {
                        return delete(lightZone(board));
                      }
                    }),
        MonominoMistake.WRONG_TWO,
            List.of(
                removing(gravity, 5, 4),
                removing(gravity, 4, 4),
                removing(gravity, 0, 1),
                dropping(
                    gravity,
                    board ->
                        StepwiseMonomino.removeAll(
                            StepwiseMonomino.emptied(board, List.of(4, 5)), List.of(5, 4)))),
        MonominoMistake.ONE_LIGHT_LINE, List.of(removing(gravity, 5)),
        MonominoMistake.OUTER_LINE_STAYS,
            List.of(
                () ->
                    new StepwiseMonomino(gravity) {
                      @Override
                      Grid dropTwo(Grid board) {
                        hangs = true;
                        return board;
                      }
                    }));
  }

  /** With two light lines in use, removes these rows one after the other. Right is 5 and 5. */
  private static Supplier<StepwiseMonomino> removing(Gravity gravity, Integer... rows) {
    return dropping(gravity, board -> StepwiseMonomino.removeAll(board, List.of(rows)));
  }

  private static Supplier<StepwiseMonomino> dropping(Gravity gravity, UnaryOperator<Grid> two) {
    return () ->
        new StepwiseMonomino(gravity) {
          @Override
          Grid dropTwo(Grid board) {
            return two.apply(board);
          }
        };
  }
}
