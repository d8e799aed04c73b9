package blockfall.internal.films;

import blockfall.friends.Friends;
import blockfall.grid.Cell;
import blockfall.grid.Move;
import blockfall.grid.Phase;
import blockfall.grid.Step;
import blockfall.grid.Trace;
import blockfall.internal.Words;
import blockfall.internal.draw.Film;
import blockfall.internal.draw.Frame;
import blockfall.internal.draw.Look;
import blockfall.internal.draw.Scene;
import blockfall.internal.draw.Scene.Piece;
import blockfall.monomino.Board;
import java.util.ArrayList;
import java.util.List;

/**
 * Makes the frames that tell a trace, or as many whole turns of it as there is room for.
 *
 * <p>A move is shown as it ends. Every other step is shown just before it happens, with marks on
 * what is about to change, so a turn that had such steps closes with a frame of the result.
 */
public final class TraceFilms {
  private static final int MOST_IN_A_PLAYER = 150;
  private static final int MOST_PIECES = 30_000;

  private TraceFilms() {}

  /** Returns a film short enough to lay out on the page. */
  public static Film forStrip(Trace<?> trace) {
    return film(trace, Film.MOST_IN_A_STRIP, Frame.STRIP, "draw");
  }

  /** Returns a film to step through. */
  public static Film forPlayer(Trace<?> trace) {
    return film(trace, MOST_IN_A_PLAYER, 1, "player");
  }

  /** Draws one step alone. */
  public static Frame frame(Step<?> step) {
    boolean bare = step.before() instanceof Board && step.phase() != Phase.MOVE;
    Scene scene = bare ? Scenes.of(step.before(), Look.COURSE) : Scenes.inFilm(shown(step));
    return marked(scene, step, Frame.STRIP);
  }

  /** Shows where a move would take its block, on the position before it. */
  public static Scene preview(Step<?> move) {
    return withPaths(Scenes.inFilm(move.before()), move.moves());
  }

  private static Film film(Trace<?> trace, int most, double scale, String method) {
    List<? extends Step<?>> steps = trace.steps();
    // What a round of Friends leaves is seen in the next round's first frame.
    boolean rounds = trace.start() instanceof Friends;
    String turn = rounds ? "round" : "block";
    Scene start = Scenes.inFilm(trace.start());
    if (steps.isEmpty()) {
      return new Film(List.of(new Frame(rounds ? "Nothing matches" : "Start", start, scale)), "");
    }
    int first = steps.get(0).turn();
    int last = steps.get(steps.size() - 1).turn();
    String opening = first == 1 ? "Start" : "Before " + turn + " " + first;
    start.withScore(steps.get(0).score() - steps.get(0).points());
    List<Frame> frames = new ArrayList<>(List.of(new Frame(opening, start, scale)));
    int pieces = 0;
    for (int i = 0; i < steps.size(); i++) {
      Step<?> step = steps.get(i);
      Scene scene = Scenes.inFilm(shown(step));
      frames.add(marked(scene, step, scale));
      pieces += scene.pieces.size();
      boolean end = i + 1 == steps.size();
      if (end || steps.get(i + 1).turn() > step.turn()) {
        boolean full = frames.size() >= most || pieces * (scale < 1 ? 8 : 1) > MOST_PIECES;
        if (step.phase() != Phase.MOVE && (!rounds || end || full)) {
          Scene result = Scenes.inFilm(step.after()).withScore(step.score());
          boolean over = step.after() instanceof Friends game && game.isOver();
          String caption = over ? "No more matches" : "After " + turn + " " + step.turn();
          frames.add(new Frame(caption, result, scale));
        }
        if (full && !end) {
          return new Film(frames, note(turn, first, step.turn(), last, method));
        }
      }
    }
    return new Film(frames, "");
  }

  private static Object shown(Step<?> step) {
    return step.phase() == Phase.MOVE ? step.after() : step.before();
  }

  private static Frame marked(Scene scene, Step<?> step, double scale) {
    switch (step.phase()) {
      case MOVE -> withPaths(scene, step.moves());
      case MATCH -> scene.ring(step.cells());
      case DELETE, GRAVITY, LIGHT_ZONE -> {
        step.cells().stream().filter(scene::shows).forEach(scene.crosses::add);
        step.moves().stream()
            .filter(move -> scene.shows(move.to()))
            .forEach((step.phase() == Phase.GRAVITY ? scene.falls : scene.shifts)::add);
      }
    }
    // The caption has just announced the points, so the picture counts them too.
    return new Frame(step.caption(), scene.withScore(step.score()), scale);
  }

  /** Draws the block where it starts, rings where it landed, and joins the two by arrows. */
  private static Scene withPaths(Scene scene, List<Move> moves) {
    List<Cell> block = moves.stream().map(Move::from).distinct().toList();
    scene.pieces.add(new Piece(block.get(0), block.get(block.size() - 1), ""));
    for (int i = 0; i < moves.size(); i += block.size()) {
      Move first = moves.get(i);
      Move last = moves.get(i + block.size() - 1);
      scene.landed.add(new Piece(first.to(), last.to(), ""));
      // Tiles that travel one behind the other share an arrow.
      Move shared = new Move(last.from(), first.to());
      boolean inLine =
          last.from().row() == first.to().row() || last.from().column() == first.to().column();
      scene.paths.addAll(inLine ? List.of(shared) : moves.subList(i, i + block.size()));
    }
    return scene;
  }

  private static String note(String turn, int first, int lastShown, int last, String method) {
    int nextLast = Math.min(last, 2 * lastShown - first + 1);
    return Words.format(
        "This shows %ss %,d to %,d, and the trace goes on to %,d. Pick another window with"
            + " %s(trace.turns(%d, %d)).",
        turn, first, lastShown, last, method, lastShown + 1, nextLast);
  }
}
