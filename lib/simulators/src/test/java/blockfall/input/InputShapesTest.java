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
        "Example 1: XXY XXZ",
        "Input: m = 2, n = 3, board = [`XXY`,`XXZ`]",
        "입력값 〉\t2, 3, [`XXY`, `XXZ`]",
        "테스트 1~입력값 〉\t2, 3, [`XXY`, `XXZ`]~기댓값 〉\t4~실행 결과 〉\t테스트를 통과하였습니다.",
        "Name: Kim~XXY~XXZ",
        "Input: m n~2 3~XXY~XXZ",
        "Input: from the page~xxy~xxz",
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
        "X, X Y~X, X, Z",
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
        "int m = 2, n = 3;~std::vector<std::string> v = {`XXY`, `XXZ`};",
        "2 3 {'X', 'X', 'Y',~'X', 'X', 'Z'}",
        "solution(2, 3, List.of(`XXY`, `XXZ`))",
        "{`m`: 2, `n`: 3, `board`: [`XXY`, `XXZ`]}",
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
        "# XXY~XXZ~YYZ @ Line 1: `XXY` may be part of the board",
        "XXY // XXZ~YYZ @ Line 1: `XXZ` may be part",
        "[`XXY`,~// `XXZ`,~`YYZ`] @ Line 2: `XXZ` may be part",
        "윗줄 xxy~xxz @ Line 1: `xxy` may be part",
        "Name: KIM~XXY @ Line 1: `KIM` may be part",
        "Mine: XXY XXZ @ Line 1: `XXY` may be part",
        "첫째 YY YY~XXY @ Line 1: `YY` may be part",
        "#XY~XXY @ Line 1: `#XY` may be part",
        "없음,X~X,X @ Line 1: `X` may be part",
        "Round~XXYYZ~XXYYZ @ Line 1: `Round` may be a heading or a row",
        // cells
        "X,,X~X,,X @ Line 1: the cell before `X` is empty",
        "X\t\tY~X\t\tY @ Line 1: the cell before `Y` is empty",
        "`X`,``,`Y` @ Line 1: the cell before `Y` is empty",
        ",X,X~X,X, @ Line 2: `X X` starts in cell 1, but line 1 starts in cell 2",
        "X\tX\t~\tX\tX @ Line 2: `X X` starts in cell 2",
        "#N/A,X,Y~X,X,Z @ Line 1: expected one row, with its letters all together or all apart, but"
            + " found `#N/A`",
        "X,N/A,Y @ found `N/A`",
        "X X # Y~X X # Y @ Line 1: the row `XX#Y` holds `#`",
        // where a row ends
        "X X Y; X X @ Line 1: the row `XX` has 2 letters",
        "`XXY XXZ YY` @ Line 1: expected one row",
        "XX YY; XX ZZ @ Line 1: expected one row",
        "[`XX YY`, `XX ZZ`] @ Line 1: `XX YY` may be one row or several",
        "['X', 'X',~'X', 'X'] @ Line 1: the list of letters goes on",
        "`XX`YY @ Line 1: a quote touches `YY`",
        "[['X'], [], ['X']] @ Line 1: a list is empty",
        "XX XX] @ Line 1: found ] where no list is open",
        // two cases
        "Input: XX XX~Input: YY YY @ Line 2: `Input: YY YY` looks like the start of another case",
        "XX~XX~# next~YY~YY @ Line 3: `# next` looks like",
        "`XX`,`XX`~`YY`,`YY` @ Line 2: `YY YY` looks like",
        "[[`XX`,`XX`],~[`YY`,`YY`]] @ Line 2: `YY YY` looks like",
        "[[X,X],[X,X]]~[[Y,Y],[Y,Y]] @ Line 2: `Y Y` looks like"
      })
  void doubtfulBoards(String written, String message) {
    assertRefused(() -> Input.friends(text(written)), text(message));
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
        "3 1 2 // 세로, (1, 2)에서~2 0 1 # flat",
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
        "t,x,y~#DIV/0!,1,2~2,0,1 @ Line 2: the type t is `#DIV/0!`",
        "t,x,y~#WERT!,1,2~2,0,1 @ Line 2: `#WERT!,1,2` may hold a block",
        "t,x,y~없음,없음,없음~2,0,1 @ Line 2: `없음,없음,없음` may hold a block",
        "None 1 2~2 0 1 @ Line 1: `None 1 2` may hold a block",
        "# 3 1 2~2 0 1 @ Line 1: `# 3 1 2` may hold a block",
        "3 1 2 // 2 0 1 @ Line 1: `// 2 0 1` may hold a block",
        "1~첫째 3 1 2~2 0 1 @ Line 2: `첫째 3 1 2` may hold a block",
        "블록 t=3 x=1 y=2~2 0 1 @ Line 1: `블록 t=3 x=1 y=2` may hold a block",
        "Input: 3~3 1 2 @ Line 1: the count says 3 blocks",
        "3,,1,2 @ Line 1: the cell before `1` is empty",
        "n/a,1,2 @ Line 1: the type t is `n/a`",
        "3,1.5,2 @ Line 1: the row x is `1.5`",
        "t,y,x~3,1,2 @ Line 1: the header `t,y,x` has y before x",
        "no,t,x,y~3,1,2 @ Line 2: expected one value in each of the header's 4 columns",
        "3 1 2 2 0 1 @ Line 1: expected three numbers",
        "3 1 2~---~2 0 1 @ Line 2: `---` looks like the start of another case",
        "3 1 2; 2 0 1~1 1 1; 1 0 0 @ Line 2: `1 1 1 1 0 0` looks like",
        "[[3,1,2]]~[[2,0,1]] @ Line 2: `2 0 1` looks like"
      })
  void doubtfulBlocks(String written, String message) {
    assertRefused(() -> Input.blocks(text(written)), text(message));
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
