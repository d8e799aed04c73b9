package blockfall.input;

import blockfall.input.Run.Brackets;
import blockfall.input.Value.Gap;
import blockfall.internal.Words;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.IntStream;

/**
 * Splits data into runs of values, for either puzzle. Every character is part of a value, a gap, a
 * quote or a bracket, so nothing is dropped. By hand, since it runs for millions of lines.
 */
final class Splitter {
  private static final int DEEPEST = 8;
  private static final int TALLEST_RUN = BoardRows.MOST + 1;
  private static final String OPENERS = "[{(";
  private static final String CLOSERS = "]})";

  /** Most values are one character, and these strings are shared between them. */
  private static final List<String> CHARACTERS =
      IntStream.range(0, 128).mapToObj(Character::toString).toList();

  private final Lines lines;
  private final Consumer<Run> receiver;
  private final Deque<Brackets> outer = new ArrayDeque<>();
  private Brackets brackets = Brackets.NONE;
  private long pairs;
  private long lastFilled; // the pair that held the last run

  // The run so far.
  private List<Value> values = new ArrayList<>(3);
  private int margin;
  private int indent;

  // What has come since the last value.
  private Gap gap = Gap.LINE;
  private int cellEnds;
  private int tabs;
  private boolean emptyQuotes;

  private boolean inQuotes;
  private int valuesInQuotes;

  Splitter(Lines lines, Consumer<Run> receiver) {
    this.lines = lines;
    this.receiver = receiver;
  }

  static boolean isQuote(char c) {
    return c == '"' || c == '\'' || c == '“' || c == '”' || c == '‘' || c == '’';
  }

  boolean inList() {
    return brackets.depth() > 0;
  }

  /** Takes the data of the line last read. */
  void split(String data) {
    startGap(Gap.LINE);
    int i = 0;
    while (i < data.length()) {
      char c = data.charAt(i);
      int end = i + 1;
      switch (c) {
        case ' ', '\f' -> {}
        case '\t' -> widenGap(++tabs == 1 ? Gap.TAB : Gap.TABS);
        case ',' -> endCell(Gap.COMMA);
        case ';' -> endCell(Gap.SEMICOLON);
        case '|' -> endCell(Gap.BAR);
        case '/' -> widenGap(Gap.SLASH);
        case '[', '{', '(' -> open(c);
        case ']', '}', ')' -> close(c);
        default -> {
          if (isQuote(c)) {
            quote();
          } else {
            end = endOfValue(data, i);
            requireWhole(data, i, end);
            add(end == i + 1 && c < 128 ? CHARACTERS.get(c) : data.substring(i, end));
          }
        }
      }
      i = end;
    }
    if (inQuotes) {
      throw lines.error("a quote opens and does not close. Expected both quotes on one line.");
    }
    // A formatter may give each value of a list its own line. Such values stay one run.
    if (!inList() || !oneToALine() || values.size() == TALLEST_RUN) {
      endRun(cellEnds > 0);
    }
  }

  void finish() {
    if (inList()) {
      throw new InputException(
          brackets.line(),
          "the list that opens here never closes. Expected " + brackets.closer() + " at its end.");
    }
  }

  /** A slash does not end a value, so that "n/a" and "#DIV/0!" stay whole. */
  private static int endOfValue(String data, int start) {
    int end = start + 1;
    while (end < data.length() && !endsValue(data.charAt(end))) {
      end++;
    }
    return end;
  }

  private static boolean endsValue(char c) {
    return switch (c) {
      case ' ', '\t', ',', ';', '|', '[', '{', '(', ']', '}', ')' -> true;
      default -> isQuote(c);
    };
  }

  /** Refuses AA"BB", where only a quote would end the value. */
  private void requireWhole(String data, int start, int end) {
    if (!inQuotes
        && ((start > 0 && isQuote(data.charAt(start - 1)))
            || (end < data.length() && isQuote(data.charAt(end))))) {
      throw lines.error(
          "a quote touches "
              + Words.quote(data.substring(start, end))
              + " from outside. Expected quotes around whole values.");
    }
  }

  private void add(String text) {
    if (values.isEmpty()) {
      margin = cellEnds;
      indent = tabs;
    } else if (cellEnds > 1 || emptyQuotes) {
      throw InputException.emptyCell(lines.number(), text);
    } else if (gap != Gap.LINE && values.size() > 1 && oneToALine()) {
      Value firstOfLine = values.remove(values.size() - 1);
      endRun(true);
      values.add(firstOfLine);
    }
    values.add(new Value(text, lines.number(), gap, inQuotes, inQuotes && valuesInQuotes > 0));
    valuesInQuotes++;
    startGap(Gap.SPACE);
  }

  private boolean oneToALine() {
    return values.size() < 2 || values.get(values.size() - 1).gap() == Gap.LINE;
  }

  private void quote() {
    if (inQuotes && valuesInQuotes == 0) {
      if (inList()) {
        throw lines.error("a row is empty, or a cell is. Expected a value in each pair of quotes.");
      }
      emptyQuotes = true;
    }
    inQuotes = !inQuotes;
    valuesInQuotes = 0;
  }

  private void open(char opener) {
    endRun(false);
    if (brackets.depth() == DEEPEST) {
      throw lines.error("the brackets go too deep. Expected a list, or a list of lists.");
    }
    outer.push(brackets);
    char closer = CLOSERS.charAt(OPENERS.indexOf(opener));
    brackets =
        new Brackets(++pairs, brackets.number(), brackets.depth() + 1, closer, lines.number());
    startGap(Gap.SPACE);
  }

  private void close(char closer) {
    if (!inList()) {
      throw lines.error("found " + closer + " where no list is open. Expected brackets in pairs.");
    }
    if (values.isEmpty() && brackets.number() == pairs && lastFilled != pairs) {
      throw lines.error("a list is empty. Expected values between its brackets.");
    }
    endRun(false);
    brackets = outer.pop();
    startGap(Gap.SPACE);
  }

  private void endRun(boolean continues) {
    if (!values.isEmpty()) {
      Run run = new Run(values, brackets, margin, indent, continues);
      values = new ArrayList<>(3);
      lastFilled = brackets.number();
      receiver.accept(run);
    }
  }

  private void endCell(Gap separator) {
    cellEnds++;
    widenGap(separator);
  }

  private void widenGap(Gap other) {
    if (other.compareTo(gap) > 0) {
      gap = other;
    }
  }

  private void startGap(Gap start) {
    gap = start;
    cellEnds = 0;
    tabs = 0;
    emptyQuotes = false;
  }
}
