package blockfall.internal.kernel;

import static java.util.stream.Collectors.joining;

import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import jdk.jshell.JShell;
import jdk.jshell.Snippet;

/**
 * The notebook's code as it is now: typed, compiled, and by the cells that it came from.
 *
 * @param runs in order. The first stands for all that ran before the library was loaded.
 */
record Cells(Agent agent, JShell shell, List<CellRun> runs) {
  /** Starts to note which run makes each snippet: the one in which JShell first speaks of it. */
  static Cells follow(Agent agent, JShell shell) {
    CellRun before = new CellRun(Map.of(), "");
    before.made.addAll(shell.snippets().toList());
    Cells cells = new Cells(agent, shell, new CopyOnWriteArrayList<>(List.of(before)));
    var unusedSubscription = shell.onSnippetEvent(event -> cells.see(event.snippet()));
    return cells;
  }

  private void see(Snippet snippet) {
    if (runs.stream().noneMatch(run -> run.made.contains(snippet))) {
      running().made.add(snippet);
    }
  }

  CellRun running() {
    return runs.get(runs.size() - 1);
  }

  CellRun maker(Snippet snippet) {
    return runs.stream().filter(run -> run.made.contains(snippet)).findFirst().orElse(runs.get(0));
  }

  /** Returns the runs after the one that made a snippet. */
  List<CellRun> since(Snippet snippet) {
    return runs.stream().skip(runs.indexOf(maker(snippet)) + 1L).toList();
  }

  /** Does some work while the present methods and classes of the cells are rewritten. */
  <T> T rewritten(UnaryOperator<byte[]> rewrite, Supplier<T> work) {
    CellSources sources = new CellSources(this);
    List<Class<?>> classes =
        agent.cellClasses.values().stream()
            .filter(type -> type.hasCode() && sources.has(type.name()))
            .<Class<?>>map(CellClass::load)
            .toList();
    agent.rewrite(classes, rewrite);
    try {
      return work.get();
    } finally {
      agent.rewrite(classes, bytes -> bytes);
    }
  }

  /** Returns the imports from the top packages that match a pattern, on one line. */
  String imports(String packages) {
    return shell
        .imports()
        .filter(one -> one.fullname().matches("(" + packages + ")\\..*"))
        .map(one -> one.source().replaceAll("(?s).*?(import [^;]*).*", "$1; "))
        .collect(joining());
  }

  Optional<CellClass.Body> body(CellClass.Method method) {
    return Optional.ofNullable(agent.cellClasses.get(method.className()))
        .map(type -> type.methods().get(method));
  }

  Optional<Snippet> snippet(CellClass.Method method, CellSources sources) {
    return body(method).flatMap(body -> sources.snippet(method.className(), body.line()));
  }

  /** Returns the snippets of a run that JShell has refused. */
  Stream<Snippet> rejected(CellRun run) {
    return run.made.stream().filter(one -> shell.status(one) == Snippet.Status.REJECTED);
  }

  /** The grader runs a student's cells with this tag, since only the teacher's checks count. */
  boolean checksCount() {
    return !running().tags.contains("unchecked");
  }

  boolean isInCheckCell(Snippet snippet) {
    return running().tags.contains("check") && running().made.contains(snippet);
  }

  /**
   * Tells whether code came finished with the notebook: the grader lists it, or its cell is tagged
   * as a program, and it is not that program which is being checked.
   */
  boolean isFinished(Snippet snippet, Set<Snippet> handedOver) {
    String text = CellSources.typed(snippet).replaceAll("\\s", "");
    CellRun maker = maker(snippet);
    return running().finished.stream()
            .anyMatch(it -> text.contains(("" + it).replaceAll("\\s", "")))
        || (maker.tags.contains("program") && Collections.disjoint(maker.made, handedOver));
  }
}
