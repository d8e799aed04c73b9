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
import java.util.TreeSet;
import java.util.stream.IntStream;

/** A recording as a player, with a still for where scripts cannot run, and as text. */
public final class WatchView {
  private static final int STILL_WIDTH = 820;
  private static final int MOST_LINES_IN_A_STILL = 24;

  private WatchView() {}

  /** Draws a recording whose player opens at the step with that index. */
  public static Drawing of(Recording recording, Look look, int firstStep) {
    Storyboard story = new Storyboard(recording, look, firstStep);
    List<Shot> shots = story.shots;
    if (shots.isEmpty()) {
      String nothing = "There is nothing to watch: no line from a cell of this notebook ran.";
      return new Drawing(Html.note(nothing), nothing);
    }
    List<Integer> chosen = keyShots(shots);
    String about =
        Words.format("These are %d of %s.", chosen.size(), Words.count(shots.size(), "step"));
    String still = still(shots, chosen, recording.end() != Recording.End.FINISHED);
    String html = Player.html(still, about, shots, story.opening);
    return new Drawing(html, text(shots) + "\n\n" + story.boardsAsText())
        .withNote((RunSummary.of(recording) + leftOut(story, recording.linesRun())).strip());
  }

  private static String leftOut(Storyboard story, long lines) {
    String note = "";
    if (story.thinned) {
      note =
          " %,d lines ran. Those that ran most often are shown only the first times, and after that"
              + " you see what they changed.";
    } else if (story.hasGap) {
      note =
          " The player holds the first %2$s and the last. The rest of the %1$,d lines that ran are"
              + " left out.";
    }
    note += story.cropped ? " Only the first %3$d rows and columns of an array are drawn." : "";
    return Words.format(note, lines, Words.count(story.shots.size() - 1, "step"), Contents.MOST);
  }

  /** The start, the first and a middle change, and the end. With no change, the middle step. */
  private static List<Integer> keyShots(List<Shot> shots) {
    IntStream all = IntStream.range(0, shots.size());
    List<Integer> changes = all.filter(i -> !shots.get(i).changed().isEmpty()).boxed().toList();
    Set<Integer> chosen = new TreeSet<>(List.of(0, shots.size() - 1));
    if (shots.stream().allMatch(shot -> shot.width() < STILL_WIDTH / 2)) {
      chosen.add(changes.isEmpty() ? shots.size() / 2 : changes.get(0));
      chosen.add(changes.isEmpty() ? 0 : changes.get(changes.size() / 2));
    }
    return List.copyOf(chosen);
  }

  private static String still(List<Shot> shots, List<Integer> chosen, boolean failed) {
    Shot last = shots.get(shots.size() - 1);
    int widest = chosen.stream().map(shots::get).mapToInt(Shot::width).max().orElse(0);
    double scale = Math.min(1, (double) STILL_WIDTH / Math.max(1, widest * chosen.size()));
    String listing = Html.listing(last.code(), failed ? last.line() : 0, MOST_LINES_IN_A_STILL);
    StringBuilder html = new StringBuilder(listing);
    for (int number : chosen) {
      Shot shot = shots.get(number);
      String where =
          shot.code().equals(last.code()) ? ", line " + shot.line() : ". " + shot.status();
      String place = "Step " + number + where;
      String words =
          "<b>" + Html.escape(place) + "</b> " + Html.escape(String.join(" · ", shot.caption()));
      String pictures = shot.panels().stream().map(panel -> panel.html(scale)).collect(joining());
      int room = Math.max(190, (int) (widest * scale) + 6 * shot.panels().size());
      String style = "display:inline-block;vertical-align:top;font-size:15px;max-width:100%;width:";
      String caption = Html.block("margin:0 8px 8px 0;word-break:break-word", words);
      html.append(Html.block(style + room + "px", pictures + caption));
    }
    return html.toString();
  }

  /** Each listing once, and then a line for each step, with the variables that have changed. */
  private static String text(List<Shot> shots) {
    StringJoiner text = new StringJoiner("\n");
    for (List<String> code : shots.stream().map(Shot::code).distinct().toList()) {
      IntStream.range(0, code.size())
          .forEach(i -> text.add(Words.format("%3d  %s", i + 1, code.get(i)).stripTrailing()));
      text.add("");
    }
    text.add("step line");
    for (int i = 0; i < shots.size(); i++) {
      Shot shot = shots.get(i);
      Set<String> parts = new LinkedHashSet<>();
      if (i > 0 && !shots.get(i - 1).status().equals(shot.status())) {
        parts.add(shot.status());
      }
      parts.addAll(shot.caption());
      List<String> known = i == 0 ? List.of() : shots.get(i - 1).variables();
      shot.variables().stream().filter(variable -> !known.contains(variable)).forEach(parts::add);
      text.add(
          Words.format("%4d %4d  %s", i, shot.line(), String.join("; ", parts)).stripTrailing());
    }
    return text.toString();
  }
}
