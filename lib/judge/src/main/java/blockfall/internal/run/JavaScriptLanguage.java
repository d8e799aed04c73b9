package blockfall.internal.run;

import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;

/** JavaScript, where node is installed. */
final class JavaScriptLanguage implements Language {
  private static final Pattern MODULE = Pattern.compile("(?m)^\\s*import\\b.*\\bfrom\\b");

  @Override
  public List<String> endings() {
    return List.of("js", "cjs", "mjs");
  }

  @Override
  public String defaultName() {
    return "solution.js";
  }

  @Override
  public boolean recognizes(String text) {
    return Pattern.compile(
            "(?m)\\bfunction\\s*\\w*\\s*\\(.*\\)\\s*\\{|console\\.log\\(|\\brequire\\([\"']|^\\s*(const|let)"
                + " [\\w\\[{].*=")
        .matcher(text)
        .find();
  }

  @Override
  public int cases() {
    return 200;
  }

  @Override
  public boolean starts(String name, Map<String, String> files) {
    String module = Pattern.quote(name.replaceAll(".*/|\\.\\w+$", ""));
    return files.values().stream()
        .noneMatch(Pattern.compile("/" + module + "(\\.\\w+)?[\"']").asPredicate());
  }

  @Override
  public List<String> emptyRun(Toolchain tools) {
    return List.of(node(tools), "-e", "0");
  }

  private static String node(Toolchain tools) {
    return tools.find(
        "JavaScript interpreter", List.of("node", "nodejs"), "-p", "process.execPath");
  }

  @Override
  public Build build(Source source, Form form, Toolchain tools) throws IOException {
    String node = node(tools);
    String text = source.text().replaceAll("(?m)^export (default )?", "");
    if (Platform.IS_WINDOWS) {
      text = text.replaceAll("[\"'`]/dev/stdin[\"'`]", "0");
    }
    String copy = source.beside(MODULE.matcher(text).find() ? "submission.mjs" : "submission.cjs");
    String file =
        tools.write(
            copy,
            form == Form.FUNCTION ? text + "\n;globalThis.blockfallSolution = solution;\n" : text);
    tools.compile(source, copy, List.of(node, "--check", copy));
    return new Build.Plain(
        form == Form.FUNCTION
            ? List.of(node, tools.unpack("solution_runner.cjs", "solution_runner.cjs"), file)
            : List.of(node, file),
        copy);
  }
}
