package blockfall.internal.mend;

import blockfall.internal.record.SourceLine;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.IntFunction;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** A program as numbered tokens, without its comments. A number outside it gives an empty token. */
public final class Code {
  private static final String TOKEN =
      "\"\"\"(?s:.*?)\"\"\"|'''(?s:.*?)'''|`[^`]*`|\"(?:[^\"\\\\\\v]++|\\\\.)*+\""
          + "|'(?:[^'\\\\\\v]++|\\\\.)*+'|[\\p{L}\\w$]+|[=!]==|[-+*/%&|^<>=!]=|&&|\\|\\||\\+\\+|--"
          + "|<<|>>|[-=]>|::|//|\\*\\*|\\S";
  private static final String KEYWORDS =
      "if else for while return break continue class try import ";
  private static final String OF_PYTHON =
      KEYWORDS
          + "elif in is not and or def pass from as global nonlocal lambda yield del True False"
          + " None self";
  private static final String OF_THE_OTHERS =
      KEYWORDS
          + "do new case switch catch throw throws static final const let var function public"
          + " private void int long char bool boolean auto double true false null this using"
          + " namespace struct of";

  /** What stands between the angles of a type, as in {@code Map<Integer, int[]>}. */
  private static final Pattern TYPE_ARGUMENTS =
      Pattern.compile("<(?:[\\w\\s,.:?*\\[\\]]|<(?:[\\w\\s,.:?*\\[\\]]|<[^<>;]*>)*>)*>");

  final String text;
  final String kind;
  final boolean python;
  final IntFunction<SourceLine> typed;
  private final List<MatchResult> tokens;
  private final List<String> words;
  private final int[] partners;
  private final Map<String, Set<String>> sets = new ConcurrentHashMap<>();

  /**
   * Takes a text, the usual ending of its language's files, and the typed line behind each line.
   */
  public Code(String text, String kind, IntFunction<SourceLine> typed) {
    this.typed = typed;
    this.text = text;
    this.kind = kind;
    python = kind.equals("py");
    String comment = python ? "#.*" : "#.*|//.*|/\\*(?s:.*?)\\*/";
    String angles = python ? "" : "(?<=\\w)" + TYPE_ARGUMENTS + "|";
    Matcher all = Pattern.compile("(" + comment + ")|" + angles + TOKEN).matcher(text);
    tokens = all.results().filter(token -> token.group(1) == null).toList();
    words = tokens.stream().map(MatchResult::group).toList();
    partners = new int[size()];
    Deque<Integer> open = new ArrayDeque<>();
    for (int i = 0; i < size(); i++) {
      partners[i] = i;
      if (is(i, "( [ {")) {
        open.push(i);
      } else if (is(i, ") ] }") && !open.isEmpty()) {
        partners[i] = open.pop();
        partners[partners[i]] = i;
      }
    }
  }

  int size() {
    return tokens.size();
  }

  String at(int i) {
    return 0 <= i && i < size() ? words.get(i) : "";
  }

  /** Tells whether a token is one of some words, which have spaces between them. */
  boolean is(int i, String some) {
    return sets.computeIfAbsent(some, unused -> Set.copyOf(List.of(some.split(" "))))
        .contains(at(i));
  }

  boolean isWord(int i) {
    return !at(i).isEmpty() && Character.isJavaIdentifierStart(at(i).charAt(0));
  }

  boolean isName(int i) {
    return isWord(i) && !is(i, python ? OF_PYTHON : OF_THE_OTHERS);
  }

  boolean isNumber(int i) {
    return at(i).matches("0|[1-9]\\d{0,8}");
  }

  /** Tells whether a token follows a type, or a word such as {@code def}, and so is declared. */
  boolean isDeclared(int i) {
    int type = i - (is(i - 1, "& *") && !isName(i - 2) ? 2 : 1);
    return isName(i)
        && (python
            ? is(type, "def class")
            : is(type, "class let var const function int long char bool boolean auto double void")
                || isName(type)
                || at(type).matches("<.*>")
                || source(type - 1, type).equals("[]"));
  }

  /** Returns the bracket that matches one, or else the token itself. */
  int partner(int i) {
    return 0 <= i && i < size() ? partners[i] : i;
  }

  /** Returns the first of some words from a token on, outside inner brackets, or else their end. */
  int find(int from, String some) {
    int i = from;
    while (i < size() && !is(i, some) && partner(i) >= i) {
      i = partner(i) + 1;
    }
    return i;
  }

  int start(int i) {
    return i < 0 ? 0 : i < size() ? tokens.get(i).start() : text.length();
  }

  int end(int i) {
    return i < 0 ? 0 : i < size() ? tokens.get(i).end() : text.length();
  }

  String source(int first, int last) {
    return first > last ? "" : text.substring(start(first), end(last));
  }

  boolean endsALine(int i) {
    return i + 1 >= size() || indent(i + 1).isBlank();
  }

  /** Returns what stands before a token on its line. */
  String indent(int i) {
    return text.substring(text.lastIndexOf('\n', start(i)) + 1, start(i));
  }

  /** Returns the number, from 1, of the line that holds a character. */
  int line(int offset) {
    return 1 + (int) text.chars().limit(offset).filter(c -> c == '\n').count();
  }
}
