package blockfall.internal.lessons;

/** A learner's void method of three arguments. */
@FunctionalInterface
public interface VoidMethod3<A, B, C> {
  /** Calls the method. */
  void accept(A first, B second, C third);
}
