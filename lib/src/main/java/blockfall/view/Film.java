package blockfall.view;

import blockfall.friends.Friends;
import blockfall.grid.Cell;
import blockfall.grid.Move;
import blockfall.grid.Phase;
import blockfall.grid.Step;
import blockfall.grid.Trace;
import blockfall.internal.Words;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BiConsumer;

/**
 * The frames that tell a trace, or as many whole turns of it as there is room for.
 *
 * <p>A move is shown as it ends. Every other step is shown just before it happens, with marks on
 * what is about to change, so a turn that had such steps closes with a frame of the result.
 *
 * @param scores the running score in each frame
 * @param lastShown the last turn that has frames
 */
record Film(Trace<?> trace, List<Frame> frames, List<Integer> scores, int lastShown) {
  /** The scale at which two games, or four boards, fit across a laptop's notebook. */
  static final double STRIP = 0.82;

  private static final int MOST_PIECES = 30_000;

  static Film of(Trace<?> trace, int mostFrames, double scale) {
    List<? extends Step<?>> steps = trace.steps();
    boolean rounds = trace.start() instanceof Friends;
    List<Frame> frames = new ArrayList<>();
    List<Integer> scores = new ArrayList<>();
    BiConsumer<Frame, Integer> add =
        (frame, score) -> {
          frames.add(frame);
          scores.add(score);
        };
    String opening = rounds && steps.isEmpty() ? "Nothing matches" : "Start";
    add.accept(
        still(
            steps.isEmpty() || steps.get(0).turn() == 1
                ? opening
                : "Before " + turnName(trace) + " " + steps.get(0).turn(),
            trace.start(),
            scale),
        steps.isEmpty() ? 0 : steps.get(0).score() - steps.get(0).points());
    int pieces = 0;
    int lastShown = 0;
    for (int i = 0; i < steps.size(); i++) {
      Step<?> step = steps.get(i);
      Frame frame = frame(step, scale, true);
      add.accept(frame, step.score());
      pieces += frame.scene().pieces.size();
      lastShown = step.turn();
      boolean end = i + 1 == steps.size();
      if (end || steps.get(i + 1).turn() > step.turn()) {
        boolean full = frames.size() >= mostFrames || pieces * (scale < 1 ? 8 : 1) > MOST_PIECES;
        if (step.phase() != Phase.MOVE && (!rounds || end || full)) {
          boolean over = step.after() instanceof Friends game && game.match().isEmpty();
          add.accept(
              still(
                  over ? "No more matches" : "After " + turnName(trace) + " " + step.turn(),
                  step.after(),
                  scale),
              step.score());
        }
        if (full) {
          break;
        }
      }
    }
    return new Film(trace, frames, scores, lastShown);
  }

  static Frame frame(Step<?> step, double scale, boolean entrance) {
    Scene scene = scene(step.phase() == Phase.MOVE ? step.after() : step.before(), entrance);
    switch (step.phase()) {
      case MOVE -> showPaths(scene, step.moves());
      case MATCH -> scene.ring(step.cells());
      case DELETE, GRAVITY, LIGHT_ZONE -> {
        step.cells().stream().filter(scene::shows).forEach(scene.crosses::add);
        step.moves().stream()
            .filter(move -> scene.shows(move.to()))
            .forEach((step.phase() == Phase.GRAVITY ? scene.falls : scene.shifts)::add);
      }
    }
    // The caption has just announced the points, so the picture counts them too.
    if (!scene.corner.isEmpty()) {
      scene.corner = List.of("Score " + step.score(), scene.corner.get(1));
    } else if (step.before() instanceof Friends) {
      scene.footer = scene.footer.replaceFirst("Removed \\d+$", "Removed " + step.score());
    }
    return new Frame(step.caption(), scene, scale);
  }

  /** Says which turns are shown and how to see others, if some are left out. */
  String note(String method) {
    List<? extends Step<?>> steps = trace.steps();
    int last = steps.isEmpty() ? 0 : steps.get(steps.size() - 1).turn();
    if (lastShown == last) {
      return "";
    }
    int first = steps.get(0).turn();
    return Words.format(
        "This shows %ss %,d to %,d, and the trace goes on to %,d. Pick another window with"
            + " %s(trace.turns(%d, %d)).",
        turnName(trace),
        first,
        lastShown,
        last,
        method,
        lastShown + 1,
        Math.min(last, 2 * lastShown - first + 1));
  }

  private static Frame still(String caption, Object position, double scale) {
    return new Frame(caption, scene(position, true), scale);
  }

  /** Every frame of a film has the same size: all have an entrance or a footer, or none has. */
  private static Scene scene(Object position, boolean entrance) {
    Scene scene = Scene.of(position);
    if (entrance) {
      scene.addEntrance();
    }
    if (position instanceof Friends game && game.rounds() == 0) {
      scene.footer = (scene.footer + " Removed 0").strip();
    }
    return scene;
  }

  /**
   * Draws the block on red, rings where it landed, and joins the two by the leading tiles' paths.
   */
  private static void showPaths(Scene scene, List<Move> moves) {
    List<Cell> block = moves.stream().map(Move::from).distinct().toList();
    scene.pieces.add(new Scene.Piece(block.get(0), block.get(block.size() - 1), ""));
    for (int i = 0; i < moves.size(); i += block.size()) {
      scene.landed.add(
          new Scene.Piece(moves.get(i).to(), moves.get(i + block.size() - 1).to(), ""));
    }
    Map<String, List<Move>> lanes = new LinkedHashMap<>();
    for (Move move : moves) {
      String lane =
          move.from().row() == move.to().row()
              ? "row " + move.to().row()
              : "column " + move.to().column();
      lanes.computeIfAbsent(lane, unused -> new ArrayList<>()).add(move);
    }
    lanes
        .values()
        .forEach(
            lane -> scene.paths.add(new Move(lane.get(lane.size() - 1).from(), lane.get(0).to())));
  }

  private static String turnName(Trace<?> trace) {
    return trace.start() instanceof Friends ? "round" : "block";
  }
}
