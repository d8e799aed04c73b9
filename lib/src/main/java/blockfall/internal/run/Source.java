package blockfall.internal.run;

import blockfall.internal.Encodings;
import blockfall.internal.WholeFile;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;

/** A solution's text and language. */
public record Source(String name, Language language, String text) {

  /** In the order in which they are asked whether a text is theirs. */
  private static final List<Language> LANGUAGES =
      List.of(new CppLanguage(), new JavaLanguage(), new PythonLanguage());

  private static final int MOST_BYTES = 1 << 20;
  private static final Pattern READS_INPUT =
      Pattern.compile(
          "System\\s*\\.\\s*in\\b|\\bstdin\\b|\\binput\\s*\\(\\s*\\)|\\bopen\\s*\\(\\s*0|\\bcin\\s*>>|\\b(scanf|getline|getchar)\\s*\\(");

  /** Reads a file in any usual encoding. Its ending tells the language. */
  public static Source read(String path) {
    String ending = path.substring(path.lastIndexOf('.') + 1).toLowerCase(Locale.ROOT);
    Language language =
        LANGUAGES.stream()
            .filter(known -> known.endings().contains(ending))
            .findFirst()
            .orElseThrow(
                () ->
                    new CannotRun(
                        "Cannot tell the language of "
                            + path
                            + ". Expected .java, .py or .cpp. For anything else, give a command:"
                            + " check PROBLEM -- COMMAND."));
    try (InputStream file = Files.newInputStream(Path.of(path))) {
      byte[] bytes = file.readNBytes(MOST_BYTES + 1);
      if (bytes.length > MOST_BYTES) {
        throw new CannotRun(path + " is too large for a solution. Expected at most 1 MB.");
      }
      StringWriter text = new StringWriter();
      Encodings.reader(new ByteArrayInputStream(bytes)).transferTo(text);
      return new Source(String.valueOf(Path.of(path).getFileName()), language, text.toString());
    } catch (IOException e) {
      throw new CannotRun(String.valueOf(WholeFile.failure("read", path, e).getMessage()));
    }
  }

  /** Takes source as text, and tells the language from it. */
  public static Source of(String text) {
    Language language =
        LANGUAGES.stream().filter(known -> known.recognizes(text)).findFirst().orElseThrow();
    return new Source(language.defaultName(), language, text);
  }

  /** Tells whether this is a {@code solution(m, n, board)} to call, and not a program to run. */
  boolean isFunction() {
    String code = language.withoutComments(text);
    return Pattern.compile("\\bsolution\\s*\\([^(),]*,[^(),]*,").matcher(code).find()
        && !READS_INPUT.matcher(code).find();
  }
}
