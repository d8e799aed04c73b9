package blockfall.internal.engine.monomino;

import java.util.List;

/** What a game of Monominodomino has come to. */
public record Totals(
    int greenScore,
    int blueScore,
    int greenTiles,
    int blueTiles,
    int droppedLines,
    int droppedTiles) {
  /** The names of what {@link #write} writes. */
  public static final List<String> MEASURES =
      List.of(
          "score",
          "tiles",
          "green_score",
          "blue_score",
          "green_tiles",
          "blue_tiles",
          "dropped_lines",
          "dropped_tiles");

  public int score() {
    return greenScore + blueScore;
  }

  public int tiles() {
    return greenTiles + blueTiles;
  }

  /** Fills in a row of what an engine returns. */
  public void write(double[] values, int row) {
    double[] own = {
      score(), tiles(), greenScore, blueScore, greenTiles, blueTiles, droppedLines, droppedTiles
    };
    System.arraycopy(own, 0, values, row * own.length, own.length);
  }
}
