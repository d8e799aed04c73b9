package blockfall.internal.run;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import java.io.File;
import java.io.FileInputStream;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;

/** The files of a check. It uses {@code java.io}, whose calls an interrupt does not break. */
final class Disk {
  private Disk() {}

  static Path folder(Path path) {
    if (!path.toFile().mkdirs() && !path.toFile().isDirectory()) {
      throw new CannotRun("Cannot make the folder " + path + ".");
    }
    return path;
  }

  static Path write(Path file, byte[] bytes) {
    folder(requireNonNull(file.getParent()));
    try (OutputStream out = new FileOutputStream(file.toFile())) {
      out.write(bytes);
      return file;
    } catch (IOException e) {
      throw new CannotRun("Cannot write a temporary file: " + e.getMessage());
    }
  }

  /** Returns the end of a file, or nothing if it is not there. */
  static String end(File file, int most) {
    if (!file.isFile() || file.length() == 0) {
      return "";
    }
    try (InputStream in = new FileInputStream(file)) {
      in.skipNBytes(Math.max(0, file.length() - most));
      return new String(in.readNBytes(most), UTF_8);
    } catch (IOException e) {
      throw new CannotRun("Cannot read a temporary file: " + e.getMessage());
    }
  }

  static List<String> names(String folder) {
    return List.of(requireNonNullElse(new File(folder).list(), new String[0]));
  }

  static void delete(Path folder) {
    try (Stream<Path> files = Files.walk(folder)) {
      files.sorted(Comparator.reverseOrder()).map(Path::toFile).forEach(File::delete);
    } catch (IOException | UncheckedIOException gone) {
      // cleaned already
    }
  }
}
