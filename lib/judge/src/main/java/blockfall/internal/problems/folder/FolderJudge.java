package blockfall.internal.problems.folder;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Comparator.comparingInt;
import static java.util.Objects.requireNonNull;

import blockfall.internal.Words;
import blockfall.internal.locate.Game;
import blockfall.internal.problems.Puzzle;
import blockfall.internal.report.Inspection;
import blockfall.internal.report.RightGame;
import blockfall.internal.report.RunReport;
import blockfall.internal.run.CannotRun;
import blockfall.internal.run.Form;
import blockfall.internal.run.ProcessRunner;
import blockfall.internal.run.Program;
import blockfall.internal.run.Run;
import blockfall.internal.search.Attempt;
import java.io.IOException;
import java.io.OutputStream;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Supplier;
import java.util.random.RandomGenerator;
import java.util.stream.IntStream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;

/** Gets its inputs from a problem's generator, and their answers and games from its reference. */
public final class FolderJudge implements Puzzle<FolderJudge.Case> {
  /**
   * One input.
   *
   * @param size what the generator was asked for, or 0 for a sample
   * @param name its path in a recorded problem, which has the size and the seed
   */
  public record Case(String text, int size, String name) {}

  private static final int LARGEST = 100;
  private static final Duration PATIENCE = Duration.ofSeconds(20);

  private final ProblemFolder folder;
  private final Optional<Duration> timeLimit;
  private final List<Case> samples = new ArrayList<>();
  private final List<Case> recorded = new ArrayList<>();
  private final Map<String, Program> programs = new HashMap<>();
  private final Map<String, Case> generated = new ConcurrentHashMap<>();
  private final Map<String, String> answers = new ConcurrentHashMap<>();
  private final Map<String, Steps> steps = new ConcurrentHashMap<>();

  /** Compiles the problem's programs, and holds the reference to the samples. */
  public FolderJudge(ProblemFolder folder, ProcessRunner processes) {
    this.folder = folder;
    timeLimit = folder.timeLimit();
    for (String name : folder.cases("cases/")) {
      recorded.add(remember(name, Integer.parseInt(name.split("[/-]", -1)[1])));
    }
    for (String stem : recorded.isEmpty() ? List.of("reference", "generator") : List.<String>of()) {
      try {
        programs.put(stem, Program.build(folder.program(stem), Form.PROGRAM, processes));
      } catch (CannotRun e) {
        throw e.rejection ? folder.fault(e.headline, e.details) : e;
      }
    }
    for (String name : folder.cases("samples/")) {
      Case sample =
          recorded.isEmpty() ? new Case(folder.text(name + ".in"), 0, name) : remember(name, 0);
      String given = folder.text(name + ".out").strip();
      samples.add(sample);
      if (!Attempt.words(answer(sample)).equals(Attempt.words(given))) {
        throw folder.fault(
            folder.program("reference").name() + " disagrees with " + name + ".out",
            "It prints %s, and that has %s."
                .formatted(Words.quote(answer(sample)), Words.quote(given)));
      }
    }
  }

  private Case remember(String name, int size) {
    Case input = new Case(folder.text(name + ".in"), size, name);
    answers.put(input.text, folder.text(name + ".out"));
    steps.put(input.text, new Steps(folder.text(name + ".steps")));
    generated.put(name, input);
    return input;
  }

  /** Writes all that a check needs, and no program, as a zip that {@link ProblemFolder} reads. */
  public void record(OutputStream out) throws IOException {
    Map<String, String> files = new TreeMap<>();
    timeLimit.ifPresent(limit -> files.put(ProblemFolder.LIMIT, folder.text(ProblemFolder.LIMIT)));
    List<Case> inputs = new ArrayList<>();
    IntStream.range(0, mostCases()).forEach(i -> inputs.add(numbered(samples, 1, i, mostCases())));
    small(LARGEST).forEach(input -> inputs.add(input.get()));
    for (Case input : inputs) {
      files.put(input.name + ".in", input.text);
      files.put(input.name + ".out", answer(input));
      files.put(input.name + ".steps", play(input).boards().isEmpty() ? "" : steps(input).text());
    }
    try (ZipOutputStream zip = new ZipOutputStream(out)) {
      for (Map.Entry<String, String> file : files.entrySet()) {
        ZipEntry entry = new ZipEntry(file.getKey());
        entry.setTime(0);
        zip.putNextEntry(entry);
        zip.write(file.getValue().getBytes(UTF_8));
      }
    }
  }

  /** Returns the answer to anybody's input. */
  public String solve(String text) {
    String input = Attempt.lines(text.replaceAll("\\h", " ")) + "\n";
    if (input.isBlank()) {
      throw new CannotRun("The input is empty. Expected one input of " + folder.name() + ".");
    } else if (recorded.isEmpty()) {
      Run run = run("reference", input);
      if (run.finished()) {
        return Attempt.lines(run.answer());
      }
      String fault = " cannot answer this input. Is it legal?\n";
      throw new CannotRun("The reference of " + folder.name() + fault + details(run));
    }
    for (Map.Entry<String, String> known : answers.entrySet()) {
      if (Attempt.words(known.getKey()).equals(Attempt.words(input))) {
        return known.getValue();
      }
    }
    throw new CannotRun(
        "This copy of " + folder.name() + " knows only the answers to the check's own inputs.");
  }

  @Override
  public List<Case> samples() {
    return samples;
  }

  @Override
  public List<Case> chosen() {
    return samples;
  }

  /** Most inputs are small, since those are quick to run and to read. */
  @Override
  public Case random(RandomGenerator random, double growth) {
    return generate(
        random.nextInt(1_000_000_000), (int) Math.max(1, Math.round(LARGEST * growth * growth)));
  }

  /** Nothing can be cut out of an input whose form is unknown, so smaller ones are generated. */
  @Override
  public List<Supplier<Case>> smaller(Case input) {
    return small(input.size == 0 ? LARGEST / 3 : input.size).stream()
        .<Supplier<Case>>map(
            other -> () -> weight(other.get()) < weight(input) ? other.get() : input)
        .toList();
  }

  private List<Supplier<Case>> small(int most) {
    List<Supplier<Case>> small = new ArrayList<>();
    for (int size = 1; size <= most; size += 1 + size / 3) {
      int asked = size;
      IntStream.range(0, size < 16 ? 24 : 6)
          .forEach(seed -> small.add(() -> generate(100 * asked + seed, asked)));
    }
    return small;
  }

  /** Dots and zeros, which are nearly always empty cells, weigh half. */
  private static int weight(Case input) {
    return input.text.replaceAll("\\s", "").length()
        + input.text.replaceAll("[\\s.0]", "").length();
  }

  @Override
  public double bulk(Case input) {
    return (double) input.size / LARGEST;
  }

  @Override
  public String text(Case input) {
    return input.text;
  }

  @Override
  public String answer(Case input) {
    String known = answers.get(input.text);
    if (known == null) {
      String where =
          input.size == 0
              ? input.name + ".in"
              : "the generator's input for " + arguments(input.name);
      known = Attempt.lines(output("reference", "on " + where, input.text));
      answers.put(input.text, known);
    }
    return known;
  }

  @Override
  public String size(Case input) {
    return play(input).boards().stream()
        .map(game -> game.stages().get(0).cells())
        .map(cells -> Words.count(cells.size(), "row") + " of " + cells.get(0).size())
        .findFirst()
        .orElseGet(() -> Puzzle.super.size(input));
  }

  @Override
  public Optional<Duration> timeLimit() {
    return timeLimit;
  }

  @Override
  public int mostCases() {
    return 200;
  }

  @Override
  public RightGame play(Case input) {
    return steps(input).game();
  }

  /** Takes inputs of about the same size that have two turns, or else one. */
  @Override
  public List<Case> plain(Case failing, List<Case> passed) {
    return passed.stream()
        .sorted(Comparator.comparingInt(input -> Math.abs(weight(input) - weight(failing))))
        .limit(steps(failing).canBeFollowed() ? 60 : 0)
        .filter(input -> steps(input).canBeFollowed() && turns(input) > 0)
        .sorted(Comparator.comparingInt(input -> -Math.min(2, turns(input))))
        .limit(3)
        .toList();
  }

  private int turns(Case input) {
    return play(input).boards().stream().map(Game::turnEnds).mapToInt(List::size).sum() - 1;
  }

  private Steps steps(Case input) {
    return steps.computeIfAbsent(
        input.text,
        text -> {
          Run run = run("reference", text, "--steps");
          return new Steps(run.finished() ? run.errors() : "");
        });
  }

  private Case generate(int seed, int size) {
    String name = "cases/" + size + "-" + seed;
    Case known = generated.get(name);
    if (known == null && !recorded.isEmpty()) {
      Case nearest = Collections.min(recorded, comparingInt(other -> Math.abs(other.size - size)));
      List<Case> alike = recorded.stream().filter(other -> other.size == nearest.size).toList();
      return alike.get(seed % alike.size());
    } else if (known == null) {
      String text = output("generator", "with " + arguments(name), "", "" + seed, "" + size);
      if (text.isBlank()) {
        throw folder.fault(
            folder.program("generator").name() + " printed nothing with " + arguments(name),
            "Expected one input on standard output.");
      }
      known = new Case(text.replace("\r\n", "\n"), size, name);
      generated.put(name, known);
    }
    return known;
  }

  private static String arguments(String name) {
    return name.replaceFirst("cases/(.*)-(.*)", "seed $2 and size $1");
  }

  private String output(String stem, String when, String input, String... arguments) {
    Run run = run(stem, input, arguments);
    if (run.finished()) {
      return run.answer();
    }
    throw folder.fault(folder.program(stem).name() + " failed " + when, details(run));
  }

  private Run run(String stem, String input, String... arguments) {
    Program program = requireNonNull(programs.get(stem));
    Run run = program.runQuickly(0, input, PATIENCE, arguments);
    if (!run.finished() || run.answer().isBlank()) {
      program.requireWorkingMachine();
      return program.run(input, PATIENCE, arguments);
    }
    return run;
  }

  private static String details(Run run) {
    return RunReport.of(run, Inspection.NONE).text();
  }
}
