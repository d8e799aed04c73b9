package blockfall.internal.run;

import java.util.Optional;

/** What the operating system means by the exit code of a process that it has ended. */
public final class ExitCodes {
  private ExitCodes() {}

  /** Returns a few words for a code that has a fixed meaning. */
  public static Optional<String> meaning(int code) {
    return Optional.ofNullable(
        switch (code) {
          case 134 -> "aborted";
          case 136 -> "arithmetic error";
          case 139 -> "segmentation fault: often an index off the board";
          default -> null;
        });
  }
}
