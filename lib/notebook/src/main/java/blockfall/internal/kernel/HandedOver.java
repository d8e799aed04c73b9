package blockfall.internal.kernel;

import static java.util.function.Predicate.not;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import jdk.jshell.DeclarationSnippet;
import jdk.jshell.MethodSnippet;
import jdk.jshell.Snippet;
import jdk.jshell.TypeDeclSnippet;

/**
 * The notebook's code that a cell hands to the library.
 *
 * @param direct what the cell itself names
 * @param declarations the methods and classes among that, and among all that it calls in turn
 */
record HandedOver(Set<Snippet> direct, List<DeclarationSnippet> declarations) {
  static HandedOver byRunningCell(Cells cells) {
    CellSources sources = new CellSources(cells);
    Function<CellClass.Method, List<CellClass.Method>> calls =
        method -> cells.body(method).map(CellClass.Body::calls).orElse(List.of());
    List<CellClass.Method> reached = new ArrayList<>();
    StackWalker.getInstance(StackWalker.Option.RETAIN_CLASS_REFERENCE)
        .walk(frames -> frames.filter(frame -> sources.has(frame.getClassName())).findFirst())
        .map(at -> new CellClass.Method(at.getClassName(), at.getMethodName(), at.getDescriptor()))
        .ifPresent(cell -> reached.addAll(calls.apply(cell)));
    List.copyOf(reached).stream()
        .filter(method -> method.name().startsWith("lambda$"))
        .forEach(lambda -> reached.addAll(calls.apply(lambda)));
    Function<CellClass.Method, Stream<Snippet>> snippet =
        method -> cells.snippet(method, sources).stream();
    Set<Snippet> direct = reached.stream().flatMap(snippet).collect(Collectors.toSet());
    for (int i = 0; i < reached.size(); i++) {
      calls.apply(reached.get(i)).stream().filter(not(reached::contains)).forEach(reached::add);
    }
    Stream<Snippet> all = reached.stream().flatMap(snippet).distinct();
    Stream<Snippet> declared =
        all.filter(one -> one instanceof MethodSnippet || one instanceof TypeDeclSnippet);
    return new HandedOver(direct, declared.map(DeclarationSnippet.class::cast).toList());
  }
}
