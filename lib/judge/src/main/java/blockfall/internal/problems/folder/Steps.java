package blockfall.internal.problems.folder;

import blockfall.internal.draw.ArrayScenes;
import blockfall.internal.draw.Film;
import blockfall.internal.draw.Frame;
import blockfall.internal.draw.Look;
import blockfall.internal.locate.Game;
import blockfall.internal.report.RightGame;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * What a reference writes to standard error when it is given the argument {@code --steps}:
 *
 * <pre>
 * EMPTY -2                  how cells are drawn; also RAINBOW. -1 and # are stones.
 * EXAMPLE                   other games are right too, so a solution's boards are not compared
 * STEP 0 The start          the number of a turn and a caption, and then the board
 * 1 1
 * 0 2
 * </pre>
 */
record Steps(String text) {
  private static final Pattern STEP =
      Pattern.compile("(?m)^STEP (\\d{1,6})\\b(.*)\\R((?:(?!STEP ).+\\R?)++)");

  /** Returns the game, which has no boards unless the steps begin with turn 0. */
  RightGame game() {
    List<Game.Stage> stages = stages();
    String empty = setting("EMPTY", ".");
    Look look = Look.plain(empty).withRainbow(setting("RAINBOW", ""));
    return new RightGame(
        stages.isEmpty() ? List.of() : List.of(new Game("the board", "turn", stages, empty, false)),
        look,
        () -> Film.of(stages.stream().map(stage -> frame(stage, look)).toList()));
  }

  /** Tells whether a right program must go through these very boards, and they keep one shape. */
  boolean canBeFollowed() {
    Set<List<Integer>> shapes = new HashSet<>();
    for (Game.Stage stage : stages()) {
      stage.cells().forEach(row -> shapes.add(List.of(stage.cells().size(), row.size())));
    }
    return shapes.size() == 1 && text.lines().noneMatch(line -> line.startsWith("EXAMPLE"));
  }

  private List<Game.Stage> stages() {
    List<Game.Stage> stages = new ArrayList<>();
    for (Matcher step = STEP.matcher(text); step.find(); ) {
      stages.add(Game.stage(Integer.parseInt(step.group(1)), step.group(2).strip(), step.group(3)));
    }
    stages.removeIf(stage -> stage.cells().isEmpty()); // rows of spaces are no board
    return stages.isEmpty() || stages.get(0).turn() != 0 ? List.of() : stages;
  }

  private static Frame frame(Game.Stage stage, Look look) {
    String caption = (stage.turn() == 0 ? "" : "Turn " + stage.turn() + ": ") + stage.caption();
    return new Frame(caption, ArrayScenes.ofArray(Game.array(stage.cells()), look), 1);
  }

  private String setting(String name, String usual) {
    Matcher found = Pattern.compile("(?m)^" + name + " (\\S+)").matcher(text);
    return found.find() ? found.group(1) : usual;
  }
}
