package blockfall.internal.run;

import static java.util.Objects.requireNonNull;

import java.io.File;
import java.io.IOException;
import java.io.StringWriter;
import java.net.URI;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import javax.tools.JavaCompiler;
import javax.tools.JavaFileObject;
import javax.tools.SimpleJavaFileObject;
import javax.tools.ToolProvider;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.FieldInsnNode;
import org.objectweb.asm.tree.JumpInsnNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.MethodNode;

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
    List<JavaFileObject> files = new ArrayList<>(List.of(file(FILE, text)));
    source.others().entrySet().stream()
        .filter(other -> other.getKey().endsWith(".java"))
        .forEach(other -> files.add(file(new File(other.getKey()).getName(), other.getValue())));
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
            "-Xmaxerrs",
            "10000",
            "-XDstringConcat=inline");
    if (!compiler.getTask(messages, null, null, options, null, files).call()) {
      throw source.compileError(messages.toString().replace("/" + FILE, source.name()));
    }
    return entry(source, form == Form.FUNCTION, classes);
  }

  private static JavaFileObject file(String name, String text) {
    return new SimpleJavaFileObject(URI.create("string:///" + FILE), JavaFileObject.Kind.SOURCE) {
      @Override
      public String getName() {
        return name.equals(FILE) ? super.getName() : name;
      }

      @Override
      public URI toUri() {
        return new File("/" + name).toURI();
      }

      @Override
      public CharSequence getCharContent(boolean ignoreEncodingErrors) {
        return text;
      }

      @Override
      public boolean isNameCompatible(String simpleName, Kind kind) {
        return !simpleName.endsWith("-info") || name.startsWith(simpleName);
      }
    };
  }

  /** Makes a class one that a {@link JavaServer} can stop, and that cannot end the server. */
  static byte[] forServer(byte[] bytes) {
    String server = Type.getInternalName(JavaServer.class);
    ClassNode type = new ClassNode();
    new ClassReader(bytes).accept(type, ClassReader.SKIP_DEBUG);
    for (MethodNode method : type.methods) {
      Set<AbstractInsnNode> passed = new HashSet<>();
      for (AbstractInsnNode step : method.instructions.toArray()) {
        if (passed.isEmpty()
            || (step instanceof JumpInsnNode jump && passed.contains(jump.label))) {
          method.instructions.insertBefore(
              step, new MethodInsnNode(Opcodes.INVOKESTATIC, server, "goOn", "()V"));
        }
        passed.add(step);
        if (step instanceof MethodInsnNode call
            && (call.owner + call.name).equals("java/lang/Systemexit")) {
          call.owner = server;
        } else if (step instanceof FieldInsnNode field
            && (field.owner + field.name).matches("java/io/FileDescriptor(in|out)")) {
          field.owner = server;
        }
      }
    }
    ClassWriter writer = new ClassWriter(0);
    type.accept(writer);
    return writer.toByteArray();
  }

  /** Copies compiled classes, and changes all but the runner. */
  static void copy(Path classes, Path copies, UnaryOperator<byte[]> change) throws IOException {
    try (Stream<Path> files = Files.walk(classes)) {
      for (Path file : files.filter(Files::isRegularFile).toList()) {
        Path name = classes.relativize(file);
        byte[] bytes = Files.readAllBytes(file);
        Files.createDirectories(requireNonNull(copies.resolve(name).getParent()));
        Files.write(
            copies.resolve(name), name.startsWith("blockfall") ? bytes : change.apply(bytes));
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
              Comparator.comparing((String name) -> !isPublic(name, source))
                  .thenComparing(name -> !name.matches("(.*\\.)?(Main|Solution)"))
                  .thenComparing(name -> !(name + ".java").endsWith(source.name()))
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

  private static boolean isPublic(String type, Source source) {
    String name = Pattern.quote(type.substring(type.lastIndexOf('.') + 1));
    return Pattern.compile("\\bpublic\\s+(final\\s+)?class\\s+" + name + "\\b")
        .matcher(source.code())
        .find();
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
