package blockfall.internal.run;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.InputStream;
import java.io.PrintStream;
import org.jspecify.annotations.Nullable;

/** Stands in for the standard streams until it is closed, and keeps the end of what is printed. */
@SuppressWarnings("SystemOut")
final class Capture implements AutoCloseable {
  /** Keeps at least the last half of a megabyte, and passes all on to another, if there is one. */
  static final class Tail extends ByteArrayOutputStream {
    private static final int MOST = 1 << 20;

    private final @Nullable Tail also;

    Tail(@Nullable Tail also) {
      this.also = also;
    }

    @Override
    public synchronized void write(byte[] bytes, int from, int length) {
      if (count > MOST) {
        System.arraycopy(buf, count - MOST / 2, buf, 0, MOST / 2);
        count = MOST / 2;
      }
      super.write(bytes, from, length);
      if (also != null) {
        also.write(bytes, from, length);
      }
    }

    @Override
    public synchronized void write(int b) {
      write(new byte[] {(byte) b}, 0, 1);
    }

    String text() {
      return toString(UTF_8);
    }
  }

  private final InputStream in = System.in;
  private final PrintStream out = System.out;
  private final PrintStream err = System.err;
  final Tail all = new Tail(null); // both streams, in order
  final Tail output = new Tail(all);
  final Tail errors = new Tail(all);

  /** Starts capturing, with this text as standard input. */
  Capture(String input) {
    System.setIn(new ByteArrayInputStream(input.getBytes(UTF_8)));
    System.setOut(new PrintStream(output, true, UTF_8));
    System.setErr(new PrintStream(errors, true, UTF_8));
  }

  @Override
  public void close() {
    System.setIn(in);
    System.setOut(out);
    System.setErr(err);
  }
}
