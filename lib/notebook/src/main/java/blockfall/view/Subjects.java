package blockfall.view;

import blockfall.check.Verdict;
import blockfall.grid.Step;
import blockfall.grid.Trace;
import blockfall.internal.Require;
import blockfall.internal.Words;
import blockfall.internal.chart.TableView;
import blockfall.internal.draw.ArrayScenes;
import blockfall.internal.draw.Drawing;
import blockfall.internal.draw.Film;
import blockfall.internal.draw.Frame;
import blockfall.internal.draw.Html;
import blockfall.internal.draw.LabelledArray;
import blockfall.internal.draw.Look;
import blockfall.internal.draw.Scene;
import blockfall.internal.films.Scenes;
import blockfall.internal.films.TraceFilms;
import blockfall.monomino.Turn;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import tech.tablesaw.api.Table;
import tech.tablesaw.columns.Column;

/** Knows which part of the library draws each kind of thing. */
final class Subjects {
  private Subjects() {}

  static Drawing drawing(Object thing) {
    if (thing instanceof Picture picture) {
      return picture.drawing();
    } else if (thing instanceof Trace<?> trace) {
      return TraceFilms.forStrip(trace).strip();
    } else if (thing instanceof Step<?> step) {
      return Drawing.of(List.of(TraceFilms.frame(step)));
    } else if (thing instanceof Turn turn) {
      return drawing(turn.after()).withTitle(turn.toString().lines().findFirst().orElseThrow());
    } else if (thing instanceof Table table) {
      return TableView.of(table);
    } else if (thing instanceof Column<?> column) {
      return TableView.of(Table.create("", column));
    } else if (thing instanceof Chart chart) {
      return chart.drawing();
    } else if (thing instanceof Verdict verdict) {
      return verdict.report().card(Look.PLAIN);
    } else if (thing instanceof List<?> boards && !LabelledArray.takes(boards)) {
      return Film.strip(frames(boards, Look.COURSE));
    }
    return Drawing.of(scene(thing, Look.COURSE));
  }

  static Drawing drawingOrText(Object thing) {
    if (thing instanceof CharSequence || thing instanceof Number || thing instanceof Boolean) {
      String style = "font-size:16px;margin:4px 0;white-space:pre-wrap";
      return new Drawing(Html.block(style, Html.escape(thing.toString())), thing.toString());
    }
    return drawing(thing);
  }

  static Picture plain(Object thing, Look look) {
    if (thing instanceof Picture picture && picture.inLook != null) {
      return new Picture(picture.inLook.apply(look), picture.inLook);
    } else if (thing instanceof Verdict verdict) {
      return new Picture(verdict.report().card(look));
    } else if (LabelledArray.takes(thing)) {
      return new Picture(Drawing.of(ArrayScenes.ofArray(thing, look)));
    } else if (thing instanceof List<?> boards) {
      return new Picture(Film.strip(frames(boards, look)));
    }
    throw Require.refusal(
        "Cannot draw %s plainly. Expected an array or a list, of one or two dimensions, a list of"
            + " boards, a player, a game to play or a verdict.",
        Words.kind(thing));
  }

  /** Returns a frame for each board of a list. One that has been drawn keeps its title. */
  static List<Frame> frames(List<?> boards, Look look) {
    Require.between("a number of boards", boards.size(), 1, Integer.MAX_VALUE);
    if (boards.size() > 1
        && boards.get(0) instanceof Object[]
        && boards.stream().distinct().count() == 1) {
      throw new IllegalArgumentException(
          "This list holds one array many times, so every picture would be its last state. Add a"
              + " copy each time, with a new array for every row.");
    }
    List<Frame> frames = new ArrayList<>();
    for (Object board : boards) {
      frames.add(new Frame(drawn(board).map(Frame::caption).orElse(""), scene(board, look), 1));
    }
    return frames;
  }

  /** Returns the frame of a board that has been drawn already. */
  private static Optional<Frame> drawn(@Nullable Object thing) {
    List<Frame> frames = thing instanceof Picture picture ? picture.drawing().frames() : List.of();
    return frames.size() == 1 ? Optional.of(frames.get(0)) : Optional.empty();
  }

  /** Returns those frames under captions of their own. */
  static List<Frame> captioned(List<Frame> frames, List<String> captions) {
    String name = "a caption for each board, so a number of captions";
    Require.between(name, captions.size(), frames.size(), frames.size());
    return IntStream.range(0, frames.size())
        .mapToObj(i -> new Frame(captions.get(i), frames.get(i).scene(), 1))
        .toList();
  }

  static Scene scene(@Nullable Object thing, Look look) {
    return drawn(thing).map(frame -> frame.scene().copy()).orElseGet(() -> Scenes.of(thing, look));
  }
}
