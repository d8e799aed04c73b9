package blockfall.input;

import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toList;

import blockfall.grid.Grid;
import blockfall.internal.Words;
import java.io.Reader;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Predicate;
import java.util.regex.Pattern;

/**
 * The input of Friends 4 Block.
 *
 * <pre>
 * data = header? (m n)? (row+ | group of rows | list of rows, answer)
 * row  = word | group of letters | words in one pair of quotes
 * </pre>
 */
final class BoardGrammar extends Grammar {
  private static final int LARGEST = 1000;

  /** No row has a small letter after a capital, a letter of another alphabet, or a colon. */
  private static final Pattern NOT_IN_A_ROW = Pattern.compile("[A-Z][a-z]|[\\p{L}&&[^A-Za-z]]|:");

  private static final Pattern HEADER = Pattern.compile("(?i)m n board( \\w+)?");

  private final List<Item> size = new ArrayList<>();
  private final List<Item> items = new ArrayList<>();
  private final List<Prose> prose = new ArrayList<>();

  BoardGrammar(Reader text) {
    super(text);
  }

  /** "SAMPLE INPUT 1" is one too: words, and then their number. */
  @Override
  boolean isHeading(List<String> words) {
    return words.stream().anyMatch(NOT_IN_A_ROW.asPredicate())
        || (words.size() > 1
            && !Item.isNumber(words.get(0))
            && words.get(words.size() - 1).matches("#?\\d+"));
  }

  @Override
  void passOver(Prose words) {
    prose.add(words);
    if (prose.size() > 3 * LARGEST) {
      throw lines.error("there are too many lines that are not rows. Expected one board alone.");
    }
  }

  @Override
  boolean isOpenEnded() {
    return !items.isEmpty() && size.isEmpty();
  }

  @Override
  void take(List<Token> tokens) {
    if (items.isEmpty() && HEADER.matcher(String.join(" ", words(tokens))).matches()) {
      return;
    }
    int start = 0;
    for (int i = 0; i < tokens.size() && items.isEmpty() && size.size() < 2; i++) {
      if (Item.isNumber(tokens.get(i).text())) {
        size.addAll(Item.parse(tokens.subList(i, i + 1)));
        start = i + 1;
      } else if (tokens.get(i).kind() != Token.Kind.GAP) {
        break;
      }
    }
    List<Token> rest = withoutAnswer(tokens.subList(start, tokens.size()));
    if (!words(rest).isEmpty()) {
      items.addAll(Item.parse(rest));
    }
    if (items.size() > LARGEST) {
      throw tooLarge(lines.number());
    }
  }

  /** The problem page's table has the answer after the list. */
  private static List<Token> withoutAnswer(List<Token> tokens) {
    int end = tokens.size();
    while (end > 0 && tokens.get(end - 1).kind() != Token.Kind.CLOSE) {
      end--;
    }
    List<String> after = words(tokens.subList(end, tokens.size()));
    return end > 0 && after.size() == 1 && Item.isNumber(after.get(0))
        ? tokens.subList(0, end)
        : tokens;
  }

  Grid readBoard() {
    readToEnd();
    if (size.size() == 1) {
      throw size.get(0).error("found one number, {}. Expected the size, \"m n\", or only rows.");
    }
    if (items.isEmpty()) {
      throw lines.error(
          "there is no board. Expected rows of letters, such as \"CCBDE\", with no other words on"
              + " their lines.");
    }
    items.forEach(this::requireAligned);
    List<Item> written = items.size() == 1 ? rowsIn(items.get(0)) : items;
    if (written.size() > 1
        && !(items.size() == 1 && items.get(0).isList())
        && isBoard(written.get(0))) {
      throw written.get(1).secondCase();
    }
    List<Item> rows = written.stream().map(this::row).toList();
    requireRectangle(rows);
    String letters = rows.stream().map(Item::mark).collect(joining());
    requireOneCase(rows, letters);
    if (size.isEmpty()) {
      requireOneReading(written);
      boolean apart = written.stream().anyMatch(BoardGrammar::isLetters);
      boolean small = !letters.equals(letters.toUpperCase(Locale.ROOT));
      for (Prose one : prose) {
        if (mayHoldARow(one.words(), rows.get(0).mark().length(), apart, small)) {
          throw one.doubt("a row");
        }
      }
    }
    String text = rows.stream().map(Item::mark).collect(joining("\n"));
    return Grid.parse(text.toUpperCase(Locale.ROOT));
  }

  /** Reads the one item that holds the whole board. */
  private List<Item> rowsIn(Item board) {
    if (isLetters(board) && board.isList()) {
      Map<Long, List<Item>> byLine =
          board.parts().stream().collect(groupingBy(Item::line, TreeMap::new, toList()));
      if (byLine.size() > 1 && byLine.size() < board.parts().size()) {
        if (size.isEmpty()) {
          throw board.error(
              "the list {} goes on after a line break, so a row may end there or not. Expected a"
                  + " list for each row, or \"m n\" before the list.");
        }
        return byLine.values().stream()
            .map(row -> new Item("[", row, 0, row.get(0).line()))
            .toList();
      }
    }
    // A plain list is a list of rows, so ["A", "B"] is a board of one column.
    if (isLetters(board) && (size.isEmpty() ? board.isList() : size.get(1).mark().equals("1"))) {
      return board.parts();
    }
    Item inner = board.unwrapped();
    return inner.isWord() || isLetters(inner) ? List.of(inner) : inner.parts();
  }

  /** Returns a row as one word. */
  private Item row(Item written) {
    Item item = written.unwrapped();
    if (Item.isNumber(item.isWord() ? item.mark() : item.parts().get(0).mark())) {
      throw item.secondCase();
    }
    boolean whole =
        item.isList() || item.parts().stream().allMatch(part -> part.line() == item.line());
    if (!item.isWord()
        && !(isLetters(item) && whole)
        && !(item.isQuote() && item.holdsOnly(Item::isWord))) {
      throw item.error(
          "expected one row, with its letters all together or all apart, but found {}.");
    }
    Item row = new Item(item.toString().replace(" ", ""), List.of(), 0, item.line());
    if (!row.mark().matches("[A-Za-z]++")) {
      throw row.error("the row {} holds more than letters. Expected only A to Z.");
    }
    return row;
  }

  /** Tells whether an item is a list of rows, or several words of one length. */
  private static boolean isBoard(Item item) {
    return !isLetters(item)
        && !item.isQuote()
        && item.holdsOnly(
            part -> part.toString().length() == item.parts().get(0).toString().length());
  }

  private static boolean isLetters(Item item) {
    return item.holdsOnly(part -> part.isWord() && part.mark().length() == 1);
  }

  private void requireRectangle(List<Item> rows) {
    Item first = rows.get(0);
    int m = size.isEmpty() ? rows.size() : size.get(0).number("m, the number of rows,", 1, LARGEST);
    int n =
        size.isEmpty()
            ? first.mark().length()
            : size.get(1).number("n, the number of columns,", 1, LARGEST);
    if (m > LARGEST || n > LARGEST) {
      throw tooLarge(first.line());
    }
    for (Item row : rows) {
      if (row.mark().length() != n) {
        String but =
            size.isEmpty()
                ? ", but the first row, on line %d, has %d."
                : ", but n on line %d says %d. The size is rows first, then columns.";
        long line = (size.isEmpty() ? first : size.get(1)).line();
        String has = Words.count(row.mark().length(), "letter");
        throw row.error("the row {} has %s" + but, has, line, n);
      }
    }
    if (rows.size() != m) {
      String says = Words.count(m, "row");
      throw size.get(0).error("m says %s, but the board has %d.", says, rows.size());
    }
  }

  private static void requireOneCase(List<Item> rows, String letters) {
    for (char small = 'a'; small <= 'z'; small++) {
      char capital = Character.toUpperCase(small);
      if (letters.indexOf(small) >= 0 && letters.indexOf(capital) >= 0) {
        int second = Math.max(letters.indexOf(small), letters.indexOf(capital));
        Item row = rows.get(second / rows.get(0).mark().length());
        throw row.error(
            "the board has both '%c' and '%c', which may be one tile or two.", capital, small);
      }
    }
  }

  /** Refuses what could be two boards, or twice the rows. */
  private void requireOneReading(List<Item> written) {
    for (int i = 2; i + 1 < items.size(); i++) {
      if (adjoins(i - 1) && !adjoins(i) && adjoins(i + 1)) {
        throw new InputException(
            items.get(i).line(),
            "after the blank line, this may be a second case. Expected one board, or \"m n\""
                + " before it.");
      }
    }
    if (written.stream().map(Item::unwrapped).allMatch(row -> row.isQuote() && !isLetters(row))) {
      Item first = written.get(0);
      throw first.error(
          "{} may be one row or several. Expected no spaces inside a row, or \"m n\" before the"
              + " rows.");
    }
  }

  private boolean adjoins(int index) {
    return items.get(index).line() == items.get(index - 1).line() + 1;
  }

  /**
   * Prose may hold a row if it has a word of the rows' length, in capitals or in the board's own
   * case; or lone letters; or nothing but words of that length, other than the word "Input".
   */
  private static boolean mayHoldARow(List<String> words, int width, boolean apart, boolean small) {
    String ownCase = "(?=.*[A-Za-z])" + (small ? "([^A-Z]+|[^a-z]+)" : "[^a-z]+");
    List<String> fitting = words.stream().filter(word -> word.matches(ownCase)).toList();
    Predicate<String> wide = word -> word.length() == width;
    return fitting.stream().anyMatch(wide.and(word -> !word.equalsIgnoreCase("input")))
        || fitting.stream().filter(word -> word.length() == 1).count() > (apart ? 0 : 1)
        || (!words.isEmpty()
            && words.stream().allMatch(wide.and(word -> word.matches("(?!Input$).*[A-Z].*"))));
  }

  private static InputException tooLarge(long line) {
    return new InputException(
        line, "the board is too large. Expected at most %,d rows and %<,d columns.", LARGEST);
  }
}
