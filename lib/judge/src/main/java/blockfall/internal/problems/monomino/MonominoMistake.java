package blockfall.internal.problems.monomino;

import blockfall.internal.search.Mistake;

/**
 * The mistakes that learners really make in Monominodomino, each with the lesson that covers it.
 */
public enum MonominoMistake implements Mistake {
  ROW_AND_COLUMN(
      "01-move",
      "Row and column are swapped: x is the row and steers blue, and y is the column and steers"
          + " green."),
  NOT_TURNED(
      "04-whole-game",
      "The block is not turned for blue: there x is the column, and types 2 and 3 change places."),
  HALVES_APART("01-move", "The halves of a domino slide separately."),
  TUNNELS("01-move", "The landing place is sought from the wall, so a block tunnels into a hole."),
  ONE_OF_TWO("02-delete", "Of two full lines, only one goes."),
  STALE_ROWS(
      "02-delete",
      "Two full lines are listed first, and then deleted by numbers that the first shift has made"
          + " stale."),
  ONLY_AT_WALL("02-delete", "Only the line at the wall is checked for being full."),
  LIGHT_FIRST("03-light-zone", "The light zone is handled before full lines are deleted."),
  LIGHT_LEFT_BEHIND("03-light-zone", "After a delete, the light lines do not shift with the rest."),
  WRONG_TWO("03-light-zone", "With two light lines in use, the wrong two lines are dropped."),
  ONE_LIGHT_LINE("03-light-zone", "With two light lines in use, only one line is dropped."),
  OUTER_LINE_STAYS(
      "03-light-zone",
      "The outer light line is never emptied, so the loop that waits for it never ends."),
  THINGS_FALL(
      "06-gravity", "Tiles or pieces fall into holes after a delete. In 20061 whole lines shift."),

  LINES_SHIFT(
      "06-gravity", "Whole lines shift after a delete, as in 20061. In 19235 each piece falls."),
  DOMINOES_BREAK("06-gravity", "Dominoes break apart when they fall."),
  NO_CHAIN(
      "06-gravity",
      "There is no chain reaction: a line that falling pieces fill is not deleted in that turn."),
  ONE_AT_A_TIME(
      "06-gravity",
      "Full lines are cleared one at a time, with a fall in between, and not together.");

  private final String lesson;
  private final String description;

  MonominoMistake(String lesson, String description) {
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
