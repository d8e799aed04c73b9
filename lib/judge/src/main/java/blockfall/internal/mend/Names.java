package blockfall.internal.mend;

import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;

/**
 * Lists the edits that put one name for another. Two names are the likelier to be confused, the
 * more alike the places are in which the program uses them.
 */
final class Names extends Edits {
  private final List<Integer> uses;

  /** For each token, the innermost block, loop or method that holds it. */
  private final Statement[] homes;

  /** For each name, the most indexes or members that are ever taken of it. */
  private final Map<String, Integer> depths = new HashMap<>();

  /** Each name between the tokens round it, and each two names that stand side by side. */
  private final Set<List<String>> company = new HashSet<>();

  private final Set<String> methods = new HashSet<>();

  Names(Code code, Statement program) {
    super(code);
    IntStream all = IntStream.range(0, code.size());
    uses = all.filter(i -> code.isName(i) && !code.isDeclared(i + 1)).boxed().toList();
    homes = new Statement[code.size()];
    for (Statement home :
        program.all().filter(one -> one.first() < 0 || !one.inner().isEmpty()).toList()) {
      IntStream.range(0, code.size()).filter(home::holds).forEach(i -> homes[i] = home);
    }
    for (int i : uses) {
      depths.merge(code.at(i), depth(i), Math::max);
      company.add(List.of(code.at(i - 1), code.at(i), code.at(i + 1)));
      int next = code.isDeclared(i + 3) ? i + 3 : i + 2;
      if (code.is(i + 1, ",")) {
        company.addAll(
            List.of(List.of(code.at(i), code.at(next)), List.of(code.at(next), code.at(i))));
      }
      if (code.isDeclared(i) && code.is(i + 1, "(")) {
        methods.add(code.at(i));
      }
    }
    for (int i = 0; i < code.size(); i++) {
      if (code.isNumber(i) || (uses.contains(i) && !code.isDeclared(i))) {
        for (String other : others(i)) {
          put(i, other);
        }
      }
    }
  }

  /** A name is within reach where it is used in the same block, or in one round it. */
  private Set<String> others(int at) {
    Set<String> others = new LinkedHashSet<>();
    for (int i : uses) {
      boolean reached = code.is(i - 1, ".") || code.is(i + 1, "(") || homes[i].holds(at);
      boolean other = !code.at(i).equals(code.at(at));
      if (reached && other && role(i).equals(role(at)) && !role(i).isEmpty()) {
        others.add(code.at(i));
      }
    }
    return others;
  }

  private String role(int i) {
    if (code.is(i + 1, "(")) {
      return methods.contains(code.at(i)) ? "method" : "";
    }
    return code.is(i - 1, ".") ? "member" : "variable";
  }

  private int depth(int i) {
    int depth = code.is(i + 1, ".") ? 1 : 0;
    for (int next = i + 1; code.is(next, "["); next = code.partner(next) + 1) {
      depth++;
    }
    return depth;
  }

  private void put(int at, String other) {
    String name = code.at(at);
    int deepest = depths.getOrDefault(other, 0);
    boolean alike = deepest == depths.getOrDefault(name, 0);
    if (!alike && (deepest < depth(at) || code.isNumber(at))) {
      return;
    }
    boolean partners = company.contains(List.of(name, other));
    boolean fits = company.contains(List.of(code.at(at - 1), other, code.at(at + 1)));
    int cost =
        (partners ? 2 : fits ? 3 : 4)
            + (code.isNumber(at) ? 1 : 0)
            - (partners && fits ? 1 : 0)
            + (alike ? 0 : 1);
    replace(at, at, other, cost);
    // The two names trade places, from here to the end of the line.
    StringBuilder traded = new StringBuilder(other);
    boolean met = false;
    int last = at;
    for (int i = at + 1; !code.endsALine(i - 1) && !code.is(i, "; {"); i++) {
      if (code.is(i, name + " " + other)) {
        traded
            .append(code.text, code.end(last), code.start(i))
            .append(code.is(i, name) ? other : name);
        met |= code.is(i, other);
        last = i;
      }
    }
    if (met && !code.isNumber(at)) {
      add(at, last, traded.toString(), Math.max(2, cost), name + " and " + other);
    }
  }
}
