package blockfall.internal.mend;

import blockfall.internal.record.SourceLine;
import java.util.function.Supplier;

/** Code from a notebook's cells as one text, of which edited copies can be run in its place. */
public interface Draft extends AutoCloseable {
  /** A copy that has been compiled. */
  interface Copy {
    /** Makes a call in which this copy, with one of its edits, stands in for the cells. */
    <T> T during(int edit, Supplier<T> call);
  }

  /** Returns the text, which is the inside of a class. */
  String text();

  /** Returns the typed line behind a line of the text. */
  SourceLine line(int number);

  /** Compiles another text, or throws {@code CannotRun}. */
  Copy compile(String text);

  @Override
  void close();
}
