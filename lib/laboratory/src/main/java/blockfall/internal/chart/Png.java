package blockfall.internal.chart;

import blockfall.internal.Words;
import blockfall.internal.files.WholeFile;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import javax.imageio.ImageIO;
import javax.imageio.stream.ImageOutputStream;
import javax.imageio.stream.MemoryCacheImageOutputStream;

/** A painted chart. */
public final class Png {
  private static final int SIGNATURE = 8; // the bytes with which every PNG starts

  private final byte[] bytes;
  private final int width;
  private final List<String> notes;

  Png(Sheet sheet, List<String> notes) {
    ByteArrayOutputStream out = new ByteArrayOutputStream();
    try (ImageOutputStream stream = new MemoryCacheImageOutputStream(out)) {
      ImageIO.write(sheet.paint(), "png", stream);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    this.bytes = out.toByteArray();
    this.width = sheet.width;
    this.notes = notes;
  }

  public byte[] bytes() {
    return bytes.clone();
  }

  /** Returns the width at which to show it. */
  public int width() {
    return width;
  }

  /** Returns what a reader of the picture should be told. */
  public List<String> notes() {
    return notes;
  }

  /** Writes a file whole or not at all. It replaces nothing but another PNG. */
  public void save(Path file) {
    String name = String.valueOf(file.getFileName());
    if (!name.toLowerCase(Locale.ROOT).endsWith(".png")) {
      throw new IllegalArgumentException(
          "A chart is saved as PNG. Expected a name that ends in .png, but got "
              + Words.quote(name)
              + ".");
    }
    if (Files.exists(file) && !isPng(file)) {
      throw new IllegalArgumentException(
          Words.quote(name)
              + " is there already, and is not a PNG picture, so it is left as it is. Expected a"
              + " new name, or that of a PNG.");
    }
    WholeFile.write(file, bytes);
  }

  private boolean isPng(Path file) {
    if (!Files.isRegularFile(file)) {
      return false;
    }
    try (InputStream in = Files.newInputStream(file)) {
      return Arrays.equals(in.readNBytes(SIGNATURE), Arrays.copyOf(bytes, SIGNATURE));
    } catch (IOException e) {
      throw WholeFile.failure("read", file, e);
    }
  }
}
