package blockfall.internal.mend;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** Edits of one family. Each subclass finds its own as it is made. */
abstract class Edits {
  final Code code;
  private final List<Edit> found = new ArrayList<>();

  Edits(Code code) {
    this.code = code;
  }

  /** Returns those of every family. */
  static Stream<Edit> in(Code code, Statement program) {
    return Stream.of(new Slips(code), new Misplaced(code, program), new Names(code, program))
        .flatMap((Edits family) -> family.found.stream());
  }

  final void replace(int first, int last, String text, int cost) {
    add(first, last, text, cost, code.source(first, last) + " to " + text);
  }

  final void add(int first, int last, String text, int cost, String kind) {
    if (0 <= first && first <= last && !text.equals(code.source(first, last))) {
      found.add(new Edit(first, last, text, cost, kind));
    }
  }
}
