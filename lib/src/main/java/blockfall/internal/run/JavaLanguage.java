package blockfall.internal.run;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;

/** Java, on the JDK that Blockfall itself runs on. */
final class JavaLanguage implements Language {
  @Override
  public List<String> endings() {
    return List.of("java");
  }

  @Override
  public String defaultName() {
    return "Solution.java";
  }

  @Override
  public boolean recognizes(String text) {
    return Pattern.compile("\\bclass\\s+\\w+[\\w\\s,<>]*\\{").matcher(text).find();
  }

  @Override
  public int cases() {
    return 200;
  }

  @Override
  public List<String> build(Source source, boolean function, Toolchain tools) throws IOException {
    Path classes = Files.createDirectory(tools.folder().resolve("classes"));
    String entry = JavaClasses.compile(source, function, classes);
    List<String> command =
        new ArrayList<>(
            List.of(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "-XX:TieredStopAtLevel=1",
                "-XX:+UseSerialGC",
                "-XX:-UsePerfData",
                "-Xss64m",
                "-Xmx512m",
                "-Dfile.encoding=UTF-8",
                "-Dstdout.encoding=UTF-8",
                "-Dstderr.encoding=UTF-8",
                "-DONLINE_JUDGE=1",
                "-DBOJ=1",
                "-cp",
                classes.toString()));
    if (function) {
      Path folder = classes.resolve(SolutionRunner.class.getPackageName().replace('.', '/'));
      Toolchain.unpack("SolutionRunner.class", Files.createDirectories(folder));
      command.add(SolutionRunner.class.getName());
    }
    command.add(entry);
    return command;
  }
}
