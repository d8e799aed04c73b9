package blockfall.internal.engine.states;

import java.util.Optional;

/** The tables of green and blue. Where both boards see the same mix, they are one table. */
public record BothBoards(OneBoardGame game, StateTable green, StateTable blue) {
  /** Returns green's game with its tables, unless a board has no table of so few states. */
  public static Optional<BothBoards> of(OneBoardGame game, long mostStates) {
    OneBoardGame other = game.blue();
    Optional<StateTable> green = game.table(mostStates);
    Optional<StateTable> blue =
        green.isEmpty() || game.equals(other) ? green : other.table(mostStates);
    return blue.map(table -> new BothBoards(game, green.orElseThrow(), table));
  }
}
