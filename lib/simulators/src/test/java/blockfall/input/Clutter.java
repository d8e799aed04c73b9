package blockfall.input;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;

/** Writes rows of cells as people might, with labels, comments, quotes and separators added. */
final class Clutter {
  private static final List<String> HEADINGS =
      List.of(
          "예제 입력 1",
          "Sample Input 2",
          "INPUT:",
          "# saved on 2024-03-01",
          "// 내 입력",
          "```",
          "Class report,,",
          ",,,",
          "Name: Kim",
          "---",
          "Test case #3",
          "sep=,",
          "[Input 1]");
  private static final List<String> LABELS =
      List.of(
          "Input: ",
          "입력값 〉\t",
          "입력: ",
          "Example 1: ",
          "board = ",
          "Sample Input 1 ",
          "첫째 ",
          "Here is ",
          "# ",
          "#",
          "// ",
          "Mine: ",
          "Test ",
          "Row 1: ");
  private static final List<String> COMMENTS =
      List.of(
          " // 첫째 줄", " # checked twice", " /* as posted */", "// 2nd", " 여기까지", ":", " Input:");
  private static final List<String> CELL_GAPS = List.of(" ", " ", ",", ", ", "\t", ";", " | ");
  private static final List<String> ROW_GAPS = List.of("; ", ", ", " / ", ",\n", "\n\n", " | ");
  private static final List<String> QUOTES = List.of("\"\"", "''", "“”");
  private static final List<String> BRACKETS = List.of("[]", "{}", "()");

  private final Random random;

  Clutter(Random random) {
    this.random = random;
  }

  /** Returns two to five rows of two to five letters, all capitals or all small. */
  List<List<String>> board() {
    int width = 2 + random.nextInt(4);
    char first = oneIn(4) ? 'a' : 'A';
    List<List<String>> rows = new ArrayList<>();
    for (int left = 2 + random.nextInt(4); left > 0; left--) {
      rows.add(random.ints(width, first, first + 4).mapToObj(Character::toString).toList());
    }
    return rows;
  }

  /** Returns one to five blocks. */
  List<List<String>> blocks() {
    List<List<String>> blocks = new ArrayList<>();
    for (int left = 1 + random.nextInt(5); left > 0; left--) {
      blocks.add(
          List.of("" + (1 + random.nextInt(3)), "" + random.nextInt(3), "" + random.nextInt(3)));
    }
    return blocks;
  }

  String writeBoard(List<List<String>> rows) {
    return write(rows.size() + " " + rows.get(0).size(), rows, oneIn(2) ? "" : pick(CELL_GAPS));
  }

  String writeBlocks(List<List<String>> blocks) {
    return write("" + blocks.size(), blocks, pick(CELL_GAPS));
  }

  private String write(String size, List<List<String>> rows, String cellGap) {
    String rowGap = oneIn(3) ? pick(ROW_GAPS) : "\n";
    if (rowGap.strip().equals(cellGap.strip())) {
      rowGap = "\n"; // or nothing would tell where a row ends
    }
    String quotes = pick(QUOTES);
    int quoted = random.nextInt(8);
    String cellQuotes = quoted == 0 && !cellGap.isEmpty() ? quotes : "";
    String rowQuotes = quoted == 1 || quoted == 2 ? quotes : "";
    String rowBrackets = oneIn(6) ? pick(BRACKETS) : "";
    boolean ragged = oneIn(5); // some rows go without their quotes
    List<String> written = new ArrayList<>();
    for (List<String> row : rows) {
      String cells =
          row.stream().map(cell -> wrap(cell, cellQuotes)).collect(Collectors.joining(cellGap));
      written.add(wrap(wrap(cells, ragged && oneIn(2) ? "" : rowQuotes), rowBrackets));
    }
    String data = wrap(String.join(rowGap, written), quoted == 3 ? quotes : "");
    data = wrap(data, oneIn(4) ? pick(BRACKETS) : "");
    return addProse(oneIn(4) ? size + "\n" + data : data);
  }

  private String addProse(String data) {
    StringBuilder text = new StringBuilder(oneIn(3) ? pick(HEADINGS) + "\n" : "");
    int labelOdds = 4;
    for (String line : data.lines().toList()) {
      text.append(oneIn(labelOdds) ? pick(LABELS) : "")
          .append(line)
          .append(oneIn(12) ? "," : "")
          .append(oneIn(10) ? pick(COMMENTS) : "")
          .append(oneIn(30) ? "\n" + pick(HEADINGS) + "\n" : "\n");
      labelOdds = 25;
    }
    return text.toString();
  }

  private static String wrap(String text, String pair) {
    return pair.isEmpty() ? text : pair.charAt(0) + text + pair.charAt(1);
  }

  private boolean oneIn(int odds) {
    return random.nextInt(odds) == 0;
  }

  private String pick(List<String> choices) {
    return choices.get(random.nextInt(choices.size()));
  }
}
