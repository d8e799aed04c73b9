package blockfall.internal.watch;

import blockfall.internal.Words;
import blockfall.internal.draw.Look;
import blockfall.internal.draw.Shot;
import blockfall.internal.draw.TextLayout;
import blockfall.internal.record.Contents;
import blockfall.internal.record.LineStep;
import blockfall.internal.record.LineStep.Event;
import blockfall.internal.record.LineStep.Variable;
import blockfall.internal.record.Playback;
import blockfall.internal.record.Playback.ArrayView;
import blockfall.internal.record.Recording;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A recording as shots: for each step its line, what it did, its boards and its variables. */
final class Storyboard {
  /** An endless loop is no clearer for being shown a thousand times. */
  private static final int MOST_STEPS_OF_AN_ENDLESS_RUN = 200;

  final List<Shot> shots = new ArrayList<>();
  final List<Integer> stepOfShot = new ArrayList<>();

  private final Survey survey;
  private final Look look;
  private final Map<Integer, BoardPainter> painters = new HashMap<>();
  private final Map<Integer, ArrayView> lastSeen = new HashMap<>();
  private Map<String, ArrayView> lastByName = Map.of();
  private final Map<Integer, List<String>> lastVariables = new HashMap<>(); // by depth
  private List<ArrayView> firstBoards = List.of();
  private List<ArrayView> lastBoards = List.of();
  private boolean hasGap;
  private boolean thinned;
  private boolean afterSkip;
  private boolean cropped;

  Storyboard(Recording recording, Look look) {
    List<LineStep> steps = recording.steps();
    this.look = look;
    survey = new Survey(steps);
    boolean endless = !recording.repeating().isEmpty();
    boolean wrapped = isOnlyAWrapper(steps);
    Playback playback = new Playback();
    for (int i = 0; i < steps.size(); i++) {
      LineStep step = steps.get(i);
      playback.apply(step);
      boolean last = i + 1 == steps.size();
      if (endless && shots.size() >= MOST_STEPS_OF_AN_ENDLESS_RUN && !last) {
        hasGap = true;
      } else if (!wrapped
          || step.depth() > 0
          || step.event() == Event.THROWS
          || step.event() == Event.SKIPS
          || i == recording.gapAt()) {
        hasGap |= i == recording.gapAt();
        add(step, last ? null : steps.get(i + 1), playback.arrays(step.variables()));
        stepOfShot.addAll(Collections.nCopies(shots.size() - stepOfShot.size(), i));
      }
    }
  }

  /** Tells whether steps are missing before the last shot. */
  boolean hasGap() {
    return hasGap;
  }

  /** Tells whether the later turns of the busiest lines are left out. */
  boolean isThinned() {
    return thinned;
  }

  /** Tells whether an array was too large to draw whole. */
  boolean isCropped() {
    return cropped;
  }

  /** Returns the boards of the first and the last step, as text. */
  String boardsAsText() {
    List<String> labels = new ArrayList<>();
    List<String> texts = new ArrayList<>();
    firstBoards.forEach(array -> labels.add(array.name() + " at first"));
    lastBoards.forEach(array -> labels.add(array.name() + " at last"));
    Stream.concat(firstBoards.stream(), lastBoards.stream())
        .forEach(array -> texts.add(painter(array).text(array)));
    return TextLayout.sideBySide(labels, texts);
  }

  /** The arrow in {@code watch(() -> settle(board))} is no part of what the reader wants to see. */
  private static boolean isOnlyAWrapper(List<LineStep> steps) {
    List<LineStep> outer =
        steps.stream().filter(step -> step.depth() == 0 && step.event() != Event.SKIPS).toList();
    return outer.size() < steps.size()
        && outer.stream().map(LineStep::line).distinct().count() == 1
        && outer.stream().allMatch(step -> step.method().equals("lambda"))
        && !writesToANamedArray(steps);
  }

  /** Looks at the outermost call only. Filling in an argument's {@code {1, 2}} does not count. */
  private static boolean writesToANamedArray(List<LineStep> steps) {
    Playback playback = new Playback();
    for (LineStep step : steps) {
      playback.apply(step);
      for (LineStep.Access access : step.accesses()) {
        if (step.depth() == 0
            && access.write()
            && playback.arrays(step.variables()).stream()
                .anyMatch(
                    array ->
                        array.id() == access.array() || array.rowIds().contains(access.array()))) {
          return true;
        }
      }
    }
    return false;
  }

  private void add(LineStep step, @Nullable LineStep next, List<ArrayView> all) {
    List<ArrayView> arrays = survey.worthDrawing(all);
    List<BoardAtStep> boards = new ArrayList<>();
    List<String> changed = new ArrayList<>();
    Map<String, ArrayView> byName = new TreeMap<>();
    all.forEach(array -> byName.put(array.name(), array)); // the outermost comes last
    byName.remove(LineStep.RESULT);
    for (ArrayView array : arrays) {
      BoardAtStep board = BoardAtStep.of(array, hasGap ? null : lastSeen.get(array.id()), step);
      lastSeen.put(array.id(), array);
      boards.add(board);
      // After "board = next", board has changed, though neither array has.
      byName.forEach(
          (name, same) -> {
            ArrayView before = lastByName.getOrDefault(name, same);
            boolean rebound =
                step.event() != Event.ENTERS
                    && before.id() != same.id()
                    && !before.rows().equals(same.rows());
            if (same.id() == array.id() && (board.changed() || rebound)) {
              changed.add(name);
            }
          });
      cropped |=
          array.height() > Contents.MOST
              || array.rows().stream().anyMatch(row -> row.length() > Contents.MOST);
    }
    lastByName = byName;
    List<String> variables =
        step.variables().stream()
            .filter(Variable::inReach)
            .flatMap(one -> listed(one, arrays).stream())
            .toList();
    List<String> before = lastVariables.put(step.depth(), variables);

    List<String> caption = new ArrayList<>();
    boolean skips = step.event() == Event.SKIPS;
    thinned |= skips;
    if (skips && changed.isEmpty()) {
      afterSkip = true;
      return;
    } else if (skips) {
      caption.add("the lines left out, up to this one, changed " + Words.list(changed));
    } else if (step.event() == Event.ENTERS) {
      caption.add(step.method() + " begins");
    } else {
      boards.forEach(board -> caption.addAll(board.phrases()));
      variables.stream()
          .filter(variable -> before != null && !hasGap && !afterSkip && !before.contains(variable))
          .limit(3)
          .forEach(caption::add);
    }
    for (BoardAtStep board : boards) {
      for (List<Integer> same : board.sharedRows()) {
        caption.add("rows " + Words.list(same) + " of " + board.array().name() + " are one array");
      }
    }
    ending(step, next).ifPresent(caption::add);

    shots.add(
        new Shot(
            caption,
            (hasGap || afterSkip ? "Later, in " : "In ") + step.method(),
            boards.stream().map(board -> painter(board.array()).panel(board, step)).toList(),
            step.line().listing().lines(),
            step.line().number(),
            variables,
            step.depth(),
            changed));
    afterSkip = false;
    firstBoards = shots.size() == 1 ? arrays : firstBoards;
    lastBoards = arrays;
  }

  private static Optional<String> ending(LineStep step, @Nullable LineStep next) {
    return switch (step.event()) {
      case RETURNS -> Optional.of((step.method() + " returns " + step.detail()).strip());
      case THROWS -> Optional.of("throws " + step.detail().split(":", 2)[0]);
      case IS_CUT_OFF -> Optional.of("cut off here");
      case SKIPS -> Optional.empty();
      case ENTERS, RUNS ->
          next != null && next.event() == Event.ENTERS && next.depth() > step.depth()
              ? Optional.of("calls " + next.method())
              : Optional.empty();
    };
  }

  /** An array that is drawn under this name needs no line in the list. */
  private static Optional<String> listed(Variable variable, List<ArrayView> drawn) {
    for (ArrayView array : variable.array() == 0 ? List.<ArrayView>of() : drawn) {
      if (array.id() == variable.array()) {
        return array.name().equals(variable.name())
            ? Optional.empty()
            : Optional.of(variable.name() + " is " + array.name());
      } else if (array.rowIds().contains(variable.array())) {
        int row = array.rowIds().indexOf(variable.array());
        return Optional.of(variable.name() + " is " + array.name() + "[" + row + "]");
      } else if (array.name().startsWith(variable.name() + "[")) {
        return Optional.empty();
      }
    }
    return Optional.of(variable.name() + " = " + variable.text());
  }

  private BoardPainter painter(ArrayView array) {
    return painters.computeIfAbsent(
        array.id(), unused -> new BoardPainter(survey.about(array), look));
  }
}
