package blockfall.internal.run;

import static java.util.Objects.requireNonNull;

import blockfall.internal.record.Probes;
import java.io.File;
import java.io.IOException;
import java.io.StringWriter;
import java.net.URI;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;
import javax.tools.JavaCompiler;
import javax.tools.JavaFileObject;
import javax.tools.SimpleJavaFileObject;
import javax.tools.ToolProvider;

/** Compiles Java source whatever its class and package are called, and finds where it starts. */
final class JavaClasses {
  /** The name that stack traces have for the source. */
  static final String FILE = "Submission.java";

  private JavaClasses() {}

  /** Returns the name of the class that has main, or that has solution. */
  static String compile(Source source, String text, Form form, Path classes) throws IOException {
    JavaCompiler compiler = ToolProvider.getSystemJavaCompiler();
    if (compiler == null) {
      throw new CannotRun(
          "There is no Java compiler: Blockfall is running on a JRE, and checking Java needs a"
              + " JDK.");
    }
    JavaFileObject file =
        new SimpleJavaFileObject(URI.create("string:///" + FILE), JavaFileObject.Kind.SOURCE) {
          @Override
          public CharSequence getCharContent(boolean ignoreEncodingErrors) {
            return text;
          }

          @Override
          public boolean isNameCompatible(String simpleName, Kind kind) {
            return !simpleName.endsWith("-info");
          }
        };
    StringWriter messages = new StringWriter();
    // Without the last option each start would pay 30 ms to link its first string concatenation.
    List<String> options =
        List.of(
            "-d",
            classes.toString(),
            "-cp",
            classes.toString(),
            "-g",
            "-proc:none",
            "-nowarn",
            "-XDstringConcat=inline");
    if (!compiler.getTask(messages, null, null, options, null, List.of(file)).call()) {
      throw source.compileError(messages.toString().replace("/" + FILE, source.name()));
    }
    return entry(source, form == Form.FUNCTION, classes);
  }

  /** Copies compiled classes, with probes in all but the runner. */
  static void copyWithProbes(Path classes, Path copies) throws IOException {
    try (Stream<Path> files = Files.walk(classes)) {
      for (Path file : files.filter(Files::isRegularFile).toList()) {
        Path name = classes.relativize(file);
        byte[] bytes = Files.readAllBytes(file);
        Files.createDirectories(requireNonNull(copies.resolve(name).getParent()));
        Files.write(
            copies.resolve(name),
            name.startsWith("blockfall")
                ? bytes
                : Probes.plant(bytes, owner -> Files.exists(classes.resolve(owner + ".class"))));
      }
    }
  }

  private static String entry(Source source, boolean function, Path classes) throws IOException {
    try (Stream<Path> files = Files.walk(classes);
        URLClassLoader loader =
            new URLClassLoader(
                new URL[] {classes.toUri().toURL()}, ClassLoader.getPlatformClassLoader())) {
      return files
          .map(path -> classes.relativize(path).toString())
          .filter(name -> name.endsWith(".class"))
          .map(
              name ->
                  name.substring(0, name.length() - ".class".length())
                      .replace(File.separatorChar, '.'))
          .filter(
              name ->
                  function
                      ? declares(loader, name, "solution", int.class, int.class, String[].class)
                      : declares(loader, name, "main", String[].class))
          .min(
              Comparator.comparing((String name) -> !name.matches("(.*\\.)?(Main|Solution)"))
                  .thenComparing(name -> name))
          .orElseThrow(
              () ->
                  CannotRun.rejection(
                      source.name()
                          + " has no place to start. Expected public static void main(String[]"
                          + " args), or for 17679 int solution(int m, int n, String[] board).",
                      ""));
    }
  }

  /** Looks without running anything: a class is not initialized by being loaded. */
  private static boolean declares(
      ClassLoader loader, String type, String method, Class<?>... parameters) {
    try {
      return Arrays.stream(loader.loadClass(type).getDeclaredMethods())
          .anyMatch(
              found ->
                  found.getName().equals(method)
                      && Arrays.equals(found.getParameterTypes(), parameters));
    } catch (ClassNotFoundException | LinkageError | SecurityException e) {
      return false;
    }
  }
}
