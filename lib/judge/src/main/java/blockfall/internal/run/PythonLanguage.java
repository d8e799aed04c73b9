package blockfall.internal.run;

import blockfall.internal.record.RecordingFile;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Python 3. */
final class PythonLanguage implements Language {
  @Override
  public List<String> endings() {
    return List.of("py", "py3", "python", "python3", "pypy", "pypy3");
  }

  @Override
  public String defaultName() {
    return "solution.py";
  }

  @Override
  public boolean recognizes(String text) {
    return Pattern.compile(
            "(?m)^\\s*(def \\w+\\(|import \\w+|from \\w+ import)|\\b(print|input)\\(")
        .matcher(text)
        .find();
  }

  @Override
  public String withoutComments(String text) {
    return Source.blank(text.replaceAll("(?s)\"\"\"|'''", "\u0001"), "#.*|(?s:\u0001.*?\u0001)");
  }

  @Override
  public int cases() {
    return 400;
  }

  @Override
  public boolean starts(String name, Map<String, String> files) {
    String module = Pattern.quote(name.replaceAll(".*/|\\.\\w+$", ""));
    Pattern imported = Pattern.compile("(?m)^\\s*(from|import)\\b.*\\b" + module + "\\b");
    return !name.endsWith("__init__.py")
        && (name.endsWith("main.py") || files.values().stream().noneMatch(imported.asPredicate()));
  }

  @Override
  public List<String> emptyRun(Toolchain tools) {
    return List.of(python(tools), "-c", "pass");
  }

  private static String python(Toolchain tools) {
    String where = "import sys; print(sys.executable)";
    return tools.find(
        "Python interpreter", List.of("python3", "python", "py"), "-X", "utf8", "-c", where);
  }

  @Override
  public Build build(Source source, Form form, Toolchain tools) throws IOException {
    List<String> start = List.of(python(tools), "-X", "utf8");
    // The copy is UTF-8, whatever the original declares. Pasted code is often indented as a whole.
    String text = source.text().replaceFirst("\\A((?:.*\\R)??\\h*#.*?)coding(?=[:=])", "$1was");
    String indent =
        source
            .code()
            .lines()
            .filter(line -> !line.isBlank())
            .findFirst()
            .orElse("")
            .replaceFirst("\\S.*", "");
    String copy = source.beside("submission.py");
    String file = tools.write(copy, text.replaceAll("(?m)^" + Pattern.quote(indent), ""));
    if (!tools.hasty()) {
      tools.compile(source, copy, List.of(start.get(0), "-X", "utf8", "-m", "py_compile", copy));
    }
    List<String> script =
        form == Form.FUNCTION
            ? List.of(tools.unpack("solution_runner.py", source.beside("solution_runner.py")), file)
            : List.of(file);
    String server = tools.unpack("server.py", ".tools/server.py");
    return new Build() {
      @Override
      public List<String> command() {
        return Stream.of(start, script).flatMap(List::stream).toList();
      }

      @Override
      public String copyName() {
        return copy;
      }

      @Override
      public Optional<Served> served() {
        return Optional.of(
            new Served(Stream.concat(start.stream(), Stream.of(server)).toList(), script));
      }

      @Override
      public Optional<List<String>> recordingTo(Path recording) throws IOException {
        String most = Integer.toString(RecordingFile.MOST_STEPS);
        List<String> recorder =
            List.of(
                tools.unpack("line_recorder.py", "line_recorder.py"),
                recording.toString(),
                most,
                file);
        return Optional.of(Stream.of(start, recorder, script).flatMap(List::stream).toList());
      }
    };
  }
}
