package blockfall.internal.files;

import blockfall.internal.Words;
import java.io.IOException;
import java.io.InputStream;
import java.io.Reader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.regex.Pattern;

/**
 * The kinds of file that are written, each known by its ending or by how it begins. No other file
 * is replaced, so that a slip in a name never costs anyone their source.
 */
public enum OutputKind {
  CSV("a table from an earlier run", "csv", "(?s)\"?game\"?[,;].*"),
  JUDGE_INPUT("an input that a check has saved", "txt|in", "[\\d\\s.A-Z-]*"),
  SVG("an SVG picture", "svg", "(?s)\\s*(<\\?xml|<svg).*");

  private static final Pattern SOURCE_NAME =
      Pattern.compile(
          "(?i).*\\.(java|py\\w*|c|cc|cpp|cxx|c\\+\\+|h|hpp|[cm]?js|ts|kt|go|rs|cs|jsh|ipynb|sh|cmd)");
  private static final Pattern CODE =
      Pattern.compile("\\w ?\\(.*\\) ?[;:{]|\\b(print|input)\\(|#include|\\bimport \\w");

  private final String description;
  private final String endings;
  private final String start;

  OutputKind(String description, String endings, String start) {
    this.description = description;
    this.endings = endings;
    this.start = start;
  }

  /** Refuses a file that exists and holds something else. An empty file or a device is welcome. */
  public void requireReplaceable(Path file) {
    if (!Files.isRegularFile(file) || WholeFile.isStandardStream(file)) {
      return;
    }
    try (InputStream bytes = Files.newInputStream(file);
        Reader reader = Encodings.reader(bytes)) {
      char[] buffer = new char[8192];
      String text = new String(buffer, 0, Math.max(0, reader.read(buffer)));
      String name = file.toRealPath().toString();
      boolean ours =
          text.isEmpty()
              || text.matches(start)
              || (name.matches("(?is).*\\.(" + endings + ")") && !CODE.matcher(text).find());
      if (!ours || SOURCE_NAME.matcher(name).matches()) {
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
