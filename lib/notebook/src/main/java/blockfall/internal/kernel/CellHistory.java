package blockfall.internal.kernel;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import jdk.jshell.Snippet;
import org.jspecify.annotations.Nullable;

/** The cells that have been run, in order, and which of them made each snippet. */
final class CellHistory {
  /**
   * What the front end says of a cell. JupyterLab and the grader say all of it, and others less.
   *
   * @param id what it calls the cell, or empty
   * @param finished the sources of the declarations that came finished with the notebook
   */
  record Request(String id, List<String> tags, List<String> finished) {
    static final Request UNKNOWN = new Request("", List.of(), List.of());

    static Request of(Map<?, ?> metadata) {
      return new Request(
          Objects.toString(metadata.get("cellId"), ""),
          texts(metadata.get("tags")),
          texts(metadata.get("finished")));
    }

    private static List<String> texts(@Nullable Object list) {
      return list instanceof List<?> items
          ? items.stream().map(String::valueOf).toList()
          : List.of();
    }
  }

  /** One run of a cell. */
  record CellRun(Request request, String source, int number, boolean failed) {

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

  private final List<CellRun> runs = new ArrayList<>();
  private final Map<Snippet, Integer> makers = new LinkedHashMap<>();

  synchronized void begin(Request request, String source) {
    runs.add(new CellRun(request, source, runs.size(), false));
  }

  /** Notes a snippet that JShell has spoken of. The first mention is in the cell that made it. */
  synchronized void see(Snippet snippet) {
    makers.putIfAbsent(snippet, runs.size() - 1);
  }

  /** Forgets a snippet that no cell made. */
  synchronized void disown(Snippet snippet) {
    makers.remove(snippet);
  }

  synchronized void lastFailed() {
    if (!runs.isEmpty()) {
      CellRun last = runs.remove(runs.size() - 1);
      runs.add(new CellRun(last.request, last.source, last.number, true));
    }
  }

  /** Returns the run that made a snippet, unless that was before the library was loaded. */
  synchronized Optional<CellRun> maker(Snippet snippet) {
    return Optional.ofNullable(makers.get(snippet)).filter(number -> number >= 0).map(runs::get);
  }

  /** Returns the run that began last. */
  synchronized CellRun running() {
    return runs.isEmpty() ? new CellRun(Request.UNKNOWN, "", 0, false) : runs.get(runs.size() - 1);
  }

  /** Returns the snippets that a run made, in order. */
  synchronized List<Snippet> made(CellRun run) {
    return makers.keySet().stream()
        .filter(snippet -> Objects.equals(makers.get(snippet), run.number))
        .toList();
  }

  /** Returns the last run that tried to declare a name, or else the last of an exercise's cell. */
  synchronized Optional<CellRun> lastWith(String name) {
    return Stream.concat(
            runs.stream().filter(run -> run.request.tags.contains("exercise")),
            runs.stream().filter(run -> run.declares(name)))
        .reduce((earlier, later) -> later);
  }

  /** Returns the runs after the one that made a snippet. */
  synchronized List<CellRun> since(Snippet snippet) {
    return List.copyOf(runs.subList(makers.getOrDefault(snippet, -1) + 1, runs.size()));
  }
}
