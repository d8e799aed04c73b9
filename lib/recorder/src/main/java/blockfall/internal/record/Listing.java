package blockfall.internal.record;

import java.util.List;

/**
 * Source as it was typed: a file, or one declaration in a notebook.
 *
 * @param name the file's name, or what is declared
 */
public record Listing(String name, List<String> lines, boolean isFile) {
  /** Returns a file's listing. */
  public static Listing ofFile(String name, String text) {
    return new Listing(name, text.lines().toList(), true);
  }

  /** Returns the line with that number, from 1, or the nearest that there is. */
  public SourceLine line(int number) {
    return new SourceLine(this, Math.max(1, Math.min(number, lines.size())));
  }

  /** Lines are compared often, and a listing can be long. */
  @Override
  public int hashCode() {
    return name.hashCode() + lines.size();
  }
}
