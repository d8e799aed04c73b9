package blockfall.internal.statistics;

import org.apache.commons.math3.distribution.TDistribution;

/** A running mean with its 95% confidence interval, in constant memory. */
public final class Mean {
  private long count;
  private double origin; // sums are taken from the first value, which keeps them accurate
  private double sum;
  private double squares;
  private double min = Double.POSITIVE_INFINITY;
  private double max = Double.NEGATIVE_INFINITY;

  /** Takes one more value. */
  public void add(double value) {
    if (count++ == 0) {
      origin = value;
    }
    sum += value - origin;
    squares += (value - origin) * (value - origin);
    if (value < min) {
      min = value;
    }
    if (value > max) {
      max = value;
    }
  }

  /** Returns the mean. */
  public double value() {
    return origin + sum / (double) count;
  }

  /** Returns the sample standard deviation, which is NaN for one value. */
  public double deviation() {
    return Math.sqrt(Math.max(0, squares - sum * sum / (double) count) / (double) (count - 1));
  }

  /** Returns half the width of Student's 95% interval, which is NaN for one value. */
  public double margin() {
    return count < 2
        ? Double.NaN
        : new TDistribution(null, (double) Math.min(count - 1, 10_000_000))
                .inverseCumulativeProbability(0.975)
            * deviation()
            / Math.sqrt((double) count);
  }

  /** Returns the smallest value. */
  public double min() {
    return min;
  }

  /** Returns the largest value. */
  public double max() {
    return max;
  }
}
