package blockfall.internal.problems.monomino;

import blockfall.grid.Gravity;
import blockfall.internal.search.Catalogue;
import blockfall.internal.search.Variant;
import blockfall.monomino.Block;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import java.util.random.RandomGenerator;

/** The known mistakes in Monominodomino under one gravity. */
public record MonominoCatalogue(Gravity gravity) implements Catalogue<List<Block>> {
  @Override
  public List<Variant<List<Block>>> variants() {
    Map<MonominoMistake, List<Supplier<StepwiseMonomino>>> all =
        new EnumMap<>(MonominoMistake.class);
    all.putAll(MoveVariants.of(gravity));
    all.putAll(
        gravity == Gravity.LINES
            ? DeleteVariants.ofShiftingLines()
            : DeleteVariants.ofFallingPieces());
    all.putAll(LightZoneVariants.of(gravity));
    List<Variant<List<Block>>> variants = new ArrayList<>();
    all.forEach(
        (mistake, readings) ->
            readings.forEach(
                game -> variants.add(new Variant<>(mistake, blocks -> game.get().play(blocks)))));
    return variants;
  }

  @Override
  public List<Block> near(List<Block> blocks, RandomGenerator random) {
    List<Block> longer =
        new ArrayList<>(random.nextBoolean() ? blocks : MonominoJudge.transposed(blocks));
    for (int more = random.nextInt(6); more > 0 && longer.size() < MonominoJudge.LONGEST; more--) {
      longer.add(MonominoJudge.anyBlock(random));
    }
    return longer;
  }
}
