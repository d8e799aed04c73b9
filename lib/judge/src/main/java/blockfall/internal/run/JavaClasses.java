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
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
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

/** Compiles Java in memory, whatever its classes and files are called. */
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
    List<JavaFileObject> sources = new ArrayList<>();
    files.forEach((name, text) -> sources.add(source(name, text)));
    try (StandardJavaFileManager system = compiler.getStandardFileManager(null, null, null)) {
      system.setLocationFromPaths(StandardLocation.CLASS_PATH, withLibrary ? library() : List.of());
      if (compiler.getTask(messages, into(classes, system), null, OPTIONS, null, sources).call()) {
        return classes;
      }
    } catch (IOException e) {
      throw new CannotRun("The Java compiler cannot work: " + e.getMessage());
    }
    throw new CannotRun("Compile error", messages.toString(), true);
  }

  /** Returns a source that is no file. */
  public static JavaFileObject source(String name, String text) {
    return new SimpleJavaFileObject(new File("/" + name).toURI(), JavaFileObject.Kind.SOURCE) {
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
    };
  }

  /** Returns what makes javac put its classes into a map. */
  public static JavaFileManager into(Map<String, byte[]> classes, JavaFileManager system) {
    return new ForwardingJavaFileManager<>(system) {
      @Override
      public JavaFileObject getJavaFileForOutput(
          Location place, String name, JavaFileObject.Kind kind, FileObject from) {
        return new SimpleJavaFileObject(new File("/" + name).toURI(), kind) {
          @Override
          public OutputStream openOutputStream() {
            return new ByteArrayOutputStream() {
              @Override
              public void close() {
                classes.put(name, toByteArray());
              }
            };
          }
        };
      }
    };
  }

  /** Returns a new loader of some classes, so that their static fields start afresh. */
  public static ClassLoader loader(Map<String, byte[]> classes) {
    return new ClassLoader(JavaClasses.class.getClassLoader()) {
      @Override
      protected Class<?> findClass(String name) throws ClassNotFoundException {
        byte[] bytes = classes.get(name);
        return bytes == null ? super.findClass(name) : defineClass(name, bytes, 0, bytes.length);
      }
    };
  }

  /** Returns where the recorder and the helpers that it calls are: one jar, or one each. */
  static List<Path> library() {
    return Stream.of(RecordedProgram.class, Words.class)
        .map(type -> type.getProtectionDomain().getCodeSource().getLocation().toString())
        .distinct()
        .map(place -> Path.of(URI.create(place)))
        .toList();
  }
}
