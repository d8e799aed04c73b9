package blockfall.internal.run;

import blockfall.internal.files.Encodings;
import blockfall.internal.files.WholeFile;
import blockfall.internal.record.Listing;
import com.google.common.io.CharStreams;
import java.io.ByteArrayInputStream;
import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;

/**
 * A solution's text and language.
 *
 * @param name the file's name without its folder
 * @param added what is put before the typed text, on its first line
 * @param place the file's folder within the program's, which is empty or ends in /
 * @param others the program's other files, by their paths in its folder
 */
public record Source(
    String name,
    Language language,
    String added,
    String typed,
    boolean pasted,
    String place,
    Map<String, String> others) {
  /** In the order in which they are asked whether a text is theirs. */
  private static final List<Language> LANGUAGES =
      List.of(
          NativeLanguage.CPP,
          NativeLanguage.C,
          new JavaLanguage(),
          new JavaScriptLanguage(),
          new PythonLanguage());

  private static final int MOST_BYTES = 1 << 20;

  private static final String OTHER_ENDINGS =
      "rs|go|kt|kts|swift|cs|rb|scala|ts|php|ipynb|class|jar|exe";

  private static final Pattern OTHER_LANGUAGE =
      Pattern.compile(
          "(?m)^\\s*(fn main\\(|fun \\w+\\(|func \\w+\\(|package main\\s*$|using System)");

  private static final Pattern READS_INPUT =
      Pattern.compile(
          "System\\s*\\.\\s*in\\b|FileDescriptor|\\b(open|read|readFileSync)\\s*\\(\\s*0|\\b(stdin"
              + "|cin|input|fileinput|readline|getline|getchar\\w*|gets|\\w*scanf\\w*)\\b");

  private static final Pattern SOLUTION =
      Pattern.compile("\\bsolution\\s*(=\\s*(function\\s*|lambda )?)?\\(?[^()\\n,]*,[^(),]*,");

  /** Reads a file in any usual encoding, or a folder that holds one program. */
  public static Source read(String path) {
    return new File(path).isDirectory()
        ? SourceFolder.read(Path.of(path))
        : named(path, ending(path).matches(OTHER_ENDINGS) ? "" : text(path));
  }

  /** Takes the text of a file. Its ending tells the language, or else its text does. */
  public static Source named(String path, String text) {
    Optional<Language> language =
        byEnding(path) // C++ is often kept in a .c file
            .filter(one -> !one.equals(NativeLanguage.C) || !NativeLanguage.CPP.recognizes(text))
            .or(() -> recognize(text));
    if (language.isEmpty()) {
      throw new CannotRun(
          "Cannot tell the language of "
              + path
              + ". Expected Java, Python, C++, C or JavaScript. For anything else, give a command:"
              + " check PROBLEM -- COMMAND.");
    }
    return new Source(new File(path).getName(), language.get(), "", text, false, "", Map.of());
  }

  /** Takes source as text, and tells the language from it. */
  public static Source of(String text) {
    Language language = recognize(text).orElseGet(PythonLanguage::new);
    String stem = language instanceof JavaLanguage ? "Solution." : "solution.";
    return new Source(stem + language.endings.get(0), language, "", text, true, "", Map.of());
  }

  /** Takes Java from a notebook's cells. The imports share line 1, so that no number changes. */
  public static Source ofJava(String name, String imports, String text) {
    return new Source(name, new JavaLanguage(), imports, text, false, "", Map.of());
  }

  Source withText(String text) {
    return new Source(name, language, added, text, pasted, place, others);
  }

  static Optional<Language> byEnding(String path) {
    return LANGUAGES.stream().filter(known -> known.endings.contains(ending(path))).findFirst();
  }

  private static String ending(String path) {
    return path.substring(path.lastIndexOf('.') + 1).toLowerCase(Locale.ROOT);
  }

  /** Returns the text of a file in any usual encoding. */
  public static String text(String path) {
    try (InputStream file = Files.newInputStream(Path.of(path))) {
      byte[] bytes = file.readNBytes(MOST_BYTES + 1);
      if (bytes.length > MOST_BYTES) {
        throw new CannotRun(path + " is too large. Expected at most 1 MB.");
      }
      return CharStreams.toString(Encodings.reader(new ByteArrayInputStream(bytes)))
          .replace("\r\n", "\n");
    } catch (IOException e) {
      throw new CannotRun(String.valueOf(WholeFile.failure("read", path, e).getMessage()));
    }
  }

  /** Returns the source that is compiled. */
  String text() {
    return added + typed;
  }

  /** Returns the usual ending of its language's files, such as {@code py}. */
  public String kind() {
    return language.endings.get(0);
  }

  public Listing listing() {
    return Listing.ofFile(name, typed);
  }

  /** Tells whether it seems to have a {@code solution(m, n, board)}. */
  public boolean hasFunction() {
    return SOLUTION.matcher(code()).find();
  }

  /** Tells whether it has any of the words by which a program reads standard input. */
  public boolean readsInput() {
    return READS_INPUT.matcher(code() + others.values()).find();
  }

  String code() {
    return language.withoutComments(text());
  }

  CannotRun compileError(String messages) {
    String quotes = typed.replaceAll("\\\\.|\"\"\"|'\"'", "").replaceAll("[^\"\\n]", "");
    String hint =
        pasted && quotes.replace("\"\"", "").contains("\"")
            ? "A string runs over the end of its line. Inside a text block, write \\\\n for the"
                + " program's \\n, or check a file.\n\n"
            : "";
    return new CannotRun("Compile error in " + name, hint + messages, true);
  }

  private static Optional<Language> recognize(String text) {
    return LANGUAGES.stream()
        .filter(known -> !OTHER_LANGUAGE.matcher(text).find() && known.recognizes(text))
        .findFirst();
  }
}
