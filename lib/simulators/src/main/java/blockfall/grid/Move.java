package blockfall.grid;

/** One tile's journey from one cell to another. */
public record Move(Cell from, Cell to) {}
