package blockfall.internal.run;

import java.nio.file.Path;
import java.util.Collection;
import java.util.List;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Stream;

/**
 * A compiled solution. A command that its language does not have is empty.
 *
 * @param copyName the name that error output has for the source
 * @param server the command that starts a {@link Server}
 * @param job the words that make that server run this solution
 * @param recording gives a command that also writes a {@code RecordingFile}
 * @param sanitized gives a command that reports an index off an array
 */
record Build(
    List<String> command,
    String copyName,
    List<String> server,
    List<String> job,
    Function<Path, List<String>> recording,
    Supplier<List<String>> sanitized) {
  Build(List<String> command, String copyName, Supplier<List<String>> sanitized) {
    this(command, copyName, List.of(), List.of(), file -> List.of(), sanitized);
  }

  /** Puts a command together from words, paths and lists of them. */
  static List<String> words(Object... parts) {
    return Stream.of(parts)
        .flatMap(part -> part instanceof Collection<?> many ? many.stream() : Stream.of(part))
        .map(Object::toString)
        .toList();
  }
}
