package blockfall.internal.locate;

import blockfall.grid.Grid;
import blockfall.internal.locate.ProgramRun.Place;
import blockfall.internal.locate.ProgramRun.Snapshot;
import blockfall.internal.record.Contents;
import blockfall.internal.record.Playback.ArrayView;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;

/** Where a program keeps one board, and how. */
record FoundBoard(Place place, Layout layout, boolean letters) {
  /** The board just after a step that changed it. */
  record State(int step, Grid grid, ArrayView array) {}

  /** Returns each state of the board, from the moment when it first holds the start. */
  List<State> history(ProgramRun run, Grid start) {
    List<State> states = new ArrayList<>();
    for (Snapshot snapshot : run.places.getOrDefault(place, List.of())) {
      Grid grid = read(snapshot.array(), start);
      if (states.isEmpty()
          ? grid.equals(start)
          : !grid.equals(states.get(states.size() - 1).grid())) {
        states.add(new State(snapshot.step(), grid, snapshot.array()));
      }
    }
    return states;
  }

  /** Returns the states of a whole run that matter: with results, and without detours. */
  List<State> changes(ProgramRun run, Grid start) {
    return withoutDetours(run, withResults(run, history(run, start), start), 1);
  }

  /**
   * Adds the boards that methods build and hand back before the variable gets one. In {@code green
   * = drop(clear(green))}, the variable alone would show two phases as one.
   */
  List<State> withResults(ProgramRun run, List<State> history, Grid start) {
    List<State> states = new ArrayList<>(history.subList(0, Math.min(1, history.size())));
    for (int i = 1; i < history.size(); i++) {
      State state = history.get(i);
      int depth = run.steps.get(state.step()).depth();
      int since = history.get(i - 1).step() + 1;
      int from = state.step();
      if (state.array().id() != history.get(i - 1).array().id()) {
        int assigned = assignment(run, state, since);
        from = assigned;
        while (from > since
            && (run.steps.get(from - 1).depth() > depth
                || run.line(from - 1).equals(run.line(assigned)))) {
          from--;
        }
      }
      for (Snapshot result : run.results) {
        if (from <= result.step()
            && result.step() < state.step()
            && result.array().height() == state.array().height()
            && result.array().rows().stream()
                .map(Contents::kind)
                .toList()
                .equals(state.array().rows().stream().map(Contents::kind).toList())) {
          add(
              states,
              new State(lastWrite(run, result), read(result.array(), start), result.array()),
              false);
        }
      }
      add(states, state, true);
    }
    return states;
  }

  /** Returns the step that took a new board from a method, perhaps into another variable first. */
  private static int assignment(ProgramRun run, State state, int since) {
    return run.results.stream()
        .filter(result -> result.array().id() == state.array().id())
        .mapToInt(result -> result.step() + 1)
        .filter(step -> since < step && step <= state.step())
        .max()
        .orElse(state.step());
  }

  /**
   * Leaves out the states within a call that takes the board apart and puts it back as it was, as
   * gravity may do when nothing can fall. The first few states stay.
   */
  static List<State> withoutDetours(ProgramRun run, List<State> history, int kept) {
    List<State> states = new ArrayList<>(history.subList(0, Math.min(kept, history.size())));
    int next = states.size();
    while (next < history.size()) {
      State before = history.get(next - 1);
      int resume = next;
      for (int frame : run.stack(history.get(next).step())) {
        if (run.startOfCall(frame) <= before.step()) {
          break;
        }
        int end = run.endOfCall(frame);
        int after = (int) history.stream().filter(state -> state.step() <= end).count();
        resume = history.get(after - 1).grid().equals(before.grid()) ? after : resume;
      }
      if (resume == next) {
        states.add(history.get(resume++));
      }
      next = resume;
    }
    return states;
  }

  private static void add(List<State> states, State state, boolean mayBeEmpty) {
    State last = states.get(states.size() - 1);
    if (!state.grid().equals(last.grid())
        && state.step() > last.step()
        && (mayBeEmpty || state.grid().tiles() > 0)) {
      states.add(state);
    }
  }

  private static int lastWrite(ProgramRun run, Snapshot result) {
    for (int step = result.step(); step >= run.startOfCall(result.step()); step--) {
      Set<Integer> changed = run.steps.get(step).changed().keySet();
      if (changed.contains(result.array().id())
          || result.array().rowIds().stream().anyMatch(changed::contains)) {
        return step;
      }
    }
    return result.step();
  }

  /** Returns what the array holds in the board's empty cells at the end of a run. */
  List<Long> emptyMarks(ProgramRun run, Grid start) {
    List<State> history = history(run, start);
    State end = history.get(history.size() - 1);
    return start.cells().stream()
        .filter(cell -> end.grid().isEmpty(cell.row(), cell.column()))
        .flatMap(
            cell ->
                Stream.ofNullable(layout.cell(lastArray(run), start, cell.row(), cell.column())))
        .toList();
  }

  /** Returns the step that puts the last letter of the start into the array. */
  int filling(ProgramRun run, Grid start) {
    State first = history(run, start).get(0);
    return run.results.stream()
        .filter(result -> result.array().id() == first.array().id() && result.step() < first.step())
        .findFirst()
        .map(result -> lastWrite(run, result))
        .orElse(first.step());
  }

  private ArrayView lastArray(ProgramRun run) {
    List<Snapshot> snapshots = run.places.getOrDefault(place, List.of());
    return snapshots.get(snapshots.size() - 1).array();
  }

  private Grid read(ArrayView array, Grid start) {
    return letters ? layout.letters(array, start) : layout.tiles(array, start);
  }
}
