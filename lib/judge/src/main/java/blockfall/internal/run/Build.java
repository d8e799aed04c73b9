package blockfall.internal.run;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;

/** A compiled solution: the command that runs it, and the ways to look inside it. */
interface Build {
  /** The command that starts a {@link Server}, and the words that make it run this solution. */
  record Served(List<String> server, List<String> job) {}

  /** Returns the command. */
  List<String> command();

  /** Returns the name that error output has for the source. */
  String copyName();

  /** Returns the memory that its processes may use together. */
  default int megabytes() {
    return Program.MEGABYTES;
  }

  /** Returns the quick way to run it, if the language has one. */
  default Optional<Served> served() {
    return Optional.empty();
  }

  /** Returns a command that also writes a {@code RecordingFile}, if the language has one. */
  default Optional<List<String>> recordingTo(Path file) throws IOException {
    return Optional.empty();
  }

  /** Returns a command that reports an index off an array, if the compiler can make one. */
  default Optional<List<String>> sanitized() throws IOException {
    return Optional.empty();
  }

  /** A command, and nothing more. */
  record Plain(List<String> command, String copyName) implements Build {}
}
