package blockfall.internal.draw;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;

import blockfall.internal.Words;
import blockfall.internal.draw.Shot.Panel;
import blockfall.internal.draw.Shot.Sprite;
import blockfall.internal.files.WholeFile;
import com.google.gson.Gson;
import com.google.gson.GsonBuilder;
import java.util.Collection;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;

/**
 * Shots to step through. The output is a still picture and player.js: where scripts may run, that
 * swaps the still for controls. film.d.ts describes its data. Shots share most of what they show,
 * so each text and each sprite is stored once, and tiles only when they change.
 */
public final class Player {
  private static final String SCRIPT = script(Player.class, "player.js");

  private static final Gson JSON = new GsonBuilder().disableHtmlEscaping().create();

  private final Map<String, Integer> texts = new LinkedHashMap<>(Map.of("", 0));
  private final Map<Sprite, Integer> sprites = new LinkedHashMap<>();
  private final Map<List<String>, Integer> listings = new LinkedHashMap<>();
  private final Map<Integer, List<List<Sprite>>> lastTiles = new HashMap<>();

  private Player() {}

  /** Returns a script that lies beside a class, after the helpers that scripts share. */
  public static String script(Class<?> beside, String name) {
    byte[] shared = WholeFile.resource(Player.class, "controls.js");
    return new String(shared, UTF_8) + new String(WholeFile.resource(beside, name), UTF_8);
  }

  /** Returns a player for a film. */
  public static Drawing of(Film film) {
    List<Frame> frames = film.frames();
    Frame last = frames.get(frames.size() - 1);
    Drawing still =
        Drawing.of(Stream.of(frames.get(0), last).distinct().map(Frame::inStrip).toList());
    String hint = "These are the first and last of " + Words.count(frames.size(), "picture") + ".";
    String captions =
        frames.stream().map(Frame::caption).filter(text -> !text.isEmpty()).collect(joining("\n"));
    String html = html(still.html(), hint, frames.stream().map(Frame::shot).toList(), 0);
    return new Drawing(html, (captions + "\n\n" + last.scene().text).strip()).withNote(film.note());
  }

  /** Returns a player for any shots, over a still and a sentence that says what the still is. */
  public static String html(String still, String about, List<Shot> shots, int first) {
    String words = Html.escape(about) + " Run this cell to step through them all.";
    String hint = Html.block("blockfall-hint", "font-size:16px", words);
    String data = new Player().data(shots, first);
    // The script knows its own still by this name, wherever a front end runs it.
    String name = "blockfall-film-" + Integer.toHexString(data.hashCode());
    String script =
        "<script>{const NAME = \"%s\", FILM = %s;\n%s}</script>".formatted(name, data, SCRIPT);
    return Html.block(
        "blockfall-player", "", Html.block("blockfall-still " + name, "", still + hint) + script);
  }

  private String data(List<Shot> shots, int first) {
    List<?> steps = shots.stream().map(this::step).toList();
    List<?> placed =
        sprites.keySet().stream().map(one -> List.of(text(one.svg()), one.x(), one.y())).toList();
    Map<String, Object> film =
        new TreeMap<>(Map.of("first", first, "steps", steps, "sprites", placed));
    film.putAll(Map.of("texts", texts.keySet(), "listings", listings.keySet()));
    film.put("width", shots.stream().mapToInt(Shot::width).max().orElse(0));
    return JSON.toJson(film).replaceAll("(?i)<(?=!|/?s)", "\\\\u003c"); // or the script would end
  }

  private List<?> step(Shot shot) {
    return List.of(
        numbers(texts, shot.caption()),
        text(shot.status()),
        shot.panels().stream().map(this::panel).toList(),
        number(listings, shot.code()),
        shot.line(),
        numbers(texts, shot.variables()),
        shot.depth(),
        numbers(texts, shot.changed()));
  }

  private List<?> panel(Panel panel) {
    return List.of(
        panel.key(),
        text(panel.backdrop()),
        text(panel.alt()),
        numbers(sprites, changedTiles(panel)),
        numbers(sprites, panel.marks()));
  }

  /** A tile that has gone is stored as a blank in its place. */
  private Collection<Sprite> changedTiles(Panel panel) {
    List<List<Sprite>> old = lastTiles.put(panel.key(), panel.tiles());
    Map<Sprite, Sprite> changes = new LinkedHashMap<>();
    for (int row = 0; row < panel.tiles().size(); row++) {
      List<Sprite> before = old == null ? List.of() : old.get(row);
      List<Sprite> after = panel.tiles().get(row);
      if (!before.equals(after)) {
        for (Sprite tile : Stream.concat(before.stream(), after.stream()).toList()) {
          if (before.contains(tile) != after.contains(tile)) {
            Sprite blank = new Sprite("", tile.x(), tile.y());
            changes.put(blank, after.contains(tile) ? tile : blank);
          }
        }
      }
    }
    return changes.values();
  }

  private int text(String text) {
    return number(texts, text);
  }

  private static <T> int number(Map<T, Integer> table, T item) {
    return table.computeIfAbsent(item, unused -> table.size());
  }

  private static <T> List<Integer> numbers(Map<T, Integer> table, Collection<T> items) {
    return items.stream().map(item -> number(table, item)).toList();
  }
}
