package blockfall.internal.run;

import blockfall.internal.Words;
import java.io.File;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Reads a folder as one program of several files, such as an Eclipse project. */
final class SourceFolder {
  private static final int MOST_FILES = 200;

  private static final String PASSED_OVER =
      "(.*/)?((\\.[^/]*|__MACOSX|node_modules|site-packages|CMakeFiles)(/.*)?|module-info.java)";

  private SourceFolder() {}

  static Source read(Path folder) {
    Map<String, String> files = new TreeMap<>();
    names(folder).forEach(name -> files.put(name, Source.text(folder.resolve(name).toString())));
    List<String> starts = new ArrayList<>(files.keySet());
    starts.removeIf(name -> Source.byEnding(name).filter(it -> it.starts(name, files)).isEmpty());
    List<String> usual =
        starts.stream().filter(name -> name.matches("(?i)(.*/)?(main|solution)\\.\\w+")).toList();
    List<String> chosen = usual.isEmpty() ? starts : usual;
    if (chosen.isEmpty() && !files.isEmpty()) {
      throw new CannotRun("No file in " + folder + " has a place to start.", "", true);
    } else if (chosen.size() != 1) {
      throw new CannotRun(
          Words.format(
              "Cannot tell which file starts the program in %s: it has %s. Expected one.",
              folder, chosen.isEmpty() ? "no source file" : Words.list(chosen)));
    }
    String start = chosen.get(0);
    Source main = Source.named(start, String.valueOf(files.get(start)));
    // Another program beside it, such as an earlier try, would only clash with it.
    files.keySet().removeIf(name -> starts.contains(name) && !isUsed(name, files));
    files.remove(start);
    String place = start.substring(0, start.lastIndexOf('/') + 1);
    return new Source(main.name(), main.language(), "", main.typed(), false, place, files);
  }

  /** Tells whether any other file has this one's name as a word. */
  private static boolean isUsed(String name, Map<String, String> files) {
    Pattern word = Pattern.compile("\\b" + Language.stem(name) + "\\b");
    return !name.matches("(?i).*\\.c(pp|c|xx)?")
        && files.entrySet().stream()
            .anyMatch(file -> !file.getKey().equals(name) && word.matcher(file.getValue()).find());
  }

  private static List<String> names(Path folder) {
    try (Stream<Path> all = Files.walk(folder.toRealPath(), 12)) {
      Path top = folder.toRealPath();
      List<String> names =
          all.filter(file -> Files.isRegularFile(file, LinkOption.NOFOLLOW_LINKS))
              .map(file -> top.relativize(file).toString().replace(File.separatorChar, '/'))
              .filter(name -> !name.matches(PASSED_OVER))
              .filter(name -> Source.byEnding(name).isPresent() || name.matches("(?i).*\\.h(pp)?"))
              .limit(MOST_FILES + 1L)
              .toList();
      if (names.size() > MOST_FILES) {
        throw new CannotRun(
            folder + " has more than " + MOST_FILES + " source files. Expected one program.");
      }
      return names;
    } catch (IOException | UncheckedIOException e) {
      throw new CannotRun("Cannot read " + folder + ": " + e.getMessage());
    }
  }
}
