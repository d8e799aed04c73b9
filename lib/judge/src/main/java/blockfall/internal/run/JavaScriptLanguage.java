package blockfall.internal.run;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;

/** JavaScript, where node is installed. */
final class JavaScriptLanguage extends Language {
  private static final Pattern MODULE = Pattern.compile("(?m)^\\s*import\\b.*\\bfrom\\b");

  private static final String SIGNS =
      "\\bfunction\\s*\\w*\\s*\\(.*\\)\\s*\\{|console\\.log\\(|\\brequire\\([\"']"
          + "|^\\s*(const|let) [\\w\\[{].*=";

  JavaScriptLanguage() {
    super("js cjs mjs", 200, SIGNS);
  }

  @Override
  boolean starts(String name, Map<String, String> files) {
    Pattern imported = Pattern.compile("/" + stem(name) + "(\\.\\w+)?[\"']");
    return files.values().stream().noneMatch(imported.asPredicate());
  }

  @Override
  List<String> emptyRun(Toolchain tools) {
    return List.of(node(tools), "-e", "0");
  }

  private static String node(Toolchain tools) {
    return tools.find("JavaScript interpreter", "node nodejs", "-p", "process.execPath");
  }

  @Override
  Build build(Source source, Form form, Toolchain tools) {
    String text = source.text().replaceAll("(?m)^export (default )?", "");
    if (Platform.IS_WINDOWS) {
      text = text.replaceAll("[\"'`]/dev/stdin[\"'`]", "0");
    }
    List<Path> runner = List.of();
    if (form == Form.FUNCTION) {
      text += "\n;globalThis.blockfallSolution = solution;\n";
      runner = List.of(tools.unpack("solution_runner.cjs", ""));
    }
    String copy = source.place() + "submission" + (MODULE.matcher(text).find() ? ".mjs" : ".cjs");
    Path file = tools.write(copy, text);
    tools.compile(source, copy, node(tools), "--check", copy);
    return new Build(Build.words(node(tools), runner, file), copy, List::of);
  }
}
