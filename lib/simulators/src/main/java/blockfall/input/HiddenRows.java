package blockfall.input;

import blockfall.input.PuzzleReader.Note;
import blockfall.internal.Words;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * Searches prose for a row of the board. Any word could be one, so it notes which boards each word
 * would fit, and judges once the board's width and letter case are known.
 */
final class HiddenRows {
  private static final int ANY_WIDTH = 0;
  private static final Pattern LETTERS = Pattern.compile("[A-Za-z]++");
  private static final Pattern CELL = Pattern.compile("[^\\s,;|\"'“”‘’\\[\\]{}]++");
  private static final Pattern SPACED_WORD =
      Pattern.compile("[A-Z](?![a-z])[A-Z\\s]*+|(?<=[\"'“‘])[a-z\\s]++");
  private static final Pattern LETTERS_APART =
      Pattern.compile("(?<![A-Za-z])[A-Za-z][\\s,;|\"'“”‘’]++[A-Za-z](?![A-Za-z]|['’][a-z])");

  /** How a word is written. A board's own rows show which of these a row of it could be. */
  private enum Spelling {
    CAPITALS,
    SMALL,
    MIXED;

    static Spelling of(String word) {
      if (word.chars().noneMatch(Character::isLowerCase)) {
        return CAPITALS;
      }
      return word.chars().noneMatch(Character::isUpperCase) ? SMALL : MIXED;
    }
  }

  private record Shape(int width, Spelling spelling) {}

  private record Suspect(String word, long line) {}

  private final Map<Shape, Suspect> suspects = new HashMap<>();

  void search(Note note) {
    searchWords(note);
    searchDamagedWords(note);
    searchLettersApart(note);
  }

  /** Finds "AAB". In a heading, "AAB AAC" may be a whole board, and so fits any other. */
  private void searchWords(Note note) {
    String last = "";
    for (Matcher found = LETTERS.matcher(note.text()); found.find(); ) {
      String word = found.group();
      if (!isCommon(word)) {
        boolean twin =
            !note.comment()
                && word.length() == last.length()
                && Spelling.of(last + word) == Spelling.CAPITALS;
        suspect(note, word, word.length());
        if (twin) {
          suspect(note, word, ANY_WIDTH);
        }
        last = word;
      }
    }
    if (!note.comment() && words(LETTERS, note.text()).count() == 1) {
      suspect(note, last.toLowerCase(Locale.ROOT), last.length()); // "Aab,," may be "aab"
    }
  }

  /** Finds a row with a wrong character, such as "#AB" or "AA3", or with a stray space. */
  private void searchDamagedWords(Note note) {
    words(CELL, note.text())
        .filter(cell -> cell.chars().allMatch(c -> c < 'a') && hasUncommonWord(cell))
        .forEach(cell -> suspect(note, cell, cell.length()));
    words(SPACED_WORD, note.text())
        .filter(HiddenRows::hasUncommonWord)
        .forEach(word -> suspect(note, word.strip(), word.replaceAll("\\s", "").length()));
  }

  /** Finds "A A B", and also "none,A,B", a row with a wrong cell. */
  private void searchLettersApart(Note note) {
    words(LETTERS_APART, note.text())
        .filter(pair -> !pair.matches("m\\W++n"))
        .forEach(pair -> suspect(note, pair, ANY_WIDTH));
    List<String> cells = words(CELL, note.text()).limit(BoardRows.MOST + 1).toList();
    if ((!note.comment() || note.text().contains(","))
        && cells.stream().noneMatch(HiddenRows::isCommon)) {
      cells.stream()
          .filter(cell -> cell.length() == 1 && hasUncommonWord(cell))
          .forEach(cell -> suspect(note, cell, cells.size()));
    }
  }

  private static boolean isCommon(String word) {
    return Prose.isFiller(word) || (word.length() > 2 && Prose.isCommonWord(word));
  }

  private static boolean hasUncommonWord(String text) {
    return !words(LETTERS, text).allMatch(HiddenRows::isCommon);
  }

  /** Forgets the prose so far, once a size says that the board starts below it. */
  void clear() {
    suspects.clear();
  }

  /** Refuses the first prose that may hold a row of a board that is written like this. */
  void refuseAnyThatFit(int width, boolean hasCapitals, boolean hasSmall) {
    refuseFirst(
        suspects.entrySet().stream()
            .filter(entry -> entry.getKey().width() == width || entry.getKey().width() == ANY_WIDTH)
            .filter(
                entry ->
                    switch (entry.getKey().spelling()) {
                      case CAPITALS -> true;
                      case SMALL -> hasSmall;
                      case MIXED -> hasSmall && hasCapitals;
                    })
            .map(Map.Entry::getValue));
  }

  /** Refuses the first prose that may hold a row of any board in capitals. */
  void refuseAny() {
    refuseFirst(
        suspects.entrySet().stream()
            .filter(entry -> entry.getKey().spelling() == Spelling.CAPITALS)
            .map(Map.Entry::getValue));
  }

  private static void refuseFirst(Stream<Suspect> found) {
    found
        .min(Comparator.comparingLong(Suspect::line).thenComparing(Suspect::word))
        .ifPresent(
            suspect -> {
              throw new InputException(
                  suspect.line(),
                  Words.quote(suspect.word())
                      + " may be part of the board, but it stands in a heading or a comment."
                      + " Expected each row without other words: remove them, or the whole line.");
            });
  }

  private void suspect(Note note, String word, int width) {
    if (!word.isEmpty() && width <= BoardRows.MOST && word.length() <= BoardRows.MOST) {
      suspects.putIfAbsent(new Shape(width, Spelling.of(word)), new Suspect(word, note.line()));
    }
  }

  private static Stream<String> words(Pattern pattern, String text) {
    return pattern.matcher(text).results().map(MatchResult::group);
  }
}
