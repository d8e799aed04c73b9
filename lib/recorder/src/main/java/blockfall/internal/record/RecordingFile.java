package blockfall.internal.record;

import blockfall.internal.record.LineStep.Access;
import blockfall.internal.record.LineStep.Variable;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * A recording on its way from another process. line_recorder.py writes the same. Each line has a
 * letter and then fields, all parted by tabs. A step's lines come before the step's own.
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

  /** The same limit, for a recorder in this JVM. */
  public static final Window WINDOW = new Window(2 * MOST_STEPS, MOST_STEPS);

  private RecordingFile() {}

  /** Reads a recording of one source, unless the file is missing or was cut short. */
  public static Optional<Recording> read(Path file, Listing source) throws IOException {
    List<LineStep> steps = new ArrayList<>();
    Map<Integer, Contents> changed = new HashMap<>();
    List<Variable> variables = new ArrayList<>();
    List<Access> accesses = new ArrayList<>();
    try (BufferedReader lines = Files.newBufferedReader(file)) {
      for (String line = lines.readLine(); line != null; line = lines.readLine()) {
        String[] f = line.split("\t", -1);
        switch (f[0]) {
          case "A" ->
              changed.put(
                  number(f[1]),
                  new Contents(
                      Contents.Kind.valueOf(f[2]),
                      number(f[3]),
                      Stream.of(f).skip(5).map(Long::valueOf).toList(),
                      flag(f[4])));
          case "L" -> variables = new ArrayList<>();
          case "V" -> variables.add(new Variable(f[1], f[2], f[5], number(f[3]), flag(f[4])));
          case "T" ->
              accesses.add(new Access(number(f[1]), number(f[2]), number(f[3]), flag(f[4]), f[5]));
          case "S" -> {
            steps.add(
                new LineStep(
                    source.line(number(f[1])),
                    f[2],
                    number(f[3]),
                    LineStep.Event.valueOf(f[4]),
                    f[5],
                    variables,
                    Map.copyOf(changed),
                    List.copyOf(accesses)));
            changed.clear();
            accesses.clear();
          }
          default -> {
            return Optional.of(finished(steps, Recording.End.valueOf(f[1])));
          }
        }
      }
    }
    return Optional.empty();
  }

  static void write(Path file, Recording recording) {
    try (Writer out = Files.newBufferedWriter(file)) {
      List<Variable> variables = List.of();
      for (LineStep step : recording.steps()) {
        for (Map.Entry<Integer, Contents> array : step.changed().entrySet()) {
          Contents now = array.getValue();
          line(
              out,
              Stream.concat(
                      Stream.of("A", array.getKey(), now.kind(), now.length(), now.immutable()),
                      now.cells().stream())
                  .toArray());
        }
        if (!step.variables().equals(variables)) {
          variables = step.variables();
          line(out, "L");
          for (Variable one : variables) {
            line(out, "V", one.owner(), one.name(), one.array(), one.inReach(), one.text());
          }
        }
        for (Access access : step.accesses()) {
          line(
              out,
              "T",
              access.array(),
              access.index(),
              access.count(),
              access.write(),
              access.pointer());
        }
        line(
            out,
            "S",
            step.line().number(),
            step.method(),
            step.depth(),
            step.event(),
            step.detail().replaceAll("[\\p{Cc}\\p{Cs}]", " "));
      }
      line(out, "E", recording.end());
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private static Recording finished(List<LineStep> steps, Recording.End end) {
    List<LineStep> late =
        end == Recording.End.TOO_LONG ? steps.subList(steps.size() / 2, steps.size()) : List.of();
    int outermost = late.stream().mapToInt(LineStep::depth).min().orElse(0);
    List<SourceLine> repeating =
        late.stream()
            .filter(step -> step.depth() == outermost)
            .map(LineStep::line)
            .distinct()
            .sorted(Comparator.comparingInt(SourceLine::number))
            .toList();
    return new Recording(steps, end, steps.size(), -1, repeating);
  }

  private static void line(Writer out, Object... fields) throws IOException {
    for (int i = 0; i < fields.length; i++) {
      out.append(String.valueOf(fields[i])).append(i + 1 < fields.length ? '\t' : '\n');
    }
  }

  private static int number(String field) {
    return Integer.parseInt(field);
  }

  private static boolean flag(String field) {
    return Boolean.parseBoolean(field);
  }
}
