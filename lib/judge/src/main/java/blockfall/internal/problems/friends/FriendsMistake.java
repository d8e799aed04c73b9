package blockfall.internal.problems.friends;

import blockfall.internal.search.Mistake;

/**
 * The mistakes that learners really make in Friends 4 Block, each with the lesson that covers it.
 */
public enum FriendsMistake implements Mistake {
  ERASES_IN_SCAN(
      "05-match", "Tiles are erased during the scan, so an overlapping square is missed."),
  COUNTS_TWICE("05-match", "A tile in two overlapping squares is counted twice."),
  FALLS_SHORT(
      "06-gravity",
      "Tiles do not fall all the way: gravity moves them one cell, or makes one pass."),
  TOP_ROW_STAYS("06-gravity", "Gravity skips the top row."),
  TOP_MATCH_STAYS(
      "06-gravity",
      "A matched tile in the top row is never emptied: there is no tile above it to take its"
          + " place."),
  ONE_ROUND(
      "06-gravity",
      "Only the first round counts: the rounds do not repeat, or nothing falls between them."),
  COUNTS_PLACES(
      "06-gravity",
      "A position is counted once across all rounds, though several tiles vanish there."),
  ANY_FOUR("05-match", "Any four connected tiles match, and not only a square."),
  LETTER_AS_EMPTY("05-match", "A real letter doubles as the mark for an empty cell."),
  SIDES_SWAPPED("05-match", "m and n are swapped somewhere: m counts the rows, and n the columns.");

  private final String lesson;
  private final String description;

  FriendsMistake(String lesson, String description) {
    this.lesson = lesson;
    this.description = description;
  }

  @Override
  public String lesson() {
    return lesson;
  }

  @Override
  public String description() {
    return description;
  }
}
