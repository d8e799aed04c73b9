package blockfall.internal.report;

import blockfall.internal.Words;
import blockfall.internal.run.LocalFile;
import blockfall.internal.search.Outcome;
import java.util.List;

/** Adds to a report what has been noticed about the program as a whole. */
public final class ProgramNotes {
  private ProgramNotes() {}

  /** Says that the program could have written anywhere. */
  public static Report unconfined(Report report, String why) {
    return report.withLast(
        new Part.Text(
            "The program ran with all your rights, since it cannot be confined here: "
                + why
                + "."));
  }

  /** Names the lines that read a local file. */
  public static Report withLocalFiles(Report report, List<LocalFile> files) {
    if (files.isEmpty()) {
      return report;
    }
    return report.withFirst(
        new Part.Text(
            "Remove this line.",
            "Your program reads "
                + Words.printable(files.get(0).path())
                + ". The check put each input there, but a judge gives it on standard input."),
        new Part.Quote(files.stream().map(LocalFile::line).distinct().toList()));
  }

  /** Says that the fault was found behind debug output. */
  public static Report withStrayOutput(Report fault) {
    return fault.withFirst(
        new Part.Text(
            "Stray output, too.",
            "Your program prints more than its answer, which the judge does not allow. Take that"
                + " out, or send it to standard error. What follows is about the last lines that it"
                + " prints."));
  }

  /** Says whether debug output is the only fault that was found. */
  public static Report withRightLastLines(Report stray, Report behind) {
    return behind.outcome() == Outcome.PASSED
        ? stray.withFirst(
            new Part.Text(
                "The last lines that your program prints were right in every case, but it prints"
                    + " more than those."))
        : stray;
  }

  /** Says that the answer is fixed. */
  public static Report ignoringInput(Report wrong) {
    return wrong.withFirst(
        new Part.Text(
            "Your program ignores its input.",
            "It never reads standard input, and printed the same for every case. Is a sample typed"
                + " into it?"));
  }
}
