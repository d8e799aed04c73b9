package blockfall.input;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.Collectors;

/**
 * Values that follow each other with no bracket between them: as a rule, one line of data.
 *
 * @param values at least one
 * @param brackets the innermost pair around them
 * @param margin how many empty cells come before the first value
 * @param indent how many tabs come before the first value
 * @param continues whether a comma after the last value ends the line
 */
record Run(List<Value> values, Brackets brackets, int margin, int indent, boolean continues) {
  /** A pair of brackets. Pairs are numbered as they open, so that two are never equal. */
  record Brackets(long number, long parent, int depth, char closer, long line) {
    static final Brackets NONE = new Brackets(0, -1, 0, ' ', 0);
  }

  int size() {
    return values.size();
  }

  Value first() {
    return values.get(0);
  }

  long line() {
    return first().line();
  }

  boolean inList() {
    return brackets.depth() > 0;
  }

  String text() {
    return values.stream().map(Value::text).collect(Collectors.joining(" "));
  }

  boolean all(Predicate<Value> test) {
    return values.stream().allMatch(test);
  }

  /** Tests the values that have a gap before them, which is all but the first. */
  boolean allGaps(Predicate<Value> test) {
    return values.subList(1, size()).stream().allMatch(test);
  }

  /** Returns the strongest gap between the values, or a space if there is only one value. */
  Value.Gap strongestGap() {
    return size() == 1 ? Value.Gap.SPACE : afterStrongestGap().gap();
  }

  Run with(List<Value> others) {
    return new Run(others, brackets, margin, indent, continues);
  }

  /** Cuts at the strongest gaps: "A A; B B" into two parts, and "A A B B" into four. */
  List<Run> parts() {
    if (size() == 1) {
      return List.of(this);
    }
    Value strongest = afterStrongestGap();
    return cutBefore(value -> value.compareGap(strongest) == 0);
  }

  List<Run> cutBefore(Predicate<Value> startsPart) {
    List<Run> parts = new ArrayList<>();
    int start = 0;
    for (int i = 1; i <= size(); i++) {
      if (i == size() || startsPart.test(values.get(i))) {
        parts.add(with(values.subList(start, i)));
        start = i;
      }
    }
    return parts;
  }

  private Value afterStrongestGap() {
    Value strongest = values.get(1);
    for (int i = 2; i < size(); i++) {
      if (values.get(i).compareGap(strongest) > 0) {
        strongest = values.get(i);
      }
    }
    return strongest;
  }
}
