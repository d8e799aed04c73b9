package blockfall.internal.problems.folder;

import static java.nio.charset.StandardCharsets.UTF_8;

import blockfall.internal.Words;
import blockfall.internal.files.WholeFile;
import blockfall.internal.run.CannotRun;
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
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.ConcurrentSkipListMap;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipInputStream;

/**
 * The files of a problem, by their paths in its folder. They come from the disk or from the jar. A
 * students' copy has only {@value #RECORDED}, which holds the same without the two programs, and
 * what those have printed.
 */
public record ProblemFolder(String name, Map<String, String> files) {
  /** The numbers of the practice problems, whose folders are in the jar. */
  public static final List<String> PRACTICE = List.of("11559", "12100", "21609");

  /** The one file of a problem that has been recorded. */
  public static final String RECORDED = "cases.zip";

  static final String LIMIT = "time-limit.txt";

  /** What a compiler or an editor leaves beside a source does not count. */
  private static final String PROGRAM = "(?i)%s\\.(?!(class|exe|o|out|pyc|bak|md)$)[\\w+]+";

  /** Tells whether a name is that of a problem in the jar, or of a folder. */
  public static boolean exists(String name) {
    return isInJar(name) || new File(name).isDirectory();
  }

  /** Reads a folder. People keep their own solutions in a folder named 11559, too. */
  public static ProblemFolder read(String name) {
    Map<String, String> files =
        new ConcurrentSkipListMap<>(
            Comparator.comparingInt(String::length).thenComparing(Comparator.naturalOrder()));
    List<String> onDisk = Stream.concat(list(name, ""), list(name, "samples/")).toList();
    try {
      if (onDisk.stream().anyMatch(file -> file.matches(PROGRAM.formatted("reference")))
          || !(onDisk.contains(RECORDED) || isInJar(name))) {
        String wanted =
            LIMIT + "|samples/.*\\.(in|out)|" + PROGRAM.formatted("(reference|generator)");
        for (String file : onDisk.stream().filter(one -> one.matches(wanted)).toList()) {
          files.put(file, Source.text(new File(name, file).getPath()));
        }
      } else if (onDisk.contains(RECORDED)) {
        add(RECORDED, Files.newInputStream(Path.of(name, RECORDED)), files);
      } else {
        List<String> all =
            new ArrayList<>(List.of(RECORDED, "reference.java", "generator.java", LIMIT));
        IntStream.range(1, 10)
            .forEach(i -> all.addAll(List.of("samples/" + i + ".in", "samples/" + i + ".out")));
        for (String file : all) {
          InputStream bytes = ProblemFolder.class.getResourceAsStream(inJar(name, file));
          if (bytes != null) {
            add(file, bytes, files);
          }
        }
      }
    } catch (IOException e) {
      throw new CannotRun(String.valueOf(WholeFile.failure("read", name, e).getMessage()));
    }
    return new ProblemFolder(name, files);
  }

  private static void add(String file, InputStream bytes, Map<String, String> files)
      throws IOException {
    try (ZipInputStream zip = new ZipInputStream(bytes)) {
      if (!file.equals(RECORDED)) {
        files.put(file, new String(bytes.readAllBytes(), UTF_8).replace("\r\n", "\n"));
      }
      for (ZipEntry entry = zip.getNextEntry(); entry != null; entry = zip.getNextEntry()) {
        files.put(entry.getName(), new String(zip.readNBytes(1 << 24), UTF_8));
      }
    }
  }

  /** Returns the reference or the generator. */
  Source program(String stem) {
    List<String> found =
        files.keySet().stream().filter(file -> file.matches(PROGRAM.formatted(stem))).toList();
    if (found.size() != 1) {
      String has = found.isEmpty() ? "no " + stem : Words.list(found);
      String expected =
          "Expected one file called %s, such as %1$s.py or %1$s.java.".formatted(stem);
      throw fault("it has " + has + ". " + expected, "");
    }
    return Source.named(found.get(0), text(found.get(0)));
  }

  /** Returns the paths, without their endings, of the inputs and answers in one of its folders. */
  List<String> cases(String folder) {
    Stream<String> inside = files.keySet().stream().filter(file -> file.startsWith(folder));
    List<String> stems = inside.map(file -> file.replaceFirst("\\.\\w+$", "")).distinct().toList();
    stems.forEach(stem -> Stream.of(".in", ".out").forEach(ending -> text(stem + ending)));
    return stems;
  }

  String text(String file) {
    return Optional.ofNullable(files.get(file))
        .orElseThrow(() -> fault("it has no " + file + ".", ""));
  }

  Optional<Duration> timeLimit() {
    Optional<String> seconds = Optional.ofNullable(files.get(LIMIT)).map(String::strip);
    if (seconds.filter(text -> !text.matches("\\d{1,3}(\\.\\d+)?")).isPresent()) {
      String expected = ". Expected seconds, such as 1 or 0.5.";
      throw fault(LIMIT + " holds " + Words.quote(seconds.get()) + expected, "");
    }
    return seconds.map(text -> Duration.ofMillis(Math.round(1000 * Double.parseDouble(text))));
  }

  CannotRun fault(String what, String details) {
    return new CannotRun(
        "The problem " + name + " is at fault, and not your solution: " + what, details, false);
  }

  private static boolean isInJar(String name) {
    return PRACTICE.contains(name)
        || ProblemFolder.class.getResource(inJar(name, RECORDED)) != null;
  }

  private static String inJar(String name, String file) {
    return "/blockfall/problems/" + new File(name).getName() + "/" + file;
  }

  private static Stream<String> list(String name, String folder) {
    return Stream.of(Objects.requireNonNullElse(new File(name, folder).list(), new String[0]))
        .map(file -> folder + file);
  }
}
