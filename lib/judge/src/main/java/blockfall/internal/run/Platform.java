package blockfall.internal.run;

import java.io.FileInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** What differs between operating systems. Linux tells more about a process than the others do. */
final class Platform {
  static final boolean IS_WINDOWS = System.getProperty("os.name", "").startsWith("Windows");
  static final boolean IS_MAC = System.getProperty("os.name", "").startsWith("Mac");

  private Platform() {}

  /** Returns the memory that a process has filled, or 0 where that cannot be known. */
  static long kilobytes(long pid) {
    Matcher size = Pattern.compile("RssAnon:\\s*(\\d+)").matcher(read("/proc/" + pid + "/status"));
    return size.find() ? Long.parseLong(size.group(1)) : 0;
  }

  /** Returns how long others have kept a process waiting, or 0 where that cannot be known. */
  static long nanosWaitingForACore(long pid) {
    String tasks = "/proc/" + pid + "/task/";
    return Disk.names(tasks).stream()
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
