package blockfall.internal.record;

import java.util.List;
import java.util.Map;

/**
 * One line that has just run, or the part of it before or after a call.
 *
 * @param detail the value returned or the exception thrown, as text
 * @param changed the arrays that are new or different since the step before, by id
 */
public record LineStep(
    SourceLine line,
    String method,
    int depth,
    Event event,
    String detail,
    List<Variable> variables,
    Map<Integer, Contents> changed,
    List<Access> accesses) {

  /** The name under which a returned array is listed. */
  public static final String RESULT = "returned";

  /** Returns this step with other variables and changes. */
  LineStep with(List<Variable> others, Map<Integer, Contents> changes) {
    return new LineStep(line, method, depth, event, detail, others, changes, accesses);
  }

  /** How a step began or ended. */
  public enum Event {
    ENTERS,
    RUNS,
    RETURNS,
    THROWS,
    IS_CUT_OFF,
    /** Stands for lines that are left out of a long run, and holds what they changed. */
    SKIPS
  }

  /**
   * A name and its value.
   *
   * @param owner the method that it belongs to, or empty for a static or global one
   * @param array the id of the array or list that it holds, or 0
   * @param inReach false for a variable of a method that is waiting for this one
   */
  public record Variable(String owner, String name, String text, int array, boolean inReach) {}

  /**
   * A read or write of some cells of one array.
   *
   * @param pointer the variable that the index was made from, or empty
   */
  public record Access(int array, int index, int count, boolean write, String pointer) {}
}
