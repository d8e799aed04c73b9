package blockfall.internal.run;

/**
 * What someone's code did with one input.
 *
 * @param answer what it gave as its answer, as text: a program's output, or a method's value
 * @param printed what it printed besides
 */
public record Run(Ending ending, String answer, String printed) {
  /** Tells whether the code is still running and cannot be stopped, so must not be tried again. */
  public boolean isStuck() {
    return ending instanceof Ending.TimedOut timeOut && timeOut.fate() == Ending.Fate.STILL_RUNNING;
  }
}
