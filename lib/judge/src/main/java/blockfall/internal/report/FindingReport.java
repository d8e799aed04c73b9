package blockfall.internal.report;

import blockfall.grid.Cell;
import blockfall.grid.Phase;
import blockfall.internal.Words;
import blockfall.internal.draw.LabelledArray;
import blockfall.internal.locate.Finding;
import blockfall.internal.locate.Finding.Parting;
import blockfall.internal.record.SourceLine;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** Says where a program's board parts from the rules, and at which line. */
final class FindingReport {
  private FindingReport() {}

  /** Returns the sentence for a finding that names no place. */
  static Optional<Part> remark(Finding finding) {
    if (finding instanceof Finding.Agree) {
      return Optional.of(
          new Part.Text(
              "Your boards are right all the way through.",
              "So the fault is in the counting, or in the printing."));
    }
    return finding instanceof Finding.NotFound
        ? Optional.of(
            new Part.Text(
                "The boards could not be found among your program's arrays, so no line is named."))
        : Optional.empty();
  }

  /** Returns the place, the lines and the three boards. */
  static List<Part> of(Parting parting, String turnName) {
    String where =
        Words.format(
            "%s first goes wrong in %s %d",
            Words.capitalize(parting.board()), turnName, parting.turn());
    List<Part> parts = new ArrayList<>();
    parts.add(
        parting.expected().isEmpty()
            ? new Part.Text(
                where + ".",
                "By the rules it should now stay as it is, but your program changes it.")
            : new Part.Text(
                where + ", at " + name(parting.phase()) + ".",
                "By the rules: " + parting.expected() + "."));
    List<SourceLine> lines = parting.blame().lines();
    parts.add(new Part.Text(cause(parting.blame().cause(), lines.size())));
    if (!lines.isEmpty()) {
      parts.add(new Part.Quote(lines));
    }
    Set<Cell> marks = LabelledArray.differences(parting.rules(), parting.yours());
    parts.add(
        new Part.Panels(
            List.of(
                new Part.Panel("Before", parting.before(), Set.of()),
                new Part.Panel("By the rules", parting.rules(), marks),
                new Part.Panel("Yours", parting.yours(), marks))));
    if (parting.goesOn()) {
      parts.add(
          new Part.Text(
              Words.format(
                  "The last two boards show the end of %s %d.", turnName, parting.turn())));
    }
    return parts;
  }

  private static String cause(Finding.Cause cause, int lines) {
    return switch (cause) {
      case WRITE -> "It begins with this write:";
      case CALL -> "It begins with the call on the first line here, which writes on the second:";
      case ORDER ->
          lines == 1
              ? "That has not happened yet when this line changes the board:"
              : "That has not happened yet when the first line here leads to the write on the"
                  + " second:";
      case CHOICE ->
          "Other tiles are removed. The first line here chooses them, and the second removes them:";
      case MISSING ->
          "That does not happen. The first line here runs instead. On other inputs it leads on to"
              + " the second:";
      case RESULT -> "It begins with what the first line here returns, which the second uses:";
      case EMPTY_MARK -> "This line makes a real letter look the same as an empty cell:";
      case SHARED_ROW ->
          "The first line here leaves two rows as the very same array. So the second line writes in"
              + " both:";
      case UPSIDE_DOWN ->
          "Your tiles fall upward. This line stores the top of the board at the end that your other"
              + " code takes for the floor:";
      case SKIPPED -> "One column does not fall. The loop round this line leaves it out:";
      case IDLE -> "That does not happen. This line runs, but writes what is there already:";
      case INSTEAD -> "That does not happen. This line runs instead:";
      case UNKNOWN -> "That does not happen: your board stays as it is.";
    };
  }

  private static String name(Phase phase) {
    return switch (phase) {
      case MOVE -> "the move";
      case MATCH, DELETE -> "the delete";
      case GRAVITY -> "gravity";
      case LIGHT_ZONE -> "the light zone";
    };
  }
}
