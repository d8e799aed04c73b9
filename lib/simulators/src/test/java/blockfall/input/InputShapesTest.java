package blockfall.input;

import static blockfall.Fixtures.assertRefused;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTimeoutPreemptively;

import blockfall.monomino.Block;
import java.time.Duration;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Labels, comments, spreadsheets and literals. A ~ is a line break, and ` a double quote. */
class InputShapesTest {
  private static String text(String written) {
    return written.replace('~', '\n').replace('`', '"').replace("FENCE", "```");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        // labels and headings
        "Input: XXY~XXZ",
        "입력: XXY XXZ",
        "입력값 〉\t2, 3, [`XXY`, `XXZ`]",
        "테스트 1~입력값 〉\t2, 3, [`XXY`, `XXZ`]~기댓값 〉\t4~실행 결과 〉\t테스트를 통과하였습니다.",
        "Name: Kim~XXY~XXZ",
        "Board: 2x3~XXY~XXZ",
        "Board~XXY~XXZ",
        "case #1~XXY~XXZ",
        "2018 KAKAO BLIND RECRUITMENT [1차] 프렌즈4블록~XXY~XXZ",
        "FENCEtext~XXY~XXZ~FENCE",
        // comments
        "`XXY`, // 윗줄~`XXZ`",
        "XXY # top~XXZ /* Kim's */~# answer: 4",
        "[~`XXY`,~// the floor~`XXZ`~]",
        "2 3~XXY~# YYY~XXZ",
        // gaps and quotes
        "X X Y; X X Z",
        "X,X,Y / X,X,Z",
        "X X Y, X X Z",
        "`XXY XXZ`",
        "[`XXY XXZ`]",
        "`X X Y` `X X Z`",
        "`X,X,Y`~`X,X,Z`",
        "2 3 XXY XXZ",
        "ＸＸＹ\u2028ＸＸＺ",
        // spreadsheets
        "`X`,`X`,`Y`~`X`,`X`,`Z`",
        "`X`,`X`,`Y`,``~``,``,``,``~`X`,`X`,`Z`,``",
        "sep=;~Puzzles;;;~;;;~;X;X;Y~;X;X;Z~;;;",
        "`Week two`,``,``~2,3,~X,X,Y~X,X,Z",
        "`m`,`n`,`board`,`answer`,~2,3,`[``XXY``, ``XXZ``]`,4,",
        // literals
        "[['X','X','Y'],['X','X','Z']]",
        "[~[~`X`,~`X`,~`Y`~],~[~`X`,~`X`,~`Z`~]~]",
        "[X, X, Y]~[X, X, Z]",
        "[[`XXY`], [`XXZ`]]",
        "String[] board = {`XXY`, `XXZ`};",
        "char[][] b = new char[][] {~{'X', 'X', 'Y'},~{'X', 'X', 'Z'}~};",
        "2 3 {'X', 'X', 'Y',~'X', 'X', 'Z'}",
        "List.of(`XXY`, `XXZ`)",
        "std::vector<std::string> v = {`XXY`, `XXZ`};",
        "text = ```~XXY~XXZ~```"
      })
  void theSameBoard(String written) {
    assertEquals("XXY\nXXZ", Input.friends(text(written)).toString());
  }

  @ParameterizedTest
  @ValueSource(strings = {"[`X`, `Y`]", "[~`X`,~`Y`~]", "2 1 X Y", "X~Y"})
  void aPlainListOfLettersIsOneColumn(String written) {
    assertEquals("X\nY", Input.friends(text(written)).toString());
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '@',
      quoteCharacter = '^',
      value = {
        // rows in prose
        "# XXY~XXZ~YYZ @ 1",
        "XXY // XXZ~YYZ @ 1",
        "[`XXY`,~// `XXZ`,~`YYZ`] @ 2",
        "윗줄 xxy~xxz @ 1",
        "Name: KIM~XXY @ 1",
        "Mine: XXY XXZ @ 1",
        "첫째 YYY YYY~XXY @ 1",
        "#XY~XXY @ 1",
        "없음,X~X,X @ 1",
        "Round~XXYYZ~XXYYZ @ 1",
        // cells
        "X,,X~X,,X @ 1",
        "X\t\tY~X\t\tY @ 1",
        "`X`,``,`Y` @ 1",
        ",X,X~X,X, @ 2",
        "X\tX\t~\tX\tX @ 2",
        "#N/A,X,Y~X,X,Z @ 1",
        "X,N/A,Y @ 1",
        "X X # Y~X X # Y @ 1",
        // where a row ends
        "X X Y; X X @ 1",
        "`XXY XXZ YY` @ 1",
        "XX YY; XX ZZ @ 1",
        "[`XX YY`, `XX ZZ`] @ 1",
        "['X', 'X',~'X', 'X'] @ 1",
        "`XX`YY @ 1",
        "[['X'], [], ['X']] @ 1",
        "XX XX] @ 1",
        // shapes that the manual does not list
        "Example 1: XXY XXZ @ 1",
        "Input: m = 2, n = 3, board = [`XXY`,`XXZ`] @ 1",
        "Input: m n~2 3~XXY~XXZ @ 2",
        "Input: from the page~xxy~xxz @ 1",
        "X, X Y~X, X, Z @ 1",
        "int m = 2, n = 3;~std::vector<std::string> v = {`XXY`, `XXZ`}; @ 1",
        "solution(2, 3, List.of(`XXY`, `XXZ`)) @ 1",
        "{`m`: 2, `n`: 3, `board`: [`XXY`, `XXZ`]} @ 1",
        // two cases
        "Input: XX XX~Input: YY YY @ 2",
        "XX~XX~# next~YY~YY @ 3",
        "`XX`,`XX`~`YY`,`YY` @ 2",
        "[[`XX`,`XX`],~[`YY`,`YY`]] @ 1",
        "[[X,X],[X,X]]~[[Y,Y],[Y,Y]] @ 2"
      })
  void doubtfulBoards(String written, int line) {
    assertRefused(() -> Input.friends(text(written)), "Line " + line + ":");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "Input: 3 1 2~2 0 1",
        "입력: 2~3 1 2~2 0 1",
        "N = 2~3 1 2~2 0 1",
        "Test: 1~3 1 2~2 0 1",
        "Input: t x y~3 1 2~2 0 1",
        "백준 20061 모노미노도미노 2~# saved 2024-3-1 at 9:05~3 1 2~2 0 1",
        "3 1 2 // 세로~2 0 1 # flat",
        "2~3 1 2~# 1 1 1~2 0 1",
        "3,1,2; 2,0,1",
        "`3 1 2 / 2 0 1`",
        "t,x,y,~3,1,2,~2,0,1,",
        "`t`,`x`,`y`~`3`,`1`,`2`~`2`,`0`,`1`",
        "sep=,~Class report,,~,,~Type,Row,Column~3.0,1.0,2.0~2e+00,0,１",
        "열,행,종류~2,1,3~1,0,2",
        "no,t,x,y,by~1,3,1,2,Kim~2,2,0,1,Lee",
        "| t | x | y |~|---|---|---|~| 3 | 1 | 2 |~| 2 | 0 | 1 |",
        "blocks = [(3, 1, 2), (2, 0, 1)]",
        "int[][] game = new int[][] {~{3, 1, 2},~{2, 0, 1},~};",
        "[~[~3,~1,~2~],~[~2,~0,~1~]~]",
        "[3 1 2, 2 0 1]"
      })
  void theSameBlocks(String written) {
    assertEquals(List.of(new Block(3, 1, 2), new Block(2, 0, 1)), Input.blocks(text(written)));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '@',
      quoteCharacter = '^',
      value = {
        "t,x,y~#DIV/0!,1,2~2,0,1 @ 2",
        "t,x,y~#WERT!,1,2~2,0,1 @ 2",
        "t,x,y~없음,없음,없음~2,0,1 @ 2",
        "None 1 2~2 0 1 @ 1",
        "# 3 1 2~2 0 1 @ 1",
        "3 1 2 // 2 0 1 @ 1",
        "1~첫째 3 1 2~2 0 1 @ 2",
        "블록 t=3 x=1 y=2~2 0 1 @ 1",
        "Input: 3~3 1 2 @ 1",
        "3,,1,2 @ 1",
        "n/a,1,2 @ 1",
        "3,1.5,2 @ 1",
        "t,y,x~3,1,2 @ 1",
        "no,t,x,y~3,1,2 @ 2",
        "3 1 2 2 0 1 @ 1",
        "3 1 2~---~2 0 1 @ 2",
        "3 1 2; 2 0 1~1 1 1; 1 0 0 @ 2",
        "[[3,1,2]]~[[2,0,1]] @ 2"
      })
  void doubtfulBlocks(String written, int line) {
    assertRefused(() -> Input.blocks(text(written)), "Line " + line + ":");
  }

  @Test
  void noLongLineIsSlow() {
    for (String start : List.of("", "# ", "Input: ")) {
      for (String piece : List.of(" ", "A", "a ", "1", "1 ", "[", "`[", "# ", "m ", "new ", "가")) {
        String line = text(start + piece.repeat(100_000 / piece.length()) + "!~?");
        assertTimeoutPreemptively(
            Duration.ofSeconds(10),
            () -> {
              assertThrows(InputException.class, () -> Input.friends(line));
              assertThrows(InputException.class, () -> Input.blocks(line));
            },
            start + piece);
      }
    }
  }
}
