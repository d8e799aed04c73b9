package blockfall.internal.engine.states;

import java.util.LinkedHashMap;
import java.util.Map;
import java.util.function.Supplier;

/** Remembers the last few results of something slow. */
final class SmallCache<K, V> {
  private static final int MOST = 8;

  private final Map<K, V> results = new LinkedHashMap<>(MOST, 0.75f, /* accessOrder= */ true);

  synchronized V get(K key, Supplier<V> compute) {
    V result = results.computeIfAbsent(key, unused -> compute.get());
    if (results.size() > MOST) {
      results.remove(results.keySet().iterator().next());
    }
    return result;
  }
}
