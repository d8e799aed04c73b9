package blockfall.internal.locate;

import blockfall.grid.Grid;
import blockfall.internal.locate.BoardRules.Stage;
import blockfall.internal.locate.FoundBoard.State;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.stream.IntStream;

/**
 * Searches a game whose input can be cut short. Passing through the right board does not show that
 * a turn is right, since the program may go on to spoil it. So it is stopped after each turn.
 */
record ByTurns<I>(Subject<I> subject, List<FoundBoard> boards, I input) {
  Finding find() {
    List<Stage> all = subject.rules.stages(input, 0);
    int turns = all.get(all.size() - 1).turn();
    if (IntStream.range(0, boards.size()).anyMatch(board -> history(board, turns).isEmpty())) {
      return new Finding.NotFound();
    }
    int wrong =
        IntStream.range(0, boards.size())
            .map(board -> firstTurnNotSeen(board, turns))
            .min()
            .orElseThrow();
    if (wrong > turns) {
      return new Finding.Agree();
    }
    while (wrong > 1 && wrongBoard(wrong - 1).isPresent()) {
      wrong--;
    }
    OptionalInt board = wrongBoard(wrong);
    return board.isEmpty() || history(board.getAsInt(), wrong).isEmpty()
        ? new Finding.NotFound()
        : parting(wrong, board.getAsInt());
  }

  private int firstTurnNotSeen(int board, int turns) {
    List<State> history = history(board, turns);
    int at = 0;
    for (int turn = 1; turn <= turns; turn++) {
      at = Locator.indexOf(history, at, end(board, turn));
      if (at < 0) {
        return turn;
      }
    }
    return history.get(history.size() - 1).grid().equals(end(board, turns)) ? turns + 1 : turns;
  }

  private OptionalInt wrongBoard(int turn) {
    return IntStream.range(0, boards.size())
        .filter(
            board -> {
              List<State> history = history(board, turn);
              return !history.isEmpty()
                  && !history.get(history.size() - 1).grid().equals(end(board, turn));
            })
        .findFirst();
  }

  private Finding parting(int turn, int board) {
    I prefix = subject.rules.prefix(input, turn).orElseThrow();
    ProgramRun run = subject.run(prefix).orElseThrow();
    List<State> whole = history(board, turn);
    int earlier = turn == 1 ? 1 : history(board, turn - 1).size();
    if (earlier == 0
        || earlier > whole.size()
        || !whole.get(earlier - 1).grid().equals(end(board, turn - 1))) {
      return new Finding.NotFound();
    }
    List<Stage> all = subject.rules.stages(prefix, board);
    List<State> thisTurn = whole.subList(earlier - 1, whole.size());
    // A right turn may end where it began, so its first write is no detour.
    List<State> states =
        FoundBoard.withoutDetours(
            run, boards.get(board).withResults(run, thisTurn, all.get(0).grid()), 2);
    List<Stage> stages = all.stream().filter(stage -> stage.turn() == turn).toList();
    int agreed = 0;
    int due = 0;
    for (int i = 0; i < stages.size(); i++) {
      int at = Locator.indexOf(states, agreed + (i == 0 ? 1 : 0), stages.get(i).grid());
      if (at >= 0) {
        agreed = at;
        due = i + 1;
      }
    }
    Suspects suspects = new Suspects(subject, run, states.subList(agreed, states.size()));
    Optional<Stage> next = stages.stream().skip(due).findFirst();
    Finding.Blame blame =
        next.isEmpty()
            ? suspects.wrongWrite()
            : due == 0
                ? new WrongMove(subject, boards, board, run, states, suspects)
                    .blame(next.get().grid())
                : suspects.blame(
                    next.get().phase(),
                    subject.firstWrite(next.get().phase(), board, boards.get(board)));
    int first = states.get(Math.min(1, states.size() - 1)).step();
    return new Finding.Parting(
        turn,
        subject.rules.boards().get(board),
        next.orElse(stages.get(stages.size() - 1)).phase(),
        next.map(Stage::caption).orElse(""),
        subject.rules.picture(board, states.get(agreed).grid()),
        subject.rules.picture(board, end(board, turn)),
        subject.rules.picture(board, states.get(states.size() - 1).grid()),
        next.filter(stage -> !stage.grid().equals(end(board, turn))).isPresent(),
        SharedRows.blame(run, boards.get(board), states.subList(agreed, states.size()))
            .or(() -> blame),
        Locator.around(run, states.get(0).step(), first, run.steps.size()));
  }

  private List<State> history(int board, int turns) {
    return subject
        .run(subject.rules.prefix(input, turns).orElseThrow())
        .map(run -> boards.get(board).history(run, end(board, 0)))
        .orElse(List.of());
  }

  private Grid end(int board, int turn) {
    return subject.rules.stages(input, board).stream()
        .filter(stage -> stage.turn() <= turn)
        .reduce((a, b) -> b)
        .orElseThrow()
        .grid();
  }
}
