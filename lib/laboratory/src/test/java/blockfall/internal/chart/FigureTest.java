package blockfall.internal.chart;

import static blockfall.Fixtures.assertContains;
import static blockfall.internal.chart.Examples.diagonal;
import static blockfall.internal.chart.Examples.named;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.awt.image.BufferedImage;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.util.List;
import java.util.Set;
import java.util.function.BiFunction;
import java.util.stream.IntStream;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import tech.tablesaw.api.Table;

class FigureTest {
  private static Plot plot(
      BiFunction<Source, Settings, Plot> kind, Table table, String... columns) {
    return kind.apply(Source.of(table, null, columns), new Settings());
  }

  /** Nothing is cut off if the picture's border is blank. */
  private static void assertFits(Plot plot) throws IOException {
    BufferedImage image = ImageIO.read(new ByteArrayInputStream(new Figure(plot).png()));
    int right = image.getWidth() - 1;
    int bottom = image.getHeight() - 1;
    assertTrue(
        IntStream.rangeClosed(0, right)
                .allMatch(x -> (image.getRGB(x, 0) & image.getRGB(x, bottom)) == -1)
            && IntStream.rangeClosed(0, bottom)
                .allMatch(y -> (image.getRGB(0, y) & image.getRGB(right, y)) == -1),
        plot::toString);
  }

  @Test
  void longNamesAndTextsStayInThePicture() throws IOException {
    Table table = named(8, i -> "W".repeat(50) + i + "W".repeat(50));
    Settings settings = new Settings();
    Settings same = new Settings();
    settings.title = same.title = "A title that goes on. ".repeat(9);
    settings.caption = same.caption = "So does the caption. ".repeat(30);
    assertFits(new Bars(Source.of(table, "x", "name", "y"), settings));
    assertFits(new Lines(Source.of(table, "name", "x", "y"), same));
    assertFits(new HeatMap(Source.of(table, "name", "name", "y"), new Settings()));
  }

  @Test
  void namesThatLookAlikeAreToldApart() {
    Table table = named(2, i -> "a".repeat(50) + i + "z".repeat(50));
    assertEquals(2, Set.copyOf(plot(Bars::new, table, "name", "y").x.names).size());
    assertEquals(
        List.of("0.3", "0.30000000000000004"),
        plot(Bars::new, diagonal(0.1 + 0.2, 0.3), "x", "y").x.names);
  }

  @ParameterizedTest
  @CsvSource({
    "0, 0",
    "-1e-200, 1e-200",
    "1e9, 1000000001",
    "-1e150, 1e150",
    "0.3, 0.30000000000000004"
  })
  void numbersOfAnySizeAreDrawn(double low, double high) throws IOException {
    assertFits(plot(Scatter::new, diagonal(low, high), "x", "y"));
    assertFits(plot(Histogram::new, diagonal(low, high), "x"));
  }

  @Test
  void barsStartAtZeroAndAnAxisReachesItsReferenceLine() {
    Settings settings = new Settings();
    settings.y.refer(500, "far");
    Scale y = new Bars(Source.of(diagonal(100, 101), null, "x", "y"), settings).y;
    assertEquals(0, y.fraction(0));
    assertEquals(0.95, y.fraction(500), 0.04);
  }

  @Test
  void lettersThatNoFontHasBringAWarning() {
    Plot unheardOf = plot(Bars::new, named(1, i -> "\uDBFF\uDFFD"), "name", "y");
    assertContains(new Figure(unheardOf).warning(), "boxes");
    assertEquals("", new Figure(plot(Bars::new, named(1, i -> "a"), "name", "y")).warning());
  }
}
