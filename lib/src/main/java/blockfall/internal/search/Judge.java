package blockfall.internal.search;

import blockfall.internal.Words;
import java.util.List;

/** All that it takes to check a whole solution: cases, their text and their right answers. */
public interface Judge<I> extends Cases<I> {
  /** Returns the official samples. */
  List<I> samples();

  /** Returns the input in the judge's format. */
  String text(I input);

  /** Returns the right answer, a number to a line. */
  String answer(I input);

  /** Says how large an input is, as in "3 blocks". */
  default String size(I input) {
    return Words.count(text(input).lines().count(), "line");
  }

  /** Names the lines of an answer that has several. */
  default List<String> answerNames() {
    return List.of();
  }
}
