package blockfall.internal.locate;

import blockfall.internal.record.LineStep;
import blockfall.internal.record.LineStep.Event;
import blockfall.internal.record.LineStep.Variable;
import blockfall.internal.record.Playback;
import blockfall.internal.record.Playback.ArrayView;
import blockfall.internal.record.Recording;
import blockfall.internal.record.SourceLine;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** A recording, arranged for questions: what each variable held when, and who called whom. */
final class ProgramRun {
  /**
   * A variable of a method. It begins a new life each time the line that first set it sets it
   * again, as when one board is played through and then the other.
   */
  record Place(String owner, String name, int life) {}

  /** What an array held just after a step. */
  record Snapshot(int step, ArrayView array) {}

  final Recording recording;
  final List<LineStep> steps;
  final Map<Place, List<Snapshot>> places = new LinkedHashMap<>();

  /** The boards that a method had in hand when it returned, its result last. */
  final List<Snapshot> results = new ArrayList<>();

  private final int[] callers;
  private final Map<Place, Place> current = new HashMap<>();

  ProgramRun(Recording recording) {
    this.recording = recording;
    steps = recording.steps();
    callers = new int[steps.size()];
    Playback playback = new Playback();
    Map<Integer, Integer> lastAtDepth = new HashMap<>();
    List<Variable> arrays = List.of();
    for (int i = 0; i < steps.size(); i++) {
      LineStep step = steps.get(i);
      callers[i] = lastAtDepth.getOrDefault(step.depth() - 1, -1);
      lastAtDepth.put(step.depth(), i);
      playback.apply(step);
      List<Variable> now =
          step.variables().stream().filter(variable -> variable.array() != 0).toList();
      if (!step.changed().isEmpty() || !now.equals(arrays) || step.event() == Event.RETURNS) {
        arrays = now;
        note(i, now, playback);
      }
    }
  }

  /** Returns a step and the steps that called it, the innermost first. */
  List<Integer> stack(int step) {
    return Stream.iterate(step, at -> at >= 0, at -> callers[at]).toList();
  }

  /** Returns the lines whose calls lead to a step, the innermost first. */
  List<SourceLine> callers(int step) {
    return stack(step).stream().skip(1).map(this::line).toList();
  }

  /** Returns the last step of the call that a step is part of. */
  int endOfCall(int step) {
    int depth = steps.get(step).depth();
    int at = step;
    while (at + 1 < steps.size()
        && steps.get(at + 1).depth() >= depth
        && !(steps.get(at).depth() == depth && steps.get(at).event() == Event.RETURNS)) {
      at++;
    }
    return at;
  }

  /** Returns the first step of that call. */
  int startOfCall(int step) {
    int depth = steps.get(step).depth();
    int at = step;
    while (at > 0
        && steps.get(at - 1).depth() >= depth
        && !(steps.get(at - 1).depth() == depth && steps.get(at - 1).event() == Event.RETURNS)) {
      at--;
    }
    return at;
  }

  /** Returns the ids of all arrays that have the size of one. */
  Set<Integer> shapedLike(ArrayView model) {
    return places.values().stream()
        .flatMap(List::stream)
        .map(Snapshot::array)
        .filter(array -> array.height() == model.height() && array.columns() == model.columns())
        .map(ArrayView::id)
        .collect(Collectors.toSet());
  }

  String method(int step) {
    return steps.get(step).method();
  }

  SourceLine line(int step) {
    return steps.get(step).line();
  }

  /** Returns something of each step after one and up to another. */
  <T> Set<T> collect(int after, int upTo, Function<LineStep, T> what) {
    return steps
        .subList(
            Math.min(after + 1, steps.size()),
            Math.max(after + 1, Math.min(upTo + 1, steps.size())))
        .stream()
        .map(what)
        .collect(Collectors.toSet());
  }

  private void note(int step, List<Variable> variables, Playback playback) {
    Set<Place> done = new HashSet<>();
    Snapshot result = null;
    for (Variable variable : variables) {
      for (ArrayView array : playback.arrays(List.of(variable))) {
        Place name = new Place(variable.owner(), array.name(), 0);
        if (done.add(name)) {
          note(name, new Snapshot(step, array));
          boolean own =
              !array.flat()
                  && steps.get(step).event() == Event.RETURNS
                  && variable.owner().equals(method(step));
          result =
              own && (result == null || array.name().startsWith(LineStep.RESULT))
                  ? new Snapshot(step, array)
                  : result;
        }
      }
    }
    if (result != null) {
      results.add(result);
    }
  }

  private void note(Place name, Snapshot now) {
    Place place = current.getOrDefault(name, name);
    List<Snapshot> past = places.computeIfAbsent(place, unused -> new ArrayList<>());
    ArrayView last = past.isEmpty() ? null : past.get(past.size() - 1).array();
    if (last != null
        && last.id() != now.array().id()
        && line(past.get(0).step()).equals(line(now.step()))) {
      Place next = new Place(name.owner(), name.name(), place.life() + 1);
      current.put(name, next);
      places.put(next, new ArrayList<>(List.of(now)));
    } else if (last == null
        || last.id() != now.array().id()
        || !last.rows().equals(now.array().rows())
        || !last.rowIds().equals(now.array().rowIds())) {
      past.add(now);
    }
  }
}
