package blockfall.internal.kernel;

import blockfall.internal.Words;
import blockfall.internal.report.Part;
import blockfall.internal.report.Report;
import blockfall.internal.search.Outcome;
import java.util.List;

/** Says why a check would not be about the code on the page. */
final class StaleReport {
  private StaleReport() {}

  /** Returns a report with no verdict on the code. */
  static Report of(StaleCode stale) {
    StaleCode.Declaration used = stale.used();
    StaleCode.Declaration newer = stale.newer();
    String why =
        switch (stale.cause()) {
          case CELL_FAILED ->
              Words.format(
                  "The last cell with %s in it stopped with an error, so Java still has the older"
                      + " version. Fix that error, run the cell, and then run this one.",
                  used.name());
          case OTHER_PARAMETERS ->
              Words.format(
                  "The check calls %s(%s), but your newest version is %1$s(%s). Give it the"
                      + " parameters that the exercise asks for, in that order, and run its cell"
                      + " again.",
                  used.name(), used.parameters(), newer.parameters());
          case OTHER_NAME ->
              Words.format(
                  "The check calls %s, but your newest method is called %s. If that is a slip, mend"
                      + " the name. Then run the cell with %1$s again.",
                  used.name(), newer.name());
          case REMOVED ->
              Words.format(
                  "The check needs %s, but the cell that held it has been run again without it."
                      + " Put it back under that name, and run its cell.",
                  used.name());
        };
    return new Report(
        Outcome.NOT_RUN,
        "Not checked: " + used.name() + " is not the version on the page",
        List.of(new Part.Text(why)));
  }
}
