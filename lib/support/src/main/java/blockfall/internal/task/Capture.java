package blockfall.internal.task;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.InputStream;
import java.io.PrintStream;
import org.jspecify.annotations.Nullable;

/** Stands in for the standard streams until it is closed, and keeps the end of what is printed. */
@SuppressWarnings("SystemOut")
public final class Capture implements AutoCloseable {
  /** Keeps at least the last half of a megabyte, and passes all on to another, if there is one. */
  private static final class Tail extends ByteArrayOutputStream {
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
  }

  private final InputStream in = System.in;
  private final PrintStream out = System.out;
  private final PrintStream err = System.err;
  private final Tail all = new Tail(null);
  private final Tail output = new Tail(all);
  private final Tail errors = new Tail(all);

  /** Starts capturing, with this text as standard input. */
  public Capture(String input) {
    System.setIn(new ByteArrayInputStream(input.getBytes(UTF_8)));
    System.setOut(new PrintStream(output, true, UTF_8));
    System.setErr(new PrintStream(errors, true, UTF_8));
  }

  /** Returns what has gone to either stream, in order. */
  public String all() {
    return all.toString(UTF_8);
  }

  /** Returns what has gone to standard output. */
  public String output() {
    return output.toString(UTF_8);
  }

  /** Returns what has gone to standard error. */
  public String errors() {
    return errors.toString(UTF_8);
  }

  @Override
  public void close() {
    System.setIn(in);
    System.setOut(out);
    System.setErr(err);
  }
}
