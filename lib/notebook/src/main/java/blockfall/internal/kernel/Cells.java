package blockfall.internal.kernel;

import java.util.Map;
import java.util.Optional;
import java.util.Set;
import jdk.jshell.JShell;
import jdk.jshell.Snippet;

/** The notebook's code as it is now: typed, compiled, and by the cells that it came from. */
record Cells(Agent agent, JShell shell, CellHistory history) {

  CellSources sources() {
    return new CellSources(shell, history);
  }

  Map<String, CellClass> classes() {
    return agent.cellClasses();
  }

  Optional<CellClass.Body> body(CellClass.Method method) {
    return Optional.ofNullable(classes().get(method.className()))
        .map(type -> type.methods().get(method));
  }

  Optional<Snippet> snippet(CellClass.Method method, CellSources sources) {
    return body(method).flatMap(body -> sources.snippet(method.className(), body.line()));
  }

  /** The grader runs a student's cells with this tag, since only the teacher's checks count. */
  boolean checksCount() {
    return !history.running().request().tags().contains("unchecked");
  }

  boolean isInCheckCell(Snippet snippet) {
    CellHistory.CellRun running = history.running();
    return running.request().tags().contains("check")
        && history.maker(snippet).filter(running::equals).isPresent();
  }

  /**
   * Tells whether code came finished with the notebook: the grader lists it, or its cell is tagged
   * as a program, and it is not that program which is being checked.
   */
  boolean isFinished(Snippet snippet, Set<Snippet> handedOver) {
    String text = CellSources.typed(snippet).replaceAll("\\s", "");
    return history.running().request().finished().stream()
            .anyMatch(source -> text.contains(source.replaceAll("\\s", "")))
        || history
            .maker(snippet)
            .filter(run -> run.request().tags().contains("program"))
            .filter(
                run ->
                    handedOver.stream().noneMatch(s -> history.maker(s).equals(Optional.of(run))))
            .isPresent();
  }
}
