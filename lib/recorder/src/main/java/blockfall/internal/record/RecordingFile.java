package blockfall.internal.record;

import static java.lang.Boolean.parseBoolean;
import static java.lang.Integer.parseInt;
import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;

import blockfall.internal.record.Contents.Kind;
import blockfall.internal.record.LineStep.Access;
import blockfall.internal.record.LineStep.Event;
import blockfall.internal.record.LineStep.Variable;
import blockfall.internal.record.Recording.End;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * A recording on its way from another process. line_recorder.py writes the same. Each line has a
 * letter and then fields, all parted by tabs. A step's lines come before the step's own. An array,
 * or a cell that is a row, is given by the number of its A line, from 1, or by 0 for none.
 *
 * <pre>
 * A  id kind length immutable cell...         an array that is new or has changed
 * L                                           a new list of variables follows
 * V  owner name array inReach text            a variable
 * T  array index count write pointer          some cells that are read or written
 * S  line method depth event detail           a step
 * E  end                                      the last line
 * </pre>
 */
public final class RecordingFile {
  /** After so many steps, a recorded program is cut off. */
  public static final int MOST_STEPS = 60_000;

  /** The same limit, for a recorder in this JVM. It does not depend on the machine's speed. */
  public static final Window WINDOW =
      new Window(2 * MOST_STEPS, MOST_STEPS, false, Duration.ofNanos(Long.MAX_VALUE));

  private final IdentityHashMap<Contents, Integer> written = new IdentityHashMap<>();
  private final PrintWriter out;
  private List<Variable> variables = List.of();

  private RecordingFile(PrintWriter out) {
    this.out = out;
    written.put(Contents.NONE, 0);
  }

  /** Reads a recording of one source, unless the file was cut short. */
  public static Optional<Recording> read(Path file, Listing source) throws IOException {
    List<LineStep> steps = new ArrayList<>();
    List<Contents> arrays = new ArrayList<>(List.of(Contents.NONE));
    List<Variable> variables = new ArrayList<>();
    List<Access> accesses = new ArrayList<>();
    try (BufferedReader lines = Files.newBufferedReader(file)) {
      for (String line = lines.readLine(); line != null; line = lines.readLine()) {
        String[] f = line.split("\t", -1);
        switch (f[0]) {
          case "A" -> arrays.add(array(f, arrays));
          case "L" -> variables = new ArrayList<>();
          case "V" ->
              variables.add(
                  new Variable(f[1], f[2], f[5], arrays.get(parseInt(f[3])), parseBoolean(f[4])));
          case "T" -> {
            Contents array = arrays.get(parseInt(f[1]));
            accesses.add(
                new Access(array, parseInt(f[2]), parseInt(f[3]), parseBoolean(f[4]), f[5]));
          }
          case "S" -> {
            SourceLine at = source.line(parseInt(f[1]));
            Event event = Event.valueOf(f[4]);
            steps.add(new LineStep(at, f[2], parseInt(f[3]), event, f[5], variables, accesses));
            accesses = new ArrayList<>();
          }
          default -> {
            return Optional.of(finished(steps, End.valueOf(f[1])));
          }
        }
      }
    }
    return Optional.empty();
  }

  private static Contents array(String[] f, List<Contents> earlier) {
    Kind kind = Kind.valueOf(f[2]);
    List<Long> cells = Stream.of(f).skip(5).map(Long::valueOf).toList();
    Stream<Long> numbers = kind == Kind.ROWS ? cells.stream() : Stream.empty();
    List<Contents> rows = numbers.map(row -> earlier.get(row.intValue())).toList();
    List<Long> own = rows.isEmpty() ? cells : List.of();
    return new Contents(parseInt(f[1]), kind, parseInt(f[3]), own, rows, parseBoolean(f[4]));
  }

  private static Recording finished(List<LineStep> steps, End end) {
    Map<SourceLine, Integer> late = new HashMap<>();
    for (int i = steps.size() / 2; end == End.TOO_LONG && i < steps.size(); i++) {
      late.merge(steps.get(i).line(), steps.get(i).depth(), Math::min);
    }
    return new Recording(steps, end, steps.size(), -1, Recording.outermost(late));
  }

  static void write(Path file, Recording recording) {
    try (PrintWriter out = new PrintWriter(file.toFile(), UTF_8)) {
      RecordingFile writer = new RecordingFile(out);
      recording.steps().forEach(writer::write);
      writer.line("E", recording.end());
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private void write(LineStep step) {
    if (!step.variables().equals(variables)) {
      variables = step.variables();
      line("L");
      for (Variable one : variables) {
        line("V", one.owner(), one.name(), write(one.array()), one.inReach(), one.text());
      }
    }
    for (Access one : step.accesses()) {
      line("T", write(one.array()), one.index(), one.count(), one.write(), one.pointer());
    }
    String detail = step.detail().replaceAll("[\\p{Cc}\\p{Cs}]", " ");
    line("S", step.line().number(), step.method(), step.depth(), step.event(), detail);
  }

  /** Returns the number of an array's line, after writing it and its rows if they are new. */
  private int write(Contents array) {
    if (!written.containsKey(array)) {
      List<Object> fields =
          new ArrayList<>(
              List.of("A", array.id(), array.kind(), array.length(), array.immutable()));
      fields.addAll(array.cells());
      array.rows().forEach(row -> fields.add(write(row)));
      line(fields.toArray());
    }
    return written.computeIfAbsent(array, unused -> written.size());
  }

  private void line(Object... fields) {
    out.println(Stream.of(fields).map(String::valueOf).collect(joining("\t")));
  }
}
