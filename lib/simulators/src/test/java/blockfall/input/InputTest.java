package blockfall.input;

import static blockfall.Fixtures.assertRefused;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import blockfall.friends.Friends;
import blockfall.monomino.Block;
import java.io.StringReader;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

@SuppressWarnings("StringConcatToTextBlock") // where the line breaks are is the point
class InputTest {
  private static final List<String> BLOCKS =
      List.of(
          "2\n1 1 1\n2 3 0\n",
          "1 1 1\n2 3 0",
          "2\n1,1,1\n2, 3, 0,",
          "1 1 1 / 2 3 0",
          "t,x,y\n1;1;1\n,,\n2;3;0");
  private static final List<String> BOARDS =
      List.of(
          "4 5\nCCBDE\nAAADE\nAAABF\nCCBBF\n",
          "4\n5\nCCBDE\nAAADE\n\nAAABF\nCCBBF",
          "ccbde\naaade\naaabf\nccbbf",
          "C C B D E\nA A A D E\nA A A B F\nC C B B F",
          "CCBDE AAADE AAABF CCBBF",
          "[\"CCBDE\", \"AAADE\", \"AAABF\", \"CCBBF\"]",
          "{\n'CCBDE',\n' AAADE',\n\n'AAABF ',\n'CC BBF',\n};",
          "4, 5, [“CCBDE”, “AAADE”, “AAABF”, “CCBBF”]",
          "[CCBDE, AAADE, AAABF, CCBBF]",
          "4\t5\t[\"CCBDE\", \"AAADE\", \"AAABF\", \"CCBBF\"]\t14",
          "m\tn\tboard\tanswer\n4\t5\t[\"CCBDE\", \"AAADE\", \"AAABF\", \"CCBBF\"]\t14",
          "| m | n | board | answer |\n"
              + "|---|---|---|---|\n"
              + "| 4 | 5 | [\"CCBDE\", \"AAADE\", \"AAABF\", \"CCBBF\"] | 14 |");

  /** Returns a text as people's programs save it. */
  private static List<String> asSaved(String text) {
    String korean = "예제 입력 1 복사\r\n" + text.replace("\n", "\r\n");
    String marked = Character.toString(0xFEFF) + korean;
    return List.of(
        text,
        text.replace("\n", "\r"),
        "\n" + text.replace("\n", "  \n\n"),
        text.replace(' ', '\t'),
        text.replace(' ', (char) 0xA0),
        "Sample Input 1\n" + text,
        "Input\n" + text,
        "# mine\n" + text,
        "INPUT:\n" + text,
        marked);
  }

  @Test
  void everyShapeOfBlocks() {
    for (String text : BLOCKS) {
      for (String saved : asSaved(text)) {
        List<Block> blocks = new ArrayList<>();
        Input.blocks(new StringReader(saved), blocks::add);
        assertEquals(List.of(new Block(1, 1, 1), new Block(2, 3, 0)), blocks, text);
      }
    }
  }

  @Test
  void everyShapeOfBoard() {
    for (String text : BOARDS) {
      for (String saved : asSaved(text)) {
        assertEquals(Friends.parse("CCBDE\nAAADE\nAAABF\nCCBBF"), Input.friends(saved), text);
      }
    }
  }

  @Test
  void aRowThatSpellsAHeadingIsARow() {
    assertEquals(2, Input.friends("INPUT\nABCDE").grid().rows());
    assertEquals(3, Input.friends("t x y\nt x y\na b c").grid().rows());
    assertEquals(2, Input.friends("abcde\nInput").grid().rows());
    assertEquals("AZ\nZA", Input.friends("az\nza").toString());
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '@',
      value = {
        "3~1 1 1~2 3 0 @ 1",
        "1~~1 1 1~2 3 0 @ 4",
        "1~2 0 3 @ 2",
        "3 3 0 @ 1",
        "1~1 1 1~1~1 1 1 @ 3",
        "1 1 1~예제 출력 1~0 @ 2",
        "2~1 1 1~1 @ 3",
        "4 0 0 @ 1",
        "1 4 0 @ 1",
        "1 0 -1 @ 1",
        "l 1 1~1 1 1 @ 1",
        "1 1 1 1 @ 1",
        "0 @ 1",
        "10000001~1 1 1 @ 1",
        "99999999999999999999999 @ 1",
        "~ @ 1"
      })
  void badBlocks(String text, int line) {
    assertRefused(() -> Input.blocks(text.replace("~", "\r\n")), "Line " + line + ":");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '@',
      quoteCharacter = '`',
      value = {
        "3 2~AA~AA @ 1",
        "1 2~AA~AA @ 1",
        "3 2~AAA~AAA @ 2",
        "AA~AAA @ 2",
        "2 2~AA~AA~2 2~BB~BB @ 4",
        "AA~AA~~BB~BB @ 4",
        "AA~Sample 2~BB @ 2",
        "2 2 ['AA','AA'] 4~2 2 ['BB','BB'] 4 @ 2",
        "['AA']['BB'] @ 1",
        "AA BB~CC @ 2",
        "Aa~AA @ 1",
        "A3~AA @ 1",
        "AA~A. @ 2",
        "AAA~A AA @ 2",
        "~['AA',~'AA' @ 2",
        "['AA', 'AA] @ 1",
        "['AA', ''] @ 1",
        "2~AA~AA @ 1",
        "2~2 2~AA @ 2",
        "2 2 2 @ 1",
        "1001 2 @ 1",
        "2 0 @ 1",
        "3 2 ['AA', 'AA'] 4 @ 1",
        "A AA @ 1",
        "2 2 @ 1"
      })
  void badBoards(String text, int line) {
    assertRefused(() -> Input.friends(text.replace('~', '\n')), "Line " + line + ":");
  }

  @Test
  void aBlankLineBesideALoneRowPartsNoBoards() {
    assertEquals(4, Input.friends("AA\n\nAA\n\nAA\nAA").grid().rows());
    assertEquals(4, Input.friends("AA\nAA\n\nAA\n\nAA").grid().rows());
    assertEquals(3, Input.friends("AA\nAA\n\nAA").grid().rows());
  }

  @Test
  void countsHaveAnyDigitsAndAZeroByteEndsNothing() {
    assertEquals(19, Input.blocks("19\n" + "1 0 0\n".repeat(19)).size());
    assertRefused(() -> Input.blocks("1 0 0\n" + (char) 0 + "\n1 0 0"), "Line 2", "u0000");
    assertRefused(() -> Input.blocks("1 5%d 0"), "\"5%d\"");
    assertRefused(() -> Input.blocks("30 0 0"), "\"30\"");
  }

  @Test
  void theLargestBoardIsReadAndALargerOneIsNot() {
    String row = "A".repeat(1000) + "\n";
    assertEquals(1_000_000, Input.friends("1000 1000\n" + row.repeat(1000)).tiles());
    assertRefused(() -> Input.friends(row.repeat(1001)), "Line 1001", "too large");
    assertRefused(() -> Input.friends("A" + row), "Line 1", "too large");
    assertRefused(() -> Input.blocks("1".repeat(5_000_001)), "Line 1", "too long");
  }

  @Test
  void problemsHaveANumberAndAName() {
    assertEquals(Problem.FALLING, Problem.parse("19235"));
    assertEquals(Problem.FRIENDS, Problem.parse("Friends"));
    assertRefused(() -> Problem.parse("tetris"), "\"tetris\"", "20061");
    assertRefused(() -> Samples.blocks(8), "1 to 7");
  }

  @Provide
  Arbitrary<String> scraps() {
    return Arbitraries.oneOf(
            Arbitraries.strings().ofMaxLength(4),
            Arbitraries.of(
                "1", "2", "3", "0", " ", " ", "\n", "\n", "AA", "a", "\"", "'", "[", "]", "{", ",",
                " / ", "-", "|", "1 1 1\n", "Input"))
        .list()
        .ofMaxSize(14)
        .map(parts -> String.join("", parts));
  }

  @Property(seed = "1", tries = 3000)
  void anyTextGivesAValueOrTheReadersOwnError(@ForAll("scraps") String text, @ForAll byte[] bytes) {
    for (Supplier<Integer> read :
        List.<Supplier<Integer>>of(
            () -> Input.blocks(text).size(),
            () -> Input.friends(text).tiles(),
            () -> Input.friends(new String(bytes, UTF_8)).tiles())) {
      try {
        assertTrue(read.get() > 0);
      } catch (InputException e) {
        assertTrue(e.getMessage().matches("Line \\d+: [^\\n]+"), e.getMessage());
      }
    }
  }

  @Test
  void aPlainLineIsReadByItsHeaderAndItsCount() {
    assertEquals(Input.blocks("2 1 0 / 2 3 1"), Input.blocks("x t y\n1 2 0\n3 2 1"));
    assertThrows(InputException.class, () -> Input.blocks("1\n1 0 0\n1 0 0"));
    assertThrows(InputException.class, () -> Input.blocks("[(1, 0, 0), (1, 0, 0)]\n1 0 0"));
  }
}
