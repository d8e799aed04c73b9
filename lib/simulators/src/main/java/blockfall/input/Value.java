package blockfall.input;

/**
 * A word or a number, and what parts it from the one before.
 *
 * @param quoted whether it stands in quotes
 * @param sharesQuotes whether the value before it stands in the same pair of quotes
 */
record Value(String text, long line, Gap gap, boolean quoted, boolean sharesQuotes) {
  /** What may part two values, from the weakest to the strongest. */
  enum Gap {
    SPACE,
    TAB,
    /** Several tabs, which either line values up or hold an empty cell. */
    TABS,
    COMMA,
    SEMICOLON,
    BAR,
    SLASH,
    LINE;

    boolean isBlank() {
      return compareTo(TABS) <= 0;
    }
  }

  /** Orders values by the gap before them. Any gap inside quotes is weaker than one outside. */
  int compareGap(Value other) {
    return sharesQuotes == other.sharesQuotes
        ? gap.compareTo(other.gap)
        : Boolean.compare(other.sharesQuotes, sharesQuotes);
  }

  Value withText(String other) {
    return new Value(other, line, gap, quoted, sharesQuotes);
  }
}
