package blockfall.internal.run;

import java.io.IOException;
import java.util.List;

/** How to turn source in one language into a command, as the judge would. */
interface Language {

  /** Returns the endings of its files, without the dot. */
  List<String> endings();

  /** Returns the name for source that came without one. */
  String defaultName();

  /** Tells whether a text looks like this language. */
  boolean recognizes(String text);

  /** Returns the text without its comments. */
  default String withoutComments(String text) {
    return text.replaceAll("//.*|(?s:/\\*.*?\\*/)", "");
  }

  /** Returns how many inputs can be tried in a few seconds. */
  int cases();

  /**
   * Compiles the source, and returns the command that runs it.
   *
   * @param function whether to call {@code solution(m, n, board)}, and not to run a program
   */
  List<String> build(Source source, boolean function, Toolchain tools) throws IOException;
}
