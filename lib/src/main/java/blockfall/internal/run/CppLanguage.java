package blockfall.internal.run;

import java.io.IOException;
import java.nio.file.Files;
import java.util.List;
import java.util.regex.Pattern;

/** C++, with g++ or clang++. */
final class CppLanguage implements Language {
  private static final String COPY = "submission.cpp";

  @Override
  public List<String> endings() {
    return List.of("cpp", "cc", "cxx", "c++");
  }

  @Override
  public String defaultName() {
    return "solution.cpp";
  }

  @Override
  public boolean recognizes(String text) {
    return Pattern.compile("(?m)^\\s*#\\s*include\\s*[<\"]").matcher(text).find();
  }

  @Override
  public int cases() {
    return 800;
  }

  @Override
  public List<String> build(Source source, boolean function, Toolchain tools) throws IOException {
    String compiler =
        tools.find("C++ compiler", List.of("g++", "clang++"), "--version").command().get(0);
    Files.writeString(tools.folder().resolve(COPY), source.text());
    String file = function ? Toolchain.unpack("solution_runner.cpp", tools.folder()) : COPY;
    String program = tools.folder().resolve("submission.exe").toString();
    tools.compile(
        source,
        COPY,
        List.of(
            compiler, "-O2", "-w", "-std=gnu++17", "-DONLINE_JUDGE", "-DBOJ", file, "-o", program));
    return List.of(program);
  }
}
