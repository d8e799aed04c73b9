package blockfall.internal.chart;

import static blockfall.Fixtures.assertContains;
import static blockfall.internal.chart.Examples.diagonal;
import static blockfall.internal.chart.Examples.named;
import static blockfall.internal.chart.Examples.series;
import static blockfall.internal.chart.Examples.sheet;
import static blockfall.internal.chart.Examples.words;
import static blockfall.internal.chart.Examples.xy;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertSame;
import static org.junit.jupiter.api.Assertions.assertTrue;

import blockfall.experiment.RandomGames;
import java.awt.Font;
import java.awt.geom.Rectangle2D;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.function.IntFunction;
import java.util.function.IntPredicate;
import org.junit.jupiter.api.Test;
import tech.tablesaw.api.Table;

/** What is asserted here holds in any font. */
class LabelsTest {
  private static void assertLegible(Sheet sheet) {
    List<Sheet.Label> labels = sheet.labels();
    Rectangle2D paper = new Rectangle2D.Double(-0.5, -0.5, sheet.width + 1, sheet.height + 1);
    for (int i = 0; i < labels.size(); i++) {
      Sheet.Label label = labels.get(i);
      assertTrue(label.box().isEmpty() || paper.contains(label.box()), () -> "cut off: " + label);
      for (Sheet.Label other : labels.subList(0, i)) {
        Rectangle2D shared = label.box().createIntersection(other.box());
        assertFalse(
            shared.getWidth() > 0.01 && shared.getHeight() > 0.01, () -> label + " on " + other);
      }
    }
  }

  private static void assertWritten(Sheet sheet, String... labels) {
    assertLegible(sheet);
    assertTrue(words(sheet).containsAll(List.of(labels)), words(sheet)::toString);
  }

  @Test
  void everyBarOfASummaryIsNamed() {
    Table summary = RandomGames.seeded(1).summary(10);
    assertWritten(
        sheet(Bars.of(summary, "measure", "mean")),
        summary.stringColumn("measure").asObjectArray());
  }

  @Test
  void namesOfAnyNumberAndLengthStayApart() {
    List<IntFunction<String>> kinds =
        List.of(
            i -> "" + (i + 2),
            i -> "" + i * i,
            i -> "strategy number " + i,
            i -> "초록색 보드의 점수 " + i,
            i -> "W".repeat(60) + i + "W".repeat(60),
            i -> "<b>$\n\u001b[31m\u202e" + " ".repeat(i + 1) + "!");
    for (IntFunction<String> name : kinds) {
      for (int count : new int[] {1, 5, 8, 29, 60}) {
        Table table = named(count, name);
        assertLegible(sheet(Bars.of(table, "name", "y")));
        assertLegible(sheet(HeatMap.of(table, "name", "x", "y")));
        if (count <= 8) {
          assertLegible(sheet(HeatMap.of(table, "name", "name", "y")));
          assertLegible(sheet(Lines.of(table, "x", "y", "name")));
          assertLegible(sheet(Histogram.of(table, "y", "name")));
        }
      }
    }
  }

  @Test
  void noNameVanishesAndNoTwoLookAlike() {
    Table table = named(60, i -> "strategy_" + i);
    assertWritten(sheet(Bars.of(table, "name", "y")), table.stringColumn("name").asObjectArray());
    Table alike = named(9, i -> "W".repeat(200) + i + "W".repeat(200));
    assertEquals(
        9,
        words(sheet(Bars.of(alike, "name", "y"))).stream()
            .filter(label -> label.contains("W"))
            .distinct()
            .count());
  }

  @Test
  void longTitlesAreWrapped() {
    String title = "The score after one hundred random blocks" + ", on a wide board".repeat(4);
    Table table = diagonal(1, 2);
    table.column("y").setName(title);
    Sheet sheet = Lines.of(table, "x", title, null).draw(title, Fonts.installed());
    assertWritten(sheet, title.replace(" ", ""));
    assertLegible(Scatter.of(table, title, title).draw(title.repeat(99), Fonts.installed()));
  }

  @Test
  void numbersOfAnySizeGetAnAxisWithDifferentTicks() {
    Random random = new Random(1);
    List<double[]> columns = new ArrayList<>();
    columns.add(series(29, i -> i + 2));
    columns.add(new double[] {0.3, 0.1 + 0.2});
    columns.add(new double[] {1e-300, 1e150});
    for (double start : new double[] {0, 1e-7, 0.5, -3, 999_999, 1e15, -1e140}) {
      for (double span : new double[] {0, 1e-12, 1e-7, 1, 3, 1e6, 1e15}) {
        columns.add(series(7, i -> start + span * random.nextDouble()));
      }
    }
    for (double[] column : columns) {
      Table table = diagonal(column);
      List<Plot> plots =
          new ArrayList<>(
              List.of(
                  Scatter.of(table, "x", "y"),
                  Lines.of(table, "x", "y", null),
                  Bars.of(table, "x", "y"),
                  HeatMap.of(table, "x", "y", "y"),
                  Histogram.of(table, "x", null).withLogY()));
      if (table.doubleColumn("x").min() > 0) {
        plots.add(plots.get(0).withLogX().withLogY());
        plots.add(plots.get(2).withLogY());
      }
      plots.forEach(plot -> assertLegible(sheet(plot)));
      Axis axis = Axis.around("", Arrays.stream(column).summaryStatistics(), false, false);
      List<Axis.Tick> ticks = Ruler.level(axis, 600, Fonts.installed()).ticks();
      assertTrue(ticks.size() >= 2);
      for (Axis.Tick tick : ticks) {
        assertEquals(tick.value(), Double.parseDouble(tick.label().replace(",", "")));
      }
    }
  }

  @Test
  void tinyValuesAreWrittenWithExponents() {
    assertWritten(sheet(Lines.of(diagonal(1e-7, 5e-7), "x", "y", null)), "2e-7", "4e-7");
  }

  @Test
  void wholeNumbersGetWholeTicks() {
    for (Table table : List.of(diagonal(0, 1, 2), diagonal(0, 1), diagonal(0))) {
      for (Plot plot :
          List.of(
              Histogram.of(table, "x", null),
              Lines.of(table, "x", "y", null),
              Bars.of(table, "x", "y"),
              Scatter.of(table, "x", "y"))) {
        assertFalse(words(sheet(plot)).toString().contains("."), words(sheet(plot))::toString);
      }
    }
  }

  @Test
  void eachSquareOfAHeatMapKeepsItsOwnDigits() {
    double[] xs = {1, 2, 3};
    assertWritten(sheet(HeatMap.of(xy(xs, 100, 0.083, 5.5), "x", "x", "y")), "100", "0.083", "5.5");
    assertWritten(
        sheet(HeatMap.of(xy(xs, 1000.1, 1000.2, 1000.3), "x", "x", "y")), "1,000.1", "1,000.2");
  }

  @Test
  void aLetterIsTakenFromAFontThatHasItOrElseIsWarnedOf() {
    Font latin = fontWith(letter -> letter < 0x1100);
    Font korean = fontWith(letter -> letter >= 0xAC00);
    Fonts both = new Fonts(latin, () -> List.of(latin, korean));
    assertSame(latin, both.of('a'));
    assertSame(korean, both.of('점'));
    Plot plot = Bars.of(named(1, i -> "보드"), "name", "y");
    assertEquals(List.of(), plot.paint("점수", both).notes());
    assertContains(plot.paint("점수", new Fonts(latin, List::of)).notes(), "No font", "보드", "점수");
  }

  private static Font fontWith(IntPredicate letters) {
    return new Font(Font.SANS_SERIF, Font.PLAIN, 1) {
      private static final long serialVersionUID = 1;

      @Override
      public boolean canDisplay(int letter) {
        return letters.test(letter);
      }
    };
  }
}
