package blockfall.experiment;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;

import blockfall.internal.files.OutputKind;
import blockfall.internal.files.WholeFile;
import com.google.common.hash.Hashing;
import com.google.common.io.MoreFiles;
import java.io.BufferedWriter;
import java.io.IOException;
import java.io.OutputStreamWriter;
import java.io.UncheckedIOException;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import tech.tablesaw.api.Table;

/**
 * Streams a run's rows to a file. Where the file system can keep a note on a file, the table's
 * checksum goes there, so that a table with so much as one corrected cell is never replaced.
 */
final class CsvFile {
  private static final String CHECKSUM = "user:blockfall.checksum";

  private CsvFile() {}

  /** Plays the games into the file, and returns their summary. */
  static Table write(Path file, Runner runner) {
    List<Measure> measures = runner.measures();
    String header =
        measures.stream().map(measure -> cell(measure.name())).collect(joining(",", "game,", "\n"));
    List<Table> summary = new ArrayList<>();
    try {
      OutputKind.csv(header).requireReplaceable(file);
      if (keepsNotes(file) && Files.size(file) > 0 && !isAsWritten(file)) {
        throw OutputKind.refusal(file, "may have been edited since a run wrote it");
      }
      WholeFile.write(
          file,
          bytes -> {
            Writer out = new BufferedWriter(new OutputStreamWriter(bytes, UTF_8));
            summary.add(Summary.of(runner, rows(out.append(header), measures)));
            out.flush();
          });
    } catch (IOException e) {
      throw WholeFile.failure("write", file, e);
    }
    try {
      if (keepsNotes(file)) {
        Files.setAttribute(file, CHECKSUM, checksum(file));
      }
    } catch (IOException noNote) {
      // The table is whole. Without its note it counts as edited, which is the safe side.
    }
    return summary.get(0);
  }

  private static Runner.Receiver rows(Writer out, List<Measure> measures) {
    return (game, values, at) -> {
      StringBuilder row = new StringBuilder().append(game);
      for (int i = 0; i < measures.size(); i++) {
        row.append(',').append(cell(measures.get(i).text(values[at + i])));
      }
      try {
        out.append(row.append('\n'));
      } catch (IOException e) {
        throw new UncheckedIOException(e);
      }
    };
  }

  private static String cell(String text) {
    return text.indexOf(',') < 0 && text.indexOf('"') < 0
        ? text
        : '"' + text.replace("\"", "\"\"") + '"';
  }

  private static boolean keepsNotes(Path file) throws IOException {
    return Files.isRegularFile(file)
        && !WholeFile.isStandardStream(file)
        && Files.getFileStore(file).supportsFileAttributeView("user");
  }

  private static boolean isAsWritten(Path file) throws IOException {
    return Files.readAttributes(file, "user:*").get(CHECKSUM.substring("user:".length()))
            instanceof byte[] noted
        && Arrays.equals(noted, checksum(file));
  }

  private static byte[] checksum(Path file) throws IOException {
    return Long.toHexString(MoreFiles.asByteSource(file).hash(Hashing.crc32()).padToLong())
        .getBytes(UTF_8);
  }
}
