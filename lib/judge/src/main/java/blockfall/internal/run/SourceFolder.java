package blockfall.internal.run;

import blockfall.internal.Words;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Reads a folder as one program of several files, such as an Eclipse project. */
final class SourceFolder {
  private static final int MOST_FILES = 200;
  private static final Pattern PASSED_OVER =
      Pattern.compile(
          "(.*/)?((\\.[^/]*|__MACOSX|node_modules|site-packages|CMakeFiles)(/.*)?|module-info.java)");

  private SourceFolder() {}

  static Source read(Path folder) throws IOException {
    Map<String, String> files = new TreeMap<>();
    for (String name : names(folder)) {
      files.put(name, Source.text(folder.resolve(name).toString()));
    }
    List<String> starts =
        files.keySet().stream()
            .filter(name -> Source.byEnding(name).filter(it -> it.starts(name, files)).isPresent())
            .toList();
    List<String> usual =
        starts.stream().filter(name -> name.matches("(?i)(.*/)?(main|solution)\\.\\w+")).toList();
    List<String> chosen = usual.isEmpty() ? starts : usual;
    if (chosen.isEmpty() && !files.isEmpty()) {
      throw CannotRun.rejection("No file in " + folder + " has a place to start.", "");
    } else if (chosen.size() != 1) {
      throw new CannotRun(
          Words.format(
              "Cannot tell which file starts the program in %s: it has %s. Expected one.",
              folder, chosen.isEmpty() ? "no source file" : Words.list(chosen)));
    }
    String start = chosen.get(0);
    Source source = Source.named(start, String.valueOf(files.get(start)));
    // Another program beside it, such as an earlier try, would only clash with it.
    files.keySet().removeIf(name -> starts.contains(name) && !isUsed(name, files));
    files.remove(start);
    return source.with(start.substring(0, start.lastIndexOf('/') + 1), files);
  }

  /** Tells whether any other file has this one's name as a word. */
  static boolean isUsed(String name, Map<String, String> files) {
    Pattern word =
        Pattern.compile("\\b" + Pattern.quote(name.replaceAll(".*/|\\.\\w+$", "")) + "\\b");
    return !name.matches("(?i).*\\.c(pp|c|xx)?")
        && files.entrySet().stream()
            .anyMatch(file -> !file.getKey().equals(name) && word.matcher(file.getValue()).find());
  }

  private static List<String> names(Path folder) throws IOException {
    try (Stream<Path> all = Files.walk(folder.toRealPath(), 12)) {
      Path top = folder.toRealPath();
      List<String> names =
          all.filter(file -> Files.isRegularFile(file, LinkOption.NOFOLLOW_LINKS))
              .map(file -> top.relativize(file).toString().replace(File.separatorChar, '/'))
              .filter(name -> !PASSED_OVER.matcher(name).matches())
              .filter(
                  name ->
                      Source.byEnding(name).isPresent()
                          || name.toLowerCase(Locale.ROOT).matches(".*\\.h(pp)?"))
              .limit(MOST_FILES + 1L)
              .toList();
      if (names.size() > MOST_FILES) {
        throw new CannotRun(
            folder + " has more than " + MOST_FILES + " source files. Expected one program.");
      }
      return names;
    }
  }
}
