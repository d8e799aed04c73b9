package blockfall.internal.run;

import java.io.File;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** C++ and C, with GCC or Clang. */
final class NativeLanguage extends Language {
  /** Old programs use names that newer standards have taken, and new ones need the newest. */
  static final NativeLanguage CPP =
      new NativeLanguage(
          "cpp cc cxx c++",
          "#\\s*include\\s*<(\\w+|bits/.*)>|\\busing namespace\\b|\\bstd::",
          List.of("gnu++17", "gnu++2a", "gnu++2b", "gnu++11"));

  static final NativeLanguage C =
      new NativeLanguage("c", "^\\s*#\\s*include\\s*[<\"]", List.of("gnu11", "gnu89"));

  /** A judge allows a far larger stack than a desktop does. On Windows the linker sets it. */
  private static final String WITH_LARGE_STACK =
      "{ ulimit -s 262144 || ulimit -s \"$(ulimit -H -s)\"; } 2>/dev/null; exec \"$0\" \"$@\"";

  private final String ending = "." + endings.get(0);
  private final List<String> standards;

  private NativeLanguage(String endings, String signs, List<String> standards) {
    super(endings, 800, signs);
    this.standards = standards;
  }

  @Override
  Build build(Source source, Form form, Toolchain tools) {
    List<CannotRun> failures = new ArrayList<>();
    String known = tools.found().get("standard");
    // C with bool or references is C++ to its author.
    for (NativeLanguage language : equals(C) ? List.of(C, CPP) : List.of(CPP)) {
      for (String standard : language.standards) {
        try {
          if (known == null || known.equals(standard)) {
            return language.compile(source, form, tools, standard);
          }
        } catch (CannotRun e) {
          failures.add(e);
        }
      }
    }
    throw failures.get(0);
  }

  @Override
  List<String> emptyRun(Toolchain tools) {
    Path empty = tools.write("empty" + ending, "int main(void) { return 0; }\n");
    return Build.words(compiler(tools), empty, "-o", "empty.exe");
  }

  private String compiler(Toolchain tools) {
    return equals(C)
        ? tools.find("C compiler", "gcc clang", "--version")
        : tools.find("C++ compiler", "g++ clang++", "--version");
  }

  private Build compile(Source source, Form form, Toolchain tools, String standard) {
    String copy = source.place() + "submission" + ending;
    tools.write(copy, source.text());
    tools.unpack("stdc++.h", "include/bits/"); // for compilers that have none
    List<Object> start = new ArrayList<>(List.of(compiler(tools), "-std=" + standard, "-w"));
    start.addAll(List.of("-DONLINE_JUDGE", "-DBOJ", "-idirafter", "include"));
    boolean function = form == Form.FUNCTION;
    start.add(function ? tools.unpack("solution_runner" + ending, source.place()) : "./" + copy);
    for (String other : source.others().keySet()) {
      start.addAll(List.of("-iquote", new File("./" + other).getParent()));
      if (Source.byEnding(other).orElse(null) instanceof NativeLanguage) {
        start.add("./" + other);
      }
    }
    start.addAll(List.of("-lm", "-pthread"));
    if (Platform.IS_WINDOWS) {
      start.add("-Wl,--stack," + (256 << 20));
    }
    tools.compile(source, copy, start, tools.hasty() ? "-O0" : "-O2", "-o", "submission.exe");
    tools.found().put("standard", standard);
    return new Build(
        command(tools, "submission.exe"),
        copy,
        () ->
            tools.run(start, "-g", "-fsanitize=address,undefined", "-o", "safe.exe").finished()
                ? command(tools, "safe.exe")
                : List.of());
  }

  private static List<String> command(Toolchain tools, String program) {
    return Build.words(
        Platform.IS_WINDOWS ? List.of() : List.of("/bin/sh", "-c", WITH_LARGE_STACK),
        tools.folder().resolve(program));
  }
}
