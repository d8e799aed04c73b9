package blockfall.internal.kernel;

import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.regex.Pattern;
import jdk.jshell.Snippet;

/**
 * One run of a cell. JupyterLab and the grader say all about the cell, and other front ends less.
 */
final class CellRun {
  final String id; // what the front end calls the cell, or empty
  final List<?> tags;
  final List<?> finished; // the sources of the declarations that came finished with the notebook
  final String source;
  final List<Snippet> made = new CopyOnWriteArrayList<>();
  volatile boolean failed;

  CellRun(Map<?, ?> metadata, String source) {
    id = Objects.toString(metadata.get("cellId"), "");
    tags = metadata.get("tags") instanceof List<?> list ? list : List.of();
    finished = metadata.get("finished") instanceof List<?> list ? list : List.of();
    this.source = source;
  }

  /** Tells whether the text declares a method or class of that name, compiled or not. */
  boolean declares(String name) {
    String code = source.replaceAll("//.*|(?s:/\\*.*?\\*/)", "");
    String headings =
        "(?m)\\b(class|record|enum|interface)\\s+NAME\\b"
            + "|(?<!\\bnew|\\breturn|\\belse|-)[\\w\\]>]\\s+NAME\\s*\\([^;{}]*\\)[\\w\\s,.]*\\{"
            + "|^(?!return\\b)[\\w\\[\\]<>, ]+ NAME\\s*\\((\\w[\\w\\[\\]<>]* +\\w|\\)\\s*$)";
    return Pattern.compile(headings.replace("NAME", Pattern.quote(name))).matcher(code).find();
  }
}
