package blockfall.internal.files;

import com.ibm.icu.text.CharsetDetector;
import com.ibm.icu.text.CharsetMatch;
import java.io.BufferedInputStream;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.Reader;
import java.nio.charset.Charset;
import java.util.Arrays;

/** Turns bytes into text: UTF-8, UTF-16, or else the encoding of Korean Windows. */
public final class Encodings {
  private static final int SAMPLE_BYTES = 1 << 20;
  private static final int NO_EVIDENCE = 10; // the confidence that ICU gives to any bytes

  private Encodings() {}

  /** Returns a reader that decodes the bytes and passes over a byte-order mark. */
  public static Reader reader(InputStream bytes) throws IOException {
    InputStream stream = new BufferedInputStream(bytes);
    stream.mark(SAMPLE_BYTES);
    String charset =
        Arrays.stream(new CharsetDetector().setText(stream.readNBytes(SAMPLE_BYTES)).detectAll())
            .filter(
                match -> match.getName().startsWith("UTF") && match.getConfidence() > NO_EVIDENCE)
            .map(CharsetMatch::getName)
            .findFirst()
            .orElse("x-windows-949");
    stream.reset();
    Reader reader = new BufferedReader(new InputStreamReader(stream, Charset.forName(charset)));
    reader.mark(1);
    if (reader.read() != 0xFEFF) {
      reader.reset();
    }
    return reader;
  }
}
