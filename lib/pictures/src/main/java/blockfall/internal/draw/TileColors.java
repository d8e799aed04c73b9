package blockfall.internal.draw;

import java.util.List;

/**
 * The colour of a tile with something written on it. A value has the same colour in every picture.
 */
final class TileColors {
  /** For a stone: -1 or #. It is the only one that needs white letters. */
  static final String DARK = "#3b4252";

  /** Light enough for black letters. R, G, B, Y and P are the colours that Puyo Puyo means. */
  private static final List<String> COLORS =
      List.of(
          "#ffb347", "#7db8ff", "#8fe0b0", "#f9a3c9", "#f5ea7a", "#c3aef5", "#7fd36b", "#e3c49a",
          "#9fe5ee", "#ff9a76", "#c9d98a", "#b8c4d6", "#6fd0d8", "#e6d3f2", "#ffd1a3", "#cf94e8",
          "#b5e8d5", "#ff8585", "#a9c7a0", "#d9c27a", "#a6b1ff", "#f2c0c0", "#d0e6ff", "#d6a98c",
          "#ffe14d", "#c6f07a");

  static final List<String> RAINBOW =
      List.of("#ff8585", "#ffb347", "#f5ea7a", "#8fe0b0", "#7db8ff", "#c3aef5");

  private TileColors() {}

  static String of(String label) {
    if (label.matches("[A-Za-z]")) {
      return COLORS.get(Character.toUpperCase(label.charAt(0)) - 'A');
    } else if (label.equals("0")) {
      return "#ffffff";
    } else if (label.equals("-1") || label.equals("#")) {
      return DARK;
    } else if (label.matches("-?\\d{1,18}")) {
      long number = Long.parseLong(label);
      // The tiles of 2048 follow the small numbers, and do not come round to the same colours.
      boolean doubling = number > 8 && Long.bitCount(number) == 1;
      return COLORS.get(
          Math.floorMod(
              doubling ? 5 + Long.numberOfTrailingZeros(number) : number - 1, COLORS.size()));
    }
    return label.equals("?") || label.startsWith("\\") || label.equals("␣")
        ? "#d5d9e0"
        : COLORS.get(Math.floorMod(label.hashCode(), COLORS.size()));
  }
}
