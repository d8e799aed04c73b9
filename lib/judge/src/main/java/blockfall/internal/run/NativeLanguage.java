package blockfall.internal.run;

import java.io.File;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** C++ and C, with GCC or Clang. */
enum NativeLanguage implements Language {
  /** Old programs use names that newer standards have taken, and new ones need the newest. */
  CPP(
      "C++",
      List.of("cpp", "cc", "cxx", "c++"),
      List.of("g++", "clang++"),
      List.of("gnu++17", "gnu++2a", "gnu++2b", "gnu++11")),
  C("C", List.of("c"), List.of("gcc", "clang"), List.of("gnu11", "gnu89"));

  private static final Pattern INCLUDES = Pattern.compile("(?m)^\\s*#\\s*include\\s*[<\"]");
  private static final Pattern ONLY_CPP =
      Pattern.compile("#\\s*include\\s*<(\\w+|bits/.*)>|\\busing namespace\\b|\\bstd::");

  private final String title;

  @SuppressWarnings("ImmutableEnumChecker") // List.of
  private final List<String> endings;

  @SuppressWarnings("ImmutableEnumChecker")
  private final List<String> compilers;

  @SuppressWarnings("ImmutableEnumChecker")
  private final List<String> standards;

  NativeLanguage(
      String title, List<String> endings, List<String> compilers, List<String> standards) {
    this.title = title;
    this.endings = endings;
    this.compilers = compilers;
    this.standards = standards;
  }

  @Override
  public List<String> endings() {
    return endings;
  }

  @Override
  public String defaultName() {
    return "solution." + endings.get(0);
  }

  @Override
  public boolean recognizes(String text) {
    return (this == CPP ? ONLY_CPP : INCLUDES).matcher(withoutComments(text)).find();
  }

  @Override
  public int cases() {
    return 800;
  }

  @Override
  public Build build(Source source, Form form, Toolchain tools) throws IOException {
    try {
      return compile(source, form, tools);
    } catch (CannotRun notC) {
      if (this == CPP || tools.found().containsKey(title)) {
        throw notC;
      }
      try {
        return CPP.compile(source, form, tools); // C with bool or references is C++ to its author
      } catch (CannotRun notCppEither) {
        throw notC;
      }
    }
  }

  @Override
  public boolean starts(String name, Map<String, String> files) {
    String code = withoutComments(String.valueOf(files.get(name)));
    return Pattern.compile("\\b(main|int\\s+solution)\\s*\\(").matcher(code).find();
  }

  @Override
  public List<String> emptyRun(Toolchain tools) throws IOException {
    String empty = tools.write("empty." + endings.get(0), "int main(void) { return 0; }\n");
    return List.of(compiler(tools), empty, "-o", "empty.exe");
  }

  private String compiler(Toolchain tools) {
    return tools.find(title + " compiler", compilers, "--version");
  }

  private Build compile(Source source, Form form, Toolchain tools) throws IOException {
    String ending = "." + endings.get(0);
    String copy = source.beside("submission" + ending);
    String runner = "solution_runner" + ending;
    tools.write(copy, source.text());
    tools.unpack("stdc++.h", "include/bits/stdc++.h"); // for compilers that have none
    List<String> common =
        new ArrayList<>(
            List.of(compiler(tools), "-w", "-DONLINE_JUDGE", "-DBOJ", "-idirafter", "include"));
    common.add(form == Form.FUNCTION ? tools.unpack(runner, source.beside(runner)) : "./" + copy);
    for (String other : source.others().keySet()) {
      common.addAll(List.of("-iquote", new File("./" + other).getParent()));
      if (Source.byEnding(other).filter(NativeLanguage.class::isInstance).isPresent()) {
        common.add("./" + other);
      }
    }
    common.addAll(List.of("-lm", "-pthread"));
    common.addAll(Platform.largeStackOptions());
    List<CannotRun> failures = new ArrayList<>();
    String known = tools.found().get(title);
    for (String standard : known == null ? standards : List.of(known)) {
      List<String> start = Stream.concat(common.stream(), Stream.of("-std=" + standard)).toList();
      try {
        tools.compile(
            source,
            copy,
            Stream.concat(
                    start.stream(),
                    Stream.of(tools.hasty() ? "-O0" : "-O2", "-o", "submission.exe"))
                .toList());
        tools.found().put(title, standard);
        return new Compiled(tools, start, copy);
      } catch (CannotRun e) {
        failures.add(e);
      }
    }
    throw failures.get(0);
  }

  private record Compiled(Toolchain tools, List<String> compile, String copyName) implements Build {
    @Override
    public List<String> command() {
      return Platform.withLargeStack(tools.folder().resolve("submission.exe").toString());
    }

    @Override
    public Optional<List<String>> sanitized() throws IOException {
      Stream<String> options =
          Stream.of("-g", "-O0", "-fsanitize=address,undefined", "-o", "sanitized.exe");
      return tools.run(Stream.concat(compile.stream(), options).toList()).succeeded()
          ? Optional.of(Platform.withLargeStack(tools.folder().resolve("sanitized.exe").toString()))
          : Optional.empty();
    }
  }
}
