package blockfall.internal;

import java.io.IOException;
import java.io.InputStream;
import java.io.Reader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.regex.Pattern;

/**
 * The kinds of file that are written, each known by how it begins. A file is replaced only by
 * another of its own kind, so that a slip in a name never costs anyone their source.
 */
public enum OutputKind {
  CSV("a table from an earlier run", "(?s)\"?game\"?[,;].*"),
  JUDGE_INPUT("an input that a check has saved", "[\\d\\s.A-Z-]*"),
  GRADES("a table of grades", "(?s)\"?file\"?[,;].*"),
  SVG("an SVG picture", "(?s)\\s*(<\\?xml|<svg).*");

  private static final Pattern SOURCE =
      Pattern.compile(
          "(?i).*\\.(java|py\\w*|c|cc|cpp|cxx|c\\+\\+|h|hpp|[cm]?js|ts|kt|go|rs|cs|jsh|ipynb|sh|cmd)");

  private final String description;
  private final String start;

  OutputKind(String description, String start) {
    this.description = description;
    this.start = start;
  }

  /** Refuses a file that exists and holds something else. An empty file or a device is welcome. */
  public void requireReplaceable(Path file) {
    if (!Files.isRegularFile(file) || WholeFile.isStandardStream(file)) {
      return;
    }
    try (InputStream bytes = Files.newInputStream(file);
        Reader reader = Encodings.reader(bytes)) {
      char[] buffer = new char[1 << 16];
      String text = new String(buffer, 0, Math.max(0, reader.read(buffer)));
      boolean source = SOURCE.matcher(file.toRealPath().toString()).matches();
      if (source || (!text.isEmpty() && !text.matches(start))) {
        throw new IllegalArgumentException(
            Words.format(
                "%s exists and is not %s, so it is left as it is. Expected another name, or remove"
                    + " it first.",
                Words.printable(file.toString()), description));
      }
    } catch (IOException e) {
      throw WholeFile.failure("read", file, e);
    }
  }
}
