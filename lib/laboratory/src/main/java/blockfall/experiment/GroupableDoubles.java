package blockfall.experiment;

import it.unimi.dsi.fastutil.doubles.DoubleArrayList;
import java.util.Arrays;
import tech.tablesaw.api.CategoricalColumn;
import tech.tablesaw.api.DoubleColumn;

/** A DoubleColumn that {@code summarize(...).by(name)} accepts, as do its table's copies. */
final class GroupableDoubles extends DoubleColumn implements CategoricalColumn<Double> {
  /** Makes a column of missing values. */
  GroupableDoubles(String name, int rows) {
    this(name, new double[rows]);
    Arrays.fill(data.elements(), Double.NaN);
  }

  GroupableDoubles(String name, double[] values) {
    super(name, DoubleArrayList.wrap(values));
  }

  @Override
  public DoubleColumn createCol(String name) {
    return new GroupableDoubles(name, 0);
  }

  @Override
  public DoubleColumn createCol(String name, int rows) {
    return new GroupableDoubles(name, rows);
  }

  @Override
  public DoubleColumn copy() {
    DoubleColumn copy = new GroupableDoubles(name(), asDoubleArray());
    copy.setPrintFormatter(getPrintFormatter());
    return copy;
  }
}
