package blockfall.internal.chart;

import java.awt.Color;
import java.util.ArrayList;
import java.util.List;

/** Colours that stand for the values of an axis, from pale to dark. */
record Shades(Axis axis, Color pale, Color dark) {
  Color of(double value) {
    double share = axis.fraction(value);
    return new Color(
        mix(pale.getRed(), dark.getRed(), share),
        mix(pale.getGreen(), dark.getGreen(), share),
        mix(pale.getBlue(), dark.getBlue(), share));
  }

  Legend legend(String heading) {
    List<Legend.Key> keys = new ArrayList<>();
    List<List<Axis.Tick>> choices = axis.choices();
    for (Axis.Tick tick :
        choices.stream().filter(ticks -> ticks.size() <= 8).findFirst().orElse(choices.get(0))) {
      keys.add(
          0,
          new Legend.Key(
              tick.label(),
              (marks, at) ->
                  marks.box(
                      Marks.at(at.getX() - 12, at.getY() - 11),
                      Marks.at(at.getX() + 12, at.getY() + 11),
                      of(tick.value()))));
    }
    return new Legend(heading, keys);
  }

  private static int mix(int from, int to, double share) {
    return (int) Math.round(from + share * (to - from));
  }
}
