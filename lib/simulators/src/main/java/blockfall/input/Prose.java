package blockfall.input;

import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Recognises what people write around their data: comments, labels, headings and code. It goes by
 * looks alone, so whatever it finds must still be searched for data before it is passed over.
 */
final class Prose {
  /** Longer text is never a heading, which also bounds the work of the patterns here. */
  static final int LONGEST_HEADING = 200;

  /** Words which say that the data itself comes next. */
  private static final Set<String> DATA_NAMES =
      Set.of("input stdin board blocks rows size count m n 입력 입력값 보드 블록 크기 개수".split(" "));

  /** Other words that are common in labels and headings, and so are not taken for rows there. */
  private static final Set<String> TITLE_WORDS =
      Set.of(
          ("sample example test case testcase output answer result data problem friends block"
                  + " kakao blind boj csv todo note 예제 예시 테스트 케이스 입출력 예")
              .split(" "));

  /** The small words of a sentence. In capitals they are rows like any other. */
  private static final Set<String> FILLERS =
      Set.of(
          ("my mine the this that an and or of on in at to as by is are it for from with see"
                  + " first second last row line file here")
              .split(" "));

  private static final Pattern HEADING =
      Pattern.compile(
          "[가-힣]{2}|^[^\"']*[:=〉]$"
              + "|^\\W*(?i:sample|example|input|output|test|case)(?i:case|input)?([ _#:-]+\\w|\\d)"
              + "|^\\W*(Sample|Example|Input|Output|Board)\\W*$"
              + "|^[A-Z][a-z]{2,}:? [^\"']*$"
              // a title in a spreadsheet's first cell, and Excel's own first line
              + "|^\"?[A-Z][a-z]{2,}[^\",;]*\"?([,;](\"\")?){2,}$|^sep=.?$");

  /** A ruled line, a Markdown fence, or what Programmers prints below a test's input. */
  private static final Pattern DIVIDER =
      Pattern.compile("[-=|: ]{3,}+|```\\w*+|(기댓값|실행 결과) *+[〉>].*+");

  private static final Pattern ERROR_CELL =
      Pattern.compile("#(N/A|NAME\\?|(DIV/0|NULL|NUM|REF|VALUE|SPILL|CALC|ERROR)!)");

  /** What tells "A A # first" from "A A # B", where the # may be a cell. */
  private static final Pattern COMMENT_TEXT = Pattern.compile("\\p{L}{2}|[\\d가-힣]");

  private static final Pattern LABEL =
      Pattern.compile(
          "\\s*+(?<name>\\p{L}[\\w\\s<>\\[\\]:*&]{0,80}?(?==)|[^\"'{:=〉>]{1,80}+)[:=〉>] *+\\t?");

  /** A literal's trimmings, which hold no data: "new String[]", "List.of", "m =" and the like. */
  private static final Pattern CODE =
      Pattern.compile(
          "\\bnew\\s++(String|char|int)(\\s*+\\[]){1,2}"
              + "|\\b(List\\.of|Arrays\\.asList|(np\\.)?array|solution)(?=\\()"
              + "|(\\bint )?\"?\\b(m|n|board|blocks)\"?\\s*+[:=]"
              + "|(?<![^\\s=])\"{3}(?![^\\s;])");

  private static final Pattern LIST = Pattern.compile("[\\s\\d,]*+[\\[{(]");
  private static final Pattern REMARK = Pattern.compile("[\\s\\d]*+[\\[(][\\w ]++[\\])]\\s*+");
  private static final Pattern FILE_OR_SIZE = Pattern.compile("\\w\\.[a-z]{2}|\\d ?[x×] ?\\d");
  private static final Pattern NOT_A_LETTER = Pattern.compile("\\P{L}++");

  private Prose() {}

  /** Tells, quickly, that a line has only digits, gaps and the like, and so holds no prose. */
  static boolean isAbsent(String line) {
    for (int i = 0; i < line.length(); i++) {
      char c = line.charAt(i);
      if ((c < '0' || c > '9') && " \t,;/.\"[]{}()".indexOf(c) < 0) {
        return false;
      }
    }
    return !line.contains("//") && !line.contains("\"[") && !line.contains("\"\"\"");
  }

  static boolean isCommonWord(String word) {
    String lower = word.toLowerCase(Locale.ROOT);
    return DATA_NAMES.contains(lower) || TITLE_WORDS.contains(lower);
  }

  static boolean isFiller(String word) {
    return FILLERS.contains(word);
  }

  static boolean isHeading(String text) {
    return text.length() <= LONGEST_HEADING && HEADING.matcher(spaced(text)).find();
  }

  static boolean isDivider(String text) {
    return text.length() <= LONGEST_HEADING && DIVIDER.matcher(spaced(text)).matches();
  }

  /** Returns where a comment starts, or the line's length if it has none. */
  static int commentStart(String line) {
    int start = line.length() - line.stripLeading().length();
    boolean inQuotes = false;
    for (int i = start; i < line.length(); i++) {
      char c = line.charAt(i);
      inQuotes ^= Splitter.isQuote(c);
      if (inQuotes) {
        continue;
      }
      if (line.startsWith("//", i)) {
        return i;
      }
      if (line.startsWith("/*", i)) {
        return line.indexOf("*/", i + 2) == line.length() - 2 ? i : line.length();
      }
      if (c == '#' && (i == start || Character.isWhitespace(line.charAt(i - 1)))) {
        String rest = line.substring(i);
        boolean comment =
            !ERROR_CELL.matcher(rest).lookingAt()
                && (i == start || COMMENT_TEXT.matcher(rest).find())
                && !isCommonWord(line.substring(0, i).strip()); // "case #1" is one heading
        return comment ? i : line.length();
      }
    }
    return line.length();
  }

  /** A label or a declaration, and the data after it. */
  record Labelled(String label, String data) {
    /** Tells {@code char[][] game = ...} from a label in words. */
    boolean isDeclaration() {
      return label.endsWith("=") && Character.isLetter(label.charAt(0)) && startsList(data);
    }
  }

  /**
   * Parts "Input: AAB" into its label and its data. The label is empty if there is none, and also
   * for "Name: KIM", where it does not say that data follows.
   */
  static Labelled unlabel(String text) {
    Matcher label = LABEL.matcher(text);
    if (label.lookingAt()) {
      String data = withoutCode(text.substring(label.end()));
      if (!data.isBlank() && !isHeading(data) && announces(label.group("name"), data)) {
        return new Labelled(label.group().strip(), data);
      }
    }
    return new Labelled("", text);
  }

  /** Returns the values, gaps and brackets of a literal, without the code around them. */
  static String withoutCode(String text) {
    String data = text;
    int open = text.indexOf("\"[");
    int close = text.lastIndexOf("]\"");
    if (0 <= open && open < close) { // a whole list in one cell of a CSV file
      String list = text.substring(open + 1, close + 1).replace("\"\"", "\"");
      data = text.substring(0, open) + list + text.substring(close + 2);
    }
    return CODE.matcher(data).replaceAll(" ");
  }

  private static boolean announces(String label, String data) {
    // Any label may announce a list, but "Level: (easy)" holds none.
    if (startsList(data) && !REMARK.matcher(data).matches()) {
      return true;
    }
    List<String> words = words(label.toLowerCase(Locale.ROOT).replace("int ", ""));
    if (!areCommon(words) || describes(data)) {
      return false;
    }
    // "Example: easy" and "Test: 1" are headings, but "Example: 1 1 1" is not.
    return words.stream().anyMatch(DATA_NAMES::contains)
        || (data.chars().noneMatch(Character::isLowerCase)
            && data.strip().matches("\\w++[\\s,].++"));
  }

  /** Tells whether a label is followed by words about the data: "m n", "from the page", "4x5". */
  private static boolean describes(String text) {
    if (text.length() > LONGEST_HEADING) {
      return false;
    }
    List<String> words = words(text);
    return areCommon(words)
        || words.stream().anyMatch(Prose::isFiller)
        || FILE_OR_SIZE.matcher(text).find();
  }

  private static boolean areCommon(List<String> words) {
    return !words.isEmpty() && words.stream().allMatch(Prose::isCommonWord);
  }

  private static List<String> words(String text) {
    return NOT_A_LETTER.splitAsStream(text).filter(word -> !word.isEmpty()).toList();
  }

  private static boolean startsList(String data) {
    return LIST.matcher(data).lookingAt();
  }

  private static String spaced(String text) {
    return text.strip().replace('\t', ' ');
  }
}
