package blockfall.internal.mend;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** The tokens from one to another, and the statements inside them. A block is a statement too. */
record Statement(int first, int last, List<Statement> inner) {
  /** Returns a whole program. */
  static Statement of(Code code) {
    return new Statement(-1, code.size(), sequence(code, 0, code.size()));
  }

  /** Returns this and all that it holds, the outer before the inner. */
  Stream<Statement> all() {
    return Stream.concat(Stream.of(this), inner.stream().flatMap(Statement::all));
  }

  boolean holds(int token) {
    return first <= token && token <= last;
  }

  private static List<Statement> sequence(Code code, int from, int end) {
    List<Statement> all = new ArrayList<>();
    for (int i = from; i < end; i = all.get(all.size() - 1).last + 1) {
      all.add(code.python ? indented(code, i, end) : braced(code, i, end));
    }
    return all;
  }

  /** In Python, a statement that ends in a colon holds the lines that are indented further. */
  private static Statement indented(Code code, int first, int end) {
    boolean compound = code.is(first, "if elif else for while def class try except finally with");
    int body = -1;
    int i = first;
    do {
      body = compound && body < 0 && code.is(i, ":") ? i + 1 : body;
      i = Math.max(i, code.partner(i)) + 1;
    } while (i < end
        && (compound || !code.is(i - 1, ";"))
        && (!code.indent(i).isBlank()
            || code.is(i - 1, "\\")
            || (compound && code.indent(i).length() > code.indent(first).length())));
    return new Statement(first, i - 1, body < 0 ? List.of() : sequence(code, body, i));
  }

  private static Statement braced(Code code, int first, int end) {
    List<Statement> inner = new ArrayList<>();
    if (code.is(first, "{")) {
      return new Statement(
          first, code.partner(first), sequence(code, first + 1, code.partner(first)));
    } else if (code.is(first, "case default")) {
      return new Statement(first, Math.min(end - 1, code.find(first, ": ->")), inner);
    } else if (code.is(first, "if for while do") && first + 2 < end) {
      inner.add(braced(code, code.is(first, "do") ? first + 1 : code.partner(first + 1) + 1, end));
      int next = inner.get(0).last + 1;
      if (code.is(first, "if") && code.is(next, "else")) {
        inner.add(braced(code, next + 1, end));
      }
      int last = code.is(first, "do") ? code.find(next, ";") : inner.get(inner.size() - 1).last;
      return new Statement(first, last, inner);
    }
    // Anything else ends at a semicolon, unless it is a heading with a block.
    int stop = Math.min(end - 1, code.find(first, "; { = return"));
    if (code.is(stop, "{")
        && (!code.is(code.partner(stop) + 1, ";") || code.is(first, "struct class"))) {
      return new Statement(first, code.partner(stop), List.of(braced(code, stop, end)));
    }
    int last = Math.max(first, Math.min(end - 1, code.find(first, ";")));
    for (int i = first; i < last; i++) {
      if (code.is(i, "{") && code.is(i - 1, ") -> =>")) { // a lambda
        inner.add(braced(code, i, end));
        i = code.partner(i);
      }
    }
    return new Statement(first, last, inner);
  }
}
