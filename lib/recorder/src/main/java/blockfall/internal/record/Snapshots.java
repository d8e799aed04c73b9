package blockfall.internal.record;

import blockfall.internal.record.LineStep.Access;
import blockfall.internal.record.LineStep.Event;
import blockfall.internal.record.LineStep.Variable;
import java.util.ArrayList;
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
  private final Heap heap = new Heap();
  private final SourceMap sources;
  private List<Variable> variables = List.of(); // of the latest step

  Snapshots(SourceMap sources) {
    this.sources = sources;
  }

  /** An array that the run reads before anything else has met it was there from the start. */
  void setStatic(String name, @Nullable Object value, boolean read) {
    if (read
        && value != null
        && Heap.holds(value)
        && !statics.containsKey(name)
        && !heap.knows(value)) {
      heap.beginStep();
      early.add(new Variable("", name, "", heap.look(value), false));
    }
    statics.put(name, value);
  }

  /** Puts those arrays into the steps before their first use. */
  List<LineStep> withEarlyStatics(List<LineStep> steps) {
    for (int i = 0; i < steps.size() && !early.isEmpty(); i++) {
      List<Variable> own = steps.get(i).variables();
      for (Variable seen : own) {
        early.removeIf(one -> seen.owner().isEmpty() && seen.name().equals(one.name()));
      }
      steps.set(i, steps.get(i).with(Stream.concat(own.stream(), early.stream()).toList()));
    }
    return steps;
  }

  /** Returns the step, unless its source is unknown or nothing has happened since a call. */
  Optional<LineStep> take(Activation call, Event event, String detail, @Nullable Object returned) {
    SourceLine line = sources.find(call.className, call.line).orElse(null);
    if (line == null) {
      return Optional.empty();
    }
    heap.beginStep();
    List<Variable> previous = variables;
    variables = new ArrayList<>();
    Map<String, @Nullable Object> own = call.variables();
    own.forEach((name, value) -> add(call.name(), name, value, true));
    add(call.name(), LineStep.RESULT, returned, false);
    Activation caller = call.caller;
    for (int i = 0; i < MOST_CALLERS && caller != null; i++, caller = caller.caller) {
      String owner = caller.name();
      caller.variables().forEach((name, value) -> add(owner, name, value, false));
    }
    statics.forEach(
        (name, value) -> add("", name, value, !own.containsKey(name) && !isListed(value)));
    variables = variables.equals(previous) ? previous : variables;
    List<Access> accesses = call.touches.stream().map(touch -> touch.in(heap)).toList();
    if (!heap.changed && event == Event.RUNS && call.idle) {
      return Optional.empty();
    }
    SourceLine shown = event == Event.ENTERS ? line.heading(call.name()) : line;
    return Optional.of(
        new LineStep(shown, call.name(), call.depth, event, detail, variables, accesses));
  }

  private boolean isListed(@Nullable Object value) {
    return value != null
        && Heap.holds(value)
        && variables.stream().anyMatch(other -> other.array().id() == heap.look(value).id());
  }

  /** Of what is out of reach only the arrays matter, since they stay in the picture. */
  private void add(String owner, String name, @Nullable Object value, boolean inReach) {
    if (value != null && Heap.holds(value)) {
      String text = inReach ? ValueText.of(value) : "";
      variables.add(new Variable(owner, name, text, heap.look(value), inReach));
    } else if (name.equals("this")) {
      ValueText.fields(value).forEach((field, held) -> add(owner, field, held, inReach));
    } else {
      if (inReach) {
        variables.add(new Variable(owner, name, ValueText.of(value), Contents.NONE, true));
      }
      for (Map.Entry<String, @Nullable Object> field : ValueText.fields(value).entrySet()) {
        if (Heap.holds(field.getValue())) {
          add(owner, name + "." + field.getKey(), field.getValue(), inReach);
        }
      }
    }
  }
}
