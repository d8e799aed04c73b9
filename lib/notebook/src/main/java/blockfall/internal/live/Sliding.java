package blockfall.internal.live;

import blockfall.internal.Require;
import blockfall.internal.draw.Drawing;
import blockfall.internal.draw.TextLayout;
import java.time.Duration;
import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** A slider over some values, with a picture for the chosen one. */
public final class Sliding<T> implements Widget {
  private static final Duration PATIENCE = Duration.ofSeconds(15);

  private final String name;
  private final List<T> values;
  private final Function<T, Drawing> picture;
  private int at;
  private @Nullable Call shown;

  /** Starts at the first value. */
  public Sliding(String name, List<T> values, Function<T, Drawing> picture) {
    Require.between("a number of values", values.size(), 1, 100_000);
    this.name = name;
    this.values = List.copyOf(values);
    this.picture = picture;
  }

  @Override
  public View view() {
    T value = values.get(at);
    shown = shown == null ? Call.of(() -> picture.apply(value), PATIENCE) : shown;
    Drawing drawing = shown.value() instanceof Drawing drawn ? drawn : new Drawing("", "");
    View view = new View().picture("", drawing).message(shown.html());
    return view.slider(name + " = " + TextLayout.value(value), at, values.size() - 1, this::slide);
  }

  private void slide(int place) {
    at = place;
    shown = null;
  }
}
