package blockfall.internal.files;

import java.io.BufferedInputStream;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.Reader;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.nio.CharBuffer;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;

/** Works out how a text file was saved from its first bytes. */
public final class Encodings {
  private static final int SAMPLE_BYTES = 1 << 16;

  private Encodings() {}

  /** Returns a reader that decodes the bytes and passes over a byte-order mark. */
  public static Reader reader(InputStream bytes) {
    try {
      InputStream stream = new BufferedInputStream(bytes, SAMPLE_BYTES);
      stream.mark(SAMPLE_BYTES);
      byte[] start = new byte[SAMPLE_BYTES];
      // One read, or a few for a slow pipe: a bad first line must not wait for the rest.
      int length = stream.readNBytes(start, 0, 2);
      length += Math.max(0, stream.read(start, length, start.length - length));
      stream.reset();
      Reader reader =
          new BufferedReader(new InputStreamReader(stream, charset(Arrays.copyOf(start, length))));
      reader.mark(1);
      if (reader.read() != 0xFEFF) {
        reader.reset();
      }
      return reader;
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private static Charset charset(byte[] start) {
    if (start.length >= 2) {
      int pair = (start[0] & 0xFF) << 8 | (start[1] & 0xFF);
      // Without a mark, UTF-16 shows in the zero byte beside each digit or Latin letter.
      int zero = IntStream.range(0, start.length).filter(i -> start[i] == 0).findFirst().orElse(-1);
      boolean wide =
          IntStream.range(0, start.length).filter(i -> start[i] == 0).count() > start.length / 4;
      if (pair == 0xFFFE || (pair != 0xFEFF && wide && zero % 2 == 1)) {
        return StandardCharsets.UTF_16LE;
      }
      if (pair == 0xFEFF || wide) {
        return StandardCharsets.UTF_16BE;
      }
    }
    for (String name : List.of("UTF-8", "x-windows-949")) {
      if (Charset.isSupported(name) && decodes(Charset.forName(name), start)) {
        return Charset.forName(name);
      }
    }
    return StandardCharsets.ISO_8859_1;
  }

  private static boolean decodes(Charset charset, byte[] start) {
    return !charset
        .newDecoder()
        .decode(ByteBuffer.wrap(start), CharBuffer.allocate(start.length), false)
        .isError();
  }
}
