package blockfall.input;

import blockfall.internal.Words;

/** Input that is bad or ambiguous. The message names the line and the cause. */
public final class InputException extends IllegalArgumentException {
  private static final long serialVersionUID = 1;

  InputException(long line, String cause, Object... values) {
    super("Line " + line + ": " + Words.format(cause, values));
  }
}
