package blockfall.internal.mend;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Lists the edits that would undo a slip in a number, an operator or a statement. */
final class Slips {
  /** Each line has a cost, and then words that are written for one another. */
  private static final String CONFUSED =
      """
      1 < <=
      1 > >=
      1 + -
      1 && ||
      1 and or
      1 true false
      1 True False
      1 break continue
      1 min max
      1 any all
      1 ++ --
      2 < > <= >= == !=
      2 === !== <= >=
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
      3 << >>
      3 & |
      """;

  private static final String COMPARISONS = "< <= > >= == !=";
  private static final Pattern COUNTING =
      Pattern.compile(
          "(?<start>(?:\\w+\\s+)?(?<i>\\w+)\\s*=\\s*)(?<from>[^;,]+);\\s*\\k<i>\\s*(?<test>[<>]=?)\\s*"
              + "(?<to>[^;&|]+);\\s*(?:\\k<i>(?:\\+\\+|--)|(?:\\+\\+|--)\\k<i>)");

  private final Code code;
  private final List<Edit> edits = new ArrayList<>();

  private Slips(Code code) {
    this.code = code;
  }

  static List<Edit> in(Code code, Statement program) {
    Slips slips = new Slips(code);
    List<String> constants =
        IntStream.range(0, code.size())
            .filter(i -> code.isNumber(i) || slips.isLetter(i))
            .mapToObj(code::at)
            .distinct()
            .toList();
    for (int i = 0; i < code.size(); i++) {
      slips.words(i);
      slips.constants(i, constants);
      slips.terms(i);
    }
    program.all().forEach(slips::statements);
    return slips.edits;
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

  private void constants(int i, List<String> others) {
    if (code.isNumber(i)) {
      int number = Integer.parseInt(code.at(i));
      add(i, i, Integer.toString(number + 1), 1, "one more than " + number);
      int less = number == 0 && code.is(i - 1, "-") ? 0 : number - 1;
      add(i, i, Integer.toString(less), 1, "one less than " + number);
      others.stream().filter(other -> other.length() < 3).forEach(other -> replace(i, i, other, 3));
    } else if (isLetter(i)) {
      replace(i, i, code.at(i).charAt(0) + "#" + code.at(i).charAt(0), 1); // no tile looks so
      others.stream().filter(to -> to.matches("\\D.*")).forEach(to -> replace(i, i, to, 3));
    } else if (isVariable(i) && !code.is(i + 1, "= += -= ++ -- in")) {
      others.stream().filter(to -> to.matches("\\d")).forEach(to -> replace(i, i, to, 5));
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
    } else if (code.is(i, "&& || and or")) {
      int last = code.find(i + 1, "&& || and or : ; ? , for else") - 1;
      add(i - 1, last, code.at(i - 1), 2, "without a condition");
    } else if (code.is(i, "[") && code.is(code.partner(i) + 1, "[")) {
      int second = code.partner(i) + 1;
      String swapped = code.source(second, code.partner(second)) + code.source(i, second - 1);
      add(i, code.partner(second), swapped, 2, "indexes swapped");
    }
    boolean lastOfValue =
        code.is(i + 1, "] ) , ; : " + COMPARISONS) || (code.python && code.indent(i + 1).isBlank());
    if (lastOfValue && (code.isName(i) ? !code.isDeclared(i) : isLetter(i) || code.is(i, ") ]"))) {
      int cost = code.is(i, ") ]") ? 4 : code.is(i + 1, "]") ? 2 : 3;
      add(i, i, code.at(i) + " + 1", cost, "plus one");
      add(i, i, code.at(i) + " - 1", cost, "minus one");
    }
  }

  private void statements(Statement statement) {
    int first = statement.first();
    int last = statement.last();
    if (code.is(first, "if while elif")) {
      replace(first, first, code.is(first, "if") ? "while" : "if", code.is(first, "if") ? 1 : 2);
      if (code.is(first - 1, "else")) {
        replace(first - 1, first, "if", 2);
      } else if (code.python && code.is(first, "if")) {
        replace(first, first, "elif", 3);
      }
    } else if (code.is(first, "for")) {
      reverse(first);
    } else if (statement.inner().isEmpty() && code.find(first, "=") < last) {
      assignment(code.find(first, "=") + 1, code.is(last, ";") ? last - 1 : last);
    }
    List<Statement> inner = statement.inner();
    for (int i = 0; i < inner.size(); i++) {
      Statement one = inner.get(i);
      if (!isAction(one)) {
        continue;
      }
      String text = code.source(one.first(), one.last());
      int cost = one.inner().isEmpty() ? 2 : 3;
      add(one.first(), one.last(), code.python ? "pass" : ";", cost, "dropped");
      Statement next = i + 1 < inner.size() ? inner.get(i + 1) : null;
      if (next != null && isAction(next) && (code.python || !code.is(first, "if"))) {
        String between = code.text.substring(code.end(one.last()), code.start(next.first()));
        String swapped = code.source(next.first(), next.last()) + between + text;
        add(one.first(), next.last(), swapped, 2, "swapped");
      }
      int head = code.python ? first : code.partner(Math.max(0, first - 1)) - 1;
      if (next == null && code.is(head, "if") && (code.python || code.is(first, "{"))) {
        String leaving = code.at(one.last()) + (code.python ? "; break" : " break;");
        add(one.last(), one.last(), leaving, 2, "break");
      }
      boolean ownLine = one.first() > 0 && code.indent(one.first()).isBlank();
      if (code.python && one.inner().isEmpty() && ownLine) {
        indent(one, i + 1 == inner.size() ? List.of(statement) : List.of());
        indent(one, i > 0 ? inner.get(i - 1).inner() : List.of());
      }
    }
  }

  /** Tells whether a statement does something, and declares nothing. */
  private boolean isAction(Statement statement) {
    int first = statement.first();
    return code.is(first, "if for while break continue ++ -- self this del")
        || (code.isName(first)
            && IntStream.range(first, Math.min(statement.last(), code.find(first, "= ( ;")) + 1)
                .noneMatch(code::isDeclared));
  }

  /** Moves a line of Python into the block before it, or out of its own. */
  private void indent(Statement line, List<Statement> models) {
    for (Statement model : models.stream().limit(1).toList()) {
      String before = code.text.substring(code.start(line.first() - 1), code.start(line.first()));
      String moved = before.substring(0, before.lastIndexOf('\n') + 1) + code.indent(model.first());
      add(line.first() - 1, line.first(), moved + code.at(line.first()), 2, "indented");
    }
  }

  /** Keeps the best value so far, or copies an array so that two names no longer share it. */
  private void assignment(int first, int last) {
    String value = code.source(first, last);
    if (code.isName(first - 2) && !code.isDeclared(first - 2)) {
      for (String best : List.of("max(", "min(")) {
        String call = (code.kind.matches("java|js") ? "Math." : "") + best;
        add(first, last, call + code.at(first - 2) + ", " + value + ")", 3, best);
      }
    }
    if (value.matches("[\\w.]*\\D\\w*(\\[.*])?") && code.isWord(first)) {
      add(first, last, value + (code.python ? "[:]" : ".clone()"), 2, "copied");
      if (code.python) {
        add(first, last, "[row[:] for row in " + value + "]", 3, "copied whole");
      }
    }
  }

  private void reverse(int loop) {
    if (code.python) {
      int first = code.find(loop, "in") + 1;
      int last = code.find(first, ":") - 1;
      String other = "reversed(" + code.source(first, last) + ")";
      other = code.is(first, "reversed") ? code.source(first + 2, last - 1) : other;
      add(first, last, other, 1, "reversed");
      return;
    }
    Matcher head = COUNTING.matcher(code.source(loop + 2, code.partner(loop + 1) - 1));
    if (head.matches()) {
      boolean up = head.group("test").startsWith("<");
      String end =
          head.group("to") + (head.group("test").endsWith("=") ? "" : up ? " - 1" : " + 1");
      String form = up ? "%s%s; %3$s >= %4$s; %3$s--" : "%s%s; %3$s <= %4$s; %3$s++";
      String text = form.formatted(head.group("start"), end, head.group("i"), head.group("from"));
      add(loop + 2, code.partner(loop + 1) - 1, text, 1, "reversed");
    }
  }

  private void replace(int first, int last, String text, int cost) {
    add(first, last, text, cost, code.source(first, last) + " to " + text);
  }

  private void add(int first, int last, String text, int cost, String kind) {
    if (0 <= first && first <= last && !text.equals(code.source(first, last))) {
      edits.add(new Edit(first, last, text, cost, kind));
    }
  }
}
