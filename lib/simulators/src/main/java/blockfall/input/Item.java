package blockfall.input;

import static java.util.stream.Collectors.joining;

import blockfall.internal.Words;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import java.util.regex.Pattern;

/**
 * A word, or a group of items. Brackets and quotes group first, and then the gaps from the widest
 * down, so {@code 1,1,1; 2,3,0} and {@code [(1, 1, 1), (2, 3, 0)]} are both two groups of three.
 *
 * @param mark the word; or the group's opening bracket, quote or gap
 * @param margin how many empty cells come before the first part
 */
record Item(String mark, List<Item> parts, int margin, long line) {
  private static final List<String> GAPS = List.of("\n", "/", "|", ";", ",", "\t");
  private static final Pattern NUMBER = Pattern.compile("-?\\d++(\\.0++)?+([eE]\\+?0++)?+");

  /** Groups tokens whose brackets are balanced. Returns a list of one item, or none. */
  static List<Item> parse(List<Token> tokens) {
    for (String gap : GAPS) {
      List<List<Token>> cells = split(tokens, gap);
      if (cells.size() > 1) {
        return cells(gap, cells);
      }
    }
    List<Item> parts = new ArrayList<>();
    int start = 0;
    int depth = 0;
    for (int i = 0; i < tokens.size(); i++) {
      depth += tokens.get(i).nesting();
      if (depth == 0) {
        Token first = tokens.get(start);
        parts.addAll(
            i == start
                ? List.of(new Item(first.text(), List.of(), 0, first.line()))
                : enclosed(tokens.subList(start, i + 1)));
        start = i + 1;
      }
    }
    return group(" ", parts, 0);
  }

  private static List<List<Token>> split(List<Token> tokens, String gap) {
    List<List<Token>> cells = new ArrayList<>();
    int start = 0;
    int depth = 0;
    for (int i = 0; i < tokens.size(); i++) {
      depth += tokens.get(i).nesting();
      if (depth == 0 && tokens.get(i).text().equals(gap)) {
        cells.add(tokens.subList(start, i));
        start = i + 1;
      }
    }
    cells.add(tokens.subList(start, tokens.size()));
    return cells;
  }

  /** Empty cells are passed over at the edges, and refused between others. */
  private static List<Item> cells(String gap, List<List<Token>> cells) {
    List<Item> parts = new ArrayList<>();
    int margin = 0;
    for (int i = 0; i < cells.size(); i++) {
      for (Item cell : parse(cells.get(i))) {
        margin = parts.isEmpty() ? i : margin;
        if (i > margin + parts.size()) {
          throw cell.error("the cell before {} is empty. Expected a value in every cell.");
        }
        parts.add(cell);
      }
    }
    return group(gap, parts, margin);
  }

  private static List<Item> group(String gap, List<Item> parts, int margin) {
    return parts.size() < 2 ? parts : List.of(new Item(gap, parts, margin, parts.get(0).line));
  }

  private static List<Item> enclosed(List<Token> tokens) {
    Token open = tokens.get(0);
    boolean quotes = open.text().equals("\"");
    for (int i = 1; i < tokens.size() && !quotes; i++) {
      if (tokens.get(i - 1).nesting() > 0 && tokens.get(i).nesting() < 0) {
        throw new InputException(tokens.get(i).line(), "a list or a row is empty.");
      }
    }
    List<Item> inside = parse(tokens.subList(1, tokens.size() - 1));
    if (inside.isEmpty()) {
      return inside; // as a spreadsheet writes an empty cell
    }
    Item only = inside.get(0);
    boolean loose = !only.isWord() && !only.isList() && !only.isQuote();
    return List.of(new Item(quotes ? "\"" : "[", loose ? only.parts : inside, 0, open.line()));
  }

  boolean isWord() {
    return parts.isEmpty();
  }

  boolean isList() {
    return !isWord() && mark.equals("[");
  }

  boolean isQuote() {
    return !isWord() && mark.equals("\"");
  }

  /** Takes off the brackets and quotes that hold one item alone. */
  Item unwrapped() {
    return parts.size() == 1 ? parts.get(0).unwrapped() : this;
  }

  boolean holdsOnly(Predicate<Item> test) {
    return !isWord() && parts.stream().allMatch(test);
  }

  static boolean isNumber(String word) {
    return NUMBER.matcher(word).matches();
  }

  /** Reads a whole number, also as a spreadsheet or NumPy writes it: 2.0, or 2.00e+00. */
  int number(String name, int low, int high) {
    double value = isWord() && isNumber(mark) ? Double.parseDouble(mark) : Double.NaN;
    if (!(low <= value && value <= high)) {
      throw error("%s is {}. Expected a whole number from %,d to %,d.", name, low, high);
    }
    return (int) value;
  }

  /** Returns a refusal on this item's line, with its text in place of {}. */
  InputException error(String cause, Object... values) {
    String text = Words.quote(toString()).replace("%", "%%");
    return new InputException(line, cause.replace("{}", text), values);
  }

  InputException secondCase() {
    return error(
        "{} looks like the start of another case, or of an answer. Expected one input alone.");
  }

  @Override
  public String toString() {
    return isWord() ? mark : parts.stream().map(Item::toString).collect(joining(" "));
  }
}
