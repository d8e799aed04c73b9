package blockfall.internal.files;

import static java.nio.charset.StandardCharsets.UTF_8;

import blockfall.internal.Require;
import blockfall.internal.Words;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.regex.Pattern;

/**
 * A kind of file that is written, known by how it begins. It replaces no other file, so that a slip
 * in a name never costs anyone their work.
 */
public record OutputKind(String description, String start) {
  public static final OutputKind SVG = new OutputKind("an SVG picture", "\\s*<(\\?xml|svg)");
  public static final OutputKind PNG = new OutputKind("a PNG picture", ".PNG");
  public static final OutputKind JUDGE_INPUT =
      new OutputKind("an input that a check has saved", "[\\d\\s.#A-Z-]*+\\z");

  /** A table that has gained or lost a column since it was written is someone's work. */
  public static OutputKind csv(String header) {
    return new OutputKind("a table with just these columns", Pattern.quote(header));
  }

  /** Refuses a file that exists and holds something else. An empty file or a device is welcome. */
  public void requireReplaceable(Path file) {
    if (!Files.isRegularFile(file) || WholeFile.isStandardStream(file)) {
      return;
    }
    try (InputStream bytes = Files.newInputStream(file)) {
      String text = new String(bytes.readNBytes(1 << 16), UTF_8);
      if (!text.isEmpty() && !Pattern.compile(start).matcher(text).lookingAt()) {
        throw refusal(file, "exists and is not " + description);
      }
    } catch (IOException e) {
      throw WholeFile.failure("read", file, e);
    }
  }

  /** Says why a file is not replaced. */
  public static IllegalArgumentException refusal(Path file, String why) {
    String advice = "so it is left as it is. Expected another name, or remove it first.";
    return Require.refusal("%s %s, %s", Words.printable(file.toString()), why, advice);
  }
}
