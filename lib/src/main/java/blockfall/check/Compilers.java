package blockfall.check;

import static java.util.Objects.requireNonNull;

import blockfall.input.Problem;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.stream.Stream;

/** Turns a solution's source into a program to run, as the judge would. */
final class Compilers {
  private static final Duration PATIENCE = Duration.ofSeconds(60);

  private Compilers() {}

  static Program build(Source source, Problem problem, Workshop workshop) {
    if (source.text().isBlank()) {
      throw new CannotRun(source.name() + " is empty. Expected a program.");
    }
    boolean function = source.isFunction(problem);
    try {
      return switch (source.language()) {
        case JAVA ->
            new Program(
                java(source, function, workshop), function, 200, workshop, workshop.folder());
        case PYTHON ->
            new Program(
                python(source, function, workshop), function, 400, workshop, workshop.folder());
        case CPP ->
            new Program(
                cpp(source, function, workshop), function, 800, workshop, workshop.folder());
      };
    } catch (IOException e) {
      throw new CannotRun("Cannot prepare " + source.name() + ": " + e.getMessage());
    }
  }

  private static List<String> python(Source source, boolean function, Workshop workshop)
      throws IOException {
    // Ask for the interpreter itself, since a version manager's wrapper is slow to start.
    String python =
        tool(
                workshop,
                "Python",
                List.of("python3", "python"),
                "-c",
                "import sys; print(sys.executable)")
            .output()
            .strip();
    // The copy is UTF-8, whatever the original declares.
    String text = source.text().replaceFirst("\\A((?:.*\\R)??\\h*#.*?)coding(?=[:=])", "$1was");
    String file = Files.writeString(workshop.folder().resolve("submission.py"), text).toString();
    compile(source, workshop, List.of(python, "-X", "utf8", "-m", "py_compile", "submission.py"));
    return function
        ? List.of(python, "-X", "utf8", copy("solution_runner.py", workshop.folder()), file)
        : List.of(python, "-X", "utf8", file);
  }

  private static List<String> cpp(Source source, boolean function, Workshop workshop)
      throws IOException {
    String compiler =
        tool(workshop, "C++", List.of("g++", "clang++"), "--version").command().get(0);
    Files.writeString(workshop.folder().resolve("submission.cpp"), source.text());
    String file = function ? copy("solution_runner.cpp", workshop.folder()) : "submission.cpp";
    String program = workshop.folder().resolve("submission.exe").toString();
    compile(
        source,
        workshop,
        List.of(
            compiler, "-O2", "-w", "-std=gnu++17", "-DONLINE_JUDGE", "-DBOJ", file, "-o", program));
    return List.of(program);
  }

  private static List<String> java(Source source, boolean function, Workshop workshop)
      throws IOException {
    Path classes = Files.createDirectory(workshop.folder().resolve("classes"));
    String entry = JavaClasses.compile(source, function, classes);
    List<String> command =
        new ArrayList<>(
            List.of(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "-XX:TieredStopAtLevel=1",
                "-XX:+UseSerialGC",
                "-XX:-UsePerfData",
                "-Xss64m",
                "-Xmx512m",
                "-Dfile.encoding=UTF-8",
                "-DONLINE_JUDGE=1",
                "-DBOJ=1",
                "-cp",
                classes.toString()));
    if (function) {
      copy("SolutionRunner.class", Files.createDirectories(classes.resolve("blockfall/check")));
      command.add(SolutionRunner.class.getName());
    }
    command.add(entry);
    return command;
  }

  private static Workshop.Ended tool(
      Workshop workshop, String language, List<String> names, String... arguments) {
    for (String name : names) {
      try {
        Workshop.Ended ended =
            workshop.run(
                Stream.concat(Stream.of(name), Stream.of(arguments)).toList(),
                workshop.folder(),
                "",
                PATIENCE);
        if (ended.succeeded()) {
          return ended;
        }
      } catch (IOException notInstalled) {
        // try the next name
      }
    }
    throw new CannotRun(
        "There is no "
            + language
            + (language.equals("Python") ? " interpreter" : " compiler")
            + ": "
            + String.join(" or ", names)
            + " must be on the PATH.");
  }

  private static void compile(Source source, Workshop workshop, List<String> command)
      throws IOException {
    Workshop.Ended ended = workshop.run(command, workshop.folder(), "", PATIENCE);
    if (!ended.succeeded()) {
      throw new CannotRun(
          "Compile error in " + source.name(),
          workshop
              .withoutFolder(ended.errors())
              .replaceAll("submission\\.(py|cpp)", Matcher.quoteReplacement(source.name())));
    }
  }

  private static String copy(String resource, Path folder) throws IOException {
    try (InputStream bytes =
        requireNonNull(Compilers.class.getResourceAsStream(resource), resource)) {
      Files.copy(bytes, folder.resolve(resource));
    }
    return folder.resolve(resource).toString();
  }
}
