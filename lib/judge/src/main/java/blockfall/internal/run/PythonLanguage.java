package blockfall.internal.run;

import blockfall.internal.record.RecordingFile;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Python 3. */
final class PythonLanguage implements Language {
  private static final String COPY = "submission.py";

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
  public Build build(Source source, Form form, Toolchain tools) throws IOException {
    // Ask for the interpreter itself, since a version manager's wrapper is slow to start.
    String where = "import sys; print(sys.executable)";
    String python =
        tools
            .find(
                "Python interpreter", List.of("python3", "python", "py"), "-X", "utf8", "-c", where)
            .output()
            .strip();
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
    String file = tools.write(COPY, text.replaceAll("(?m)^" + Pattern.quote(indent), ""));
    tools.compile(source, COPY, List.of(python, "-X", "utf8", "-m", "py_compile", COPY));
    List<String> script =
        form == Form.FUNCTION ? List.of(tools.unpack("solution_runner.py"), file) : List.of(file);
    List<String> start = List.of(python, "-X", "utf8");
    return new Build() {
      @Override
      public List<String> command() {
        return Stream.of(start, script).flatMap(List::stream).toList();
      }

      @Override
      public String copyName() {
        return COPY;
      }

      @Override
      public Optional<List<String>> recordingTo(Path recording) throws IOException {
        String most = Integer.toString(RecordingFile.MOST_STEPS);
        List<String> recorder =
            List.of(tools.unpack("line_recorder.py"), recording.toString(), most, file);
        return Optional.of(Stream.of(start, recorder, script).flatMap(List::stream).toList());
      }
    };
  }
}
