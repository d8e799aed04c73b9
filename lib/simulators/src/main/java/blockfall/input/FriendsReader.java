package blockfall.input;

import blockfall.friends.Friends;
import blockfall.input.Value.Gap;
import blockfall.internal.Words;
import java.util.List;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Reads a board of Friends 4 Block: its size, which is optional, and then its rows. */
final class FriendsReader extends PuzzleReader {
  private static final Pattern TABLE_HEADER =
      Pattern.compile("(?i)\\W*+m\\W++n\\W++board(\\W++(answer|result|return))?+\\W*+");

  private final BoardRows rows = new BoardRows();
  private final HiddenRows hidden = new HiddenRows();
  private @Nullable Run waiting; // the first run, which reads differently if it is the only one
  private @Nullable Run last;
  private boolean answered;
  private @Nullable Run firstQuotedWords; // such as "AA BB", which may be one row or two
  private boolean widthIsClear;

  private FriendsReader(Lines lines) {
    super(lines);
  }

  static Friends read(Lines lines) {
    FriendsReader reader = new FriendsReader(lines);
    reader.readAll();
    return reader.finish();
  }

  @Override
  boolean hasData() {
    return last != null;
  }

  @Override
  boolean takeHeader(String text) {
    return TABLE_HEADER.matcher(text).matches();
  }

  @Override
  void passOver(Note note) {
    // If the size agrees with the rows, a row in a comment was plainly left out.
    if (!(note.comment() && rows.hasSize())) {
      hidden.search(note);
    }
  }

  @Override
  boolean isNextRow(String text) {
    takeWaiting(false);
    return text.length() == rows.width() && text.matches("[A-Za-z]++");
  }

  @Override
  void take(Run run) {
    if (last == null) {
      takeFirst(run);
    } else if (answered || run.all(WholeNumber::is)) {
      // The problem page's table has the answer after the list.
      if (answered || run.size() > 1 || !last.inList() || run.inList()) {
        throw InputException.secondCase(run.line(), run.text());
      }
      answered = true;
    } else {
      takeWaiting(false);
      takeRows(run, false);
      last = run;
    }
  }

  private void takeFirst(Run run) {
    int numbers = (int) run.values().stream().takeWhile(WholeNumber::is).count();
    if (numbers > 2) {
      throw new InputException(
          run.line(),
          "expected the size, \"m n\", or a row of letters, but found "
              + Words.quote(run.text())
              + ".");
    }
    run.values().subList(0, numbers).forEach(rows::size);
    if (numbers > 0 && rows.hasSize()) {
      layout.count();
      hidden.clear();
    }
    if (numbers < run.size()) {
      waiting = run.with(run.values().subList(numbers, run.size()));
      last = waiting;
    }
  }

  private void takeWaiting(boolean alone) {
    if (waiting != null) {
      Run run = waiting;
      waiting = null;
      takeRows(run, alone);
    }
  }

  private void takeRows(Run written, boolean alone) {
    // Quotes around the whole board say nothing about its rows.
    boolean wholeBoard = alone && written.allGaps(Value::sharesQuotes) && !rows.promisesOneRow();
    widthIsClear |= wholeBoard;
    Run run = wholeBoard ? written : joinInsideQuotes(written);
    boolean letters = run.size() > 1 && run.all(value -> value.text().length() == 1);
    List<Value> found =
        letters && !isColumn(run, alone && !wholeBoard)
            ? rowsOfLetters(run, alone)
            : rowsOfWords(run);
    if (!letters && run.brackets().depth() == 1 && rows.count() > 0 && isInNewList(run)) {
      throw InputException.secondCase(run.line(), run.text());
    }
    layout.add(run, found.size() > 1);
    found.forEach(rows::add);
  }

  private boolean isInNewList(Run run) {
    return last != null && !last.brackets().equals(run.brackets());
  }

  /** Makes one word of "A A B" or "CC BBF". */
  private Run joinInsideQuotes(Run run) {
    return run.with(
        run.cutBefore(value -> !value.sharesQuotes()).stream().map(this::join).toList());
  }

  private Value join(Run quote) {
    if (quote.size() == 1) {
      widthIsClear = true;
      return quote.first();
    }
    boolean letters = quote.all(value -> value.text().length() == 1);
    if (!quote.strongestGap().isBlank() && !(letters && quote.parts().size() == quote.size())) {
      throw notOneRow(quote);
    }
    if (letters || !isEven(quote)) {
      widthIsClear = true;
    } else if (firstQuotedWords == null) {
      firstQuotedWords = quote;
    }
    return letters ? rowOfLetters(quote) : joined(quote);
  }

  /** A plain list is a list of rows, so ["A", "B"] is a board of one column. */
  private boolean isColumn(Run run, boolean alone) {
    if (rows.hasSize()) {
      return rows.promisesOneColumn();
    }
    return run.brackets().depth() == 1
        && (run.allGaps(value -> value.gap() == Gap.LINE)
            || (alone && run.parts().size() == run.size()));
  }

  /** Reads "A A B" as one row, and "A A B; A A C" as two. */
  private List<Value> rowsOfLetters(Run run, boolean alone) {
    if (run.inList() && run.continues() && !rows.hasSize()) {
      throw new InputException(
          run.line(),
          "the list of letters goes on after "
              + Words.quote(run.text())
              + ", so the row may end here or not."
              + " Expected a list for each row, or \"m n\" before the list.");
    }
    List<Run> parts = run.parts();
    // In "A, A B" a comma is missing. The other rows, if there are any, will check its length.
    Gap gap = run.strongestGap();
    boolean untidy = !areEven(parts) && (gap.isBlank() || (gap == Gap.COMMA && !alone));
    if (parts.size() == run.size() || untidy) {
      boolean tabbed = gap == Gap.TAB && !run.inList();
      layout.align(run, run.margin() + (tabbed ? run.indent() : 0));
      return List.of(rowOfLetters(run));
    }
    if (!parts.stream().allMatch(part -> part.parts().size() == part.size())) {
      throw notOneRow(run);
    }
    return parts.stream().map(FriendsReader::rowOfLetters).toList();
  }

  private static Value rowOfLetters(Run run) {
    for (Value value : run.values().subList(1, run.size())) {
      if (value.gap() == Gap.TABS) {
        throw InputException.emptyCell(value.line(), value.text());
      }
    }
    return joined(run);
  }

  /** Reads each word as a row. "AA BB; CC DD" is refused, since it may be two rows or boards. */
  private List<Value> rowsOfWords(Run run) {
    List<Run> parts = run.parts();
    boolean listed = run.inList() || run.all(value -> value.quoted() && !value.sharesQuotes());
    if ((!listed && !isEven(run))
        || (parts.size() < run.size() && areEven(parts) && !rows.hasSize())) {
      throw notOneRow(run);
    }
    return run.values();
  }

  private static boolean isEven(Run run) {
    return run.all(value -> value.text().length() == run.first().text().length());
  }

  private static boolean areEven(List<Run> parts) {
    return parts.stream().allMatch(part -> part.size() == parts.get(0).size());
  }

  private static Value joined(Run run) {
    return run.first().withText(run.text().replace(" ", ""));
  }

  private static InputException notOneRow(Run run) {
    String found =
        run.values().stream()
            .map(Value::text)
            .filter(text -> !text.matches("[A-Za-z]++"))
            .findFirst()
            .orElseGet(run::text);
    return new InputException(
        run.line(),
        "expected one row, with its letters all together or all apart, but found "
            + Words.quote(found)
            + ".");
  }

  private Friends finish() {
    takeWaiting(true);
    if (last == null) {
      hidden.refuseAny();
      throw lines.error("there is no board. Expected rows of letters, such as \"CCBDE\".");
    }
    if (firstQuotedWords != null && !widthIsClear && !rows.hasSize()) {
      throw new InputException(
          firstQuotedWords.line(),
          Words.quote(firstQuotedWords.text())
              + " may be one row or several."
              + " Expected no spaces inside a row, or \"m n\" before the rows.");
    }
    hidden.refuseAnyThatFit(
        rows.width(),
        rows.hasLetter(Character::isUpperCase),
        rows.hasLetter(Character::isLowerCase));
    return Friends.of(rows.toGrid(last.inList()));
  }
}
