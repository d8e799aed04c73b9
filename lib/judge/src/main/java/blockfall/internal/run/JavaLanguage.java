package blockfall.internal.run;

import blockfall.internal.record.Probes;
import blockfall.internal.record.RecordedProgram;
import java.io.File;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.UnaryOperator;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.ClassNode;

/** Java, on the JDK that Blockfall itself runs on. */
final class JavaLanguage implements Language {
  private static final String FILE = "Submission.java";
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
    return java(List.of("."), List.of("-version"));
  }

  @Override
  public Build build(Source source, Form form, Toolchain tools) throws IOException {
    Map<String, String> files = new TreeMap<>(source.others());
    files.keySet().removeIf(name -> !name.endsWith(".java"));
    files.put(FILE, inAClass(source));
    Map<String, byte[]> classes;
    try {
      classes = JavaClasses.compile(files, false);
    } catch (CannotRun e) {
      throw e.isRejection() ? source.compileError(e.details().replace(FILE, source.name())) : e;
    }
    Map<String, byte[]> runner = form == Form.FUNCTION ? own(SolutionRunner.class) : Map.of();
    List<String> words =
        Stream.concat(runner.keySet().stream(), Stream.of(entry(source, form, classes))).toList();
    write(tools, "classes", classes, bytes -> bytes);
    write(tools, "served", classes, JavaClasses::forServer);
    write(tools, "served", runner, JavaClasses::forServer);
    String runners = write(tools, "runner", runner, bytes -> bytes);
    String server = write(tools, "server", own(JavaServer.class), bytes -> bytes);
    Path folder = tools.folder();
    return new Build() {
      @Override
      public List<String> command() {
        return java(List.of(folder.resolve("classes"), runners), words);
      }

      @Override
      public String copyName() {
        return FILE;
      }

      @Override
      public int megabytes() {
        return Program.MEGABYTES + 256; // for Java itself
      }

      @Override
      public Optional<Served> served() {
        return Optional.of(
            new Served(
                java(List.of(server), List.of(JavaServer.class.getName())),
                Stream.concat(Stream.of(folder.resolve("served").toString()), words.stream())
                    .toList()));
      }

      @Override
      public Optional<List<String>> recordingTo(Path recording) throws IOException {
        List<Object> path = new ArrayList<>(JavaClasses.library());
        path.add(0, runners);
        path.add(
            0,
            write(
                tools,
                "probed",
                classes,
                bytes ->
                    Probes.plant(bytes, owner -> classes.containsKey(owner.replace('/', '.')))));
        Stream<String> recorder =
            Stream.of(
                RecordedProgram.class.getName(),
                recording.toString(),
                tools.write("source.txt", source.text()));
        return Optional.of(java(path, Stream.concat(recorder, words.stream()).toList()));
      }
    };
  }

  /** Returns the class that has main, or solution. A helper may have a main of its own. */
  private static String entry(Source source, Form form, Map<String, byte[]> classes) {
    String wanted =
        form == Form.FUNCTION ? "solution(II[Ljava/lang/String;)" : "main([Ljava/lang/String;)";
    return classes.values().stream()
        .map(JavaClasses::read)
        .filter(
            type -> type.methods.stream().anyMatch(one -> (one.name + one.desc).startsWith(wanted)))
        .min(
            Comparator.comparing((ClassNode type) -> !type.name.matches("(.*/)?(Main|Solution)"))
                .thenComparing(
                    type -> type.name.contains("$") || (type.access & Opcodes.ACC_PUBLIC) == 0)
                .thenComparing(type -> !(type.name + ".java").endsWith(source.name())))
        .map(type -> type.name.replace('/', '.'))
        .orElseThrow(
            () ->
                CannotRun.rejection(
                    source.name()
                        + " has no place to start. Expected public static void main(String[]"
                        + " args), or for 17679 int solution(int m, int n, String[] board).",
                    ""));
  }

  private static Map<String, byte[]> own(Class<?> type) throws IOException {
    return Map.of(type.getName(), Toolchain.resource(type.getSimpleName() + ".class"));
  }

  private static String write(
      Toolchain tools, String folder, Map<String, byte[]> classes, UnaryOperator<byte[]> change)
      throws IOException {
    for (Map.Entry<String, byte[]> type : classes.entrySet()) {
      tools.write(
          folder + "/" + type.getKey().replace('.', '/') + ".class", change.apply(type.getValue()));
    }
    return tools.folder().resolve(folder).toString();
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

  private static List<String> java(List<?> classPath, List<String> arguments) {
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
            classPath.stream()
                .map(Object::toString)
                .collect(Collectors.joining(File.pathSeparator)));
    return Stream.concat(options, arguments.stream()).toList();
  }
}
