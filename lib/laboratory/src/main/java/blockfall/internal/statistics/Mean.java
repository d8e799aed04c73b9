package blockfall.internal.statistics;

import java.util.Arrays;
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

  private long clusters; // 0 if all the values are independent
  private double variance; // of the mean, if there are clusters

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

  /** Makes the interval cluster-robust: only the clusters are taken to be independent. */
  Mean inClusters(double[] excess) {
    if (excess.length < count) {
      clusters = excess.length;
      variance = Arrays.stream(excess).map(x -> x / (double) count).map(x -> x * x).sum();
      variance *= (double) clusters / (double) (clusters - 1);
    }
    return this;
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
    if (count < 2 || clusters == 1) {
      return Double.NaN;
    } else if (share) {
      return Z * Math.sqrt(worth() * value() * (1 - value()) + Z * Z / 4) / (worth() + Z * Z);
    }
    return clusters == 0
        ? FACTORS.computeIfAbsent(count, Mean::factor) * deviation() / Math.sqrt((double) count)
        : FACTORS.computeIfAbsent(clusters, Mean::factor) * Math.sqrt(variance);
  }

  public double low() {
    return share && sum == 0 && margin() > 0 ? 0 : middle() - margin();
  }

  public double high() {
    return share && value() == 1 && margin() > 0 ? 1 : middle() + margin();
  }

  public double min() {
    return count == 0 ? Double.NaN : min;
  }

  public double max() {
    return count == 0 ? Double.NaN : max;
  }

  private double middle() {
    return share ? (worth() * value() + Z * Z / 2) / (worth() + Z * Z) : value();
  }

  /** Returns how many independent values would give a share as exactly. */
  private double worth() {
    if (clusters == 0) {
      return (double) count;
    }
    return variance > 0
        ? Math.min((double) count, value() * (1 - value()) / variance)
        : (double) clusters;
  }

  private static double factor(long count) {
    return new TDistribution(null, (double) Math.min(count - 1, 10_000_000))
        .inverseCumulativeProbability(0.975);
  }
}
