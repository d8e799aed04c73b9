package blockfall.internal.kernel;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import jdk.jshell.Snippet;

/** The cells that have been run, in order, and which of them made each snippet. */
final class CellHistory {
  /**
   * One run of a cell.
   *
   * @param id what the front end calls the cell, or empty
   */
  record CellRun(String id, String source, int number, boolean failed) {
    /** Tells whether the text declares a method or class of that name, compiled or not. */
    boolean declares(String name) {
      String code = source.replaceAll("//.*|(?s:/\\*.*?\\*/)", "");
      String word = Pattern.quote(name);
      return Pattern.compile(
              "(?m)\\b(class|record|enum|interface)\\s+"
                  + word
                  + "\\b"
                  + "|(?<!\\bnew|\\breturn|\\belse|-)[\\w\\]>]\\s+"
                  + word
                  + "\\s*\\([^;{}]*\\)[\\w\\s,.]*\\{"
                  + "|^(?!return\\b)[\\w\\[\\]<>, ]+ "
                  + word
                  + "\\s*\\((\\w[\\w\\[\\]<>]* +\\w|\\)\\s*$)")
          .matcher(code)
          .find();
    }
  }

  private final List<CellRun> runs = new ArrayList<>();
  private final Map<Snippet, Integer> makers = new HashMap<>();

  synchronized void begin(String id, String source) {
    runs.add(new CellRun(id, source, runs.size(), false));
  }

  /** Notes a snippet that JShell has spoken of. The first mention is in the cell that made it. */
  synchronized void see(Snippet snippet) {
    makers.putIfAbsent(snippet, runs.size() - 1);
  }

  synchronized void lastFailed() {
    if (!runs.isEmpty()) {
      CellRun last = runs.remove(runs.size() - 1);
      runs.add(new CellRun(last.id, last.source, last.number, true));
    }
  }

  /** Returns the run that made a snippet, unless that was before the library was loaded. */
  synchronized Optional<CellRun> maker(Snippet snippet) {
    return Optional.ofNullable(makers.get(snippet)).filter(number -> number >= 0).map(runs::get);
  }

  /** Returns the runs after the one that made a snippet. */
  synchronized List<CellRun> since(Snippet snippet) {
    return List.copyOf(runs.subList(makers.getOrDefault(snippet, -1) + 1, runs.size()));
  }
}
