package blockfall.internal.files;

import static java.util.Objects.requireNonNull;

import blockfall.internal.Words;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.OpenOption;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.util.UUID;

/** Reads or writes a file completely, or not at all. */
public final class WholeFile {
  /** What writes the bytes. */
  public interface Content {
    void writeTo(OutputStream file) throws IOException;
  }

  private WholeFile() {}

  /**
   * Writes beside the target and then moves into its place, so a failure leaves an old file as it
   * was. A device or a pipe cannot be replaced, and is written directly.
   */
  public static void write(Path target, Content content) {
    try {
      if (Files.isDirectory(target)) {
        throw new FileSystemException(target.toString(), null, "it is a folder");
      }
      if (isStandardStream(target)) {
        continueStream(target, content);
      } else if (!Files.exists(target)) {
        replace(target.toAbsolutePath(), content);
      } else if (!Files.isWritable(target)) {
        throw new AccessDeniedException(target.toString());
      } else if (Files.isRegularFile(target)) {
        replace(target.toRealPath(), content);
      } else {
        fill(target, content);
      }
    } catch (IOException e) {
      throw failure("write", target, e);
    } catch (UncheckedIOException e) {
      throw failure("write", target, requireNonNull(e.getCause()));
    }
  }

  /** Says in plain words why a file could not be read or written. */
  public static UncheckedIOException failure(String verb, Object file, IOException cause) {
    String why = cause instanceof FileSystemException e ? e.getReason() : cause.getMessage();
    if (cause instanceof NoSuchFileException) {
      why = "there is no such file or folder";
    } else if (cause instanceof AccessDeniedException) {
      why = "permission is denied";
    }
    return new UncheckedIOException(
        "Cannot " + verb + " " + Words.printable(file.toString()) + ": " + why + ".", cause);
  }

  private static void replace(Path target, Content content) throws IOException {
    Path draft =
        Files.createFile(target.resolveSibling(".blockfall-" + UUID.randomUUID() + ".part"));
    draft.toFile().deleteOnExit(); // for Ctrl-C
    try {
      if (Files.exists(target)
          && target.getFileSystem().supportedFileAttributeViews().contains("posix")) {
        Files.setPosixFilePermissions(draft, Files.getPosixFilePermissions(target));
      }
      fill(draft, content);
      Files.move(draft, target, StandardCopyOption.ATOMIC_MOVE);
    } finally {
      Files.deleteIfExists(draft);
    }
  }

  /** Tells whether a name stands for an open stream. The shell may be adding that to a file. */
  public static boolean isStandardStream(Path file) {
    return file.toAbsolutePath()
        .normalize()
        .toString()
        .matches("/dev/std(out|err)|/(dev|proc/\\w+)/fd/\\d+");
  }

  /** Opened again by its name, standard output would have a position of its own, and overwrite. */
  private static void continueStream(Path stream, Content content) throws IOException {
    String name = String.valueOf(stream.getFileName());
    if (name.matches("stdout|1|stderr|2")) {
      content.writeTo(
          new FileOutputStream(name.matches("stdout|1") ? FileDescriptor.out : FileDescriptor.err));
    } else {
      fill(stream, content, StandardOpenOption.APPEND);
    }
  }

  private static void fill(Path file, Content content, OpenOption... options) throws IOException {
    try (OutputStream bytes = Files.newOutputStream(file, options)) {
      content.writeTo(bytes);
    }
  }

  /** Returns a file in the jar that lies beside a class. */
  public static byte[] resource(Class<?> beside, String name) {
    try (InputStream bytes = requireNonNull(beside.getResourceAsStream(name), name)) {
      return bytes.readAllBytes();
    } catch (IOException e) {
      throw failure("read", name, e);
    }
  }
}
