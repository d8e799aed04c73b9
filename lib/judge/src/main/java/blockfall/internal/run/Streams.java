package blockfall.internal.run;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.File;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.RandomAccessFile;
import java.nio.file.Path;
import java.time.Duration;
import java.util.regex.Pattern;

/** A run's input and output, as files in its own folder, so that no pipe can fill up and block. */
record Streams(Path folder) {
  /** How a process ended, and what it wrote. */
  record Ended(
      int exitCode, ProcessTree.Limit passed, String output, String errors, Duration used) {
    boolean succeeded() {
      return exitCode == 0 && passed == ProcessTree.Limit.NONE;
    }
  }

  static final String OUT = ".out";

  private static final int END_OF_OUTPUT = 1 << 20;

  /** What Java itself prints about options in the environment. */
  private static final Pattern JAVA_NOTICE =
      Pattern.compile("(?m)^(NOTE: )?Picked up \\w*JAVA\\w*_OPTIONS: .*\\R");

  File in() {
    return folder.resolve(".in").toFile();
  }

  File out() {
    return folder.resolve(OUT).toFile();
  }

  File err() {
    return folder.resolve(".err").toFile();
  }

  void give(String input) throws IOException {
    try (OutputStream file = new FileOutputStream(in())) {
      file.write(input.getBytes(UTF_8));
    }
  }

  long printed() {
    return out().length() + err().length();
  }

  Ended ended(int exitCode, ProcessTree.Watched watched) throws IOException {
    boolean whole = watched.passed() == ProcessTree.Limit.NONE;
    return new Ended(
        exitCode,
        watched.passed(),
        end(out(), whole ? ProcessTree.MOST_OUTPUT : END_OF_OUTPUT),
        JAVA_NOTICE.matcher(end(err(), END_OF_OUTPUT)).replaceAll(""),
        watched.used());
  }

  /** Returns the end of a file, or nothing if it is not there. */
  static String end(File file, int most) throws IOException {
    if (!file.isFile() || file.length() == 0) {
      return "";
    }
    try (RandomAccessFile bytes = new RandomAccessFile(file, "r")) {
      long length = bytes.length();
      byte[] end = new byte[(int) Math.min(length, most)];
      bytes.seek(length - end.length);
      bytes.readFully(end);
      return new String(end, UTF_8);
    }
  }
}
