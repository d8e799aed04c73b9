package blockfall.internal.mend;

import java.util.LinkedHashSet;
import java.util.Set;
import java.util.stream.Stream;

/** Lists the edits that would undo a slip in a number, an operator or a term. */
final class Slips extends Edits {
  /** Each line has a cost, and then words that are written for one another. */
  private static final String CONFUSED =
      """
      1 < <=
      1 > >=
      1 + -
      1 && ||
      1 and or
      1 break continue
      1 min max
      1 any all
      1 ++ --
      2 < > <= >= == !=
      2 === !== <= >=
      2 true false
      2 True False
      2 += -= =
      2 |= =
      2 + *
      2 pop popleft
      2 append appendleft
      2 poll pollLast peek
      2 front back
      2 ljust rjust
      2 sum max
      2 shift pop
      2 * **
      3 / % *
      3 // % * /
      3 return break continue
      3 << >>
      3 & |
      """;

  private static final String COMPARISONS = "< <= > >= == !=";

  /** The small numbers and the letters that the program has. */
  private final Set<String> constants = new LinkedHashSet<>();

  /** The names and numbers up to which its loops count. */
  private final Set<String> bounds = new LinkedHashSet<>();

  Slips(Code code) {
    super(code);
    for (int i = 0; i < code.size(); i++) {
      if (code.isNumber(i) || isLetter(i)) {
        constants.add(code.at(i));
      }
      if (code.source(i - 2, i + 1).matches("\\w+ *< *\\w+ *;|range\\(\\w+\\)")) {
        bounds.add(code.at(i));
      }
    }
    for (int i = 0; i < code.size(); i++) {
      words(i);
      constants(i);
      terms(i);
      indexes(i);
    }
  }

  private void words(int i) {
    for (String line : CONFUSED.lines().toList()) {
      if (code.is(i, line.substring(2)) && !code.isDeclared(i - 1)) {
        Stream.of(line.split(" ", -1))
            .skip(1)
            .forEach(to -> replace(i, i, to, line.charAt(0) - '0'));
      }
    }
    boolean first = code.is(i - 1, "= ( , [ { ? : return " + COMPARISONS); // of a value
    if (code.is(i, "! not") || (first && code.is(i, "-"))) {
      replace(i, i, "", 2);
    } else if (first && code.isNumber(i) && !code.is(i, "0")) {
      replace(i, i, "-" + code.at(i), code.is(i, "1") ? 2 : 4);
    }
  }

  private void constants(int i) {
    if (code.isNumber(i)) {
      int number = Integer.parseInt(code.at(i));
      add(i, i, Integer.toString(number + 1), 1, "one more than " + number);
      int less = number == 0 && code.is(i - 1, "-") ? 0 : number - 1;
      add(i, i, Integer.toString(less), less < 0 ? 2 : 1, "one less than " + number);
      constants.stream().filter(to -> to.length() < 3).forEach(to -> replace(i, i, to, 3));
    } else if (isLetter(i)) {
      replace(i, i, code.at(i).charAt(0) + "#" + code.at(i).charAt(0), 1); // no tile looks so
      constants.stream().filter(to -> to.matches("\\D.*")).forEach(to -> replace(i, i, to, 3));
    } else if (isVariable(i) && !code.is(i + 1, "= += -= ++ -- in")) {
      constants.stream().filter(to -> to.matches("\\d")).forEach(to -> replace(i, i, to, 5));
    }
  }

  private boolean isVariable(int i) {
    return code.isName(i)
        && !code.isDeclared(i)
        && !code.is(i - 1, ".")
        && !code.is(i + 1, "( [ .");
  }

  private boolean isLetter(int i) {
    return code.at(i).matches("([\"']).\\1");
  }

  /** Takes a term or a condition away, or adds a term to an index, an argument or a value. */
  private void terms(int i) {
    if (code.is(i, "+ -") && (code.isNumber(i + 1) || isVariable(i + 1))) {
      String kind = "without " + code.source(i, i + 1);
      add(i - 1, i + 1, code.at(i - 1), code.isNumber(i + 1) ? 1 : 2, kind);
      move(i, i + 1, " ");
    } else if (code.source(i, code.partner(i)).equals("[::-1]")) {
      replace(i, code.partner(i), "", 2);
      move(i, code.partner(i), "");
    } else if (code.is(i, "&& || and or")) {
      int last = code.find(i + 1, "&& || and or : ; ? , for else") - 1;
      add(i - 1, last, code.at(i - 1), 2, "without a condition");
    } else if (code.source(i - 1, i).equals("range(") && code.find(i + 1, ",") == code.partner(i)) {
      replace(i, i, "(1, ", 2);
    }
    if (endsAValue(i)) {
      int cost = code.is(i, ") ]") ? 4 : code.is(i + 1, "]") ? 2 : 3;
      add(i, i, code.at(i) + " + 1", cost, "plus one");
      add(i, i, code.at(i) + " - 1", cost, "minus one");
      if (code.python) {
        add(i, i, code.at(i) + "[::-1]", 4, "turned round");
      }
    }
  }

  private boolean endsAValue(int i) {
    return (code.is(i + 1, "] ) , ; : " + COMPARISONS) || (code.python && code.endsALine(i)))
        && (code.isName(i) ? !code.isDeclared(i) : isLetter(i) || code.is(i, ") ]"));
  }

  /** Moves the end of a value to the end of another on its line. */
  private void move(int first, int last, String gap) {
    String piece = gap + code.source(first, last);
    for (int to = first - 2; to >= 0 && !code.endsALine(to); to--) {
      if (endsAValue(to)) {
        String between = code.text.substring(code.end(to), code.end(first - 1));
        add(to, last, code.at(to) + piece + between, 3, "moved");
      }
    }
    for (int to = last + 1; !code.endsALine(to - 1); to++) {
      if (endsAValue(to)) {
        String between = code.text.substring(code.end(last), code.end(to));
        add(first - 1, to, code.at(first - 1) + between + piece, 3, "moved");
      }
    }
  }

  /** Swaps two indexes, or counts one from the other end. */
  private void indexes(int i) {
    int close = code.is(i, "[") ? code.partner(i) : -1;
    if (close > i && code.is(close + 1, "[")) {
      int end = code.partner(close + 1);
      add(i, end, code.source(close + 1, end) + code.source(i, close), 2, "indexes swapped");
    }
    if (close == i + 2 && code.isName(i + 1)) {
      bounds.forEach(bound -> replace(i + 1, i + 1, bound + " - 1 - " + code.at(i + 1), 4));
    } else if (close > i + 2 && code.is(close - 2, "-") && code.isName(close - 1)) {
      replace(i + 1, close - 1, code.at(close - 1), 3);
    }
  }
}
