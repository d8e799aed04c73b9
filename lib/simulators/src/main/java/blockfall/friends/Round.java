package blockfall.friends;

import blockfall.internal.Require;

/** One round of Friends 4 Block. The order of the phases is written here and nowhere else. */
record Round(Friends before, Friends deleted, Friends after) {
  static Round of(Friends before) {
    Require.notInterrupted();
    if (before.isOver()) {
      return new Round(before, before, before);
    }
    Friends deleted = before.delete();
    return new Round(before, deleted, deleted.gravity());
  }
}
