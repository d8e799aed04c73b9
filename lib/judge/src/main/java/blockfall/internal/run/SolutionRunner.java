package blockfall.internal.run;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.FileOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.lang.reflect.Constructor;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.util.StringTokenizer;

/**
 * Calls solution(m, n, board) in the class named by the first argument, and writes its value to the
 * file named by the second. It is copied beside the solution, so it may use nothing but the JDK.
 */
final class SolutionRunner {
  private SolutionRunner() {}

  public static void main(String[] arguments) throws IOException, ReflectiveOperationException {
    StringTokenizer words = new StringTokenizer(new String(System.in.readAllBytes(), UTF_8));
    int m = Integer.parseInt(words.nextToken());
    int n = Integer.parseInt(words.nextToken());
    String[] board = new String[m];
    for (int row = 0; row < m; row++) {
      board[row] = words.nextToken();
    }
    Class<?> type = Class.forName(arguments[0]);
    Method solution = type.getDeclaredMethod("solution", int.class, int.class, String[].class);
    solution.setAccessible(true);
    Object owner = null;
    if (!Modifier.isStatic(solution.getModifiers())) {
      Constructor<?> constructor = type.getDeclaredConstructor();
      constructor.setAccessible(true);
      owner = constructor.newInstance();
    }
    try (OutputStream file = new FileOutputStream(arguments[1])) {
      file.write(String.valueOf(solution.invoke(owner, m, n, board)).getBytes(UTF_8));
    } catch (InvocationTargetException e) {
      System.err.println(e.getCause());
      for (StackTraceElement frame :
          e.getCause() == null ? e.getStackTrace() : e.getCause().getStackTrace()) {
        if (frame.getClassName().contains("reflect")) {
          break; // the rest is this runner
        }
        System.err.println("\tat " + frame);
      }
      System.exit(1);
    }
  }
}
