package blockfall.input;

import blockfall.internal.Words;

/** Input that is bad or ambiguous. The message names the line and the cause. */
public final class InputException extends IllegalArgumentException {
  private static final long serialVersionUID = 1;

  InputException(long line, String cause) {
    super("Line " + line + ": " + cause);
  }

  static InputException secondCase(long line, String found) {
    return new InputException(
        line,
        Words.quote(found)
            + " looks like the start of another case, or of an answer. Expected one input alone.");
  }

  static InputException emptyCell(long line, String next) {
    return new InputException(
        line,
        "the cell before " + Words.quote(next) + " is empty. Expected a value in every cell.");
  }
}
