package blockfall.view;

import static blockfall.Fixtures.assertContains;
import static org.junit.jupiter.api.Assertions.assertEquals;

import blockfall.experiment.RandomGames;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import tech.tablesaw.api.DoubleColumn;
import tech.tablesaw.api.FloatColumn;
import tech.tablesaw.api.IntColumn;
import tech.tablesaw.api.StringColumn;
import tech.tablesaw.api.Table;

class TablesTest {
  private static int rowsShown(Object table) {
    return Pictures.draw(table).html().split("<tr>", -1).length - 2;
  }

  @Test
  void aLongTableIsCutAndItsAdviceShowsTheHiddenRows() {
    Table rows = RandomGames.seeded(1).run(1000);
    assertEquals(9, rowsShown(rows));
    assertContains(Pictures.draw(rows), "999 ", "1,000 rows and 9 columns", ".inRange(6, 66)");
    assertEquals(60, rowsShown(rows.inRange(6, 66)));
    assertEquals(60, rowsShown(rows.column("score").inRange(6, 66)));
    assertContains(Pictures.draw(rows.first(61)), ".inRange(6, 61)");
    assertEquals(55, rowsShown(rows.first(61).inRange(6, 61)));
  }

  @Test
  void aWideTableIsCutAndItsAdviceShowsAHiddenColumn() {
    Table wide = Table.create("");
    IntStream.range(0, 25).forEach(i -> wide.addColumns(IntColumn.create("c" + i, new int[] {i})));
    assertContains(Pictures.draw(wide), "25 columns", ".selectColumns(0, 24)");
    assertContains(Pictures.draw(wide.selectColumns(0, 24)), "c24");
  }

  @Test
  void floatsAndCountsAreShownWithoutNoise() {
    Table table =
        Table.create(
            "T",
            FloatColumn.create("f", new float[] {0.1f, 2, 1e-7f}),
            DoubleColumn.create("n", 3, Double.NaN, 1e300));
    assertEquals(
        "T\nf         n\n0.100     3\n2.000\n1.00e-07  1.00e+300", Pictures.draw(table).toString());
  }

  @Test
  void koreanLettersTakeTwoPlacesAndACellTakesOneLine() {
    Table table =
        Table.create("T", StringColumn.create("이름", "초록색", "a\nb"), IntColumn.create("n", 1, 2));
    assertEquals("T\n이름    n\n초록색  1\na b     2", Pictures.draw(table).toString());
  }
}
