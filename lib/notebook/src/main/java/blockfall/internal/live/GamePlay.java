package blockfall.internal.live;

import blockfall.grid.Cell;
import blockfall.grid.Trace;
import blockfall.internal.draw.Drawing;
import blockfall.internal.draw.Frame;
import blockfall.internal.draw.LabelledArray;
import blockfall.internal.draw.Look;
import blockfall.internal.draw.Scene;
import blockfall.internal.films.Scenes;
import blockfall.internal.films.TraceFilms;
import blockfall.internal.task.Seeded;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.Callable;
import java.util.function.ToIntFunction;
import java.util.random.RandomGenerator;
import org.jspecify.annotations.Nullable;

/**
 * One of the two puzzles, a move at a time. Given the learner's own code, it plays that beside the
 * rules, and stops at the first move on which the two differ.
 *
 * @param <S> a position, by the rules
 * @param <A> the arrays on which the learner's code plays
 */
abstract class GamePlay<S, A> implements Widget {
  /** A move: the position after it, and the same move on the arrays, which returns its points. */
  record Move<S, A>(String name, S after, ToIntFunction<A> own) {}

  private static final double TWO_BOARDS = 0.72; // they and their controls fit a projector

  final List<Move<S, A>> moves = new ArrayList<>();
  final RandomGenerator random = new Seeded(1, 0);
  S start;

  private final ToIntFunction<S> score;
  private final boolean comparing;
  private List<Frame> story = List.of(); // of the last move, without the position before it
  private boolean told;
  private @Nullable Drawing parted; // both boards, once the two differ
  private String message = "";
  private String player = "";

  GamePlay(S start, ToIntFunction<S> score, boolean comparing) {
    this.start = start;
    this.score = score;
    this.comparing = comparing;
  }

  /** Returns a position as the learner's code wants it. */
  abstract A arrays(S position);

  /** Returns what the arrays hold, laid out as the game is drawn. */
  abstract char[][] marks(A arrays);

  /** Draws the learner's tiles and score. */
  abstract Scene scene(char[][] marks, int score);

  /** Adds the puzzle's own controls. */
  abstract void controls(View view);

  /** Returns the position with the move that the pointer is on, if it is on one. */
  Optional<Scene> preview() {
    return Optional.empty();
  }

  final S now() {
    return moves.isEmpty() ? start : moves.get(moves.size() - 1).after();
  }

  final boolean isStopped() {
    return parted != null;
  }

  @Override
  public final View view() {
    View view = new View();
    Optional<Scene> preview = preview();
    Scene present = preview.orElseGet(() -> Scenes.inFilm(now()));
    if (parted != null) {
      view.picture("", parted);
    } else if (comparing) {
      String caption = story.isEmpty() ? "" : story.get(0).caption();
      view.picture(caption, both(present, Scenes.inFilm(now())));
    } else if (story.isEmpty() || preview.isPresent()) {
      view.picture("", Drawing.of(present));
    } else {
      story.forEach(one -> view.picture(one.caption(), Drawing.of(one.scene())));
    }
    controls(told ? view.atTheEnd() : view);
    told = true;
    view.undo(moves.size(), this::keep);
    if (isStopped()) {
      view.help("").button("Watch this move", "w", true, this::watch);
    }
    return view.message(message + player);
  }

  /** Makes a move, whose phases are told by a trace. */
  final void play(Move<S, A> move, Trace<S> phases) {
    if (isStopped()) {
      return;
    }
    int before = score.applyAsInt(now());
    moves.add(move);
    story = TraceFilms.forPlayer(phases).frames().stream().skip(1).toList();
    told = false;
    if (comparing) {
      compare(move, before);
    }
  }

  /** Takes back all moves but the first so many. */
  final void keep(int count) {
    moves.subList(count, moves.size()).clear();
    story = List.of();
    parted = null;
    message = "";
    player = "";
  }

  private void compare(Move<S, A> move, int before) {
    A arrays = beforeTheLastMove();
    Call call = Call.of(() -> move.own().applyAsInt(arrays), Call.QUICK);
    int due = score.applyAsInt(now()) - before;
    int points = call.value() instanceof Integer returned ? returned : 0;
    char[][] marks = marks(arrays);
    char[][] right = marks(arrays(now()));
    Set<Cell> differences = LabelledArray.differences(marks, right);
    message = call.html();
    if (!call.finished() || points != due || !differences.isEmpty()) {
      Scene yours = scene(marks, before + points).ring(differences);
      parted = both(yours, scene(right, before + due).ring(differences));
      String said = move.name() + " is the first that your code plays differently. ";
      String look = differences.size() == 1 ? "Look at the ring. " : "Look at the rings. ";
      said += differences.isEmpty() ? "" : look;
      said += points == due ? "" : "It returned " + points + ", and the rules give " + due + ".";
      message = (call.finished() ? Call.alert(said) : "") + message;
    }
  }

  private static Drawing both(Scene yours, Scene rules) {
    Frame left = new Frame("Your code", yours, TWO_BOARDS);
    return Drawing.of(List.of(left, new Frame("The rules", rules, TWO_BOARDS)));
  }

  /** A copy would part two rows that the learner's code has made one array, so it plays again. */
  private A beforeTheLastMove() {
    A arrays = arrays(start);
    List<Move<S, A>> before = moves.subList(0, moves.size() - 1);
    Callable<Integer> again = () -> before.stream().mapToInt(it -> it.own.applyAsInt(arrays)).sum();
    var unused = Call.of(again, Call.QUICK);
    return arrays;
  }

  private void watch() {
    A arrays = beforeTheLastMove();
    Move<S, A> last = moves.get(moves.size() - 1);
    player = Watcher.of(() -> last.own.applyAsInt(arrays)).drawing(Look.COURSE).html();
  }
}
