package blockfall.internal.record;

import static java.util.Objects.requireNonNull;

import blockfall.internal.record.LineStep.Access;
import blockfall.internal.record.LineStep.Event;
import blockfall.internal.record.LineStep.Variable;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Turns the state of a running method into a step. */
final class Snapshots {
  private static final int MOST_CALLERS = 8;

  /** The static fields, and so the notebook's variables, that the run has used. */
  private final Map<String, @Nullable Object> statics = new LinkedHashMap<>();

  private final List<Variable> early = new ArrayList<>();
  private final Map<Integer, Contents> earlyContents = new HashMap<>();
  private final Heap heap = new Heap();
  private final SourceMap sources;

  private List<Variable> previous = List.of();

  Snapshots(SourceMap sources) {
    this.sources = sources;
  }

  Optional<SourceLine> lineOf(String className, int line) {
    return sources.find(className, line);
  }

  /** An array that the run reads before anything else has met it was there from the start. */
  void setStatic(String name, @Nullable Object value, boolean read) {
    if (read
        && value != null
        && Heap.holds(value)
        && !statics.containsKey(name)
        && !heap.knows(value)) {
      early.add(new Variable("", name, "", heap.introduce(value, earlyContents), false));
    }
    statics.put(name, value);
  }

  /** Puts those arrays into the steps before their first use. */
  List<LineStep> withEarlyStatics(List<LineStep> steps) {
    List<LineStep> whole = new ArrayList<>(steps);
    List<Variable> unseen = new ArrayList<>(early);
    for (int i = 0; i < steps.size() && !unseen.isEmpty(); i++) {
      LineStep step = steps.get(i);
      Map<Integer, Contents> changed = new HashMap<>(i == 0 ? earlyContents : Map.of());
      changed.putAll(step.changed());
      unseen.removeIf(
          one ->
              step.variables().stream()
                  .anyMatch(seen -> seen.owner().isEmpty() && seen.name().equals(one.name())));
      whole.set(
          i,
          step.with(Stream.concat(step.variables().stream(), unseen.stream()).toList(), changed));
    }
    return List.copyOf(whole);
  }

  /** Returns the step, unless its source is unknown. */
  Optional<LineStep> take(Activation call, Event event, String detail, @Nullable Object returned) {
    Optional<SourceLine> line = lineOf(call.className, call.line);
    if (line.isEmpty()) {
      return Optional.empty();
    }
    List<Variable> variables = new ArrayList<>();
    Map<String, @Nullable Object> own = call.variables();
    own.forEach((name, value) -> add(variables, call.name(), name, value, true));
    add(variables, call.name(), LineStep.RESULT, returned, false);
    Activation caller = call.caller;
    for (int i = 0; i < MOST_CALLERS && caller != null; i++, caller = caller.caller) {
      String owner = caller.name();
      caller.variables().forEach((name, value) -> add(variables, owner, name, value, false));
    }
    statics.forEach(
        (name, value) -> {
          boolean passedOn =
              Heap.holds(value)
                  && variables.stream()
                      .anyMatch(other -> other.array() == heap.look(requireNonNull(value)));
          add(variables, "", name, value, !own.containsKey(name) && !passedOn);
        });
    List<Access> accesses = new ArrayList<>();
    for (Activation.Touch touch : call.touches) {
      accesses.add(
          new Access(
              heap.look(touch.array()),
              touch.index(),
              touch.count(),
              touch.write(),
              touch.pointer()));
    }
    previous = variables.equals(previous) ? previous : variables;
    SourceLine shown = event == Event.ENTERS ? line.get().heading(call.name()) : line.get();
    return Optional.of(
        new LineStep(
            shown, call.name(), call.depth, event, detail, previous, heap.takeChanges(), accesses));
  }

  /** Of what is out of reach only the arrays matter, since they stay in the picture. */
  private void add(
      List<Variable> variables,
      String owner,
      String name,
      @Nullable Object value,
      boolean inReach) {

    if (value != null && Heap.holds(value)) {
      variables.add(
          new Variable(owner, name, inReach ? ValueText.of(value) : "", heap.look(value), inReach));
    } else if (name.equals("this")) {
      ValueText.fields(value).forEach((field, held) -> add(variables, owner, field, held, inReach));
    } else {
      if (inReach) {
        variables.add(new Variable(owner, name, ValueText.of(value), 0, true));
      }
      ValueText.fields(value)
          .forEach(
              (field, held) -> {
                if (Heap.holds(held)) {
                  add(variables, owner, name + "." + field, held, inReach);
                }
              });
    }
  }
}
