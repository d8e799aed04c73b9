package blockfall.internal.run;

import blockfall.internal.files.WholeFile;
import blockfall.internal.record.Probes;
import blockfall.internal.record.RecordedProgram;
import java.io.File;
import java.lang.reflect.Modifier;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.objectweb.asm.tree.ClassNode;

/** Java, on the JDK that Blockfall itself runs on. */
final class JavaLanguage extends Language {
  private static final String FILE = "Submission.java";

  private static final Pattern METHOD =
      Pattern.compile(
          "\\bString\\s*(\\[\\s*]\\s*\\w+|\\w+\\s*\\[\\s*]|\\.\\.\\.\\s*\\w+)\\s*\\)[\\w\\s,]*\\{");

  private static final String OPTIONS =
      "-XX:TieredStopAtLevel=1 -XX:+UseSerialGC -XX:-UsePerfData -Xss64m -Dfile.encoding=UTF-8"
          + " -Dstdout.encoding=UTF-8 -Dstderr.encoding=UTF-8 -DONLINE_JUDGE=1 -DBOJ=1";

  JavaLanguage() {
    super("java", 200, "\\b(class|record|enum|interface)\\s+\\w+[^:;\\n]*\\s*\\{");
  }

  @Override
  boolean recognizes(String text) {
    return METHOD.matcher(withoutComments(text)).find()
        || (super.recognizes(text) && !new JavaScriptLanguage().recognizes(text));
  }

  @Override
  List<String> emptyRun(Toolchain tools) {
    return java(List.of("."), "-version");
  }

  @Override
  Build build(Source source, Form form, Toolchain tools) {
    Map<String, byte[]> classes = compile(source);
    Map<String, byte[]> runner = form == Form.FUNCTION ? own(SolutionRunner.class) : Map.of();
    List<String> start = Build.words(runner.keySet(), entry(source, form, classes));
    UnaryOperator<byte[]> guard = bytes -> Bytecode.guarded(bytes, JavaServer.class);
    Predicate<String> isOwn = owner -> classes.containsKey(owner.replace('/', '.'));
    Path runners = write(tools, "runner", runner, bytes -> bytes);
    Path server = write(tools, "server", own(JavaServer.class), bytes -> bytes);
    write(tools, "served", runner, guard);
    return new Build(
        java(List.of(write(tools, "classes", classes, bytes -> bytes), runners), start),
        FILE,
        java(List.of(server), JavaServer.class.getName()),
        Build.words(write(tools, "served", classes, guard), start),
        recording -> {
          Path probed = write(tools, "probed", classes, bytes -> Probes.plant(bytes, isOwn));
          List<String> path = Build.words(probed, runners, JavaClasses.library());
          Path text = tools.write("source.txt", source.text());
          return java(path, RecordedProgram.class.getName(), recording, text, start);
        },
        List::of);
  }

  private Map<String, byte[]> compile(Source source) {
    Map<String, String> files = new TreeMap<>(source.others());
    files.keySet().removeIf(name -> !name.endsWith(".java"));
    files.put(FILE, inAClass(source));
    try {
      return JavaClasses.compile(files, false);
    } catch (CannotRun e) {
      throw e.rejection ? source.compileError(e.details.replace(FILE, source.name())) : e;
    }
  }

  /** Returns the class that has main, or solution. A helper may have a main of its own. */
  private static String entry(Source source, Form form, Map<String, byte[]> classes) {
    String wanted =
        form == Form.FUNCTION ? "solution(II[Ljava/lang/String;)" : "main([Ljava/lang/String;)";
    String none =
        " has no place to start. Expected public static void main(String[] args), or for 17679 int"
            + " solution(int m, int n, String[] board).";
    return classes.values().stream()
        .map(Bytecode::read)
        .filter(type -> type.methods.stream().anyMatch(m -> (m.name + m.desc).startsWith(wanted)))
        .min(
            Comparator.comparing((ClassNode type) -> !type.name.matches("(.*/)?(Main|Solution)"))
                .thenComparing(type -> type.name.contains("$") || !Modifier.isPublic(type.access))
                .thenComparing(type -> !(type.name + ".java").endsWith(source.name())))
        .map(type -> type.name.replace('/', '.'))
        .orElseThrow(() -> new CannotRun(source.name() + none, "", true));
  }

  private static Map<String, byte[]> own(Class<?> type) {
    return Map.of(type.getName(), WholeFile.resource(type, type.getSimpleName() + ".class"));
  }

  private static Path write(
      Toolchain tools, String name, Map<String, byte[]> classes, UnaryOperator<byte[]> change) {
    Path folder = tools.folder().resolve(name);
    classes.forEach(
        (type, bytes) ->
            Disk.write(folder.resolve(type.replace('.', '/') + ".class"), change.apply(bytes)));
    return folder;
  }

  /** Methods that were copied out of their class get one, with every line left in its place. */
  private String inAClass(Source source) {
    String code = source.code();
    Matcher type = signs.matcher(code);
    Matcher method = METHOD.matcher(code);
    if (!method.find() || (type.find() && type.start() < method.start())) {
      return source.text();
    }
    Matcher imports = Pattern.compile("(?s).*\\b(import|package)\\s[^;]*;").matcher(code);
    return new StringBuilder(source.text() + "\n}")
        .insert(imports.lookingAt() ? imports.end() : 0, " import java.util.*; class Solution { ")
        .toString();
  }

  private static List<String> java(List<?> classPath, Object... arguments) {
    return Build.words(
        Path.of(System.getProperty("java.home"), "bin", "java"),
        List.of(OPTIONS.split(" ")),
        "-Xmx" + Program.MEGABYTES + "m",
        List.of("-cp", String.join(File.pathSeparator, Build.words(classPath))),
        Build.words(arguments));
  }
}
