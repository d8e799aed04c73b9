package blockfall;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import japicmp.cmp.JApiCmpArchive;
import japicmp.cmp.JarArchiveComparator;
import japicmp.cmp.JarArchiveComparatorOptions;
import japicmp.config.Options;
import japicmp.model.AccessModifier;
import japicmp.model.JApiClass;
import japicmp.model.JApiCompatibility;
import japicmp.model.JApiCompatibilityChangeType;
import japicmp.output.OutputFilter;
import java.io.IOException;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import java.util.spi.ToolProvider;
import java.util.stream.Stream;
import javassist.CtClass;
import javassist.Modifier;
import javassist.NotFoundException;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvFileSource;

/** Compares the public API with each release, which is compiled from git's history. */
class ReleasedApiTest {
  @TempDir Path folder;

  @ParameterizedTest
  @CsvFileSource(resources = "/releases.txt")
  void whatWasReleasedStillCompilesAndLinks(String release) throws Exception {
    assertEquals(
        Set.of(), breaks(build(release, "old", text -> text), jar(Path.of("target/classes"))));
  }

  @Test
  void eachKindOfBreakIsFound() throws Exception {
    Map<String, String> edits =
        Map.of(
            "public Chart withTitle(",
            "public Chart titled(",
            "public long boards()",
            "public int boards()",
            "permits RandomGames, RandomBoards {",
            "permits RandomGames, RandomBoards, Experiment.Mine { abstract static non-sealed class"
                + " Mine extends Experiment { Mine() { super(1, 1); } }",
            "public int safeStates() {\n    return new Planner(s",
            "int safeStates() { return new Planner(s",
            "public Optional<String> mistake()",
            "public Optional<String> mistake() throws Exception",
            "    NOT_RUN\n",
            "    NOT_RUN, TOO_SLOW\n",
            "record Move(Cell from, Cell to) {",
            "record Move(Cell from, Cell to, int speed) {"
                + " public Move(Cell from, Cell to) { this(from, to, 1); }");
    UnaryOperator<String> spoil =
        text -> {
          String edited = text;
          for (Map.Entry<String, String> edit : edits.entrySet()) {
            edited = edited.replace(edit.getKey(), edit.getValue());
          }
          return edited;
        };
    assertEquals(
        Set.of(
            "Chart METHOD_REMOVED",
            "ExactBoards METHOD_RETURN_TYPE_CHANGED",
            "ExactGames METHOD_LESS_ACCESSIBLE",
            "Verdict METHOD_NOW_THROWS_CHECKED_EXCEPTION",
            "Verdict$Status HAS_GROWN",
            "Move HAS_GROWN",
            "Experiment HAS_GROWN"),
        breaks(build("fb15165", "old", text -> text), build("fb15165", "new", spoil)));
  }

  /** Names each break of source or binary compatibility in a promised type. */
  private static Set<String> breaks(Path released, Path now) throws NotFoundException {
    List<JApiClass> types =
        new JarArchiveComparator(new JarArchiveComparatorOptions())
            .compare(
                new JApiCmpArchive(released.toFile(), "released"),
                new JApiCmpArchive(now.toFile(), "now"));
    Options options = Options.newDefault();
    options.setAccessModifier(AccessModifier.PROTECTED);
    new OutputFilter(options).filter(types);
    assertTrue(types.size() > 30, "too few types were compared");
    Set<String> broken = new TreeSet<>();
    for (JApiClass type : types) {
      if (type.getOldClass().isPresent() && isPromised(type.getOldClass().get())) {
        String name = type.getOldClass().get().getSimpleName();
        Stream.of(
                List.of(type),
                List.of(type.getSuperclass()),
                type.getInterfaces(),
                type.getConstructors(),
                type.getMethods(),
                type.getFields())
            .<JApiCompatibility>flatMap(List::stream)
            .flatMap(part -> part.getCompatibilityChanges().stream())
            .filter(change -> !change.isBinaryCompatible() || !change.isSourceCompatible())
            .filter(change -> !isHarmlessWhenSealed(type, change.getType()))
            .forEach(change -> broken.add(name + " " + change.getType()));
        if (hasGrown(type) || hasNewSubclass(type)) {
          broken.add(name + " HAS_GROWN");
        }
      }
    }
    return broken;
  }

  /** An abstract method breaks only subclasses, and no user has one of a sealed class. */
  private static boolean isHarmlessWhenSealed(JApiClass type, JApiCompatibilityChangeType change) {
    return change == JApiCompatibilityChangeType.METHOD_ABSTRACT_ADDED_IN_SUPERCLASS
        && type.getOldClass().orElseThrow().getClassFile2().getAttribute("PermittedSubclasses")
            != null;
  }

  private static boolean isPromised(CtClass type) throws NotFoundException {
    return Modifier.isPublic(type.getModifiers())
        && !type.getName().startsWith("blockfall.internal.")
        && (type.getDeclaringClass() == null || isPromised(type.getDeclaringClass()));
  }

  /** A new constant breaks a switch with no default, and a new component a record pattern. */
  private static boolean hasGrown(JApiClass type) {
    if (type.getNewClass().isEmpty()) {
      return false;
    }
    CtClass before = type.getOldClass().orElseThrow();
    return Set.of("java.lang.Enum", "java.lang.Record")
            .contains(before.getClassFile2().getSuperclass())
        && members(before) != members(type.getNewClass().orElseThrow());
  }

  /** So does a new subclass of a sealed class. */
  private static boolean hasNewSubclass(JApiClass type) {
    Function<CtClass, Integer> permitted =
        one ->
            Optional.ofNullable(one.getClassFile2().getAttribute("PermittedSubclasses"))
                .map(list -> list.length())
                .orElse(0);
    int before = permitted.apply(type.getOldClass().orElseThrow());
    return before > 0 && type.getNewClass().map(permitted).orElse(0) != before;
  }

  private static long members(CtClass type) {
    int wanted = type.isEnum() ? Modifier.ENUM : 0;
    int mask = type.isEnum() ? Modifier.ENUM : Modifier.STATIC;
    return Stream.of(type.getDeclaredFields())
        .filter(field -> (field.getModifiers() & mask) == wanted)
        .count();
  }

  private Path build(String release, String name, UnaryOperator<String> edit) throws Exception {
    Path zip = folder.resolve(name + ".zip");
    boolean found = archive(release, zip);
    String missing = "git does not have " + release + ": test in a clone with its history";
    assumeTrue(found || System.getenv("CI") != null, missing);
    assertTrue(found, missing);

    Path classes = folder.resolve(name);
    List<String> arguments =
        new ArrayList<>(List.of("--release", "17", "-proc:none", "-encoding", "UTF-8", "-nowarn"));
    arguments.addAll(
        List.of("-cp", System.getProperty("java.class.path"), "-d", classes.toString()));
    try (FileSystem zipped = FileSystems.newFileSystem(zip);
        Stream<Path> files = Files.walk(zipped.getPath("lib/src/main/java"))) {
      for (Path file : files.filter(Files::isRegularFile).toList()) {
        Path copy = folder.resolve(name + "-source").resolve(file.toString());
        Files.createDirectories(copy.getParent());
        arguments.add(Files.writeString(copy, edit.apply(Files.readString(file))).toString());
      }
    }
    run("javac", arguments);
    return jar(classes);
  }

  private static boolean archive(String release, Path zip) throws InterruptedException {
    try {
      return new ProcessBuilder("git", "-C", "..", "archive", "-o", zip.toString(), release)
              .start()
              .waitFor()
          == 0;
    } catch (IOException noGit) {
      return false;
    }
  }

  private Path jar(Path classes) {
    Path jar = folder.resolve(classes.getFileName() + ".jar");
    run("jar", List.of("cf", jar.toString(), "-C", classes.toString(), "."));
    return jar;
  }

  private static void run(String tool, List<String> arguments) {
    assertEquals(
        0,
        ToolProvider.findFirst(tool)
            .orElseThrow()
            .run(System.out, System.err, arguments.toArray(String[]::new)));
  }
}
