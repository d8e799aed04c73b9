package blockfall.internal.watch;

import static java.util.Comparator.comparing;
import static java.util.Comparator.comparingInt;
import static java.util.Objects.requireNonNull;

import blockfall.internal.Words;
import blockfall.internal.draw.Look;
import blockfall.internal.draw.Shot;
import blockfall.internal.draw.TextLayout;
import blockfall.internal.record.ArrayView;
import blockfall.internal.record.Contents;
import blockfall.internal.record.LineStep;
import blockfall.internal.record.LineStep.Access;
import blockfall.internal.record.LineStep.Event;
import blockfall.internal.record.LineStep.Variable;
import blockfall.internal.record.Recording;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Stream;

/** A recording as shots: for each step its line, what it did, its boards and its variables. */
final class Storyboard {
  /** An endless loop is no clearer for being shown a thousand times. */
  private static final int MOST_STEPS_OF_AN_ENDLESS_RUN = 200;

  private static final int MOST_BOARDS = 4;

  final List<Shot> shots = new ArrayList<>();
  int opening; // the shot to begin with
  boolean hasGap; // steps are missing before the last shot
  boolean thinned; // the later turns of the busiest lines are left out
  boolean cropped; // an array was too large to draw whole

  private final Look look;
  private final Map<Integer, Facts> facts = new HashMap<>(); // by the array's id, as the next two
  private final Map<Integer, Stage> stages = new HashMap<>();
  private final Map<Integer, ArrayView> lastSeen = new HashMap<>();
  private final Map<Integer, List<String>> lastVariables = new HashMap<>(); // by depth
  private final boolean hasBoard;
  private Map<String, ArrayView> lastByName = Map.of();
  private List<ArrayView> firstBoards = List.of();
  private List<ArrayView> lastBoards = List.of();
  private boolean afterSkip;

  Storyboard(Recording recording, Look look, int firstStep) {
    this.look = look;
    List<LineStep> steps = recording.steps();
    for (LineStep step : steps) {
      for (ArrayView array : step.arrays()) {
        facts.computeIfAbsent(array.id(), unused -> new Facts()).see(array, step);
      }
    }
    hasBoard = facts.values().stream().anyMatch(Facts::isBoard);
    boolean endless = !recording.repeating().isEmpty();
    boolean wrapped = isOnlyAWrapper(steps);
    for (int i = 0; i < steps.size(); i++) {
      LineStep step = steps.get(i);
      boolean last = i + 1 == steps.size();
      boolean tells = step.event() == Event.THROWS || step.event() == Event.SKIPS;
      if (endless && shots.size() >= MOST_STEPS_OF_AN_ENDLESS_RUN && !last) {
        hasGap = true;
      } else if (!wrapped || step.depth() > 0 || tells || i == recording.gapAt()) {
        hasGap |= i == recording.gapAt();
        add(step, last ? step : steps.get(i + 1));
      }
      opening = i <= firstStep ? Math.max(0, shots.size() - 1) : opening;
    }
  }

  /** Returns the boards of the first and the last step, as text. */
  String boardsAsText() {
    List<String> labels = new ArrayList<>();
    firstBoards.forEach(array -> labels.add(array.name() + " at first"));
    lastBoards.forEach(array -> labels.add(array.name() + " at last"));
    Stream<ArrayView> boards = Stream.concat(firstBoards.stream(), lastBoards.stream());
    return TextLayout.sideBySide(labels, boards.map(array -> stage(array).text(array)).toList());
  }

  /** The arrow in {@code watch(() -> settle(board))} is no part of what the reader wants to see. */
  private static boolean isOnlyAWrapper(List<LineStep> steps) {
    List<LineStep> outer =
        steps.stream().filter(step -> step.depth() == 0 && step.event() != Event.SKIPS).toList();
    return outer.size() < steps.size()
        && outer.stream().map(LineStep::line).distinct().count() == 1
        && outer.stream().allMatch(step -> step.method().equals("lambda") && !writes(step));
  }

  /** Filling in an argument's {@code {1, 2}} does not count, since that array has no name. */
  private static boolean writes(LineStep step) {
    return step.accesses().stream()
        .filter(Access::write)
        .map(Access::array)
        .anyMatch(
            to -> step.arrays().stream().anyMatch(it -> it.id() == to.id() || it.rowOf(to) >= 0));
  }

  private void add(LineStep step, LineStep next) {
    List<ArrayView> arrays = worthDrawing(step.arrays());
    List<BoardAtStep> boards = new ArrayList<>();
    for (ArrayView array : arrays) {
      ArrayView before = lastSeen.put(array.id(), array);
      boards.add(new BoardAtStep(array, hasGap ? null : before, step, facts(array)));
      cropped |=
          array.height() > Contents.MOST
              || array.rows().stream().anyMatch(row -> row.length() > Contents.MOST);
    }
    List<String> changed = changedNames(step, boards);
    List<String> variables = new ArrayList<>();
    for (Variable variable : step.variables()) {
      variables.addAll(variable.inReach() ? listed(variable, arrays) : List.of());
    }
    List<String> before = lastVariables.put(step.depth(), variables);

    List<String> caption = new ArrayList<>();
    if (step.event() == Event.SKIPS) {
      thinned = true;
      if (changed.isEmpty()) {
        afterSkip = true;
        return;
      }
      caption.add("the lines left out, up to this one, changed " + Words.list(changed));
    } else if (step.event() == Event.ENTERS) {
      caption.add(step.method() + " begins");
    } else {
      boards.forEach(board -> caption.addAll(board.phrases()));
      if (before != null && !hasGap && !afterSkip) {
        variables.stream().filter(one -> !before.contains(one)).limit(3).forEach(caption::add);
      }
    }
    for (BoardAtStep board : boards) {
      for (List<Integer> same : board.sharedRows()) {
        caption.add("rows " + Words.list(same) + " of " + board.array.name() + " are one array");
      }
    }
    caption.addAll(ending(step, next));

    String status = (hasGap || afterSkip ? "Later, in " : "In ") + step.method();
    List<Shot.Panel> panels = boards.stream().map(one -> stage(one.array).panel(one)).toList();
    List<String> code = step.line().listing().lines();
    int line = step.line().number();
    shots.add(new Shot(caption, status, panels, code, line, variables, step.depth(), changed));
    afterSkip = false;
    firstBoards = shots.size() == 1 ? arrays : firstBoards;
    lastBoards = arrays;
  }

  /** Picks each array once, under its nearest name and in a fixed order. */
  private List<ArrayView> worthDrawing(List<ArrayView> arrays) {
    Set<Integer> taken = new HashSet<>();
    arrays.stream().filter(array -> !array.flat()).forEach(board -> taken.addAll(board.rowIds()));
    return arrays.stream()
        .filter(array -> facts(array).isWorthDrawing(hasBoard) && taken.add(array.id()))
        .sorted(comparing(ArrayView::flat))
        .limit(MOST_BOARDS)
        .sorted(comparingInt(ArrayView::id))
        .toList();
  }

  /** After {@code board = next}, board has changed, though neither array has. */
  private List<String> changedNames(LineStep step, List<BoardAtStep> boards) {
    Map<String, ArrayView> byName = new TreeMap<>();
    step.arrays().forEach(array -> byName.put(array.name(), array)); // the outermost comes last
    byName.remove(LineStep.RESULT);
    List<String> changed = new ArrayList<>();
    for (BoardAtStep board : boards) {
      for (ArrayView now : byName.values()) {
        ArrayView before = lastByName.getOrDefault(now.name(), now);
        boolean rebound =
            step.event() != Event.ENTERS
                && before.id() != now.id()
                && !cells(before).equals(cells(now));
        if (now.id() == board.array.id() && (board.changed || rebound)) {
          changed.add(now.name());
        }
      }
    }
    lastByName = byName;
    return changed;
  }

  private static List<List<Long>> cells(ArrayView array) {
    return array.rows().stream().map(Contents::cells).toList();
  }

  private static List<String> ending(LineStep step, LineStep next) {
    boolean calls = next.event() == Event.ENTERS && next.depth() > step.depth();
    return switch (step.event()) {
      case RETURNS -> List.of((step.method() + " returns " + step.detail()).strip());
      case THROWS -> List.of("throws " + step.detail().split(":", 2)[0]);
      case IS_CUT_OFF -> List.of("cut off here");
      case SKIPS -> List.of();
      case ENTERS, RUNS -> calls ? List.of("calls " + next.method()) : List.of();
    };
  }

  /** An array that is drawn under this name needs no line in the list. */
  private static List<String> listed(Variable variable, List<ArrayView> drawn) {
    String name = variable.name();
    for (ArrayView array : variable.array().id() == 0 ? List.<ArrayView>of() : drawn) {
      if (array.id() == variable.array().id()) {
        return array.name().equals(name) ? List.of() : List.of(name + " is " + array.name());
      } else if (array.rowOf(variable.array()) >= 0) {
        return List.of(name + " is " + array.name() + "[" + array.rowOf(variable.array()) + "]");
      } else if (array.name().startsWith(name + "[")) {
        return List.of();
      }
    }
    return List.of(name + " = " + variable.text());
  }

  private Facts facts(ArrayView array) {
    return requireNonNull(facts.get(array.id()));
  }

  private Stage stage(ArrayView array) {
    return stages.computeIfAbsent(array.id(), unused -> new Stage(facts(array), look));
  }
}
