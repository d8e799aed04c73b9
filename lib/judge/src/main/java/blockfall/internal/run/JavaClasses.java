package blockfall.internal.run;

import blockfall.internal.Words;
import blockfall.internal.record.RecordedProgram;
import java.io.ByteArrayOutputStream;
import java.io.File;
import java.io.IOException;
import java.io.OutputStream;
import java.io.StringWriter;
import java.net.URI;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Stream;
import javax.tools.FileObject;
import javax.tools.ForwardingJavaFileManager;
import javax.tools.JavaCompiler;
import javax.tools.JavaFileManager;
import javax.tools.JavaFileObject;
import javax.tools.SimpleJavaFileObject;
import javax.tools.StandardJavaFileManager;
import javax.tools.StandardLocation;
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

/** Compiles Java in memory, whatever its classes and files are called. No code of it runs. */
public final class JavaClasses {
  /** Without the last, each start would pay 30 ms to link its first string concatenation. */
  private static final List<String> OPTIONS =
      List.of("-g", "-proc:none", "-nowarn", "-Xmaxerrs", "10000", "-XDstringConcat=inline");

  private JavaClasses() {}

  /** Returns the classes of some files, by their names. Throws a rejection with javac's words. */
  public static Map<String, byte[]> compile(Map<String, String> files, boolean withLibrary) {
    JavaCompiler compiler = ToolProvider.getSystemJavaCompiler();
    if (compiler == null) {
      throw new CannotRun(
          "There is no Java compiler: Blockfall is running on a JRE, and not a JDK.");
    }
    Map<String, byte[]> classes = new TreeMap<>();
    StringWriter messages = new StringWriter();
    try (StandardJavaFileManager system = compiler.getStandardFileManager(null, null, null)) {
      system.setLocationFromPaths(StandardLocation.CLASS_PATH, withLibrary ? library() : List.of());
      JavaFileManager memory =
          new ForwardingJavaFileManager<>(system) {
            @Override
            public JavaFileObject getJavaFileForOutput(
                Location place, String name, JavaFileObject.Kind kind, FileObject from) {
              return new InMemory(name, "", classes);
            }
          };
      List<InMemory> sources =
          files.entrySet().stream()
              .map(file -> new InMemory(file.getKey(), file.getValue(), classes))
              .toList();
      if (compiler.getTask(messages, memory, null, OPTIONS, null, sources).call()) {
        return classes;
      }
    } catch (IOException e) {
      throw new CannotRun("The Java compiler cannot work: " + e.getMessage());
    }
    throw CannotRun.rejection("Compile error", messages.toString());
  }

  /** Returns where the recorder and the helpers that it calls are: one jar, or one each. */
  static List<Path> library() {
    return Stream.of(RecordedProgram.class, Words.class)
        .map(
            type ->
                Path.of(
                    URI.create(
                        type.getProtectionDomain().getCodeSource().getLocation().toString())))
        .distinct()
        .toList();
  }

  static ClassNode read(byte[] bytes) {
    ClassNode type = new ClassNode();
    new ClassReader(bytes).accept(type, ClassReader.SKIP_DEBUG);
    return type;
  }

  /** Makes a class one that a {@link JavaServer} can stop, and that cannot end the server. */
  static byte[] forServer(byte[] bytes) {
    String server = Type.getInternalName(JavaServer.class);
    ClassNode type = read(bytes);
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

  /** A source that is read from a text, or a class that is written into a map. */
  private static final class InMemory extends SimpleJavaFileObject {
    private final String name;
    private final String text;
    private final Map<String, byte[]> classes;

    InMemory(String name, String text, Map<String, byte[]> classes) {
      super(new File("/" + name).toURI(), name.endsWith(".java") ? Kind.SOURCE : Kind.CLASS);
      this.name = name;
      this.text = text;
      this.classes = classes;
    }

    @Override
    public String getName() {
      return name;
    }

    @Override
    public CharSequence getCharContent(boolean ignoreEncodingErrors) {
      return text;
    }

    @Override
    public boolean isNameCompatible(String simpleName, Kind kind) {
      return !simpleName.endsWith("-info") || name.contains(simpleName);
    }

    @Override
    public OutputStream openOutputStream() {
      return new ByteArrayOutputStream() {
        @Override
        public void close() {
          classes.put(name, toByteArray());
        }
      };
    }
  }
}
