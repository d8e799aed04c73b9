package blockfall.internal.chart;

import static blockfall.Fixtures.assertContains;
import static blockfall.Fixtures.assertRefused;
import static blockfall.internal.chart.Examples.diagonal;
import static blockfall.internal.chart.Examples.series;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import blockfall.experiment.RandomBoards;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.function.DoubleUnaryOperator;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import tech.tablesaw.api.FloatColumn;
import tech.tablesaw.api.Table;

class BinsTest {
  private final Random random = new Random(1);

  private static int[] counts(Plot histogram) {
    String list = histogram.data().replaceAll(".*\\[|]", "");
    return Arrays.stream(list.split(", ")).mapToInt(Integer::parseInt).toArray();
  }

  /** Counts the bins that lie well below a bin on each side of them. */
  private static long valleys(int[] counts) {
    return IntStream.range(1, counts.length - 1)
        .filter(
            i -> {
              int left = Arrays.stream(counts, 0, i).max().orElseThrow();
              int right = Arrays.stream(counts, i + 1, counts.length).max().orElseThrow();
              int rim = Math.min(left, right);
              return rim - counts[i] > 6 * Math.sqrt(rim);
            })
        .count();
  }

  private void assertOneBell(String kind, DoubleUnaryOperator snap, double... deviations) {
    for (double deviation : deviations) {
      double[] values = series(30_000, i -> snap.applyAsDouble(deviation * random.nextGaussian()));
      Plot histogram = Histogram.of(diagonal(values), "x", null);
      int[] counts = counts(histogram);
      assertEquals(values.length, Arrays.stream(counts).sum());
      assertEquals(0, valleys(counts), () -> kind + ": " + histogram.data());
      assertTrue(counts.length >= 10 && counts.length <= 61, histogram::data);
    }
  }

  @Test
  void removedTilesMakeOneBell() {
    Plot histogram = Histogram.of(RandomBoards.seeded(1).run(50_000), "removed", null);
    assertEquals(0, valleys(counts(histogram)), histogram::data);
    assertEquals(List.of(), histogram.notes());
    assertTrue(valleys(counts(histogram.withBinWidth(3))) > 5);
    assertContains(histogram.withBinWidth(3).notes(), "may be false", "\"removed\"", "bins of 4");
    assertEquals(List.of(), histogram.withBinWidth(8).notes());
    assertEquals(List.of(), histogram.withBinWidth(1).notes());
  }

  @Test
  void aBellOnAnyLatticeStaysOneBell() {
    for (double step : new double[] {1, 2, 7, 0.1, 0.25, 1 / 3.0, 100 / 144.0, 1e-7, 1e12}) {
      assertOneBell("steps of " + step, z -> (Math.rint(z) + 0.5) * step, 3, 11, 19, 47);
      assertOneBell("multiples of " + step, z -> Math.rint(z) * step, 3, 11, 19, 47);
    }
    assertOneBell("floats", z -> (float) (Math.rint(z) / 10), 3, 11, 19);
    assertOneBell("sums", z -> Math.rint(z) * 0.1 + 0.1 * random.nextInt(3), 3, 11, 19);
    assertOneBell("no lattice", z -> z, 1e-7, 1, 1e15);
  }

  @Test
  void aBellThatIsMostlyOnALatticeStaysOneBell() {
    for (int period : new int[] {2, 3, 4, 5, 7, 10}) {
      for (double share : new double[] {0.3, 0.9}) {
        DoubleUnaryOperator snap =
            z -> random.nextDouble() < share ? period * Math.rint(z / period) : Math.rint(z);
        assertOneBell(share + " on multiples of " + period, snap, 19, 33, 70);
        assertOneBell("the same in tenths", z -> snap.applyAsDouble(z) / 10, 19);
      }
    }
    assertOneBell("a few strays", z -> random.nextInt(100) == 0 ? z : Math.rint(z), 4, 11, 19);
  }

  @Test
  void truePeaksStay() {
    double[] values = series(30_000, i -> Math.rint(i % 3 * 60 + 10 * random.nextGaussian()));
    Bins bins = Bins.of(List.of(values), 60, 60);
    assertEquals(3, bins.peaks(List.of(values)));
  }

  @Test
  void fewValuesGetABinEach() {
    assertContains(Histogram.of(diagonal(5, 1, 2, 3), "x", null).data(), "[1, 1, 1, 0, 1]");
    assertContains(Histogram.of(diagonal(7, 7), "x", null).data(), "from 7.000", "[2]");
    Table floats = Table.create("", FloatColumn.create("x", new float[] {0.1f, 0.2f, 0.3f, 0.7f}));
    assertContains(Histogram.of(floats, "x", null).data(), "of 0.100: [1, 1, 1, 0, 0, 0, 1]");
  }

  @Test
  void chosenBinsStartAtMultiplesOfTheirWidth() {
    Plot whole = Histogram.of(diagonal(-1, 2, 9, 10, 19, 20), "x", null);
    assertContains(whole.withBinWidth(10).data(), "from -10.000 in bins of 10.000: [1, 2, 2, 1]");
    Plot tenths = Histogram.of(diagonal(0.3, 0.6, 0.7, Math.PI / 4), "x", null);
    assertContains(tenths.withBinWidth(0.1).data(), "from 0.300", "[1, 0, 0, 1, 2]");
    for (double width : new double[] {0, -1, 1e-9, Double.NaN, Double.POSITIVE_INFINITY}) {
      assertRefused(() -> whole.withBinWidth(width), "bin width", "\"x\"", "from -1 to 20");
    }
  }

  @Test
  void aChosenWidthIsQuestionedAlsoWhereEachValueHadItsOwnBin() {
    double[] values =
        series(30_000, i -> 2 * Math.rint(3.3 * random.nextGaussian()) + (i % 10 == 0 ? 1 : 0));
    assertContains(Histogram.of(diagonal(values), "x", null).withBinWidth(1.5).notes(), "false");
  }
}
