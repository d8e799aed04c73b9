package blockfall.input;

/** Input that is bad or ambiguous. The message names the line and the cause. */
public final class InputException extends IllegalArgumentException {
  private static final long serialVersionUID = 1;

  InputException(long line, String cause) {
    super("Line " + line + ": " + cause);
  }
}
