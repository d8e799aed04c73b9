package blockfall.view;

import static blockfall.Fixtures.assertContains;
import static blockfall.Fixtures.assertRefused;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import blockfall.check.Exercises;
import blockfall.check.Verdict;
import blockfall.experiment.RandomGames;
import blockfall.grid.Grid;
import blockfall.grid.Phase;
import blockfall.grid.Step;
import blockfall.grid.Trace;
import blockfall.input.Samples;
import blockfall.monomino.Monomino;
import java.io.ByteArrayInputStream;
import java.util.ArrayList;
import java.util.Base64;
import java.util.Collections;
import java.util.List;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import javax.xml.parsers.DocumentBuilder;
import javax.xml.parsers.DocumentBuilderFactory;
import org.junit.jupiter.api.Test;
import org.w3c.dom.Element;
import tech.tablesaw.api.IntColumn;
import tech.tablesaw.api.StringColumn;
import tech.tablesaw.api.Table;

class PicturesTest {
  private static final String HOSTILE = "<script>alert(\"x\")</script>&";

  /** Returns the words in each image, which must be well-formed XML. */
  private static List<String> words(Picture picture) throws Exception {
    List<String> words = new ArrayList<>();
    Matcher image =
        Pattern.compile("base64,([^\"]+)\" width=\"\\d+\" alt=\"[^\"]+\"").matcher(picture.html());
    while (image.find()) {
      words.add(xml(Base64.getDecoder().decode(image.group(1))).getTextContent());
    }
    return words;
  }

  static Element xml(byte[] svg) throws Exception {
    DocumentBuilder reader = DocumentBuilderFactory.newInstance().newDocumentBuilder();
    return reader.parse(new ByteArrayInputStream(svg)).getDocumentElement();
  }

  @Test
  void aFilmstripHasACaptionedFrameForEachStep() throws Exception {
    List<String> frames =
        words(Pictures.draw(Monomino.empty().trace(Samples.blocks(3)).turns(4, 4)));
    assertEquals(4, frames.size());
    assertContains(frames.get(0), "Before block 4", "Score 0");
    assertContains(frames.get(2), "Green row 4 is full: +1", "Score 1");
    assertContains(frames.get(3), "After block 4", "10 tiles");
  }

  @Test
  void boardsAsTextLineUpUnderKoreanCaptions() {
    List<String[]> boards = List.of(new String[] {"AB"}, new String[] {"CD"});
    assertEquals("처음    끝\nAB      CD", Pictures.draw(boards, List.of("처음", "끝")).toString());
  }

  @Test
  void anyArrayCanBeDrawn() throws Exception {
    assertEquals(
        "#.\n.#", Pictures.draw(new boolean[][] {{true, false}, {false, true}}).toString());
    assertEquals("A.\nBC", Pictures.draw(new String[] {"A.", "BC"}).toString());
    assertContains(
        words(Pictures.draw(new int[][] {{-7, 12}, null})).get(0), "-7", "12", "is short");
    assertContains(words(Pictures.draw(new char[1][1])).get(0), "\\0");
    assertContains(words(Pictures.draw(new int[0][])).get(0), "No cells");
    assertContains(words(Pictures.draw(Grid.empty(1000, 1000))).get(0), "top left of 1,000");
    assertRefused(() -> Pictures.draw(3.5), "Cannot draw a Double");
  }

  @Test
  void ofAHugeArrayOnlyTheStartIsRead() throws Exception {
    List<Integer> row = Collections.nCopies(Integer.MAX_VALUE, 7);
    assertContains(words(Pictures.draw(row)).get(0), "top left of 1 × 2,147,483,647");
    List<int[]> rows = Collections.nCopies(1000, new int[10_000_000]);
    assertContains(words(Pictures.plain(rows)).get(0), "top left of 1,000 × 10,000,000");
  }

  @Test
  void usersTextStaysText() throws Exception {
    Table table =
        Table.create(
            HOSTILE, StringColumn.create(HOSTILE, HOSTILE, "b"), IntColumn.create("n", 1, 2));
    Verdict verdict =
        Exercises.holes(
            board -> {
              throw new IllegalStateException(HOSTILE);
            });
    for (Object thing :
        List.of(new String[] {HOSTILE}, table, verdict, Chart.bar(table, HOSTILE, "n"))) {
      assertFalse(Pictures.draw(HOSTILE, thing).html().contains("<script"));
    }
    assertContains(
        words(Pictures.draw(HOSTILE + (char) 1, new String[] {HOSTILE})).get(0), HOSTILE);
    Grid grid = Grid.parse("A");
    Step<Grid> step = new Step<>(1, Phase.MATCH, grid, grid, Set.of(), List.of(), 0, 0, HOSTILE);
    String player = Pictures.player(new Trace<>(grid, List.of(step))).html();
    assertEquals(player.indexOf("</script>"), player.lastIndexOf("</script>"));
  }

  @Test
  void aLongGameIsShownThroughAWindow() {
    Trace<Monomino> trace = RandomGames.seeded(1).withBlocks(10_000).replay(0);
    Picture player = Pictures.player(trace);
    assertContains(
        player.html(), "This shows blocks 1 to ", "goes on to 10,000", "player(trace.turns(");
    assertTrue(player.html().length() < 200_000, () -> player.html().length() + " characters");
    assertContains(Pictures.draw(trace.turns(9000, 9999)), "This shows blocks 9,000 to ");
    assertFalse(Pictures.player(trace.turns(9990, 10_000)).html().contains("another window"));
  }
}
