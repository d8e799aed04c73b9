package blockfall.internal.draw;

import static java.util.stream.Collectors.joining;

import blockfall.internal.Words;
import blockfall.internal.draw.Shot.Panel;
import blockfall.internal.draw.Shot.Sprite;
import java.util.Collection;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Function;

/**
 * Writes shots as the data that player.js reads, and film.d.ts describes. Shots share most of what
 * they show, so each text and each sprite is stored once, and tiles only when they change.
 */
final class PlayerData {
  private record Spot(int x, int y) {}

  private final Map<String, Integer> texts = new LinkedHashMap<>(Map.of("", 0));
  private final Map<Sprite, Integer> sprites = new LinkedHashMap<>();
  private final Map<List<String>, Integer> listings = new LinkedHashMap<>();
  private final Map<Integer, List<List<Sprite>>> lastTiles = new HashMap<>();

  private PlayerData() {}

  static String of(List<Shot> shots, int first) {
    PlayerData data = new PlayerData();
    String steps = list(shots, data::step);
    String sprites =
        list(
            data.sprites.keySet(),
            sprite -> list(List.of(data.text(sprite.svg()), sprite.x(), sprite.y()), n -> n));
    int width =
        shots.stream()
            .mapToInt(shot -> shot.panels().stream().mapToInt(Panel::width).sum())
            .max()
            .orElse(0);
    String texts = list(data.texts.keySet(), PlayerData::quote);
    String listings = list(data.listings.keySet(), lines -> list(lines, PlayerData::quote));
    return Words.format(
        "{first:%d,width:%d,texts:%s,sprites:%s,listings:%s,steps:%s}",
        first, width, texts, sprites, listings, steps);
  }

  private String step(Shot shot) {
    return list(
        List.of(
            list(shot.caption(), this::text),
            text(shot.status()),
            list(shot.panels(), this::panel),
            listings.computeIfAbsent(shot.code(), unused -> listings.size()),
            shot.line(),
            list(shot.variables(), this::text),
            shot.depth(),
            list(shot.changed(), this::text)),
        part -> part);
  }

  private String panel(Panel panel) {
    return list(
        List.of(
            panel.key(),
            text(panel.backdrop()),
            text(panel.alt()),
            list(changedTiles(panel), this::sprite),
            list(panel.marks(), this::sprite)),
        part -> part);
  }

  /** A tile that has gone is stored as an empty sprite in its place. */
  private List<Sprite> changedTiles(Panel panel) {
    List<List<Sprite>> rows = panel.tiles();
    List<List<Sprite>> old =
        Objects.requireNonNullElse(lastTiles.put(panel.key(), rows), List.of());
    Map<Spot, Sprite> changes = new LinkedHashMap<>();
    for (int row = 0; row < Math.max(old.size(), rows.size()); row++) {
      List<Sprite> before = row < old.size() ? old.get(row) : List.of();
      List<Sprite> after = row < rows.size() ? rows.get(row) : List.of();
      if (!before.equals(after)) {
        before.stream()
            .filter(tile -> !after.contains(tile))
            .forEach(
                tile ->
                    changes.put(new Spot(tile.x(), tile.y()), new Sprite("", tile.x(), tile.y())));
        after.stream()
            .filter(tile -> !before.contains(tile))
            .forEach(tile -> changes.put(new Spot(tile.x(), tile.y()), tile));
      }
    }
    return List.copyOf(changes.values());
  }

  private int text(String text) {
    return texts.computeIfAbsent(text, unused -> texts.size());
  }

  private int sprite(Sprite sprite) {
    return sprites.computeIfAbsent(sprite, unused -> sprites.size());
  }

  private static <T> String list(Collection<T> items, Function<T, Object> write) {
    return items.stream().map(write).map(String::valueOf).collect(joining(",", "[", "]"));
  }

  /** Writes a JavaScript string that cannot end the script element that it stands in. */
  private static String quote(String text) {
    StringBuilder quoted = new StringBuilder("\"");
    for (int i = 0; i < text.length(); i++) {
      char c = text.charAt(i);
      boolean risky = c < ' ' || c == '"' || c == '\\' || Character.isSurrogate(c);
      if (risky
          || text.startsWith("<!", i)
          || text.regionMatches(true, i, "</s", 0, 3)
          || text.regionMatches(true, i, "<s", 0, 2)) {
        quoted.append(Words.format("\\u%04x", (int) c));
      } else {
        quoted.append(c);
      }
    }
    return quoted.append('"').toString();
  }
}
