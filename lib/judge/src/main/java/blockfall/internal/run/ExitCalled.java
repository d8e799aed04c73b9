package blockfall.internal.run;

/** What {@code System.exit} throws in a notebook, where it would otherwise end the kernel. */
public final class ExitCalled extends Error {
  private static final long serialVersionUID = 1;

  final int code;

  public ExitCalled(int code) {
    super("System.exit(" + code + ") would end the kernel, and was not carried out. Use return.");
    this.code = code;
  }
}
