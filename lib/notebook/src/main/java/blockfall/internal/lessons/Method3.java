package blockfall.internal.lessons;

/** A learner's method of three arguments. */
@FunctionalInterface
public interface Method3<A, B, C, R> {
  /** Calls the method. */
  R apply(A first, B second, C third);
}
