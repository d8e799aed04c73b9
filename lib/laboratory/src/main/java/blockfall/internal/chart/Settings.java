package blockfall.internal.chart;

import blockfall.internal.statistics.Variable;
import org.jspecify.annotations.Nullable;

/** What has been asked of a chart beyond its columns. It serves one plot, which fits the scales. */
public final class Settings {
  public String title = "";
  public String caption = "";
  public final Scale x = new Scale();
  public final Scale y = new Scale();
  public @Nullable Double binWidth;
  public @Nullable Variable panels;
}
