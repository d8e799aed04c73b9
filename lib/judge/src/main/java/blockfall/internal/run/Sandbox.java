package blockfall.internal.run;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/**
 * What a process, and all that it starts, may touch. The operating system holds it to that, and
 * {@link ProcessRunner#whyNotConfined} finds out whether it does.
 *
 * @param folder the one place where it may write, which holds its home folder too
 * @param readable what it may read at the strict level, besides the system's own programs
 * @param ports where it may listen at the strict level
 * @param ownHome whether it gets a home folder of its own, as all but the search for a tool do
 */
public record Sandbox(
    Level level, Path folder, List<Path> readable, List<Integer> ports, boolean ownHome) {
  /** How much is forbidden. */
  public enum Level {
    /** Nothing. */
    NONE,
    /** Writing outside its folder. That is for one's own code. */
    WRITING,
    /** That, reading anybody's files, and the network. That is for homework. */
    STRICT
  }

  private static final String SETTINGS =
      Platform.IS_MAC
          ? "/System:/Library:/private/etc:/private/var/db:/dev:/usr/share"
          : "/etc:/proc:/sys:/dev/zero:/dev/random:/dev/urandom:/usr/share:/nix/store";

  /** Returns what the programs in a {@code bin} folder need: it, and the libraries beside it. */
  static List<Path> installation(File bin) {
    String needed = "bin|lib(|32|64|exec)|include|conf|ssl|pyvenv.cfg|.*-linux-gnu";
    boolean installed = bin.isAbsolute() && bin.getName().equals("bin");
    List<String> beside = installed ? Disk.names(bin.getParent()) : List.of();
    return beside.stream()
        .filter(name -> name.matches(needed))
        .map(bin.toPath()::resolveSibling)
        .toList();
  }

  List<Path> allReadable() {
    List<Path> all = new ArrayList<>(readable);
    Stream.of(SETTINGS.split(":", -1)).map(Path::of).forEach(all::add);
    String bins = "/bin:/usr/bin:" + System.getProperty("java.home") + "/bin:";
    Stream.of((bins + System.getenv("PATH")).split(":", -1))
        .forEach(bin -> all.addAll(installation(new File(bin))));
    return all;
  }

  Process start(ProcessBuilder builder) throws IOException {
    if (ownHome) {
      giveAHome(builder);
    }
    if (level == Level.NONE) {
      return builder.start();
    } else if (Platform.IS_MAC) {
      return builder.command(inSandboxExec(builder.command())).start();
    }
    try {
      return Landlock.start(builder, this);
    } catch (LinkageError e) {
      throw new IOException("Java cannot call the system: " + e.getMessage(), e);
    }
  }

  private void giveAHome(ProcessBuilder builder) throws IOException {
    String home = Files.createDirectories(folder.resolve(".home")).toString();
    Map<String, String> environment = builder.environment();
    if (!Platform.IS_WINDOWS && level != Level.STRICT) { // packages installed with pip --user
      environment.putIfAbsent("PYTHONUSERBASE", System.getProperty("user.home") + "/.local");
    }
    environment.keySet().removeIf(name -> name.startsWith("XDG_") || name.endsWith("PWD"));
    Stream.of("HOME", "USERPROFILE", "TMPDIR", "TMP", "TEMP")
        .forEach(name -> environment.put(name, home));
    environment.merge(
        "JAVA_TOOL_OPTIONS",
        " \"-Duser.home=" + home + "\" \"-Djava.io.tmpdir=" + home + "\"",
        String::concat);
  }

  /** On macOS a later rule overrides an earlier one. Paths go in as parameters, never as text. */
  private List<String> inSandboxExec(List<String> command) throws IOException {
    List<String> words = new ArrayList<>(List.of("/usr/bin/sandbox-exec", "-DOWN=" + folder));
    StringBuilder rules = new StringBuilder("(version 1)(allow default)(deny file-write*)");
    if (level == Level.STRICT) {
      rules.append("(deny network*)(deny file-read-data)(allow file-read-data (literal \"/\"))");
      for (Path path : allReadable().stream().filter(Files::exists).toList()) {
        rules.append("(allow file-read-data (subpath (param \"P" + words.size() + "\")))");
        words.add("-DP" + words.size() + "=" + path.toRealPath());
      }
      for (int port : ports) {
        rules.append("(allow network-bind network-inbound (local ip \"localhost:" + port + "\"))");
      }
    }
    rules.append("(allow file-read-data file-write* (subpath (param \"OWN\")))");
    rules.append("(allow file-write-data (literal \"/dev/null\") (subpath \"/dev/fd\"))");
    rules.append("(deny file-write-create (vnode-type SYMLINK))");
    words.addAll(List.of("-p", rules.toString()));
    words.addAll(command);
    return words;
  }
}
