package blockfall.internal.kernel;

import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import jdk.jshell.Snippet;

/**
 * The notebook's code that a cell hands to the library.
 *
 * @param direct what the cell itself names
 * @param reached that, and all that it calls in turn
 */
record HandedOver(Set<Snippet> direct, Set<Snippet> reached) {
  static HandedOver byRunningCell(Map<String, CellClass> classes, CellSources sources) {
    Function<CellClass.Method, Optional<CellClass.Body>> body =
        method ->
            Optional.ofNullable(classes.get(method.className()))
                .map(type -> type.methods().get(method));
    Function<CellClass.Method, List<CellClass.Method>> calls =
        method -> body.apply(method).map(CellClass.Body::calls).orElse(List.of());
    Function<List<CellClass.Method>, Set<Snippet>> snippets =
        methods ->
            methods.stream()
                .flatMap(
                    method ->
                        body
                            .apply(method)
                            .flatMap(found -> sources.snippet(method.className(), found.line()))
                            .stream())
                .collect(Collectors.toCollection(LinkedHashSet::new));

    List<CellClass.Method> named =
        StackWalker.getInstance(StackWalker.Option.RETAIN_CLASS_REFERENCE)
            .walk(frames -> frames.filter(frame -> sources.has(frame.getClassName())).findFirst())
            .map(
                frame ->
                    calls.apply(
                        new CellClass.Method(
                            frame.getClassName(), frame.getMethodName(), frame.getDescriptor())))
            .orElse(List.of());
    List<CellClass.Method> reached = new ArrayList<>(named);
    named.stream()
        .filter(method -> method.name().startsWith("lambda$"))
        .forEach(lambda -> reached.addAll(calls.apply(lambda)));
    Set<Snippet> direct = snippets.apply(reached);
    for (int i = 0; i < reached.size(); i++) {
      calls.apply(reached.get(i)).stream()
          .filter(call -> !reached.contains(call))
          .forEachOrdered(reached::add);
    }
    return new HandedOver(direct, snippets.apply(reached));
  }
}
