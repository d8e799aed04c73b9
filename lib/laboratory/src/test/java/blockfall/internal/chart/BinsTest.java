package blockfall.internal.chart;

import static blockfall.Fixtures.assertContains;
import static blockfall.Fixtures.assertRefused;
import static blockfall.internal.chart.Examples.diagonal;
import static blockfall.internal.chart.Examples.series;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import blockfall.experiment.RandomBoards;
import java.util.Arrays;
import java.util.Random;
import java.util.function.DoubleUnaryOperator;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Test;
import tech.tablesaw.api.FloatColumn;
import tech.tablesaw.api.Table;

class BinsTest {
  private final Random random = new Random(1);

  private static Plot histogram(Table table, String column, @Nullable Double width) {
    Settings settings = new Settings();
    settings.binWidth = width;
    return new Histogram(Source.of(table, null, column), settings);
  }

  private static int[] counts(Plot histogram) {
    String list = histogram.numbers(0).replaceAll(".*\\[|]", "");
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
      Plot histogram = histogram(diagonal(values), "x", null);
      int[] counts = counts(histogram);
      assertEquals(values.length, Arrays.stream(counts).sum());
      assertEquals(0, valleys(counts), () -> kind + ": " + histogram.numbers(0));
      assertTrue(counts.length >= 10 && counts.length <= 61, histogram::toString);
    }
  }

  @Test
  void removedTilesMakeOneBell() {
    Table rows = RandomBoards.seeded(1).run(50_000);
    Plot histogram = histogram(rows, "removed", null);
    assertEquals(0, valleys(counts(histogram)), histogram::toString);
    assertTrue(valleys(counts(histogram(rows, "removed", 3.0))) > 5);
    assertContains(histogram(rows, "removed", 3.0), "may be false", "bins of 4");
    assertEquals("50,000 games.", String.join(" ", histogram(rows, "removed", 8.0).notes));
    assertEquals("50,000 games.", String.join(" ", histogram(rows, "removed", 1.0).notes));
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
    Arrays.sort(values);
    assertEquals(3, Bins.of(values, 60, 60).peaks(values));
    double[] few = series(200, i -> i % 2 * 7 + random.nextGaussian());
    Arrays.sort(few);
    assertEquals(2, Bins.of(few, 60, 28).peaks(few));
  }

  @Test
  void fewValuesGetABinEach() {
    assertContains(histogram(diagonal(5, 1, 2, 3), "x", null).numbers(0), "[1, 1, 1, 0, 1]");
    assertContains(histogram(diagonal(7, 7), "x", null).numbers(0), "from 7.000", "[2]");
    Table floats = Table.create("", FloatColumn.create("x", new float[] {0.1f, 0.2f, 0.3f, 0.7f}));
    assertContains(histogram(floats, "x", null).numbers(0), "of 0.100: [1, 1, 1, 0, 0, 0, 1]");
  }

  @Test
  void chosenBinsStartAtMultiplesOfTheirWidth() {
    Table whole = diagonal(-1, 2, 9, 10, 19, 20);
    assertContains(
        histogram(whole, "x", 10.0).numbers(0), "from -10.000 in bins of 10.000: [1, 2, 2, 1]");
    Table tenths = diagonal(0.3, 0.6, 0.7, Math.PI / 4);
    assertContains(histogram(tenths, "x", 0.1).numbers(0), "from 0.300", "[1, 0, 0, 1, 2]");
    for (double width : new double[] {0, -1, 1e-9, Double.NaN, Double.POSITIVE_INFINITY}) {
      assertRefused(() -> histogram(whole, "x", width), "bin width", "\"x\"", "from -1 to 20");
    }
  }

  @Test
  void aChosenWidthIsQuestionedAlsoWhereEachValueHadItsOwnBin() {
    double[] values =
        series(30_000, i -> 2 * Math.rint(3.3 * random.nextGaussian()) + (i % 10 == 0 ? 1 : 0));
    assertContains(histogram(diagonal(values), "x", 1.5), "false");
  }
}
