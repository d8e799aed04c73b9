package blockfall.internal.locate;

import blockfall.internal.locate.Finding.Blame;
import blockfall.internal.locate.Finding.Cause;
import blockfall.internal.locate.FoundBoard.State;
import blockfall.internal.locate.ProgramRun.Snapshot;
import blockfall.internal.record.Playback.ArrayView;
import java.util.List;

/** Blames a write that reaches two rows, because an earlier line has made them one array. */
final class SharedRows {
  private SharedRows() {}

  /** Takes the last state that was right, and then the wrong ones. */
  static Blame blame(ProgramRun run, FoundBoard board, List<State> states) {
    if (states.size() < 2) {
      return Blame.NOBODY;
    }
    State wrong = states.get(1);
    List<Integer> ids = wrong.array().rowIds();
    for (int id : run.steps.get(wrong.step()).changed().keySet()) {
      int first = ids.indexOf(id);
      int second = ids.lastIndexOf(id);
      int since = wrong.step();
      for (Snapshot snapshot : run.places.getOrDefault(board.place(), List.of())) {
        if (first != second && snapshot.step() < wrong.step()) {
          since =
              areOne(snapshot.array(), first, second)
                  ? Math.min(since, snapshot.step())
                  : wrong.step();
        }
      }
      if (since < wrong.step()) {
        return new Blame(Cause.SHARED_ROW, List.of(run.line(since), run.line(wrong.step())));
      }
    }
    return Blame.NOBODY;
  }

  private static boolean areOne(ArrayView array, int first, int second) {
    List<Integer> ids = array.rowIds();
    return second < ids.size() && ids.get(first).equals(ids.get(second));
  }
}
