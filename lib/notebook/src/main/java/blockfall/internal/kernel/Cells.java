package blockfall.internal.kernel;

import static java.util.stream.Collectors.joining;

import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import jdk.jshell.JShell;
import jdk.jshell.Snippet;

/** The notebook's code as it is now: typed, compiled, and by the cells that it came from. */
record Cells(Agent agent, JShell shell, CellHistory history) {
  CellSources sources() {
    return new CellSources(shell, history);
  }

  /** Returns the present classes that have more than the wrapping that every statement gets. */
  List<Class<?>> withCode() {
    CellSources sources = sources();
    return agent.cellClasses.values().stream()
        .filter(type -> type.hasCode() && sources.has(type.name()))
        .<Class<?>>map(CellClass::load)
        .toList();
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
  Stream<Snippet> rejected(CellHistory.CellRun run) {
    return history.made(run).stream().filter(one -> shell.status(one) == Snippet.Status.REJECTED);
  }

  boolean isTagged(String tag) {
    return history.running().request().tags().contains(tag);
  }

  /** The grader runs a student's cells with this tag, since only the teacher's checks count. */
  boolean checksCount() {
    return !isTagged("unchecked");
  }

  boolean isInCheckCell(Snippet snippet) {
    return isTagged("check") && history.maker(snippet).equals(Optional.of(history.running()));
  }

  /**
   * Tells whether code came finished with the notebook: the grader lists it, or its cell is tagged
   * as a program, and it is not that program which is being checked.
   */
  boolean isFinished(Snippet snippet, Set<Snippet> handedOver) {
    String text = CellSources.typed(snippet).replaceAll("\\s", "");
    List<String> listed = history.running().request().finished();
    Optional<CellHistory.CellRun> maker = history.maker(snippet);
    return listed.stream().anyMatch(source -> text.contains(source.replaceAll("\\s", "")))
        || (maker.filter(run -> run.request().tags().contains("program")).isPresent()
            && handedOver.stream().map(history::maker).noneMatch(maker::equals));
  }
}
