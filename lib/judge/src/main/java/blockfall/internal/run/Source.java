package blockfall.internal.run;

import blockfall.internal.files.Encodings;
import blockfall.internal.files.WholeFile;
import blockfall.internal.record.Listing;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** A solution's text and language. */
public final class Source {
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
          "System\\s*\\.\\s*in\\b|FileDescriptor|\\b(stdin|cin|input|fileinput|readline|getline|getchar\\w*|gets|\\w*scanf\\w*)\\b|\\b(open|read|readFileSync)\\s*\\(\\s*0");
  private static final Pattern SOLUTION =
      Pattern.compile("\\bsolution\\s*(=\\s*(function\\s*|lambda )?)?\\(?[^()\\n,]*,[^(),]*,");

  private final String name;
  private final String text;
  private final String typed;
  private final boolean pasted;
  final Language language;

  private Source(String name, Language language, String added, String typed, boolean pasted) {
    this.name = name;
    this.language = language;
    this.text = added + typed;
    this.typed = typed;
    this.pasted = pasted;
  }

  /** Reads a file in any usual encoding. Its ending tells the language, or else its text does. */
  public static Source read(String path) {
    String ending = path.substring(path.lastIndexOf('.') + 1).toLowerCase(Locale.ROOT);
    String text = ending.matches(OTHER_ENDINGS) ? "" : text(path);
    Optional<Language> byText = recognize(text);
    Language language =
        LANGUAGES.stream()
            .filter(known -> known.endings().contains(ending))
            // C++ is often kept in a .c file.
            .filter(
                known -> !known.equals(NativeLanguage.C) || !NativeLanguage.CPP.recognizes(text))
            .findFirst()
            .or(() -> byText)
            .orElseThrow(
                () ->
                    new CannotRun(
                        "Cannot tell the language of "
                            + path
                            + ". Expected Java, Python, C++, C or JavaScript. For anything else,"
                            + " give a command: check PROBLEM -- COMMAND."));
    return new Source(String.valueOf(Path.of(path).getFileName()), language, "", text, false);
  }

  /** Takes source as text, and tells the language from it. */
  public static Source of(String text) {
    Language language = recognize(text).orElseGet(PythonLanguage::new);
    return new Source(language.defaultName(), language, "", text, true);
  }

  /** Takes Java from a notebook's cells. The imports share line 1, so that no number changes. */
  public static Source ofJava(String name, String imports, String text) {
    return new Source(name, new JavaLanguage(), imports, text, false);
  }

  /** Returns the text of a file in any usual encoding. */
  public static String text(String path) {
    try (InputStream file = Files.newInputStream(Path.of(path))) {
      byte[] bytes = file.readNBytes(MOST_BYTES + 1);
      if (bytes.length > MOST_BYTES) {
        throw new CannotRun(path + " is too large. Expected at most 1 MB.");
      }
      StringWriter text = new StringWriter();
      Encodings.reader(new ByteArrayInputStream(bytes)).transferTo(text);
      return text.toString().replace("\r\n", "\n");
    } catch (IOException e) {
      throw new CannotRun(String.valueOf(WholeFile.failure("read", path, e).getMessage()));
    }
  }

  /** Returns the source that is compiled. */
  public String text() {
    return text;
  }

  /** Returns the file's name without its folder. */
  public String name() {
    return name;
  }

  /** Returns the numbered lines, as they were typed. */
  public Listing listing() {
    return Listing.ofFile(name, typed);
  }

  /** Tells whether it seems to have a {@code solution(m, n, board)}. */
  public boolean hasFunction() {
    return SOLUTION.matcher(code()).find();
  }

  /** Tells whether it has any of the words by which a program reads standard input. */
  public boolean readsInput() {
    return READS_INPUT.matcher(code()).find();
  }

  String code() {
    return language.withoutComments(text);
  }

  CannotRun compileError(String messages) {
    boolean brokenString =
        pasted
            && text.lines()
                .anyMatch(
                    line ->
                        line.replaceAll("\\\\.|\"\"\"|'\"'", "")
                                    .chars()
                                    .filter(c -> c == '"')
                                    .count()
                                % 2
                            == 1);
    String hint =
        "A string runs over the end of its line. Inside a text block, write \\\\n"
            + " for the program's \\n"
            + ", or check a file.\n\n";
    return CannotRun.rejection("Compile error in " + name, (brokenString ? hint : "") + messages);
  }

  /** Blanks what matches outside string literals, and keeps its line breaks. */
  static String blank(String text, String comment) {
    return Pattern.compile(
            "(\"(?:[^\"\\\\\\n]++|\\\\.)*+\"|'(?:[^'\\\\\\n]++|\\\\.)*+')|" + comment)
        .matcher(text)
        .replaceAll(
            found ->
                found.group(1) == null
                    ? found.group().replaceAll("[^\\n]", " ")
                    : Matcher.quoteReplacement(found.group()));
  }

  private static Optional<Language> recognize(String text) {
    return LANGUAGES.stream()
        .filter(known -> !OTHER_LANGUAGE.matcher(text).find() && known.recognizes(text))
        .findFirst();
  }
}
