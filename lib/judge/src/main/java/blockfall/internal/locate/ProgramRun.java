package blockfall.internal.locate;

import blockfall.internal.record.ArrayView;
import blockfall.internal.record.LineStep;
import blockfall.internal.record.LineStep.Variable;
import blockfall.internal.record.Listing;
import blockfall.internal.record.Recording;
import blockfall.internal.record.SourceLine;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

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

  /** The steps of each line. */
  final Map<SourceLine, List<Integer>> lines = new LinkedHashMap<>();

  private final int[] callers;
  private final Map<Place, Place> current = new HashMap<>();

  ProgramRun(Recording recording) {
    this.recording = recording;
    steps = recording.steps();
    callers = new int[steps.size()];
    Map<Integer, Integer> lastAtDepth = new HashMap<>();
    List<Variable> arrays = List.of();
    for (int i = 0; i < steps.size(); i++) {
      LineStep step = steps.get(i);
      callers[i] = lastAtDepth.getOrDefault(step.depth() - 1, -1);
      lastAtDepth.put(step.depth(), i);
      lines.computeIfAbsent(step.line(), unused -> new ArrayList<>()).add(i);
      List<Variable> now =
          step.variables().stream().filter(variable -> variable.array().id() != 0).toList();
      if (!now.equals(arrays)) {
        arrays = now;
        note(i, now);
      }
    }
  }

  List<Snapshot> history(Place place) {
    return places.getOrDefault(place, List.of());
  }

  boolean isWhole() {
    return recording.end() == Recording.End.FINISHED;
  }

  /** Returns a step's line, after the calls and the loops that lead to it, the outermost first. */
  List<SourceLine> wayTo(int step) {
    List<SourceLine> way = new ArrayList<>();
    for (int at = step; at >= 0; at = callers[at]) {
      Listing source = line(at).listing();
      int indent = Integer.MAX_VALUE;
      for (int number = line(at).number(); number > 0; number--) {
        String text = source.lines().get(number - 1);
        int here = text.length() - text.stripLeading().length();
        if (here < indent && !text.isBlank() && !text.matches("\\s*[{#/].*")) {
          if (number == line(at).number() || text.matches("\\s*(for|while|do)\\b.*")) {
            way.add(0, source.line(number));
          }
          indent = here;
        }
      }
    }
    return way.stream().distinct().toList();
  }

  private SourceLine line(int step) {
    return steps.get(step).line();
  }

  private void note(int step, List<Variable> variables) {
    Set<Place> done = new HashSet<>();
    for (Variable variable : variables) {
      for (ArrayView array : variable.arrays()) {
        Place name = new Place(variable.owner(), array.name(), 0);
        if (done.add(name)) {
          note(name, new Snapshot(step, array));
        }
      }
    }
  }

  private void note(Place name, Snapshot now) {
    Place place = current.getOrDefault(name, name);
    List<Snapshot> past = places.computeIfAbsent(place, unused -> new ArrayList<>());
    ArrayView last = past.isEmpty() ? null : past.get(past.size() - 1).array();
    boolean replaced = last != null && last.id() != now.array().id();
    if (replaced && line(past.get(0).step()).equals(line(now.step()))) {
      Place next = new Place(name.owner(), name.name(), place.life() + 1);
      current.put(name, next);
      places.put(next, new ArrayList<>(List.of(now)));
    } else if (last == null || replaced || !last.rows().equals(now.array().rows())) {
      past.add(now);
    }
  }
}
