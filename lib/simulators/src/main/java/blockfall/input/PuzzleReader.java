package blockfall.input;

/**
 * Accounts for every line. Each piece of it is either data, which goes to {@link #take}, or prose,
 * which goes to {@link #passOver} to be searched for data. There is no third way out.
 */
abstract class PuzzleReader {
  /** Prose, as it was written. A note that is no comment is a heading or a label. */
  record Note(String text, long line, boolean comment) {}

  final Lines lines;
  final Layout layout = new Layout();

  PuzzleReader(Lines lines) {
    this.lines = lines;
  }

  /** Takes the next values. */
  abstract void take(Run run);

  /** Takes prose, and sees to it that the input is refused if the prose may hold data. */
  abstract void passOver(Note note);

  /** Takes the line if it names the columns of a table, and tells whether it did. */
  abstract boolean takeHeader(String text);

  /** Tells whether a block or a row has come. */
  abstract boolean hasData();

  /** Tells whether a line that looks like a heading is the next row all the same. */
  boolean isNextRow(String text) {
    return false;
  }

  final void readAll() {
    Splitter splitter = new Splitter(lines, this::take);
    for (String line = lines.next(); line != null; line = lines.next()) {
      if (Prose.isAbsent(line)) {
        splitter.split(line);
      } else {
        read(line, splitter);
      }
    }
    splitter.finish();
  }

  private void read(String line, Splitter splitter) {
    int commentStart = Prose.isDivider(line) ? 0 : Prose.commentStart(line);
    String text = line.substring(0, commentStart);
    if (text.isBlank()) {
      if (hasData() && !splitter.inList()) {
        layout.divide(note(line, true));
      }
    } else if (Prose.isAbsent(text)) {
      splitter.split(text);
    } else if (splitter.inList()) {
      splitter.split(Prose.withoutCode(text));
    } else {
      splitter.split(dataIn(text));
    }
    if (commentStart < line.length()) {
      passOver(note(line.substring(commentStart), true));
    }
  }

  /** Returns what is left of a text once its header, label or heading has been dealt with. */
  private String dataIn(String text) {
    if (isHeader(text)) {
      requireNoData(text);
      return "";
    }
    Prose.Labelled labelled = Prose.unlabel(text);
    if (!labelled.label().isEmpty()) {
      requireNoData(text);
      if (!labelled.isDeclaration()) {
        passOver(note(labelled.label(), false));
      }
      return isHeader(labelled.data()) ? "" : labelled.data();
    }
    String data = Prose.withoutCode(text);
    if ((Prose.isHeading(text) || Prose.isHeading(data)) && !isNextRow(text.strip())) {
      requireNoData(text);
      passOver(note(text, false));
      return "";
    }
    return data;
  }

  private boolean isHeader(String text) {
    return text.length() <= Prose.LONGEST_HEADING && takeHeader(text);
  }

  private void requireNoData(String text) {
    if (hasData()) {
      throw InputException.secondCase(lines.number(), text.strip());
    }
  }

  private Note note(String text, boolean comment) {
    return new Note(text.strip(), lines.number(), comment);
  }
}
