package blockfall.internal.locate;

import blockfall.grid.Cell;
import blockfall.grid.Grid;
import blockfall.grid.Phase;
import blockfall.internal.locate.BoardRules.Stage;
import blockfall.internal.locate.Finding.Blame;
import blockfall.internal.locate.Finding.Cause;
import blockfall.internal.locate.FoundBoard.State;
import blockfall.internal.locate.Subject.Moment;
import blockfall.internal.record.LineStep;
import blockfall.internal.record.Playback;
import blockfall.internal.record.SourceLine;
import blockfall.internal.record.Window;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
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
  private final ProgramRun run;
  private final List<Stage> stages;
  private final List<State> history;
  private final Optional<Moment> noticing;

  ByRounds(Subject<I> subject, FoundBoard board, I input) {
    this.subject = subject;
    this.board = board;
    run = subject.run(input).orElseThrow();
    stages = subject.rules.stages(input, 0);
    history =
        board.withResults(run, board.history(run, stages.get(0).grid()), stages.get(0).grid());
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
    if (due < stages.size() && stages.get(due).phase() == Phase.GRAVITY) {
      Blame blame =
          states.size() > 1
              ? suspects.wrongWrite()
              : suspects.blame(subject.firstWrite(Phase.GRAVITY, 0, board));
      return parting(
          stages.get(due), stages.get(due).caption(), states, stages.get(due).grid(), blame);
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
    return parting(
        delete, delete.caption(), states, rules, wrongTiles(states, delete.grid(), suspects));
  }

  /** The wrong tiles went. Unless its marks show otherwise, the fault is in choosing them. */
  private Blame wrongTiles(List<State> states, Grid deleted, Suspects suspects) {
    int from = states.get(0).step();
    int write = states.size() > 1 ? states.get(1).step() : run.steps.size();
    if (noticing.isEmpty()
        || hasMarks(from, write, states.get(0).grid(), deleted)
        || (states.size() == 1 && hasLooked(from, write))) {
      if (states.size() > 1) {
        return suspects.wrongWrite();
      }
      Optional<Moment> usual = subject.firstWrite(Phase.DELETE, 0, board);
      Blame test = suspects.blame(usual);
      return test.lines().isEmpty() ? usual.map(suspects::leftEarly).orElse(test) : test;
    }
    Moment usual = noticing.get();
    Blame test = suspects.missing(usual, from, write);
    if (states.size() == 1 || test.lines().isEmpty()) {
      return states.size() == 1 ? test : suspects.wrongWrite();
    } else if (run.method(write).equals(usual.run().method(usual.step()))) {
      return suspects.wrongWrite();
    }
    SourceLine choice =
        deleted.equals(states.get(0).grid())
            ? answerBefore(usual, from, write).orElse(test.lines().get(0))
            : test.lines().get(0);
    return new Blame(Cause.CHOICE, List.of(choice, run.line(write)));
  }

  /** A match was noticed where there is none. If a method was asked, returns where it answered. */
  private Optional<SourceLine> answerBefore(Moment usual, int from, int upTo) {
    return IntStream.range(from + 1, upTo)
        .filter(step -> run.line(step).equals(usual.run().line(usual.step())))
        .limit(1)
        .flatMap(
            step ->
                IntStream.of(step - 1, step - 2)
                    .filter(
                        at -> at > from && run.steps.get(at).depth() > run.steps.get(step).depth()))
        .mapToObj(run::line)
        .findFirst();
  }

  /** Tells whether some array, just before the write, marks the very cells that should go. */
  private boolean hasMarks(int from, int write, Grid before, Grid deleted) {
    Set<Cell> matched = new HashSet<>(before.cells());
    deleted.cells().forEach(matched::remove);
    Layout layout = board.layout().withKey(0);
    return !matched.isEmpty()
        && run.places.values().stream()
            .flatMap(
                snapshots ->
                    snapshots.stream()
                        .filter(one -> from <= one.step() && one.step() < write)
                        .reduce((a, b) -> b)
                        .stream())
            .filter(one -> !board.layout().letters(one.array(), before).equals(before))
            .anyMatch(
                one ->
                    Set.copyOf(layout.tiles(one.array(), before).cells()).equals(matched)
                        || listed(one.array()).equals(matched));
  }

  /** Reads an array as a list of rows and columns. */
  private static Set<Cell> listed(Playback.ArrayView array) {
    return array.rows().stream()
        .filter(pair -> pair.length() == 2)
        .map(pair -> new Cell(pair.cells().get(0).intValue(), pair.cells().get(1).intValue()))
        .collect(Collectors.toSet());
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
        blame,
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
