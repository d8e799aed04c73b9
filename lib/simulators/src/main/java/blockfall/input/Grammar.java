package blockfall.input;

import blockfall.input.Token.Kind;
import blockfall.internal.Words;
import java.io.Reader;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * What the inputs of both puzzles share:
 *
 * <pre>
 * input = heading* label? item+
 * item  = a line of data, and the lines that follow it while a bracket is open
 * </pre>
 *
 * <p>Comments and rules such as {@code ---} may stand anywhere. A heading or a comment is prose,
 * and prose is never just dropped: the puzzle refuses any that could hold some of its data, unless
 * a count shows that none is missing.
 */
abstract class Grammar {
  /** The words of a heading or a comment. */
  record Prose(List<String> words, String text, long line) {
    InputException doubt(String data) {
      String cause =
          "%s reads as a heading or a comment, but it may hold %s. Remove it, or the other words in"
              + " it.";
      return new InputException(line, cause, Words.quote(text.strip()), data);
    }
  }

  private static final Pattern LABEL =
      Pattern.compile(
          "(?i)\\s*+((sample |예제 )?(input|입력값?)( ?\\d++)?\\s*+[:〉]|[a-z][\\w<>:\\[\\] ]*+=)\\s*+");

  /** A Markdown fence or rule, a text block's quotes, or a result under a test on Programmers. */
  private static final Pattern RULE =
      Pattern.compile("\\s*+(```\\w*+|(\"\"\"|''')[);]*+|(?=.*--)[-=|: ]++|(기댓값|실행 결과)\\s*+〉.*)");

  private static final Pattern PROSE_WORD = Pattern.compile("[^\\s,;|/=#:\\[\\](){}\"'“”‘’]++");
  private static final int MOST_DEPTH = 6;
  private static final int MOST_TOKENS = 5_000_000;

  final Lines lines;
  private @Nullable Item firstTable; // the first line of cells, whose margin the others must have
  private boolean begun;

  Grammar(Reader text) {
    lines = new Lines(text);
  }

  /** Tells whether a line above the data, which has these words, is a heading. */
  abstract boolean isHeading(List<String> words);

  /** Takes a heading or a comment. */
  abstract void passOver(Prose prose);

  /** Takes the tokens of one item. */
  abstract void take(List<Token> tokens);

  /** Takes a line of data that needs no tokenizer, if it is one. */
  boolean takesAsItIs(String line) {
    return false;
  }

  /** Tells whether some of the data has been read, with no count to say where it ends. */
  abstract boolean isOpenEnded();

  final void readToEnd() {
    List<Token> item = new ArrayList<>();
    Item interruption = null;
    int depth = 0;
    for (String line = lines.next(); line != null; line = lines.next()) {
      if (begun && depth == 0 && interruption == null && takesAsItIs(line)) {
        continue;
      }
      Matcher label = LABEL.matcher(line);
      String text =
          !isOpenEnded() && depth == 0 && label.lookingAt() ? line.substring(label.end()) : line;
      boolean rule = RULE.matcher(text).matches();
      List<Token> tokens = rule ? List.of() : withoutComment(text);
      if (!begun && !tokens.isEmpty() && isHeading(words(tokens))) {
        passOver(prose(text));
      } else if (!tokens.isEmpty()) {
        if (interruption != null) {
          throw interruption.secondCase();
        }
        join(item, tokens);
        depth = depthAfter(depth, tokens);
        if (depth == 0) {
          begun = begun || !words(item).isEmpty();
          take(item);
          item = new ArrayList<>();
        }
      } else if (depth == 0 && isOpenEnded() && interruption == null) {
        interruption = new Item(text.strip(), List.of(), 0, lines.number());
      }
    }
    if (depth > 0) {
      throw new InputException(item.get(0).line(), "the list that opens here never closes.");
    }
  }

  /** Refuses a line of cells that starts in another column than the first such line. */
  final void requireAligned(Item row) {
    if (Set.of(",", ";", "\t").contains(row.mark())) {
      firstTable = firstTable == null ? row : firstTable;
      if (row.margin() != firstTable.margin()) {
        throw row.error(
            "{} starts in cell %d, but line %d starts in cell %d.",
            row.margin() + 1, firstTable.line(), firstTable.margin() + 1);
      }
    }
  }

  static List<String> words(List<Token> tokens) {
    return tokens.stream().filter(token -> token.kind() == Kind.WORD).map(Token::text).toList();
  }

  private List<Token> withoutComment(String text) {
    List<Token> tokens = Token.of(text, lines.number());
    if (!tokens.isEmpty() && tokens.get(tokens.size() - 1).kind() == Kind.COMMENT) {
      passOver(prose(tokens.remove(tokens.size() - 1).text()));
    }
    return tokens;
  }

  private Prose prose(String text) {
    List<String> words = PROSE_WORD.matcher(text).results().map(word -> word.group()).toList();
    return new Prose(words, text, lines.number());
  }

  /** Inside brackets, the end of a line is a gap unless a comma or bracket stands beside it. */
  private void join(List<Token> item, List<Token> tokens) {
    Kind last = item.isEmpty() ? Kind.GAP : item.get(item.size() - 1).kind();
    if (last != Kind.GAP && last != Kind.OPEN && tokens.get(0).kind() != Kind.CLOSE) {
      item.add(new Token(Kind.GAP, "\n", lines.number()));
    }
    item.addAll(tokens);
    if (item.size() > MOST_TOKENS) {
      throw lines.error("this list is too long. Expected one line for each block or row.");
    }
  }

  private int depthAfter(int start, List<Token> tokens) {
    int depth = start;
    for (Token token : tokens) {
      depth += token.nesting();
      if (depth < 0 || depth > MOST_DEPTH) {
        String verb = depth < 0 ? "close" : "open";
        throw lines.error("found %s where no list can %s.", Words.quote(token.text()), verb);
      }
    }
    return depth;
  }
}
