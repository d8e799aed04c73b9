package blockfall.internal.run;

import java.io.File;
import java.io.FileInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** What differs between operating systems. Linux tells more about a process than the others do. */
final class Platform {
  static final boolean IS_WINDOWS = System.getProperty("os.name", "").startsWith("Windows");
  static final boolean IS_MAC = System.getProperty("os.name", "").startsWith("Mac");

  private Platform() {}

  /** A judge allows a far larger stack than a desktop does. On Windows the linker sets it. */
  static List<String> largeStackOptions() {
    return IS_WINDOWS ? List.of("-Wl,--stack," + (256 << 20)) : List.of();
  }

  static List<String> withLargeStack(String program) {
    return IS_WINDOWS
        ? List.of(program)
        : List.of(
            "/bin/sh",
            "-c",
            "{ ulimit -s 262144 || ulimit -s \"$(ulimit -H -s)\"; } 2>/dev/null; exec \"$0\""
                + " \"$@\"",
            program);
  }

  /** Returns the memory that a process has filled, or 0 where that cannot be known. */
  static long kilobytes(long pid) {
    Matcher size = Pattern.compile("RssAnon:\\s*(\\d+)").matcher(read("/proc/" + pid + "/status"));
    return size.find() ? Long.parseLong(size.group(1)) : 0;
  }

  /**
   * Returns how long a process has been kept waiting by others, or 0 where that cannot be known.
   */
  static long nanosWaitingForACore(long pid) {
    String tasks = "/proc/" + pid + "/task/";
    return Stream.of(Objects.requireNonNullElse(new File(tasks).list(), new String[0]))
        .map(task -> read(tasks + task + "/schedstat").split(" ", -1))
        .mapToLong(fields -> fields.length < 2 ? 0 : Long.parseLong(fields[1]))
        .max()
        .orElse(0);
  }

  /** Returns a file under /proc, or nothing if its process has ended or is someone else's. */
  static String read(String path) {
    try (InputStream file = new FileInputStream(path)) {
      return new String(file.readAllBytes(), StandardCharsets.ISO_8859_1);
    } catch (IOException gone) {
      return "";
    }
  }
}
