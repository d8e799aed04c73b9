package blockfall.input;

import static blockfall.Fixtures.assertRefused;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import blockfall.friends.Friends;
import blockfall.monomino.Block;
import java.io.Reader;
import java.io.StringReader;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import java.util.stream.Stream;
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
  private static Stream<Reader> asSaved(String text) {
    String korean = "예제 입력 1 복사\r\n" + text.replace("\n", "\r\n");
    String marked = Character.toString(0xFEFF) + korean;
    return Stream.of(
            text,
            text.replace("\n", "\r"),
            "\n" + text.replace("\n", "  \n\n"),
            text.replace(' ', '\t'),
            text.replace(' ', (char) 0xA0),
            "Sample Input 1\n" + text,
            "Input\n" + text,
            "# mine\n" + text,
            "INPUT:\n" + text,
            marked)
        .map(StringReader::new);
  }

  @Test
  void everyShapeOfBlocks() {
    BLOCKS.forEach(
        text ->
            asSaved(text)
                .forEach(
                    bytes -> {
                      List<Block> blocks = new ArrayList<>();
                      Input.blocks(bytes, blocks::add);
                      assertEquals(List.of(new Block(1, 1, 1), new Block(2, 3, 0)), blocks, text);
                    }));
  }

  @Test
  void everyShapeOfBoard() {
    BOARDS.forEach(
        text ->
            asSaved(text)
                .forEach(
                    bytes ->
                        assertEquals(
                            Friends.parse("CCBDE\nAAADE\nAAABF\nCCBBF"),
                            Input.friends(bytes),
                            text)));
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
        "3~1 1 1~2 3 0 @ Line 1: the count says 3 blocks, but the input has 2",
        "1~~1 1 1~2 3 0 @ Line 4: this is block 2, but the count on line 1 says 1",
        "1~2 0 3 @ Line 2: the block \"2 0 3\" leaves red: its second tile is at (0, 4)",
        "3 3 0 @ Line 1: the block \"3 3 0\" leaves red",
        "1~1 1 1~1~1 1 1 @ Line 3: \"1\" looks like the start of another case",
        "1 1 1~예제 출력 1~0 @ Line 2: \"예제 출력 1\" looks like",
        "2~1 1 1~1 @ Line 3: expected three numbers",
        "4 0 0 @ the type t is \"4\". Expected a whole number from 1 to 3",
        "1 4 0 @ the row x is \"4\". Expected a whole number from 0 to 3",
        "1 0 -1 @ the column y is \"-1\"",
        "l 1 1~1 1 1 @ Line 1: the type t is \"l\"",
        "1 1 1 1 @ Line 1: expected three numbers",
        "0 @ the count of blocks is \"0\"",
        "10000001~1 1 1 @ Line 1: the count of blocks is \"10000001\". Expected a whole number from"
            + " 1 to 10,000,000",
        "99999999999999999999999 @ the count of blocks is",
        "~ @ Line 1: there are no blocks"
      })
  void badBlocks(String text, String message) {
    assertRefused(() -> Input.blocks(text.replace("~", "\r\n")), message);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '@',
      quoteCharacter = '`',
      value = {
        "3 2~AA~AA @ Line 1: m says 3 rows, but the board has 2",
        "1 2~AA~AA @ Line 3: this is row 2, but m on line 1 says 1",
        "3 2~AAA~AAA @ Line 2: the row \"AAA\" has 3 letters, but n on line 1 says 2. The size is"
            + " rows first",
        "AA~AAA @ Line 2: the row \"AAA\" has 3 letters, but the first row, on line 1, has 2",
        "2 2~AA~AA~2 2~BB~BB @ Line 4: \"2 2\" looks like the start of another case",
        "AA~AA~~BB~BB @ Line 4: after the blank line, this may be a second case",
        "AA~Sample 2~BB @ Line 2: \"Sample 2\" looks like",
        "2 2 ['AA','AA'] 4~2 2 ['BB','BB'] 4 @ Line 2: \"2 2\" looks like",
        "['AA']['BB'] @ another case",
        "AA BB~CC @ Line 2: \"CC\" looks like",
        "Aa~AA @ Line 1: the board has both 'A' and 'a'",
        "A3~AA @ Line 1: the row \"A3\" holds \"3\" at position 2",
        "AA~A. @ Line 2: the row \"A.\"",
        "AAA~A AA @ Line 2: expected one row",
        "~['AA',~'AA' @ Line 2: the list that opens here never closes",
        "['AA', 'AA] @ a quote opens and does not close",
        "['AA', ''] @ a row is empty",
        "2~AA~AA @ Line 1: found one number, 2",
        "2~2 2~AA @ Line 2: found a third number",
        "2 2 2 @ expected the size",
        "1001 2 @ Line 1: m, the number of rows, is \"1001\"",
        "2 0 @ n, the number of columns, is \"0\"",
        "3 2 ['AA', 'AA'] 4 @ Line 1: m says 3 rows",
        "A AA @ Line 1: expected one row",
        "2 2 @ there is no board"
      })
  void badBoards(String text, String message) {
    assertRefused(() -> Input.friends(text.replace('~', '\n')), message);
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
}
