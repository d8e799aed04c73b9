package blockfall.internal.run;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedInputStream;
import java.io.BufferedReader;
import java.io.File;
import java.io.FileDescriptor;
import java.io.FileInputStream;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.PrintStream;
import java.lang.management.ManagementFactory;
import java.lang.management.ThreadMXBean;
import java.lang.reflect.Method;
import java.net.URL;
import java.net.URLClassLoader;
import java.util.Arrays;
import java.util.List;

/**
 * The Java end of a {@link Server}. Each job gets a new class loader, so that static fields start
 * afresh. It is copied out of the jar, so it may use nothing but the JDK. {@link Bytecode} turns a
 * program's calls to its public members.
 */
public final class JavaServer {
  /** Stands for {@code FileDescriptor.in}. */
  public static FileDescriptor in = FileDescriptor.in;

  /** Stands for {@code FileDescriptor.out}. */
  public static FileDescriptor out = FileDescriptor.out;

  private static final ThreadGroup PROGRAM = new ThreadGroup("main");
  private static final ThreadMXBean CLOCKS = ManagementFactory.getThreadMXBean();
  private static volatile String ending = "";

  private JavaServer() {}

  /** Is called in every loop and method, to stop a program whose run is over. */
  public static void check() {
    if (!ending.isEmpty()) {
      throw new Error("The run is over.");
    }
  }

  /** Stands for {@code exit} and {@code halt}, of {@code System} and {@code Runtime}. */
  public static void exit(int code) {
    end(Integer.toString(code));
    check();
  }

  /** Serves until its input ends. */
  public static void main(String[] unused) throws IOException, InterruptedException {
    BufferedReader jobs = new BufferedReader(new InputStreamReader(System.in, UTF_8));
    PrintStream answers = System.out;
    for (String job = jobs.readLine(); job != null; job = jobs.readLine()) {
      try (FileInputStream input = new FileInputStream("../.in");
          FileOutputStream output = new FileOutputStream("../.out");
          FileOutputStream errors = new FileOutputStream("../.err")) {
        in = input.getFD();
        out = output.getFD();
        System.setIn(new BufferedInputStream(input));
        System.setOut(new PrintStream(output, true, UTF_8));
        System.setErr(new PrintStream(errors, true, UTF_8));
        run(job.split("\t", -1));
      }
      answers.println("exit " + ending);
    }
    Runtime.getRuntime().halt(0);
  }

  private static void run(String[] words) throws IOException, InterruptedException {
    long limit = Long.parseLong(words[0]) * 1_000_000;
    System.setProperty("blockfall.edit", words[1]);
    ending = "";
    try (URLClassLoader loader =
        new URLClassLoader(new URL[] {new File(words[2]).toURI().toURL()})) {
      String[] arguments = Arrays.copyOfRange(words, 4, words.length);
      new Thread(PROGRAM, () -> call(loader, words[3], arguments), "main", 64 << 20).start();
      for (List<Thread> alive = alive(); !alive.isEmpty(); alive = alive()) {
        alive.get(0).join(2);
        if (alive.stream().mapToLong(JavaServer::nanosUsed).sum() > limit) {
          end("late");
        }
      }
    }
    end("0");
  }

  @SuppressWarnings("deprecation") // threadId came with Java 19
  private static long nanosUsed(Thread thread) {
    return CLOCKS.getThreadCpuTime(thread.getId());
  }

  private static void call(ClassLoader loader, String type, String[] arguments) {
    try {
      Method main = loader.loadClass(type).getMethod("main", String[].class);
      main.setAccessible(true);
      main.invoke(null, (Object) arguments);
    } catch (ReflectiveOperationException | RuntimeException | Error e) {
      end("1");
    }
  }

  private static List<Thread> alive() {
    Thread[] threads = new Thread[PROGRAM.activeCount() + 1];
    return Arrays.asList(threads).subList(0, PROGRAM.enumerate(threads));
  }

  private static synchronized void end(String how) {
    ending = ending.isEmpty() ? how : ending;
  }
}
