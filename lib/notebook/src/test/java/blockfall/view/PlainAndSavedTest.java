package blockfall.view;

import static blockfall.Fixtures.assertContains;
import static blockfall.Fixtures.assertRefused;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertNotEquals;

import blockfall.friends.Friends;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.w3c.dom.Element;

class PlainAndSavedTest {
  @TempDir Path folder;

  private Element saved(Picture picture) throws Exception {
    Path file = folder.resolve("slide.svg");
    picture.save(file);
    return PicturesTest.xml(Files.readAllBytes(file));
  }

  @Test
  void aPlainBoardShowsZeroUnlessZeroIsCalledEmpty() throws Exception {
    int[][] board = {{0, 2048}, {-1, 0}};
    assertEquals(List.of("0", "2048", "-1", "0"), words(Pictures.plain(board)));
    assertEquals(List.of(".", "2048", "-1", "."), words(Pictures.plain(board, 0)));
    assertNotEquals(Pictures.plain(board).html(), Pictures.plain(board, 0).html());
    assertContains(saved(Pictures.plain(board)).getTextContent(), "2048");
  }

  @Test
  void listsLongsAndSingleRowsAreDrawnAlike() {
    List<String> expected = List.of("5", "12345678901");
    assertEquals(expected, words(Pictures.plain(new long[] {5, 12345678901L})));
    assertEquals(expected, words(Pictures.plain(List.of(5L, 12345678901L))));
    assertEquals(expected, words(Pictures.plain(List.of(List.of(5), List.of(12345678901L)))));
  }

  @Test
  void aTitleStaysTextInASavedPicture() throws Exception {
    Element svg = saved(Pictures.draw("<b> & co", new int[6][4]));
    assertEquals("http://www.w3.org/2000/svg", svg.getAttribute("xmlns"));
    assertContains(svg.getTextContent(), "<b> & co");
  }

  @Test
  void aFilmstripIsOnePicture() throws Exception {
    assertContains(
        saved(Pictures.draw(Friends.parse("AA\nAA").trace())).getTextContent(), "4 tiles");
  }

  @Test
  void whatCannotBeSavedLeavesNoFile() {
    assertRefused(
        () -> Pictures.draw(new int[2][2]).save(folder.resolve("a.gif")), "a.gif", ".svg");
    assertRefused(
        () -> Pictures.player(Friends.parse("AA\nAA").trace()).save(folder.resolve("a.svg")),
        "filmstrip");
    assertFalse(Files.exists(folder.resolve("a.gif")) || Files.exists(folder.resolve("a.svg")));
  }

  @Test
  void twoArraysStandSideBySide() {
    assertEquals(
        Pictures.sideBySide(List.of(new int[][] {{1}}, new int[][] {{2}, {3}})).toString(),
        Pictures.sideBySide(new int[][] {{1}}, (Object[]) new int[][] {{2}, {3}}).toString());
  }

  private static List<String> words(Picture picture) {
    return List.of(picture.toString().replaceAll("[\\[\\],]", "").strip().split("\\s+"));
  }
}
