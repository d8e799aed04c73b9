package blockfall.internal.run;

import blockfall.internal.Words;
import blockfall.internal.record.Probes;
import blockfall.internal.record.RecordedProgram;
import java.io.File;
import java.io.IOException;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Java, on the JDK that Blockfall itself runs on. */
final class JavaLanguage implements Language {
  private static final Pattern TYPE =
      Pattern.compile("\\b(class|record|enum|interface)\\s+\\w+[^:;\\n]*\\s*\\{");
  private static final Pattern START = Pattern.compile("\\b(void\\s+main|int\\s+solution)\\s*\\(");
  private static final Pattern METHOD =
      Pattern.compile(
          "\\bString\\s*(\\[\\s*]\\s*\\w+|\\w+\\s*\\[\\s*]|\\.\\.\\.\\s*\\w+)\\s*\\)[\\w\\s,]*\\{");

  @Override
  public List<String> endings() {
    return List.of("java");
  }

  @Override
  public String defaultName() {
    return "Solution.java";
  }

  @Override
  public boolean recognizes(String text) {
    String code = withoutComments(text);
    return METHOD.matcher(code).find()
        || (TYPE.matcher(code).find() && !new JavaScriptLanguage().recognizes(code));
  }

  @Override
  public int cases() {
    return 200;
  }

  @Override
  public boolean starts(String name, Map<String, String> files) {
    return START.matcher(withoutComments(String.valueOf(files.get(name)))).find();
  }

  @Override
  public List<String> emptyRun(Toolchain tools) {
    return Compiled.java(".", List.of("-version"));
  }

  @Override
  public Build build(Source source, Form form, Toolchain tools) throws IOException {
    Path classes = Files.createDirectory(tools.folder().resolve("classes"));
    String entry = JavaClasses.compile(source, inAClass(source), form, classes);
    List<String> start = List.of(entry);
    if (form == Form.FUNCTION) {
      unpack(SolutionRunner.class, "classes", tools);
      start = List.of(SolutionRunner.class.getName(), entry);
    }
    unpack(JavaServer.class, "server", tools);
    JavaClasses.copy(classes, tools.folder().resolve("served"), JavaClasses::forServer);
    return new Compiled(source, tools, classes, start);
  }

  private static void unpack(Class<?> type, String folder, Toolchain tools) throws IOException {
    tools.unpack(
        type.getSimpleName() + ".class",
        folder + "/" + type.getName().replace('.', '/') + ".class");
  }

  /**
   * Methods that have been copied out of their class get one, with every line left in its place.
   */
  private static String inAClass(Source source) {
    String code = source.code();
    Matcher type = TYPE.matcher(code);
    Matcher method = METHOD.matcher(code);
    if (!method.find() || (type.find() && type.start() < method.start())) {
      return source.text();
    }
    int imports =
        Pattern.compile("\\b(import|package)\\s[^;]*;")
            .matcher(code)
            .results()
            .mapToInt(found -> found.end())
            .max()
            .orElse(0);
    return source.text().substring(0, imports)
        + " import java.util.*; class Solution { "
        + source.text().substring(imports)
        + "\n}";
  }

  private record Compiled(Source source, Toolchain tools, Path classes, List<String> start)
      implements Build {
    @Override
    public List<String> command() {
      return java(classes.toString(), start);
    }

    @Override
    public String copyName() {
      return JavaClasses.FILE;
    }

    @Override
    public int megabytes() {
      return Program.MEGABYTES + 256; // for Java itself
    }

    @Override
    public Optional<Served> served() {
      return Optional.of(
          new Served(
              java(
                  tools.folder().resolve("server").toString(), List.of(JavaServer.class.getName())),
              Stream.concat(Stream.of(tools.folder().resolve("served").toString()), start.stream())
                  .toList()));
    }

    @Override
    public Optional<List<String>> recordingTo(Path recording) throws IOException {
      Path probed = tools.folder().resolve("probed");
      if (!Files.exists(probed)) {
        JavaClasses.copy(
            classes,
            probed,
            bytes -> Probes.plant(bytes, owner -> Files.exists(classes.resolve(owner + ".class"))));
      }
      List<String> recorder =
          List.of(
              RecordedProgram.class.getName(),
              recording.toString(),
              tools.write("source.txt", source.text()));
      return Optional.of(
          java(
              probed + File.pathSeparator + library(),
              Stream.concat(recorder.stream(), start.stream()).toList()));
    }

    /** Where the recorder and the helpers that it calls are: one jar, or one for each module. */
    private static String library() {
      return Stream.of(RecordedProgram.class, Words.class)
          .map(type -> type.getProtectionDomain().getCodeSource().getLocation())
          .map(place -> Path.of(URI.create(place.toString())).toString())
          .distinct()
          .collect(Collectors.joining(File.pathSeparator));
    }

    private static List<String> java(String classPath, List<String> arguments) {
      Stream<String> options =
          Stream.of(
              Path.of(System.getProperty("java.home"), "bin", "java").toString(),
              "-XX:TieredStopAtLevel=1",
              "-XX:+UseSerialGC",
              "-XX:-UsePerfData",
              "-Xss64m",
              "-Xmx" + Program.MEGABYTES + "m",
              "-Dfile.encoding=UTF-8",
              "-Dstdout.encoding=UTF-8",
              "-Dstderr.encoding=UTF-8",
              "-DONLINE_JUDGE=1",
              "-DBOJ=1",
              "-cp",
              classPath);
      return Stream.concat(options, arguments.stream()).toList();
    }
  }
}
