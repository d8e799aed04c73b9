package blockfall.internal.mend;

/**
 * Puts other text in place of the tokens from one to another.
 *
 * @param cost how far-fetched it is, from 1 for the commonest slips
 * @param kind equal for edits that are the same change in different places
 */
record Edit(int first, int last, String text, int cost, String kind) {
  /** Returns part of a program, from one character up to another, with edits that lie in order. */
  static String apply(Code code, Iterable<Edit> edits, int from, int to) {
    StringBuilder text = new StringBuilder();
    int done = from;
    for (Edit edit : edits) {
      if (done <= code.start(edit.first) && code.end(edit.last) <= to) {
        text.append(code.text, done, code.start(edit.first)).append(edit.text);
        done = code.end(edit.last);
      }
    }
    return text.append(code.text, done, to).toString();
  }
}
