package blockfall.internal.record;

import java.util.Optional;

/** Finds the source of compiled code. */
@FunctionalInterface
public interface SourceMap {
  /** Returns the line as it was typed, if the class is a learner's. */
  Optional<SourceLine> find(String className, int line);
}
