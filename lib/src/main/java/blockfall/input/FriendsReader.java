package blockfall.input;

import blockfall.friends.Friends;
import blockfall.internal.Words;
import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Finds the size and the rows of a Friends 4 Block board, in plain lines or in a list. */
final class FriendsReader {
  private static final String QUOTES = "\"'“”‘’";
  private static final Pattern LIST_MARK = Pattern.compile("[\\[{" + QUOTES + "]");

  /** Something in quotes, a word, or any one character that does not merely separate. */
  private static final Pattern TOKEN =
      Pattern.compile(
          "["
              + QUOTES
              + "]([^"
              + QUOTES
              + "]*+)["
              + QUOTES
              + "]|[^ ,;|\\[\\]{}"
              + QUOTES
              + "]++|[^ ,;|]");

  private enum Place {
    PLAIN,
    IN_LIST,
    AFTER_LIST,
    AFTER_ANSWER
  }

  private final Lines lines;
  private final Rows rows;
  private Place place = Place.PLAIN;
  private long listLine;

  private FriendsReader(Lines lines) {
    this.lines = lines;
    this.rows = new Rows(lines);
  }

  static Friends read(Lines lines) {
    FriendsReader reader = new FriendsReader(lines);
    for (String line = lines.next(); line != null; line = lines.next()) {
      reader.readLine(line);
    }
    if (reader.place == Place.IN_LIST) {
      throw new InputException(
          reader.listLine,
          "the list that opens here never closes. Expected ] or } after the last row.");
    }
    return Friends.of(reader.rows.toGrid());
  }

  private void readLine(String line) {
    if (place != Place.IN_LIST && Lines.isHeading(line) && !rows.couldBeNext(line)) {
      if (rows.count() > 0) {
        throw lines.secondCase(line);
      }
    } else if (place == Place.PLAIN && !LIST_MARK.matcher(line).find()) {
      readPlain(line);
    } else {
      Matcher token = TOKEN.matcher(line);
      while (token.find()) {
        readToken(token.group(), token.group(1));
      }
    }
  }

  private void readPlain(String line) {
    List<String> words =
        TOKEN.matcher(line).results().limit(Rows.MOST + 3).map(MatchResult::group).toList();
    if (words.isEmpty()) {
      return;
    }
    if (words.stream().allMatch(FriendsReader::isNumber)) {
      if (words.size() > 2 || rows.count() > 0) {
        throw rows.count() > 0
            ? lines.secondCase(line)
            : lines.error(
                "expected the size, \"m n\", or a row of letters, but found "
                    + Words.quote(line)
                    + ".");
      }
      words.forEach(rows::size);
    } else if (words.size() == 1 || words.stream().allMatch(word -> word.length() == 1)) {
      rows.add(String.join("", words));
    } else if (rows.count() == 0
        && words.stream().allMatch(word -> word.length() == words.get(0).length())) {
      words.forEach(rows::add); // a whole board on one line
      place = Place.AFTER_ANSWER;
    } else {
      throw lines.error(
          "expected one row, with its letters all together or all apart, but found "
              + Words.quote(line)
              + ".");
    }
  }

  private void readToken(String token, @Nullable String quoted) {
    if (place == Place.AFTER_LIST && isNumber(token)) {
      place = Place.AFTER_ANSWER; // the last column of the problem page's table
    } else if (place == Place.AFTER_LIST || place == Place.AFTER_ANSWER) {
      throw lines.secondCase(token);
    } else if (quoted != null) {
      rows.add(quoted.replace(" ", ""));
    } else if (place == Place.PLAIN && rows.count() == 0 && isNumber(token)) {
      rows.size(token);
    } else if (place == Place.PLAIN && rows.count() == 0 && "[{".contains(token)) {
      place = Place.IN_LIST;
      listLine = lines.number();
      rows.enclose();
    } else if (place == Place.IN_LIST && "]}".contains(token)) {
      place = Place.AFTER_LIST;
    } else if (place == Place.IN_LIST && Character.isLetter(token.charAt(0))) {
      rows.add(token);
    } else if (QUOTES.contains(token)) {
      throw lines.error("a quote opens and does not close. Expected rows such as \"CCBDE\".");
    } else {
      throw lines.error(
          "expected one list of rows, such as [\"AAB\", \"AAC\"], but found "
              + Words.quote(token)
              + ".");
    }
  }

  private static boolean isNumber(String word) {
    return word.matches("-?\\d++");
  }
}
