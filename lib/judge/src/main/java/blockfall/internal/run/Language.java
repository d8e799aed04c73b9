package blockfall.internal.run;

import java.io.IOException;
import java.util.List;
import java.util.Map;

/** How to turn source in one language into a command, as the judge would. */
interface Language {
  /** Returns the endings of its files, without the dot. */
  List<String> endings();

  /** Returns the name for source that came without one. */
  String defaultName();

  /** Tells whether code looks like this language. */
  boolean recognizes(String text);

  /** Returns the text with its comments blanked, and its lines where they were. */
  default String withoutComments(String text) {
    return Source.blank(text, "//.*|(?s:/\\*.*?\\*/)");
  }

  /** Returns how many inputs can be tried in a few seconds. */
  int cases();

  /** Tells whether a program could start in this one of a folder's files. */
  boolean starts(String name, Map<String, String> files);

  /** Returns a command that fails only if the machine cannot run this language at all. */
  List<String> emptyRun(Toolchain tools) throws IOException;

  /** Compiles the source in the toolchain's folder. */
  Build build(Source source, Form form, Toolchain tools) throws IOException;
}
