package blockfall.internal.kernel;

import io.github.spencerpark.jupyter.channels.JupyterConnection;
import io.github.spencerpark.jupyter.channels.JupyterSocket;
import io.github.spencerpark.jupyter.kernel.BaseKernel;
import io.github.spencerpark.jupyter.kernel.KernelConnectionProperties;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.logging.Level;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * IJava, with the library loaded while the page is still opening. The launcher names this class in
 * the environment's kernel spec, and puts IJava and the library on the class path.
 */
public final class CourseKernel {
  private static final Pattern LOAD = Pattern.compile("(?m)^%load setup\\h*$");

  private static volatile @Nullable Path loaded;

  private CourseKernel() {}

  /** Takes the path of setup.jsh, and Jupyter's connection file. */
  public static void main(String[] arguments) throws Exception {
    JupyterSocket.JUPYTER_LOGGER.setLevel(Level.WARNING);
    JupyterConnection connection =
        new JupyterConnection(
            KernelConnectionProperties.parse(Files.readString(Path.of(arguments[1]))));
    Class<?> type = Class.forName("io.github.spencerpark.ijava.JavaKernel");
    BaseKernel kernel = type.asSubclass(BaseKernel.class).getConstructor().newInstance();
    LiveNotebook.opened(Class.forName(LiveNotebook.IJAVA), "kernel").set(null, kernel);
    LiveNotebook.connect();
    kernel.becomeHandlerForConnection(connection);
    synchronized (kernel) { // as a cell is, so the first one waits
      connection.connect();
      setUp(kernel, Path.of(arguments[0]));
    }
    connection.waitUntilClose();
    System.exit(0);
  }

  /** Leaves out a "%load setup" that would load the same again, or find no file. */
  static String withoutSecondSetup(String cell) {
    Path setup = loaded;
    Path beside = Path.of("setup.jsh");
    try {
      return setup != null
              && LOAD.matcher(cell).find()
              && (!Files.exists(beside) || Files.mismatch(beside, setup) < 0)
          ? LOAD.matcher(cell).replaceAll("")
          : cell;
    } catch (IOException unreadable) {
      return cell; // the magic will say so
    }
  }

  /** Runs IJava's own start and then ours. The user's start-up scripts wait for the first cell. */
  @SuppressWarnings("unchecked")
  private static void setUp(BaseKernel kernel, Path setup) throws Exception {
    Object evaluator = LiveNotebook.field(kernel, "evaluator");
    List<String> scripts = (List<String>) LiveNotebook.field(evaluator, "startupScripts");
    List<String> users = List.copyOf(scripts.subList(1, scripts.size()));
    scripts.subList(1, scripts.size()).clear();
    String text = Files.readString(setup);
    kernel.eval(text.substring(text.indexOf("\nimport "))); // before that, it looks for the jar
    loaded = setup;
    scripts.addAll(users);
    LiveNotebook.opened(evaluator.getClass(), "isInitialized").set(evaluator, false);
  }
}
