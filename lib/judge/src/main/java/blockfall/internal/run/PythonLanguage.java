package blockfall.internal.run;

import blockfall.internal.record.RecordingFile;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;

/** Python 3. */
final class PythonLanguage extends Language {
  PythonLanguage() {
    super(
        "py py3 python python3 pypy pypy3",
        400,
        "^\\s*(def \\w+\\(|import \\w+|from \\w+ import)|\\b(print|input)\\(");
  }

  @Override
  String withoutComments(String text) {
    return blank(text.replaceAll("(?s)\"\"\"|'''", "\u0001"), "#.*|(?s:\u0001.*?\u0001)");
  }

  @Override
  boolean starts(String name, Map<String, String> files) {
    Pattern imported = Pattern.compile("(?m)^\\s*(from|import)\\b.*\\b" + stem(name) + "\\b");
    return !name.endsWith("__init__.py")
        && (name.endsWith("main.py") || files.values().stream().noneMatch(imported.asPredicate()));
  }

  @Override
  List<String> emptyRun(Toolchain tools) {
    return python(tools, "-c", "pass");
  }

  private static List<String> python(Toolchain tools, Object... arguments) {
    String where = "import sys; print(sys.executable)";
    String found = tools.find("Python interpreter", "python3 python py", "-X", "utf8", "-c", where);
    return Build.words(found, "-X", "utf8", Build.words(arguments));
  }

  @Override
  Build build(Source source, Form form, Toolchain tools) {
    // The copy is UTF-8, whatever the original declares. Pasted code is often indented as a whole.
    String text = source.text().replaceFirst("\\A((?:.*\\R)??\\h*#.*?)coding(?=[:=])", "$1was");
    String indent = source.code().replaceFirst("(?s)\\A(?:\\s*\\n)?(\\h*).*", "$1");
    String copy = source.place() + "submission.py";
    Path file = tools.write(copy, text.replaceAll("(?m)^" + indent, ""));
    if (!tools.hasty()) {
      tools.compile(source, copy, python(tools, "-m", "py_compile", copy));
    }
    List<String> script =
        form == Form.FUNCTION
            ? Build.words(tools.unpack("solution_runner.py", source.place()), file)
            : Build.words(file);
    return new Build(
        python(tools, script),
        copy,
        python(tools, tools.unpack("server.py", ".tools/")),
        script,
        recording -> {
          Path recorder = tools.unpack("line_recorder.py", "");
          return python(tools, recorder, recording, RecordingFile.MOST_STEPS, file, script);
        },
        List::of);
  }
}
