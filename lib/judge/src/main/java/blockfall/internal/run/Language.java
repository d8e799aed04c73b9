package blockfall.internal.run;

import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;

/** How to turn source in one language into a command, as the judge would. */
abstract class Language {
  /** The endings of its files, without the dot, the usual one first. */
  final List<String> endings;

  /** How many inputs can be tried in a few seconds. */
  final int cases;

  /** What code in this language has, and code in those that are asked after it has not. */
  final Pattern signs;

  Language(String endings, int cases, String signs) {
    this.endings = List.of(endings.split(" "));
    this.cases = cases;
    this.signs = Pattern.compile(signs, Pattern.MULTILINE);
  }

  boolean recognizes(String text) {
    return signs.matcher(withoutComments(text)).find();
  }

  /** Returns the text with its comments blanked, and its lines where they were. */
  String withoutComments(String text) {
    return blank(text, "//.*|(?s:/\\*.*?\\*/)");
  }

  /** Tells whether a program could start in this one of a folder's files. */
  boolean starts(String name, Map<String, String> files) {
    String code = withoutComments(String.valueOf(files.get(name)));
    return Pattern.compile("\\b(main|int\\s+solution)\\s*\\(").matcher(code).find();
  }

  /** Returns a command that fails only if the machine cannot run this language at all. */
  abstract List<String> emptyRun(Toolchain tools);

  /** Compiles the source in the toolchain's folder. */
  abstract Build build(Source source, Form form, Toolchain tools);

  /** Returns a pattern for a file's name without its folder and its ending. */
  static String stem(String path) {
    return Pattern.quote(path.replaceAll(".*/|\\.\\w+$", ""));
  }

  /** Blanks what matches outside string literals, and keeps its line breaks. */
  static String blank(String text, String comment) {
    String literal = "(\"(?:[^\"\\\\\\n]++|\\\\.)*+\"|'(?:[^'\\\\\\n]++|\\\\.)*+')|";
    return Pattern.compile(literal + comment)
        .matcher(text)
        .replaceAll(found -> found.group(1) == null ? found.group().replaceAll("\\V", " ") : "$0");
  }
}
