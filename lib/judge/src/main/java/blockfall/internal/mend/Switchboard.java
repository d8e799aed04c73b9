package blockfall.internal.mend;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/**
 * Puts hundreds of versions of a program into one source, so that Java, C and C++ are compiled once
 * for them all. A number that is read at the start chooses among them:
 *
 * <pre>{@code
 * while (EDIT == 1 ? (r <= 5) : EDIT == 2 ? (r < 6) : (r < 5)) ...
 * }</pre>
 */
final class Switchboard {
  /** Tokens that can be wrapped in a choice: a whole statement, or else a value. */
  private record Unit(int first, int last, boolean statement) {}

  /** A source, and the version that each of its lines belongs to, from 1. */
  record Wired(String text, Map<Integer, Integer> owners) {
    /** Returns the versions on whose lines a compiler has found fault. */
    Set<Integer> blamedIn(String messages) {
      return Pattern.compile(":(\\d{1,7}):")
          .matcher(messages)
          .results()
          .map(place -> owners.getOrDefault(Integer.valueOf(place.group(1)), 0))
          .filter(version -> version > 0)
          .collect(Collectors.toSet());
    }
  }

  private static final String IN_JAVA =
      "\nclass BlockfallEdit { static final int N = Integer.getInteger(\"blockfall.edit\"); }\n";
  private static final String IN_C =
      "#include <stdlib.h>\nstatic int blockfall_edit(void) { static int n;"
          + " return n ? n : (n = atoi(getenv(\"BLOCKFALL_EDIT\"))); }\n";

  private final Code code;
  private final boolean java;
  private final List<Unit> units = new ArrayList<>();

  Switchboard(Code code, Statement program) {
    this.code = code;
    java = code.kind.equals("java");
    if (code.kind.matches("java|c|cpp")) {
      program.inner().forEach(statement -> collect(statement, false));
    }
    units.sort(Comparator.comparingInt(Unit::first).thenComparingInt(unit -> -unit.last));
  }

  private void collect(Statement statement, boolean inMethod) {
    int first = statement.first();
    int head = statement.inner().isEmpty() ? statement.last() : statement.inner().get(0).first();
    if (code.is(first, "if while for")) {
      int from = code.is(first, "for") ? code.find(first + 2, ";") + 1 : first + 2;
      if (from < code.partner(first + 1) && !code.is(from, "true ;")) {
        units.add(new Unit(from, code.find(from, ";") - 1, false));
      }
    }
    boolean declares =
        !code.is(first, "{ if while for do return")
            && IntStream.rangeClosed(first, Math.min(head, code.find(first, "= ( ;")))
                .anyMatch(code::isDeclared);
    if (inMethod
        && !declares
        && !code.is(first, "case default catch finally try")
        && !code.is(code.partner(first - 1) - 1, "switch")) {
      units.add(new Unit(first, statement.last(), true));
    }
    boolean constant =
        code.source(first, code.find(first, "= ;")).matches("(?s).*\\b(final|const\\w*)\\b.*");
    if ((declares && (java || inMethod) && !constant) || code.is(first, "for")) {
      for (int i = code.find(code.is(first, "for") ? first + 2 : first, "= ;");
          i < head && code.is(i, "=");
          i = code.find(i + 1, "= ;")) {
        values(i + 1);
      }
    }
    boolean method = inMethod || code.find(first, "(") < head;
    statement.inner().forEach(inner -> collect(inner, method));
  }

  /** Adds the value that begins at a token, or the values of a list in braces. */
  private void values(int first) {
    if (!code.is(first, "{")) {
      units.add(new Unit(first, code.find(first, ", ;") - 1, false));
    }
    int end = code.is(first, "{") ? code.partner(first) : first;
    for (int i = first + 1; i < end; i = code.find(i, ",") + 1) {
      values(i);
    }
  }

  /** Tells whether a version can be one of many. An edit of an array's type, say, cannot. */
  boolean takes(List<Edit> version) {
    return version.stream().allMatch(edit -> unit(edit).isPresent());
  }

  private Optional<Unit> unit(Edit edit) {
    return units.stream()
        .filter(unit -> unit.first <= edit.first() && edit.last() <= unit.last)
        .reduce((outer, inner) -> inner);
  }

  /** Returns one source for some versions, of which the first has the number 1. */
  Wired wire(List<List<Edit>> versions) {
    Map<Unit, Set<Integer>> choices = new HashMap<>();
    for (int number = 1; number <= versions.size(); number++) {
      for (Edit edit : versions.get(number - 1)) {
        choices.computeIfAbsent(unit(edit).orElseThrow(), unit -> new TreeSet<>()).add(number);
      }
    }
    // What is put in before each character, and whose lines those are, marked as \0NUMBER\0.
    TreeMap<Integer, String> additions = new TreeMap<>();
    for (Unit unit : units.stream().distinct().filter(choices::containsKey).toList()) {
      int from = code.start(unit.first);
      StringBuilder opening = new StringBuilder(unit.statement ? "{" : "(");
      for (int number : choices.getOrDefault(unit, Set.of())) {
        String chosen = (java ? "BlockfallEdit.N" : "blockfall_edit()") + " == " + number;
        String text = Edit.apply(code, versions.get(number - 1), from, code.end(unit.last));
        String form = unit.statement ? "if (%s) {%s} else" : "%s ? (%s) :";
        opening.append("\n\0" + number + "\0" + form.formatted(chosen, text) + "\n\0" + "0\0");
      }
      additions.merge(from, opening + (unit.statement ? "" : "("), String::concat);
      additions.merge(
          code.end(unit.last), unit.statement ? "}" : "))", (outer, inner) -> inner + outer);
    }
    StringBuilder marked = new StringBuilder(code.text);
    additions.descendingMap().forEach(marked::insert);
    return unmarked(java ? marked + IN_JAVA : IN_C + marked);
  }

  private static Wired unmarked(String marked) {
    Map<Integer, Integer> owners = new HashMap<>();
    int owner = 0;
    for (String line : marked.split("\n", -1)) {
      owner = line.startsWith("\0") ? Integer.parseInt(line.split("\0", -1)[1]) : owner;
      owners.put(owners.size() + 1, owner);
    }
    return new Wired(marked.replaceAll("\0\\d+\0", ""), owners);
  }
}
