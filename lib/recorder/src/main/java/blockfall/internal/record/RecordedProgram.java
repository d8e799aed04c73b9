package blockfall.internal.record;

import java.io.IOException;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Optional;

/**
 * Runs a program whose classes have probes, and writes a {@link RecordingFile} when the JVM ends.
 * The arguments are that file, the program's source, its main class, and its own arguments.
 */
public final class RecordedProgram {
  private RecordedProgram() {}

  /** Runs the program. */
  public static void main(String[] arguments) throws IOException, ReflectiveOperationException {
    Listing source = Listing.ofFile("", Files.readString(Path.of(arguments[1])));
    Recorder recorder =
        new Recorder((type, line) -> Optional.of(source.line(line)), RecordingFile.WINDOW);
    Runtime.getRuntime()
        .addShutdownHook(
            new Thread(() -> RecordingFile.write(Path.of(arguments[0]), recorder.finish())));
    recorder.start();
    Method main = Class.forName(arguments[2]).getDeclaredMethod("main", String[].class);
    main.setAccessible(true);
    try {
      main.invoke(null, (Object) Arrays.copyOfRange(arguments, 3, arguments.length));
    } catch (InvocationTargetException e) {
      System.exit(1);
    }
  }
}
