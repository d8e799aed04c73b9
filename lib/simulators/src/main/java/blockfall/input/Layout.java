package blockfall.input;

import blockfall.input.PuzzleReader.Note;
import blockfall.input.Run.Brackets;
import blockfall.internal.Words;
import org.jspecify.annotations.Nullable;

/** Checks that the rows, or the blocks, are laid out as one input and not as several. */
final class Layout {
  private boolean counted;
  private @Nullable Run previous;
  private boolean previousCrowded;
  private @Nullable Note divider;
  private boolean shareBrackets;
  private boolean haveOwnBrackets;
  private long marginLine; // 0 until a row of cells has come
  private int margin;

  /** Notes that a count or a size says how much data there is, so the layout need not. */
  void count() {
    counted = true;
  }

  /** Notes a line of comment below some data. More data below it may be another case. */
  void divide(Note note) {
    if (divider == null) {
      divider = note;
    }
  }

  /**
   * Takes the next run of data.
   *
   * @param crowded whether it holds several rows or blocks, as a whole input on one line does
   */
  void add(Run run, boolean crowded) {
    if (divider != null && !counted && run.line() > divider.line()) {
      throw InputException.secondCase(divider.line(), divider.text());
    }
    shareBrackets |= crowded;
    if (previous != null && !follows(previous, run, crowded)) {
      throw InputException.secondCase(run.line(), run.text());
    }
    previous = run;
    previousCrowded = crowded;
  }

  /** Holds a row of cells to the column where the first one starts. */
  void align(Run run, int emptyCells) {
    if (marginLine == 0) {
      marginLine = run.line();
      margin = emptyCells;
    } else if (emptyCells != margin) {
      throw new InputException(
          run.line(),
          Words.format(
              "%s starts in cell %d, but line %d starts in cell %d. Expected a value in every"
                  + " cell.",
              Words.quote(run.text()), emptyCells + 1, marginLine, margin + 1));
    }
  }

  /** Rows are all in one list, or each in its own within one list, or in none. */
  private boolean follows(Run before, Run run, boolean crowded) {
    Brackets last = before.brackets();
    if (last.number() != run.brackets().number()) {
      haveOwnBrackets = true;
      return last.parent() == run.brackets().parent() && !shareBrackets;
    }
    shareBrackets = true;
    if (run.inList()) {
      return !haveOwnBrackets;
    }
    boolean listWithoutBrackets = before.continues() && before.first().quoted();
    return !(crowded || previousCrowded) || counted || listWithoutBrackets;
  }
}
