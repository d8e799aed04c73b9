package blockfall.internal.run;

import java.io.IOException;
import java.nio.file.Files;
import java.util.List;

/** Python 3. */
final class PythonLanguage implements Language {
  private static final String COPY = "submission.py";

  @Override
  public List<String> endings() {
    return List.of("py");
  }

  @Override
  public String defaultName() {
    return "solution.py";
  }

  @Override
  public boolean recognizes(String text) {
    return true;
  }

  @Override
  public String withoutComments(String text) {
    return text.replaceAll("#.*", "");
  }

  @Override
  public int cases() {
    return 400;
  }

  @Override
  public List<String> build(Source source, boolean function, Toolchain tools) throws IOException {
    // Ask for the interpreter itself, since a version manager's wrapper is slow to start.
    String where = "import sys; print(sys.executable)";
    String python =
        tools
            .find("Python interpreter", List.of("python3", "python"), "-X", "utf8", "-c", where)
            .output()
            .strip();
    // The copy is UTF-8, whatever the original declares.
    String text = source.text().replaceFirst("\\A((?:.*\\R)??\\h*#.*?)coding(?=[:=])", "$1was");
    String file = Files.writeString(tools.folder().resolve(COPY), text).toString();
    tools.compile(source, COPY, List.of(python, "-X", "utf8", "-m", "py_compile", COPY));
    return function
        ? List.of(
            python, "-X", "utf8", Toolchain.unpack("solution_runner.py", tools.folder()), file)
        : List.of(python, "-X", "utf8", file);
  }
}
