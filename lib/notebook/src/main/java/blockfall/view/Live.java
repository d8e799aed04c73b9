package blockfall.view;

import blockfall.friends.Friends;
import blockfall.internal.draw.Look;
import blockfall.internal.kernel.Widgets;
import blockfall.internal.live.FriendsPlay;
import blockfall.internal.live.MonominoPlay;
import blockfall.internal.live.Painting;
import blockfall.internal.live.Sliding;
import blockfall.internal.live.Widget;
import blockfall.monomino.Block;
import blockfall.monomino.Monomino;
import java.util.List;
import java.util.Map;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.function.ToIntFunction;

/**
 * Things to play with. {@link Pictures} has these methods too, so a notebook calls them by name.
 *
 * <pre>{@code
 * playable(Monomino.empty());
 * playable(new boolean[5][5], (lights, row, column) -> lights[row][column] ^= true);
 * slider("kinds", List.of(2, 3, 4), kinds -> RandomBoards.seeded(1).withKinds(kinds).summary(1000));
 * }</pre>
 */
public sealed class Live permits Pictures {
  /** What a click on a cell does to the board. */
  @FunctionalInterface
  public interface Click<T> {
    /** Changes the board. */
    void on(T board, int row, int column);
  }

  /** Your own turn of Monominodomino. */
  @FunctionalInterface
  public interface OwnTurn {
    /** Plays the block on green, and on blue, which is stored transposed. Returns the points. */
    int play(int[][] green, int[][] blue, int t, int x, int y);
  }

  Live() {}

  /** Plays Monominodomino from this position, under its rules. */
  public static Picture playable(Monomino game) {
    return shown(() -> new MonominoPlay(game, null));
  }

  /** Plays your own code beside the rules, until the two differ. */
  public static Picture playable(Monomino game, OwnTurn yours) {
    BiFunction<int[][][], Block, Integer> turn =
        (boards, it) -> yours.play(boards[0], boards[1], it.type(), it.row(), it.column());
    return shown(() -> new MonominoPlay(game, turn));
  }

  /** Plays Friends 4 Block from this position, under its rules. */
  public static Picture playable(Friends game) {
    return shown(() -> new FriendsPlay(game, null));
  }

  /** Plays your own round, which returns the tiles removed, beside the rules until they differ. */
  public static Picture playable(Friends game, ToIntFunction<char[][]> yours) {
    return shown(() -> new FriendsPlay(game, yours));
  }

  /** Plays any game on an array, which a click changes. What the function prints is shown. */
  public static <T> Playable<T> playable(T board, Click<T> click) {
    return new Playable<>(board, cell -> click.on(board, cell.row(), cell.column()), Map.of());
  }

  /** Plays any game on an array, by {@link Playable#withButton buttons} alone. */
  public static <T> Playable<T> playable(T board) {
    return new Playable<>(board, null, Map.of());
  }

  /** Lets you paint a game, a board or an array, with these tiles or the usual ones. */
  public static <T> Editor<T> editor(T board, Object... tiles) {
    return new Editor<>(new Painting<>(board, List.of(tiles)));
  }

  /** Draws whatever the function gives for the value that a slider chooses. */
  public static <T> Picture slider(String name, List<T> values, Function<T, ?> picture) {
    return shown(
        () -> new Sliding<>(name, values, value -> Subjects.drawingOrText(picture.apply(value))));
  }

  private static Picture shown(Supplier<Widget> widget) {
    return new Picture(Look.COURSE, look -> Widgets.show(widget.get()));
  }
}
