package blockfall.internal.chart;

import static java.util.Objects.requireNonNull;

import blockfall.internal.statistics.Variable;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** What has been asked of a chart beyond its columns. */
public final class Settings {
  /** A dashed line across the chart. */
  public record Reference(double value, String label) {}

  /** What has been asked of one axis. */
  public static final class Side {
    public @Nullable String label;
    public boolean log;
    public double low = Double.NEGATIVE_INFINITY;
    public double high = Double.POSITIVE_INFINITY;
    public final List<Reference> references = new ArrayList<>();

    public void limit(double from, double to) {
      if (!(-1e150 <= from && from < to && to <= 1e150)) {
        throw new IllegalArgumentException(
            "Expected a lower limit and then a higher one, but got " + from + " and " + to + ".");
      }
      low = from;
      high = to;
    }

    public void refer(double value, String text) {
      if (!(Math.abs(value) <= 1e150)) {
        throw new IllegalArgumentException("Expected a place for the line, but got " + value + ".");
      }
      references.add(new Reference(value, requireNonNull(text, "label")));
    }

    boolean isLimited() {
      return Double.isFinite(low);
    }

    boolean shows(double value) {
      return low <= value && value <= high;
    }
  }

  public String title = "";
  public String caption = "";
  public final Side x = new Side();
  public final Side y = new Side();
  public @Nullable Double binWidth;
  public @Nullable Variable panels;
}
