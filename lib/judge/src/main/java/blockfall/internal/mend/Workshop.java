package blockfall.internal.mend;

import blockfall.internal.search.Attempt;
import java.time.Duration;

/** Where other texts of a learner's code are built and run: in processes, or in a notebook. */
public interface Workshop<I> {
  /** A text that has been built. */
  interface Version<I> {
    /** Runs one input. The number chooses among the edits of a {@link Switchboard}. */
    Attempt run(int edit, I input, Duration limit);
  }

  /**
   * Builds a text, or throws {@code CannotRun} with the compiler's words.
   *
   * @param hasty whether it is only to be screened, and need not run exactly as a check runs it
   */
  Version<I> build(String text, boolean hasty);
}
