package blockfall.internal.chart;

import blockfall.internal.chart.Axis.Tick;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/**
 * The labels of one axis, chosen and fitted so that none touches another. In turn it tries smaller
 * type, fewer ticks, and a longer axis with the labels set across it.
 *
 * @param length of the axis, which may be more than was offered
 * @param across whether the words run across the axis, as they do beside an upright one
 */
record Ruler(List<Tick> ticks, List<Text> texts, double length, boolean across) {
  private static final int SIZE = 16;

  /** Labels a level axis. */
  static Ruler level(Axis axis, double length, Fonts fonts) {
    for (List<Tick> ticks : axis.choices()) {
      double room = spacing(axis, ticks) * length - (axis.named() ? 7 : 24);
      for (int size : axis.named() ? List.of(SIZE, 14) : List.of(SIZE)) {
        List<Text> texts =
            ticks.stream().map(tick -> Text.of(fonts, size, tick.label()).wrapped(room)).toList();
        if (texts.stream().allMatch(text -> text.width() <= room && text.lines().size() <= 3)) {
          return new Ruler(ticks, texts, length, false);
        }
      }
    }
    return upright(axis, length, fonts);
  }

  /** Labels an upright axis. */
  static Ruler upright(Axis axis, double length, Fonts fonts) {
    Optional<List<Tick>> roomy =
        axis.choices().stream()
            .filter(ticks -> spacing(axis, ticks) * length >= (axis.named() ? 20 : 32))
            .findFirst();
    List<Tick> ticks = roomy.orElse(axis.choices().get(axis.choices().size() - 1));
    List<Text> texts =
        fitAll(ticks.stream().map(Tick::label).toList(), fonts, 290, ticks.size() <= 20 ? 3 : 1);
    double needed =
        texts.stream()
            .mapToDouble(text -> text.height() + (text.lines().size() > 1 ? 8 : 0))
            .max()
            .orElse(0);
    return new Ruler(ticks, texts, Math.max(length, needed / spacing(axis, ticks)), true);
  }

  /** Fits names that must be told apart. If shortening makes two alike, all get a number. */
  static List<Text> fitAll(List<String> names, Fonts fonts, double room, int mostLines) {
    List<Text> texts =
        names.stream().map(name -> Text.of(fonts, SIZE, name).fitted(room, mostLines)).toList();
    return texts.stream().map(Text::lines).distinct().count() == names.size()
        ? texts
        : IntStream.range(0, names.size())
            .mapToObj(i -> Text.of(fonts, SIZE, "(" + (i + 1) + ") " + names.get(i)))
            .map(text -> text.fitted(room, mostLines))
            .toList();
  }

  /** Returns how far the labels reach from the axis. */
  double depth() {
    return texts.stream()
        .mapToDouble(text -> across ? text.width() : text.height())
        .max()
        .orElse(0);
  }

  /** Returns how far a label sticks out beyond the start (0) or the end (1) of the axis. */
  double overhang(Axis axis, int end) {
    return IntStream.range(0, ticks.size())
        .mapToDouble(
            i ->
                (across ? texts.get(i).height() : texts.get(i).width()) / 2
                    - Math.abs(end - axis.fraction(ticks.get(i).value())) * length)
        .reduce(0, Math::max);
  }

  /** Returns the least distance between ticks, as a share of the axis. */
  private static double spacing(Axis axis, List<Tick> ticks) {
    return IntStream.range(1, ticks.size())
        .mapToDouble(
            i ->
                Math.abs(
                    axis.fraction(ticks.get(i).value()) - axis.fraction(ticks.get(i - 1).value())))
        .min()
        .orElse(1);
  }
}
