package blockfall.internal.run;

import java.io.File;
import java.io.FileInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Objects;

/** Ends a process together with all that it has started. */
final class ProcessTrees {
  /** The environment variable by which the processes of one run are known. */
  static final String TAG = "BLOCKFALL_RUN";

  private ProcessTrees() {}

  static void end(Process process) {
    if (process.isAlive()) {
      List<ProcessHandle> descendants = process.descendants().toList();
      process.destroyForcibly();
      descendants.forEach(ProcessHandle::destroyForcibly);
    }
  }

  /**
   * Ends children that have outlived their parent, and so are nobody's descendants. On Linux they
   * can be known by the random tag that they inherited in their environment.
   */
  static void endTagged(String tag, long abovePid) {
    for (String name : Objects.requireNonNullElse(new File("/proc").list(), new String[0])) {
      if (Character.isDigit(name.charAt(0)) && Long.parseLong(name) > abovePid) {
        try (InputStream environment = new FileInputStream("/proc/" + name + "/environ")) {
          if (new String(environment.readAllBytes(), StandardCharsets.ISO_8859_1)
              .contains(TAG + "=" + tag)) {
            ProcessHandle.of(Long.parseLong(name)).ifPresent(ProcessHandle::destroyForcibly);
          }
        } catch (IOException notOurs) {
          // it has ended, or belongs to another user
        }
      }
    }
  }
}
