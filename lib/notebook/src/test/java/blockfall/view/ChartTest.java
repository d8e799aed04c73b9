package blockfall.view;

import static blockfall.Fixtures.assertContains;
import static blockfall.Fixtures.assertRefused;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import blockfall.experiment.Experiment;
import blockfall.experiment.RandomGames;
import java.awt.Color;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CancellationException;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.w3c.dom.Element;
import tech.tablesaw.api.BooleanColumn;
import tech.tablesaw.api.DateColumn;
import tech.tablesaw.api.DoubleColumn;
import tech.tablesaw.api.FloatColumn;
import tech.tablesaw.api.IntColumn;
import tech.tablesaw.api.LongColumn;
import tech.tablesaw.api.StringColumn;
import tech.tablesaw.api.Table;
import tech.tablesaw.columns.Column;

class ChartTest {
  private static final List<Function<Table, Chart>> KINDS =
      List.of(
          rows -> Chart.histogram(rows, "y"),
          rows -> Chart.scatter(rows, "x", "y"),
          rows -> Chart.line(rows, "x", "y"),
          rows -> Chart.bar(rows, "x", "y"),
          rows -> Chart.heatMap(rows, "x", "x", "y"));

  private final Table table =
      Table.create(
          "",
          IntColumn.create("x", 10, 2, 2, 2),
          IntColumn.create("y", 5, 1, 2, 3),
          StringColumn.create("g", "b", "a", "a", "a"));

  private static Table over(Column<?> x) {
    return Table.create("", x, IntColumn.create("y", IntStream.rangeClosed(1, x.size())));
  }

  @Test
  void chartsPlotMeansWithTheirIntervals() {
    Map.of(
            Chart.histogram(table, "y"), "[1, 1, 1, 0, 1]",
            Chart.histogram(table, "y", "g"),
                "g a: counts from 1.000 in bins of 1.000: [1, 1, 1, 0, 0]",
            Chart.scatter(table, "x", "y"), "4 rows, with x from 2.000 to 10.000",
            Chart.line(table, "x", "y"), "2 → 2.000 ± 2.484, 10 → 5.000",
            Chart.line(table, "x", "y", "g"), "g b: 10 → 5.000",
            Chart.bar(table, "g", "y").withTitle("Mine"), "Mine\nb → 5.000, a → 2.000",
            Chart.heatMap(table, "x", "g", "y"), "a: 2 → 2.000")
        .forEach((chart, text) -> assertContains(Pictures.draw(chart), text));
    assertRefused(() -> Chart.histogram(table, "z"), "\"z\"", "x, y and g");
    assertRefused(() -> Chart.line(table, "g", "y"), "\"g\"", "Expected numbers");
    Table many = over(IntColumn.indexColumn("x", 61, 0));
    assertRefused(() -> Chart.histogram(many, "y", "x"), "\"x\"", "to 8", "61");
    assertRefused(() -> Chart.bar(many, "x", "y"), "\"x\"", "to 60", "61");
  }

  @Test
  void groupsOfOneSizeEachGetTheirOwnInterval() {
    Table pairs =
        Table.create(
            "", IntColumn.create("x", 1, 1, 2, 2, 3, 3), IntColumn.create("y", 4, 4, 0, 2, 0, 4));
    assertContains(
        Chart.line(pairs, "x", "y"), "1 → 4.000, 2 → 1.000 ± 12.706, 3 → 2.000 ± 25.412");
  }

  @Test
  void aGroupOfOneRowIsSaidToHaveNoInterval() {
    assertContains(Chart.bar(table, "g", "y"), "No interval for 1 of the 2");
    assertFalse(Chart.line(table, "y", "x").toString().contains("interval"));
  }

  @Test
  void theRowsOfOneGameHaveNoIntervalEither() {
    table.addColumns(
        IntColumn.create("game", 0, 1, 1, 1),
        BooleanColumn.create("won", new boolean[] {true, true, false, false}));
    assertContains(
        Pictures.draw(Chart.heatMap(table, "x", "g", "y")), "a: 2 → 2.000", "Squares are means");
    assertContains(
        Pictures.draw(Chart.line(table, "x", "won")),
        "2 → 0.333, 10 → 1.000",
        "No interval for 2 of the 2");
  }

  @Test
  void rowsThatCannotBeDrawnAreCounted() {
    Table holes =
        Table.create(
            "",
            IntColumn.create("x", 1, 2, 3),
            DoubleColumn.create("y", 1, Double.NaN, Double.NEGATIVE_INFINITY));
    for (Function<Table, Chart> kind : KINDS) {
      assertContains(kind.apply(holes), "Left out: 2 of 3 rows");
      assertRefused(() -> kind.apply(holes.last(2)), "\"y\"", "missing or infinite");
      assertRefused(() -> kind.apply(holes.emptyCopy()), "no rows");
    }
  }

  @Test
  void anyKindOfColumnNamesItsBars() {
    Map.<Column<?>, String>of(
            FloatColumn.create("x", new float[] {0.3f, 0.1f}), "0.1 → 2.000, 0.3 → 1.000",
            DoubleColumn.create("x", 0.1 + 0.2, -2, -7.5), "-7.5 → 3.000, -2 → 2.000, 0.3 → 1.000",
            DoubleColumn.create("x", 0.0, -0.0), "0 → 1.500",
            LongColumn.create("x", Long.MAX_VALUE, Long.MAX_VALUE - 1), "806 → 2.000, 9223",
            BooleanColumn.create("x", new boolean[] {true, false}), "true → 1.000, false → 2.000",
            DateColumn.create("x", List.of(LocalDate.of(2024, 1, 2))), "2024-01-02 → 1.000")
        .forEach((x, text) -> assertContains(Chart.bar(over(x), "x", "y"), text));
  }

  @Test
  void numbersThatAnAxisCannotShowAreRefused() {
    Table seeds = over(LongColumn.create("x", Long.MAX_VALUE, Long.MAX_VALUE - 1));
    assertRefused(() -> Chart.line(seeds, "x", "y"), "\"x\"", "922337203685477580");
    assertRefused(() -> Chart.histogram(over(DoubleColumn.create("x", 1e300)), "x"), "1e150");
  }

  @Test
  void aLogAxisRefusesWhatItCannotShow() {
    Table signed = over(IntColumn.create("x", 3, -2));
    assertRefused(() -> Chart.scatter(signed, "x", "y").withLogX(), "\"x\"", "above 0", "-2");
    assertRefused(() -> Chart.scatter(signed, "y", "x").withLogY(), "\"x\"", "-2");
    assertRefused(() -> Chart.line(signed, "x", "y").withLogX(), "\"x\"", "-2");
    assertRefused(() -> Chart.line(signed, "y", "x").withLogY(), "\"x\"", "-2");
    assertRefused(() -> Chart.bar(signed, "y", "x").withLogY(), "\"x\"", "-2");
    assertContains(Chart.line(table, "x", "y").withLogY(), "cut off");
    assertRefused(() -> Chart.histogram(table, "y").withLogX(), "withLogX", "this is a histogram");
    assertRefused(() -> Chart.heatMap(table, "x", "g", "y").withLogY(), "\"g\"", "log");
    assertRefused(() -> Chart.bar(table, "x", "y").withBinWidth(2), "Expected a histogram");
  }

  @Test
  void aChartKeepsTheDataThatItWasGiven() {
    for (Function<Table, Chart> kind : KINDS) {
      Table mine = table.copy();
      Chart chart = kind.apply(mine);
      mine.intColumn("x").set(0, 99);
      mine.intColumn("y").set(0, 99);
      assertEquals(kind.apply(table).toString(), chart.toString());
    }
  }

  @Test
  void usersTextCannotSteerATerminal() {
    Chart chart = Chart.bar(over(StringColumn.create("x", "\u001b[2J")), "x", "y");
    assertContains(chart.withTitle("\u001b[1m"), "?[1m\n?[2J");
  }

  @Test
  void anInterruptStopsBothReadingAndDrawing() {
    for (Function<Table, Chart> kind : KINDS) {
      Chart chart = kind.apply(table);
      Thread.currentThread().interrupt();
      try {
        assertThrows(CancellationException.class, () -> kind.apply(table));
        assertThrows(CancellationException.class, () -> Pictures.draw(chart));
      } finally {
        Thread.interrupted();
      }
    }
  }

  @Test
  void aFigureSaysWhatItShowsAndWhatItLeavesOut() {
    Table games =
        Experiment.sweep("blocks", List.of(5, 9, 30), RandomGames.seeded(1)::withBlocks, 40);
    assertContains(
        Chart.line(games, "blocks", "score").withCaption("Figure 1").withXLimits(0, 10),
        "Figure 1\nPoints are means of 40 games each. Bands are 95% confidence intervals.",
        "limits: 1 of 3 means");
    assertContains(Chart.histogram(games, "blocks").withXLimits(0, 10), "40 of 120 games");
    assertContains(Chart.scatter(table, "x", "y").withYLimits(2, 9), "limits: 1 of 4 rows");
    assertRefused(() -> Chart.scatter(table, "x", "y").withYLimits(2, 2), "lower limit");
    assertRefused(() -> Chart.scatter(table, "x", "y").withYLimits(0, 9).withLogY(), "above 0");
    assertRefused(() -> Chart.bar(table, "x", "y").withLineAtX(2, ""), "\"x\"", "numbers");
  }

  @Test
  void panelsAndGroupsShareTheRowsOut() {
    assertContains(
        Chart.histogram(table, "y").withPanels("g"),
        "g b: counts from 1.000 in bins of 1.000: [0, 0, 0, 0, 1]\n"
            + "g a: counts from 1.000 in bins of 1.000: [1, 1, 1, 0, 0]");
    assertContains(Chart.bar(table, "x", "y", "g"), "g b: 10 → 5.000\ng a: 2 → 2.000 ± 2.484");
    Table many = over(IntColumn.indexColumn("x", 13, 0));
    assertRefused(() -> Chart.histogram(many, "y").withPanels("x"), "\"x\"", "to 12");
  }

  @Test
  void wordsAreCountedAndBooleansAreShares() {
    assertContains(Chart.histogram(table, "g"), "counts of b and a: [1, 3]");
    table.addColumns(BooleanColumn.create("won", new boolean[] {true, false, false, false}));
    assertContains(Chart.bar(table, "g", "won"), "a → 0.000 (0.000 to 0.561)");
  }

  @Test
  void everySettingChangesThePictureOfEveryKindThatTakesIt() {
    for (Function<Table, Chart> kind : KINDS) {
      Chart plain = kind.apply(table);
      List<Chart> charts = new ArrayList<>(List.of(plain, plain.withPanels("g")));
      charts.addAll(List.of(plain.withLabels("a", "b"), plain.withCaption("c")));
      if (!kind.equals(KINDS.get(4))) {
        charts.addAll(List.of(plain.withLogY(), plain.withYLimits(0, 9), plain.withLineAtY(1, "")));
      }
      Stream<String> images =
          charts.stream().map(c -> Pictures.draw(c).html().split(" alt=", 2)[0]);
      assertEquals(charts.size(), images.distinct().count(), plain::toString);
    }
  }

  @Test
  void saveWritesPngOrSvgAndReplacesOnlyItsLike(@TempDir Path folder) throws Exception {
    Chart chart = Chart.histogram(table, "y").withCaption("<b> & 점수");
    Path png = folder.resolve("chart.PNG");
    chart.withTitle("").save(png);
    long size = Files.size(png);
    chart.save(png.toString());
    assertNotEquals(size, Files.size(png));
    assertEquals(1560, ImageIO.read(png.toFile()).getWidth());
    Path svg = folder.resolve("chart.svg");
    chart.save(svg);
    chart.save(svg);
    Element read = PicturesTest.xml(Files.readAllBytes(svg));
    assertEquals(chart.toString(), read.getElementsByTagName("desc").item(0).getTextContent());

    Path notes = Files.writeString(folder.resolve("notes.png"), "my notes");
    assertRefused(() -> chart.save(notes), "notes.png", "not a PNG");
    assertEquals("my notes", Files.readString(notes));
    assertRefused(() -> chart.save(folder.resolve("chart.pdf")), ".png or .svg", "chart.pdf");
    assertContains(
        assertThrows(UncheckedIOException.class, () -> chart.save(folder.resolve("no/chart.png"))),
        "no such file or folder");
    try (Stream<Path> left = Files.list(folder)) {
      assertEquals(List.of(png, svg, notes), left.sorted().toList());
    }
  }

  @Test
  void aBoardSavesAsPngToo(@TempDir Path folder) throws IOException {
    Path file = folder.resolve("board.png");
    Pictures.draw(new int[][] {{1, 0}, {0, 0}}).save(file);
    BufferedImage board = ImageIO.read(file.toFile());
    // The middles of the first two cells, at two pixels to a point.
    assertTrue(new Color(board.getRGB(110, 110)).getRed() < 128);
    assertTrue(new Color(board.getRGB(210, 110)).getRed() > 200);
  }
}
