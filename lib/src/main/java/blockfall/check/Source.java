package blockfall.check;

import blockfall.input.Problem;
import blockfall.internal.Encodings;
import blockfall.internal.WholeFile;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Locale;
import java.util.regex.Pattern;

/** A solution's text and language. */
record Source(String name, Language language, String text) {
  enum Language {
    JAVA,
    PYTHON,
    CPP
  }

  private static final int MOST_BYTES = 1 << 20;
  private static final Pattern READS_INPUT =
      Pattern.compile(
          "System\\s*\\.\\s*in\\b|\\bstdin\\b|\\binput\\s*\\(\\s*\\)|\\bopen\\s*\\(\\s*0|\\bcin\\s*>>|\\b(scanf|getline|getchar)\\s*\\(");

  static Source read(String path) {
    Language language =
        switch (path.substring(path.lastIndexOf('.') + 1).toLowerCase(Locale.ROOT)) {
          case "java" -> Language.JAVA;
          case "py" -> Language.PYTHON;
          case "cpp", "cc", "cxx", "c++" -> Language.CPP;
          default ->
              throw new CannotRun(
                  "Cannot tell the language of "
                      + path
                      + ". Expected .java, .py or .cpp. For anything else, give a command: check"
                      + " PROBLEM -- COMMAND.");
        };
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

  static Source of(String text) {
    if (Pattern.compile("(?m)^\\s*#\\s*include\\s*[<\"]").matcher(text).find()) {
      return new Source("solution.cpp", Language.CPP, text);
    }
    return Pattern.compile("\\bclass\\s+\\w+[\\w\\s,<>]*\\{").matcher(text).find()
        ? new Source("Solution.java", Language.JAVA, text)
        : new Source("solution.py", Language.PYTHON, text);
  }

  /** Tells whether this is a {@code solution(m, n, board)} to call, and not a program to run. */
  boolean isFunction(Problem problem) {
    String code =
        text.replaceAll(language == Language.PYTHON ? "#.*" : "//.*|(?s:/\\*.*?\\*/)", "");
    return problem == Problem.FRIENDS
        && Pattern.compile("\\bsolution\\s*\\([^(),]*,[^(),]*,").matcher(code).find()
        && !READS_INPUT.matcher(code).find();
  }
}
