package blockfall.internal.kernel;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.lang.invoke.MethodHandles;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Function;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import jdk.jshell.JShell;
import jdk.jshell.Snippet;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.commons.ClassRemapper;
import org.objectweb.asm.commons.Remapper;

/**
 * Loads a check that was compiled for students, so that they have no source of its trusted method.
 * The file holds the class Sealed, last, after those nested in it. A nested class that it lacks is
 * one that the check shares with the answer, and is taken from the notebook.
 */
public final class SealedCheck {
  private static final AtomicInteger LOADED = new AtomicInteger();

  private SealedCheck() {}

  /** Returns the function from an answer to its verdict, defined among the classes of a cell. */
  @SuppressWarnings("unchecked") // Sealed is such a function
  public static Function<Object, Object> load(String file, Class<?> cell) {
    String name = "REPL/$JShell$Sealed" + LOADED.incrementAndGet();
    try (ZipFile zip = new ZipFile(file)) {
      Remapper names =
          new Remapper(Opcodes.ASM9) {
            @Override
            public String map(String type) {
              if (zip.getEntry(type + ".class") != null) {
                return name + type.substring("Sealed".length());
              }
              return type.startsWith("Sealed$") ? ofNotebook(type.split("\\$", 2)[1]) : type;
            }
          };
      MethodHandles.Lookup beside = MethodHandles.privateLookupIn(cell, MethodHandles.lookup());
      Class<?> last = Object.class;
      for (ZipEntry entry : zip.stream().toList()) {
        ClassWriter writer = new ClassWriter(0);
        new ClassReader(zip.getInputStream(entry)).accept(new ClassRemapper(writer, names), 0);
        last = beside.defineClass(writer.toByteArray());
      }
      return (Function<Object, Object>) last.getConstructor().newInstance();
    } catch (IOException e) {
      throw new UncheckedIOException(
          "Cannot read the check " + file + ". Keep this notebook in the folder that it came in.",
          e);
    } catch (ReflectiveOperationException e) {
      throw new IllegalStateException("The check " + file + " cannot start: " + e.getCause(), e);
    }
  }

  private static String ofNotebook(String type) {
    String outermost = type.split("\\$", 2)[0];
    JShell shell = LiveNotebook.joined().orElseThrow().cells().shell();
    for (Snippet declared : shell.types().filter(one -> one.name().equals(outermost)).toList()) {
      String wrapper = shell.sourceCodeAnalysis().wrapper(declared).fullClassName();
      return wrapper.replace('.', '/') + "$" + type;
    }
    throw new IllegalArgumentException("Run the cell that declares " + outermost + ".");
  }
}
