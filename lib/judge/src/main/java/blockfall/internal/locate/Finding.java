package blockfall.internal.locate;

import blockfall.grid.Phase;
import blockfall.internal.record.Recording;
import blockfall.internal.record.SourceLine;
import java.util.List;
import java.util.function.Supplier;

/** What came of looking at a program's boards. */
public sealed interface Finding {
  /** What the lines of a finding have to do with it. */
  enum Cause {
    /** The first line wrote the first wrong thing. */
    WRITE,
    /**
     * The first line called a helper, which did as it was asked. The second is the helper's write.
     */
    CALL,
    /** The first line ran a later phase too early. The second is that phase's write. */
    ORDER,
    /** The first line chooses the tiles to remove, and they are the wrong ones. */
    CHOICE,
    /** The first line ran, and did not lead to the second, which does the work on other inputs. */
    MISSING,
    /** The first line returned what the second then wrote, or where it wrote it. */
    RESULT,
    /** Because of this line, a letter and an empty cell are the same value. */
    EMPTY_MARK,
    /** The first line made two rows one array, and the second wrote into both. */
    SHARED_ROW,
    /** The line stores the board with its top where the rest of the program has the floor. */
    UPSIDE_DOWN,
    /** The line settles one column at a time, and does not run for all of them. */
    SKIPPED,
    /** The line wrote into the board what was there already. */
    IDLE,
    /** The phase never works on any input. This line ran when it was due. */
    INSTEAD,
    /** Nothing changed, and there is no line that can be named with confidence. */
    UNKNOWN
  }

  /** No array could be recognised as the board. */
  record NotFound() implements Finding {}

  /** The boards are right after every turn. */
  record Agree() implements Finding {}

  /**
   * The first place where a board is wrong.
   *
   * @param expected what the rules do in that phase, or empty if they do nothing
   * @param goesOn whether the boards also show later phases of the turn
   * @param steps that turn, line by line
   */
  record Parting(
      int turn,
      String board,
      Phase phase,
      String expected,
      Object before,
      Object rules,
      Object yours,
      boolean goesOn,
      Blame blame,
      Recording steps)
      implements Finding {}

  /** Lines, and why they are named. */
  record Blame(Cause cause, List<SourceLine> lines) {
    static final Blame NOBODY = new Blame(Cause.UNKNOWN, List.of());

    boolean isWrite() {
      return cause == Cause.WRITE || cause == Cause.CALL;
    }

    Blame or(Supplier<Blame> other) {
      return lines.isEmpty() ? other.get() : this;
    }
  }
}
