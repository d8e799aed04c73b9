package blockfall.internal.run;

import com.google.common.util.concurrent.Uninterruptibles;
import com.sun.jna.Function;
import com.sun.jna.Native;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.FutureTask;

/**
 * Linux's way for a program to give up rights, with no root and no set-up. It binds the calling
 * thread and all that the thread starts, so each process is started by a thread of its own.
 */
final class Landlock {
  private static final long CREATE_RULESET = 444;
  private static final long ADD_RULE = 445;
  private static final long RESTRICT_SELF = 446;
  private static final long NO_NEW_PRIVILEGES = 38;
  private static final int PATH_ONLY = 0x280000; // O_PATH | O_CLOEXEC

  private static final long READ = 0b1101; // execute, read a file, list a folder
  private static final long OF_A_FILE = 0b1100_0000_0000_0111;
  private static final long LISTEN = 1;
  private static final long OTHER_SOCKETS = 1;
  private static final long SIGNALS = 2;

  /** Devices, named pipes and links: the checker, which is not confined, might open them. */
  private static final long SPECIAL_FILES = 0b1_1100_0100_0000;

  /** How many rights over files each version of Landlock knows. */
  private static final int[] FILE_RIGHTS = {0, 13, 14, 15, 15, 16, 16, 16, 16, 17};

  private Landlock() {}

  static Process start(ProcessBuilder builder, Sandbox sandbox) throws IOException {
    int rules = rules(sandbox);
    FutureTask<Process> started =
        new FutureTask<>(
            () -> {
              call("prctl", NO_NEW_PRIVILEGES, 1L, 0L, 0L, 0L);
              call("syscall", RESTRICT_SELF, (long) rules, 0L);
              return builder.start();
            });
    new Thread(started).start();
    try {
      return Uninterruptibles.getUninterruptibly(started);
    } catch (ExecutionException e) {
      throw e.getCause() instanceof IOException cause ? cause : new IOException(e.getCause());
    } finally {
      call("close", rules);
    }
  }

  private static int rules(Sandbox sandbox) throws IOException {
    int version = call("syscall", CREATE_RULESET, 0L, 0L, 1L);
    boolean strict = sandbox.level() == Sandbox.Level.STRICT;
    long files = (1L << FILE_RIGHTS[Math.min(version, FILE_RIGHTS.length - 1)]) - 1;
    long network = !strict || version < 4 ? 0 : version < 10 ? 0b11 : 0b1111; // TCP, then UDP
    long scopes = version < 6 ? 0 : SIGNALS | (strict ? OTHER_SOCKETS : 0);
    int rules = call("syscall", CREATE_RULESET, new long[] {files, network, scopes}, 24L, 0L);
    allow(rules, sandbox.folder(), files & ~SPECIAL_FILES);
    allow(rules, Path.of("/dev/null"), files);
    for (Path path : strict ? sandbox.allReadable() : List.of(Path.of("/"))) {
      allow(rules, path, READ);
    }
    for (int port : network == 0 ? List.<Integer>of() : sandbox.ports()) {
      call("syscall", ADD_RULE, (long) rules, 2L, new long[] {LISTEN, port}, 0L);
    }
    return rules;
  }

  private static void allow(int rules, Path path, long rights) throws IOException {
    if (Files.exists(path)) {
      int file = call("open", path.toString(), PATH_ONLY);
      long[] rule = {Files.isDirectory(path) ? rights : rights & OF_A_FILE, file};
      call("syscall", ADD_RULE, (long) rules, 1L, rule, 0L);
      call("close", file);
    }
  }

  private static int call(String name, Object... arguments) throws IOException {
    int result = Function.getFunction("c", name).invokeInt(arguments);
    if (result < 0) {
      throw new IOException(
          "Landlock, which Linux has since 5.13, gave error " + Native.getLastError());
    }
    return result;
  }
}
