package blockfall.internal.run;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.File;
import java.time.Duration;
import java.util.regex.Pattern;

/** A run's input and output, as files in its own folder, so that no pipe can fill up and block. */
record Streams(File in, File out, File err) {
  static final int MOST_OUTPUT = 16 << 20;
  private static final int END_OF_OUTPUT = 1 << 20;

  /** What Java itself prints about options in the environment. */
  private static final Pattern JAVA_NOTICE =
      Pattern.compile("(?m)^(NOTE: )?Picked up \\w*JAVA\\w*_OPTIONS: .*\\R");

  Streams(File folder) {
    this(new File(folder, ".in"), new File(folder, ".out"), new File(folder, ".err"));
  }

  void give(String input) {
    Disk.write(in.toPath(), input.getBytes(UTF_8));
  }

  boolean isFlooded() {
    return out.length() + err.length() > MOST_OUTPUT;
  }

  Run read(Ending ending, Duration took) {
    String output =
        Disk.end(out, ending.equals(new Ending.Exited(0)) ? MOST_OUTPUT : END_OF_OUTPUT);
    String errors = JAVA_NOTICE.matcher(Disk.end(err, END_OF_OUTPUT)).replaceAll("");
    return new Run(ending, output, "", errors, took);
  }
}
