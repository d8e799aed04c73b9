package blockfall.internal.locate;

import blockfall.grid.Grid;
import blockfall.grid.Phase;
import blockfall.internal.locate.BoardRules.Stage;
import blockfall.internal.locate.Finding.Blame;
import blockfall.internal.locate.FoundBoard.State;
import blockfall.internal.locate.Subject.Moment;
import blockfall.internal.record.LineStep;
import blockfall.internal.record.Window;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/**
 * Searches a game that runs by itself from its start, in rounds of match, delete and fall. A new
 * round is known by the line at which the program notices a match.
 */
final class ByRounds<I> {
  private final Subject<I> subject;
  private final FoundBoard board;
  private final Blame upsideDown;
  private final ProgramRun run;
  private final List<Stage> stages;
  private final List<State> history;
  private final Optional<Moment> noticing;

  ByRounds(Subject<I> subject, FoundBoard found, I input) {
    this.subject = subject;
    Optional<FoundBoard> turned = UpsideDown.asStored(subject, found, input);
    board = turned.orElse(found);
    upsideDown = turned.map(one -> UpsideDown.blame(subject, one, input)).orElse(Blame.NOBODY);
    run = subject.run(input).orElseThrow();
    stages = subject.rules.stages(input, 0);
    history = board.changes(run, stages.get(0).grid());
    noticing = subject.noticing();
  }

  Finding find() {
    if (history.isEmpty()) {
      return new Finding.NotFound();
    }
    int agreed = 0;
    int due = 1;
    for (int i = 1; i < stages.size(); i++) {
      int at = Locator.indexOf(history, agreed, stages.get(i).grid());
      if (at >= 0) {
        agreed = at;
        due = i + 1;
      } else if (i + 1 == stages.size() || stages.get(i + 1).turn() > stages.get(i).turn()) {
        break; // only the end of a round must be seen
      }
    }
    List<State> states = history.subList(agreed, history.size());
    if (due == stages.size() && states.get(states.size() - 1).grid().equals(states.get(0).grid())) {
      return new Finding.Agree();
    }
    Stage last = stages.get(due - 1);
    Suspects suspects = new Suspects(subject, run, states);
    Blame clash = agreed == 0 && due < stages.size() ? emptyMarkClash() : Blame.NOBODY;
    if (!clash.lines().isEmpty()) {
      return parting(
          stages.get(due), stages.get(due).caption(), states, stages.get(due).grid(), clash);
    } else if (due < stages.size() && stages.get(due).phase() == Phase.GRAVITY) {
      Stage fall = stages.get(due);
      return parting(
          fall, fall.caption(), states, fall.grid(), wrongFall(suspects, states, fall.grid()));
    } else if (due > 1
        && states.size() > 1
        && !hasLooked(states.get(0).step(), states.get(1).step())) {
      // The fall went through the right board, and on.
      return parting(
          new Stage(last.turn(), Phase.GRAVITY, last.grid(), ""),
          "",
          states,
          last.grid(),
          suspects.wrongWrite());
    }
    Stage delete =
        due < stages.size()
            ? stages.get(due)
            : new Stage(last.turn() + 1, Phase.DELETE, last.grid(), "");
    Stage end =
        stages.stream()
            .filter(stage -> stage.turn() == delete.turn())
            .reduce((a, b) -> b)
            .orElse(delete);
    if (!upsideDown.lines().isEmpty()) {
      for (State risen : states.subList(1, states.size())) {
        if (sameTiles(risen.grid(), end.grid())) {
          return parting(end, end.caption(), List.of(states.get(0), risen), end.grid(), upsideDown);
        }
      }
    }
    if (end.phase() == Phase.GRAVITY
        && states.size() > 1
        && sameTiles(closest(states, end.grid()).grid(), end.grid())) {
      return parting(end, end.caption(), states, end.grid(), suspects.wrongWrite());
    }
    Grid rules =
        distance(closest(states, delete.grid()).grid(), delete.grid())
                <= distance(closest(states, end.grid()).grid(), end.grid())
            ? delete.grid()
            : end.grid();
    Blame blame =
        new WrongTiles(subject, board, run, states, noticing, suspects).blame(delete.grid());
    return parting(delete, delete.caption(), states, rules, blame);
  }

  /**
   * Names the cause if a letter of this board is stored as the value that the program deletes with:
   * the line that turns letters into numbers, or else the one that writes the mark.
   */
  private Blame emptyMarkClash() {
    Grid plain = subject.start(subject.rules.calibration());
    long key = board.layout().key();
    Set<Long> stored =
        stages
            .get(0)
            .grid()
            .toString()
            .chars()
            .filter(Character::isLetter)
            .mapToObj(letter -> letter + key)
            .collect(Collectors.toSet());
    return subject
        .firstWrite(Phase.DELETE, 0, board)
        .filter(usual -> board.emptyMarks(usual.run(), plain).stream().anyMatch(stored::contains))
        .map(usual -> usual.run().line(key == 0 ? usual.step() : board.filling(usual.run(), plain)))
        .map(line -> new Blame(Finding.Cause.EMPTY_MARK, List.of(line)))
        .orElse(Blame.NOBODY);
  }

  private Blame wrongFall(Suspects suspects, List<State> states, Grid fallen) {
    Optional<Moment> usual = subject.firstWrite(Phase.GRAVITY, 0, board);
    if (usual.isEmpty()) {
      return states.size() > 1 ? suspects.wrongWrite() : suspects.instead(noticing);
    }
    int width = subject.start(subject.rules.calibration()).columns();
    Grid yours = closest(states, fallen).grid();
    return SkippedColumn.blame(usual.get(), width, states.get(0).grid(), fallen, yours)
        .or(() -> states.size() > 1 ? suspects.wrongWrite() : suspects.blame(Phase.GRAVITY, usual));
  }

  private boolean hasLooked(int after, int upTo) {
    return noticing
        .map(
            usual ->
                run.collect(after, upTo, LineStep::line).contains(usual.run().line(usual.step())))
        .orElse(true);
  }

  private Finding parting(
      Stage stage, String expected, List<State> states, Grid rules, Blame blame) {
    State yours = closest(states, rules);
    int first = states.get(Math.min(1, states.size() - 1)).step();
    return new Finding.Parting(
        stage.turn(),
        subject.rules.boards().get(0),
        stage.phase(),
        expected,
        subject.rules.picture(0, states.get(0).grid()),
        subject.rules.picture(0, rules),
        subject.rules.picture(0, yours.grid()),
        /* goesOn= */ false,
        upsideDown.or(() -> blame),
        run.recording.part(
            Math.max(states.get(0).step(), first - Window.PLAYER.mostSteps() / 2),
            states.size() == 1
                ? first + Window.PLAYER.mostSteps()
                : Math.min(yours.step() + 20, first + Window.PLAYER.mostSteps() / 2)));
  }

  /**
   * Of the boards on which the program comes to rest in this round, returns the nearest to a right
   * one.
   */
  private State closest(List<State> states, Grid right) {
    List<State> resting = new ArrayList<>();
    for (int i = 1; i < states.size(); i++) {
      boolean over =
          i + 1 == states.size()
              || (hasLooked(states.get(i).step(), states.get(i + 1).step())
                  && !run.method(states.get(i).step())
                      .equals(run.method(states.get(i + 1).step())));
      if (over
          || !run.method(states.get(i).step()).equals(run.method(states.get(i + 1).step()))
          || states.get(i + 1).step() - states.get(i).step() > right.rows() * right.columns()) {
        resting.add(states.get(i));
      }
      if (over) {
        break;
      }
    }
    return resting.stream()
        .filter(state -> !state.grid().equals(right))
        .min(Comparator.comparingLong(state -> distance(state.grid(), right)))
        .orElse(states.get(states.size() - 1));
  }

  private static boolean sameTiles(Grid a, Grid b) {
    Function<Grid, List<Character>> letters =
        grid ->
            grid.cells().stream().map(cell -> grid.at(cell.row(), cell.column())).sorted().toList();
    return letters.apply(a).equals(letters.apply(b));
  }

  private static long distance(Grid a, Grid b) {
    String one = a.toString();
    String other = b.toString();
    return IntStream.range(0, one.length()).filter(i -> one.charAt(i) != other.charAt(i)).count();
  }
}
