package blockfall.internal.run;

import java.util.Optional;

/** What the operating system means by the exit code of a process that it has ended. */
public final class ExitCodes {
  private ExitCodes() {}

  /** Returns a few words for a code that has a fixed meaning. The long ones are Windows's. */
  public static Optional<String> meaning(int code) {
    return Optional.ofNullable(
        switch (code) {
          case 134, 0xC0000409 -> "aborted";
          case 136, 0xC0000094, 0xC0000095 -> "arithmetic error, such as a division by 0";
          case 139 ->
              "segmentation fault: an index off the board, or a stack that is too small for a large"
                  + " local array or a deep recursion";
          case 0xC0000005 -> "access violation: often an index off the board";
          case 0xC0000374 -> "damaged heap: often a write off the board";
          case 0xC00000FD -> "stack overflow: a large local array, or a deep recursion";
          case 0xC0000135 -> "a DLL is missing: put the compiler's bin folder on the PATH";
          default -> null;
        });
  }
}
