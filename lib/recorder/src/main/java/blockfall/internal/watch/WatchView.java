package blockfall.internal.watch;

import static java.util.stream.Collectors.joining;

import blockfall.internal.Words;
import blockfall.internal.draw.Drawing;
import blockfall.internal.draw.Html;
import blockfall.internal.draw.Look;
import blockfall.internal.draw.Player;
import blockfall.internal.draw.Shot;
import blockfall.internal.record.Contents;
import blockfall.internal.record.Recording;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.StringJoiner;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** A recording as a player, with a still for where scripts cannot run, and as text. */
public final class WatchView {
  private static final int STILL_WIDTH = 820;
  private static final int MOST_LINES_IN_A_STILL = 24;

  private WatchView() {}

  /** Draws a recording. */
  public static Drawing of(Recording recording, Look look) {
    return of(recording, look, 0);
  }

  /** Draws a recording whose player opens at the step with that index. */
  public static Drawing of(Recording recording, Look look, int firstStep) {
    Storyboard story = new Storyboard(recording, look);
    List<Shot> shots = story.shots;
    if (shots.isEmpty()) {
      String nothing = "There is nothing to watch: no line from a cell of this notebook ran.";
      return new Drawing(Html.note(nothing), nothing);
    }
    List<Integer> chosen = keyShots(shots);
    String about =
        Words.format("These are %d of %s.", chosen.size(), Words.count(shots.size(), "step"));
    String gap =
        Words.format(
            "The player holds the first %s and the last. The rest of the %,d lines that ran are"
                + " left out.",
            Words.count(shots.size() - 1, "step"), recording.linesRun());
    String thin =
        Words.format(
            "%,d lines ran. Those that ran most often are shown only the first times, and after"
                + " that you see what they changed.",
            recording.linesRun());
    int first = (int) story.stepOfShot.stream().skip(1).filter(step -> step <= firstStep).count();
    String crop =
        Words.format("Only the first %d rows and columns of an array are drawn.", Contents.MOST);
    return new Drawing(
            Player.html(
                still(shots, chosen, recording.end() != Recording.End.FINISHED),
                about,
                shots,
                first),
            text(shots) + "\n\n" + story.boardsAsText())
        .withNote(
            Stream.of(
                    RunSummary.of(recording),
                    story.isThinned() ? thin : story.hasGap() ? gap : "",
                    story.isCropped() ? crop : "")
                .filter(sentence -> !sentence.isEmpty())
                .collect(joining(" ")));
  }

  /** The start, the first and a middle change, and the end. With no change, the last thing read. */
  private static List<Integer> keyShots(List<Shot> shots) {
    List<Integer> changes =
        IntStream.range(0, shots.size())
            .filter(i -> !shots.get(i).changed().isEmpty())
            .boxed()
            .toList();
    Stream<Integer> between =
        changes.isEmpty()
            ? Stream.of(shots.size() / 2)
            : Stream.of(changes.get(0), changes.get(changes.size() / 2));
    boolean narrow = shots.stream().allMatch(shot -> width(shot) < STILL_WIDTH / 2);
    return Stream.concat(Stream.of(0, shots.size() - 1), between.limit(narrow ? 2 : 0))
        .distinct()
        .sorted()
        .toList();
  }

  private static String still(List<Shot> shots, List<Integer> chosen, boolean failed) {
    Shot last = shots.get(shots.size() - 1);
    int widest = chosen.stream().map(shots::get).mapToInt(WatchView::width).max().orElse(0);
    double scale = Math.min(1, (double) STILL_WIDTH / Math.max(1, widest * chosen.size()));
    StringBuilder html =
        new StringBuilder(
            Html.listing(last.code(), failed ? last.line() : 0, MOST_LINES_IN_A_STILL));
    for (int number : chosen) {
      Shot shot = shots.get(number);
      String place = "Step " + number + ", line " + shot.line();
      String words = "<b>" + place + "</b> " + Html.escape(String.join(" · ", shot.caption()));
      String pictures = shot.panels().stream().map(panel -> panel.html(scale)).collect(joining());
      int room = Math.max(190, (int) (widest * scale) + 6 * shot.panels().size());
      html.append(
          Html.block(
              "display:inline-block;vertical-align:top;font-size:15px;max-width:100%;width:"
                  + room
                  + "px",
              pictures + Html.block("margin:0 8px 8px 0;word-break:break-word", words)));
    }
    return html.toString();
  }

  private static int width(Shot shot) {
    return shot.panels().stream().mapToInt(Shot.Panel::width).sum();
  }

  /**
   * Each listing once, and then a line for each step, with the variables that are new or changed.
   */
  private static String text(List<Shot> shots) {
    StringJoiner text = new StringJoiner("\n");
    for (List<String> code : shots.stream().map(Shot::code).distinct().toList()) {
      IntStream.range(0, code.size())
          .forEach(i -> text.add(Words.format("%3d  %s", i + 1, code.get(i)).stripTrailing()));
      text.add("");
    }
    text.add("step line");
    Shot before = null;
    for (int i = 0; i < shots.size(); i++) {
      Shot shot = shots.get(i);
      Set<String> parts = new LinkedHashSet<>();
      if (before != null && !before.status().equals(shot.status())) {
        parts.add(shot.status());
      }
      parts.addAll(shot.caption());
      List<String> known = before == null ? List.of() : before.variables();
      shot.variables().stream().filter(variable -> !known.contains(variable)).forEach(parts::add);
      text.add(
          Words.format("%4d %4d  %s", i, shot.line(), String.join("; ", parts)).stripTrailing());
      before = shot;
    }
    return text.toString();
  }
}
