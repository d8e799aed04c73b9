package blockfall.experiment;

import blockfall.internal.Require;
import java.util.function.Supplier;

/** Calls a user's function, so that a failure says in which game it came. */
final class OwnCode {
  private OwnCode() {}

  static <T> T call(String what, int game, Supplier<T> function) {
    Require.notInterrupted();
    try {
      return function.get();
    } catch (RuntimeException e) {
      Require.notInterrupted();
      if (e.getClass().getName().startsWith("jdk.jshell.")) {
        throw e; // the kernel turns this into the name that is not defined yet
      }
      // A notebook shows no causes, so this one's message and lines are taken over.
      IllegalStateException failure =
          new IllegalStateException("In game " + game + ", your " + what + " threw " + e, e);
      failure.setStackTrace(e.getStackTrace());
      throw failure;
    }
  }
}
