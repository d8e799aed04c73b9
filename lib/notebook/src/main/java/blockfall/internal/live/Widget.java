package blockfall.internal.live;

/** Something that the reader works by mouse or keyboard. All its rules and state are in Java. */
public interface Widget {
  /** What the reader can do. */
  enum Action {
    /** Asks for the present view. */
    SHOW,
    /** Rests the pointer on a cell, or with row -1 takes it away. */
    POINT,
    CLICK,
    /** Moves on to another cell with the mouse button held. */
    DRAG,
    /** Presses the button with the event's number. */
    PRESS,
    /** Moves the slider to the place with the event's number. */
    SLIDE
  }

  /** Returns how it looks now, with what each control does. */
  View view();
}
