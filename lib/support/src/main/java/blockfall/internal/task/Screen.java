package blockfall.internal.task;

/** Where someone is watching: a notebook, a terminal, or nowhere. */
public interface Screen {
  /** Shows no progress, and prints a picture's text. */
  Screen PLAIN = new Screen() {};

  /** Shows a picture in whichever of its two forms suits. */
  @SuppressWarnings("SystemOut")
  default void show(String html, String text) {
    System.out.println(text);
  }

  /** Makes room for a progress bar. */
  default Progress.Bar newBar() {
    return (label, fraction) -> {};
  }
}
