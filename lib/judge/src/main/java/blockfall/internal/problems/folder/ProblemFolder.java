package blockfall.internal.problems.folder;

import blockfall.internal.Words;
import blockfall.internal.files.WholeFile;
import blockfall.internal.run.CannotRun;
import blockfall.internal.run.ProcessRunner;
import blockfall.internal.run.Source;
import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * The files of a problem.
 *
 * @param timeLimit what the problem allows for one input, if it says
 */
public record ProblemFolder(
    String name,
    Source reference,
    Source generator,
    List<Sample> samples,
    Optional<Duration> timeLimit) {
  /** An input and the answer that goes with it. */
  public record Sample(String name, String input, String answer) {}

  /** The numbers of the practice problems, whose folders are in the jar. */
  public static final List<String> PRACTICE = List.of("11559", "12100", "21609");

  private static final String LIMIT = "time-limit.txt";

  /** Tells whether a name is a practice problem's number, or a folder. */
  public static boolean exists(String name) {
    return PRACTICE.contains(name) || new File(name).isDirectory();
  }

  /** Reads a folder. People keep their own solutions in a folder named 11559, too. */
  public static ProblemFolder read(String name, ProcessRunner scratch) {
    try {
      Path folder = Path.of(name);
      boolean practice =
          PRACTICE.contains(name)
              && !(Files.isDirectory(folder) && !named(folder, "reference").isEmpty());
      folder = practice ? unpack(name, scratch.newFolder()) : folder;
      return new ProblemFolder(
          name,
          source(folder, "reference"),
          source(folder, "generator"),
          samples(folder),
          timeLimit(folder));
    } catch (IOException e) {
      throw new CannotRun(String.valueOf(WholeFile.failure("read", name, e).getMessage()));
    }
  }

  private static Source source(Path folder, String stem) throws IOException {
    List<Path> found = named(folder, stem);
    if (found.size() != 1) {
      throw new CannotRun(
          Words.format(
              "The problem is at fault: %s has %s. Expected one file called %s, such as %3$s.py or"
                  + " %3$s.java.",
              folder,
              found.isEmpty()
                  ? "no " + stem
                  : Words.list(found.stream().map(Path::getFileName).toList()),
              stem));
    }
    return Source.read(found.get(0).toString());
  }

  /** What a compiler or an editor leaves beside a source does not count. */
  private static List<Path> named(Path folder, String stem) throws IOException {
    return list(folder).stream()
        .filter(
            file ->
                String.valueOf(file.getFileName())
                    .matches("(?i)" + stem + "\\.(?!(class|exe|o|out|pyc|bak|md)$)[\\w+]+"))
        .toList();
  }

  private static List<Sample> samples(Path folder) throws IOException {
    Path samples = folder.resolve("samples");
    List<Sample> found = new ArrayList<>();
    for (Path file : Files.isDirectory(samples) ? list(samples) : List.<Path>of()) {
      String name = String.valueOf(file.getFileName());
      String stem = name.replaceFirst("\\.(in|out)$", "");
      Path twin = samples.resolve(stem + (name.endsWith(".in") ? ".out" : ".in"));
      if (!stem.equals(name) && !Files.exists(twin)) {
        throw new CannotRun(
            "The problem is at fault: " + file + " has no " + twin.getFileName() + " beside it.");
      } else if (name.endsWith(".in")) {
        found.add(new Sample(stem, Source.text(file.toString()), Source.text(twin.toString())));
      }
    }
    return found;
  }

  private static Optional<Duration> timeLimit(Path folder) {
    Path file = folder.resolve(LIMIT);
    if (!Files.exists(file)) {
      return Optional.empty();
    }
    String seconds = Source.text(file.toString()).strip();
    if (!seconds.matches("\\d{1,3}(\\.\\d+)?")) {
      throw new CannotRun(
          "The problem is at fault: "
              + file
              + " holds "
              + Words.quote(seconds)
              + ". Expected seconds, such as 1 or 0.5.");
    }
    return Optional.of(Duration.ofMillis(Math.round(1000 * Double.parseDouble(seconds))));
  }

  private static List<Path> list(Path folder) throws IOException {
    try (Stream<Path> files = Files.list(folder)) {
      return files
          .sorted(
              Comparator.comparingInt((Path file) -> file.toString().length())
                  .thenComparing(Comparator.naturalOrder()))
          .toList();
    }
  }

  private static Path unpack(String number, Path folder) throws IOException {
    Files.createDirectory(folder.resolve("samples"));
    Stream<String> samples =
        IntStream.rangeClosed(1, 9)
            .boxed()
            .flatMap(i -> Stream.of("samples/" + i + ".in", "samples/" + i + ".out"));
    for (String name :
        Stream.concat(Stream.of("reference.java", "generator.java", LIMIT), samples).toList()) {
      try (InputStream bytes =
          ProblemFolder.class.getResourceAsStream("/blockfall/problems/" + number + "/" + name)) {
        if (bytes != null) {
          Files.copy(bytes, folder.resolve(name));
        }
      }
    }
    return folder;
  }
}
