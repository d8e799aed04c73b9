package blockfall.internal.record;

import java.util.List;

/**
 * One line that has just run, or the part of it before or after a call. Steps share the contents of
 * the arrays that have not changed between them.
 *
 * @param detail the value returned or the exception thrown, as text
 */
public record LineStep(
    SourceLine line,
    String method,
    int depth,
    Event event,
    String detail,
    List<Variable> variables,
    List<Access> accesses) {

  /** The name under which a returned array is listed. */
  public static final String RESULT = "returned";

  /** How a step began or ended. */
  public enum Event {
    ENTERS,
    RUNS,
    RETURNS,
    THROWS,
    IS_CUT_OFF,
    /** Stands for lines that are left out of a long run, and holds what they left behind. */
    SKIPS
  }

  /**
   * A name and its value.
   *
   * @param owner the method that it belongs to, or empty for a static or global one
   * @param inReach false for a variable of a method that is waiting for this one
   */
  public record Variable(String owner, String name, String text, Contents array, boolean inReach) {
    /** Returns the boards that it holds, which may be none. */
    public List<ArrayView> arrays() {
      return ArrayView.of(name, array);
    }
  }

  /**
   * A read or write of some cells of one array.
   *
   * @param pointer the variable that the index was made from, or empty
   */
  public record Access(Contents array, int index, int count, boolean write, String pointer) {}

  /** Returns the boards that the variables hold, in their order. */
  public List<ArrayView> arrays() {
    return variables.stream().flatMap(variable -> variable.arrays().stream()).toList();
  }

  LineStep with(List<Variable> others) {
    return new LineStep(line, method, depth, event, detail, others, accesses);
  }

  LineStep skipped() {
    return new LineStep(line, method, depth, Event.SKIPS, "", variables, List.of());
  }
}
