package blockfall.internal.mend;

import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/**
 * Lists the edits that would undo a slip in a whole statement: its place, its kind or its value.
 */
final class Misplaced extends Edits {
  private static final Pattern COUNTING =
      Pattern.compile(
          "(?<start>(?:\\w+\\s+)?(?<i>\\w+)\\s*=\\s*)(?<from>[^;,]+);\\s*\\k<i>\\s*(?<test>[<>]=?)\\s*"
              + "(?<to>[^;&|]+);\\s*(?:\\k<i>(?:\\+\\+|--)|(?:\\+\\+|--)\\k<i>)");

  Misplaced(Code code, Statement program) {
    super(code);
    program.all().forEach(this::statements);
  }

  private void statements(Statement statement) {
    int first = statement.first();
    int last = statement.last();
    if (code.is(first, "if while elif")) {
      replace(first, first, code.is(first, "if") ? "while" : "if", code.is(first, "if") ? 1 : 2);
      if (code.is(first - 1, "else")) {
        replace(first - 1, first, "if", 2);
      } else if (code.is(first, "if") && first > 0) {
        String before = code.text.substring(code.start(first - 1), code.start(first));
        add(first - 1, first, before + (code.python ? "elif" : "else if"), 3, "else");
      }
    } else if (code.is(first, "for")) {
      reverse(first);
    } else if (statement.inner().isEmpty() && code.find(first, "=") < last) {
      assignment(code.find(first, "=") + 1, code.is(last, ";") ? last - 1 : last);
    }
    List<Statement> inner = statement.inner();
    for (int i = 0; i < inner.size(); i++) {
      Statement one = inner.get(i);
      if (one.inner().isEmpty()) {
        shift(one, statement, i);
      }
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
    }
  }

  /**
   * Moves a simple statement into the block after it or before it, or out of the end of its own.
   */
  private void shift(Statement one, Statement parent, int place) {
    List<Statement> all = parent.inner();
    String text = code.source(one.first(), one.last());
    List<Statement> next = place + 1 < all.size() ? all.get(place + 1).inner() : List.of();
    if (!next.isEmpty() && code.is(one.last() + 1, "for while if")) {
      int body = next.get(0).first();
      int last = code.python ? body - 1 : body; // the colon or the brace
      String into = code.python ? "\n" + code.indent(body) : " ";
      if (code.is(last, ": {")) {
        add(one.first(), last, code.source(one.last() + 1, last) + into + text, 3, "moved in");
      }
    }
    if (code.python && one.first() > 0 && code.indent(one.first()).isBlank()) {
      indent(one, place + 1 == all.size() ? List.of(parent) : List.of());
      indent(one, place > 0 ? all.get(place - 1).inner() : List.of());
    } else if (!code.python && isAction(one)) {
      if (code.is(one.last() + 1, "}")) {
        add(one.first(), one.last() + 1, "} " + text, 3, "moved out");
      }
      if (code.is(one.first() - 1, "}")) {
        add(one.first() - 1, one.last(), text + " }", 3, "moved back");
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
    if (!models.isEmpty()) {
      String before = code.text.substring(code.start(line.first() - 1), code.start(line.first()));
      String moved =
          before.substring(0, before.lastIndexOf('\n') + 1) + code.indent(models.get(0).first());
      add(line.first() - 1, line.first(), moved + code.at(line.first()), 2, "indented");
    }
  }

  /** Keeps the best value so far, swaps two terms, or gives arrays that are shared one each. */
  private void assignment(int first, int last) {
    String value = code.source(first, last);
    if (code.isName(first - 2) && !code.isDeclared(first - 2)) {
      for (String best : List.of("max(", "min(")) {
        String call = (code.kind.matches("java|js") ? "Math." : "") + best;
        add(first, last, call + code.at(first - 2) + ", " + value + ")", 3, best);
      }
    }
    int sign = code.find(first + 1, "+ -");
    if (sign < last) {
      String swapped =
          code.source(sign + 1, last) + " " + code.at(sign) + " " + code.source(first, sign - 1);
      add(first, last, swapped, 3, "terms swapped");
    }
    String ownRows = value.replaceFirst("^\\[(\\[.*)] *\\* *(\\w+)$", "[$1 for _ in range($2)]");
    add(first, last, ownRows, 1, "rows");
    if (value.matches("[\\w.]*\\D\\w*(\\[.*]|\\.copy\\(\\))?") && code.isWord(first)) {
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
}
