package blockfall.internal.chart;

import static blockfall.internal.chart.Examples.diagonal;
import static blockfall.internal.chart.Examples.series;
import static blockfall.internal.chart.Examples.sheet;
import static blockfall.internal.chart.Examples.xy;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.awt.Color;
import java.awt.geom.Point2D;
import java.awt.image.BufferedImage;
import org.junit.jupiter.api.Test;

/** The data is painted where the axes say that it is. */
class MarksTest {
  private record Painted(Sheet sheet, BufferedImage image) {
    static Painted of(Plot plot) {
      Sheet sheet = Examples.sheet(plot);
      return new Painted(sheet, sheet.paint());
    }

    /** Returns how much colour there is at a place: 0 for paper and the grey grid. */
    int ink(double x, double y) {
      Point2D place = sheet.place(x, y);
      Color color =
          new Color(
              image.getRGB(
                  (int) (Sheet.SHARPNESS * place.getX()), (int) (Sheet.SHARPNESS * place.getY())));
      return color.getRed() == color.getBlue() ? 0 : 255 - color.getRed();
    }
  }

  @Test
  void aBarIsAsHighAsItsCount() {
    Painted chart = Painted.of(Histogram.of(diagonal(1, 2, 2, 2, 4), "x", null));
    assertTrue(chart.ink(1, 0.98) > 0 && chart.ink(2, 2.98) > 0);
    assertEquals(0, chart.ink(1, 1.02) + chart.ink(2, 3.02) + chart.ink(3, 0.1));
  }

  @Test
  void aLogAxisGivesEachPowerOfTenTheSameRoom() {
    Sheet sheet = sheet(Scatter.of(diagonal(1, 10, 100), "x", "y").withLogX().withLogY());
    assertEquals(sheet.across(10) - sheet.across(1), sheet.across(100) - sheet.across(10), 1e-6);
    assertEquals(sheet.down(10) - sheet.down(1), sheet.down(100) - sheet.down(10), 1e-6);
  }

  @Test
  void aDotForManyRowsIsDarkerAndALoneRowIsKept() {
    Painted few = Painted.of(Scatter.of(diagonal(1, 1, 1, 1, 2), "x", "y"));
    assertTrue(few.ink(1, 1) > few.ink(2, 2) && few.ink(2, 2) > 0);
    double[] xs = series(20_000, Math::sin);
    Painted many =
        Painted.of(Scatter.of(xy(xs, series(20_000, i -> i == 0 ? 9 : Math.cos(i))), "x", "y"));
    assertTrue(many.ink(0, 9) > 0);
    assertEquals(0, many.ink(0, 5));
  }

  @Test
  void oneSpikeInALongLineIsKept() {
    double[] ys = series(50_000, i -> i == 12_345 ? 10 : i == 40_001 ? -10 : 0);
    Painted chart = Painted.of(Lines.of(xy(series(50_000, i -> i), ys), "x", "y", null));
    assertTrue(chart.ink(12_345, 9) > 0 && chart.ink(40_001, -9) > 0);
  }

  @Test
  void theBandDoesNotNarrowToAGroupOfOneRow() {
    Painted chart =
        Painted.of(Lines.of(xy(new double[] {1, 1, 2, 2, 3}, 4, 6, 4, 6, 5), "x", "y", null));
    assertTrue(chart.ink(1.5, 12) > 0);
    assertEquals(0, chart.ink(2.2, 12) + chart.ink(3, 5));
  }
}
