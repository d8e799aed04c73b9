package blockfall.internal.statistics;

import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import org.apache.commons.math3.distribution.TDistribution;

/**
 * A running mean with its 95% confidence interval, in constant memory. The interval is Student's,
 * but that of a share is Wilson's, which stays within 0 to 1 and does not vanish when all agree.
 */
public final class Mean {
  private static final double Z = 1.959963984540054;

  /** Student's factor is slow to find, and a chart may ask for one at each of a million points. */
  private static final Map<Long, Double> FACTORS = new ConcurrentHashMap<>();

  private boolean share;
  private long count;
  private double origin; // sums are taken from the first value, which keeps them accurate
  private double sum;
  private double squares;
  private double min = Double.POSITIVE_INFINITY;
  private double max = Double.NEGATIVE_INFINITY;

  /** Returns the mean of some ones among zeros. */
  public static Mean ofShare(long ones, long count) {
    Mean mean = new Mean();
    mean.share = true;
    mean.count = count;
    mean.sum = (double) ones;
    mean.squares = (double) ones;
    mean.min = ones == count ? 1 : 0;
    mean.max = ones > 0 ? 1 : 0;
    return mean;
  }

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

  public boolean isShare() {
    return share;
  }

  public long count() {
    return count;
  }

  public double value() {
    return origin + sum / (double) count;
  }

  /** Returns the sample standard deviation, which is NaN for one value. */
  public double deviation() {
    return Math.sqrt(Math.max(0, squares - sum * sum / (double) count) / (double) (count - 1));
  }

  /** Returns half the width of the interval, which is NaN for one value. */
  public double margin() {
    double n = (double) count;
    if (count < 2) {
      return Double.NaN;
    } else if (share) {
      return Z * Math.sqrt(sum * (n - sum) / n + Z * Z / 4) / (n + Z * Z);
    }
    return FACTORS.computeIfAbsent(count, Mean::factor) * deviation() / Math.sqrt(n);
  }

  public double low() {
    return share && sum == 0 && count > 1 ? 0 : middle() - margin();
  }

  public double high() {
    return share && value() == 1 && count > 1 ? 1 : middle() + margin();
  }

  public double min() {
    return count == 0 ? Double.NaN : min;
  }

  public double max() {
    return count == 0 ? Double.NaN : max;
  }

  private double middle() {
    return share ? (sum + Z * Z / 2) / ((double) count + Z * Z) : value();
  }

  private static double factor(long count) {
    return new TDistribution(null, (double) Math.min(count - 1, 10_000_000))
        .inverseCumulativeProbability(0.975);
  }
}
