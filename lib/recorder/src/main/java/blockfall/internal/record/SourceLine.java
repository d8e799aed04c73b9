package blockfall.internal.record;

import java.util.regex.Pattern;

/** One line of a listing, numbered from 1. */
public record SourceLine(Listing listing, int number) {
  /** Returns the line without its indentation. */
  public String text() {
    return listing.lines().get(number - 1).strip();
  }

  /** Returns the heading of the method that this line is in. The class file does not have it. */
  SourceLine heading(String method) {
    Pattern declared =
        Pattern.compile("[\\w\\]>]\\s+" + Pattern.quote(method) + "\\s*\\((?![^{]*;)");
    for (int above = number; above > 0; above--) {
      if (declared.matcher(listing.lines().get(above - 1)).find()) {
        return listing.line(above);
      }
    }
    return this;
  }

  /** Returns "Main.java:12", or in a notebook "line 3 of settle". */
  @Override
  public String toString() {
    return listing.isFile()
        ? listing.name() + ":" + number
        : "line " + number + " of " + listing.name();
  }
}
