package blockfall.grid;

/** A place on a grid. Row 0 is at the top and column 0 at the left. */
public record Cell(int row, int column) {
  @Override
  public String toString() {
    return "(" + row + ", " + column + ")";
  }
}
