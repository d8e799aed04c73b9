package blockfall.internal.locate;

import blockfall.grid.Cell;
import blockfall.grid.Grid;
import blockfall.grid.Phase;
import blockfall.internal.locate.Finding.Blame;
import blockfall.internal.locate.Finding.Cause;
import blockfall.internal.locate.FoundBoard.State;
import blockfall.internal.locate.Subject.Moment;
import blockfall.internal.record.LineStep.Event;
import blockfall.internal.record.Playback;
import blockfall.internal.record.SourceLine;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/**
 * Blames a round in which the wrong tiles go, or none. A program notices a match, marks its tiles
 * and removes them, and the first of the three that can be seen to go wrong is named.
 *
 * @param states the last state that was right, and then the wrong ones
 * @param noticing where the program notices a match, on an input that has one
 */
record WrongTiles(
    Subject<?> subject,
    FoundBoard board,
    ProgramRun run,
    List<State> states,
    Optional<Moment> noticing,
    Suspects suspects) {

  /** Takes the board as the rules leave it after the delete. */
  Blame blame(Grid deleted) {
    int from = states.get(0).step();
    int write = states.size() > 1 ? states.get(1).step() : run.steps.size();
    List<Integer> noticed =
        noticing.map(usual -> visits(usual, run, from, write)).orElse(List.of());
    if (states.size() == 1) {
      return noticing.isEmpty() || !noticed.isEmpty()
          ? notRemoved(noticed.isEmpty() ? from : noticed.get(0))
          : suspects.missing(noticing.get(), from, write);
    } else if (noticing.isEmpty() || hasMarks(from, write, deleted)) {
      return suspects.wrongWrite();
    }
    Moment usual = noticing.get();
    Blame test = suspects.missing(usual, from, write);
    if (test.lines().isEmpty() || run.method(write).equals(usual.run().method(usual.step()))) {
      return suspects.wrongWrite();
    }
    int perMatch = visits(usual, usual.run(), -1, usual.run().steps.size()).size();
    if (!noticed.isEmpty()
        && noticed.size() == perMatch * subject.rules.matches(states.get(0).grid())) {
      return badlyMarked(noticed.get(0), write, deleted);
    }
    SourceLine choice =
        deleted.equals(states.get(0).grid())
            ? answerBefore(noticed).orElse(test.lines().get(0))
            : test.lines().get(0);
    return new Blame(Cause.CHOICE, List.of(choice, run.line(write)));
  }

  /** The program has noticed a match at some step, or gives no sign of it, and removes nothing. */
  private Blame notRemoved(int noticed) {
    return subject
        .firstWrite(Phase.DELETE, 0, board)
        .map(usual -> suspects.missing(usual, noticed, run.steps.size()))
        .orElse(Blame.NOBODY);
  }

  /**
   * Each match was noticed once. Marks that can be seen are wrong, or this would not be asked.
   * Hidden ones are suspected if too few tiles go.
   */
  private Blame badlyMarked(int noticed, int write, Grid deleted) {
    int end = noticed;
    while (run.steps.get(end + 1).depth() > run.steps.get(noticed).depth()) {
      end++;
    }
    List<Integer> marking =
        IntStream.rangeClosed(noticed, end)
            .filter(step -> run.steps.get(step).event() == Event.RUNS)
            .boxed()
            .toList();
    Optional<Integer> seen =
        marking.stream().filter(step -> !run.steps.get(step).changed().isEmpty()).findFirst();
    if (marking.isEmpty() || (seen.isEmpty() && !keeps(deleted, write))) {
      return suspects.wrongWrite();
    }
    int mark = seen.orElse(marking.get(Math.min(1, marking.size() - 1)));
    return new Blame(Cause.CHOICE, List.of(run.line(mark), run.line(write)));
  }

  /** Tells whether the method that removes tiles leaves all those that should stay. */
  private boolean keeps(Grid deleted, int write) {
    List<Character> left = letters(suspects.at(run.endOfCall(write)));
    return letters(deleted).stream().allMatch(left::remove);
  }

  private static List<Character> letters(Grid grid) {
    return grid.cells().stream()
        .map(cell -> grid.at(cell.row(), cell.column()))
        .collect(Collectors.toCollection(ArrayList::new));
  }

  /** Returns the steps of a run, within a stretch, that are on the line of a moment. */
  private static List<Integer> visits(Moment usual, ProgramRun in, int after, int upTo) {
    return IntStream.range(after + 1, upTo)
        .filter(step -> in.line(step).equals(usual.run().line(usual.step())))
        .boxed()
        .toList();
  }

  /** A match was noticed where there is none. If a method was asked, returns where it answered. */
  private Optional<SourceLine> answerBefore(List<Integer> noticed) {
    return noticed.stream()
        .limit(1)
        .flatMapToInt(
            step ->
                IntStream.of(step - 1, step - 2)
                    .filter(
                        at ->
                            at > states.get(0).step()
                                && run.steps.get(at).depth() > run.steps.get(step).depth()))
        .mapToObj(run::line)
        .findFirst();
  }

  /** Tells whether some array, just before the write, marks the very cells that should go. */
  private boolean hasMarks(int from, int write, Grid deleted) {
    Grid before = states.get(0).grid();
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
}
