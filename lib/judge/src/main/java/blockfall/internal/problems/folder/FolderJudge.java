package blockfall.internal.problems.folder;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Comparator.comparingInt;
import static java.util.Objects.requireNonNull;

import blockfall.internal.Words;
import blockfall.internal.locate.Game;
import blockfall.internal.problems.Judge;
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
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.random.RandomGenerator;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;

/**
 * Gets its inputs from a problem's generator, and their answers and games from its reference. What
 * they print is kept among the problem's files, so a students' copy is those without the programs.
 */
public final class FolderJudge implements Judge<FolderJudge.Case> {
  /**
   * One input.
   *
   * @param size what the generator was asked for, or 0 for a sample
   * @param name the path of its files without their endings, which has the size and the seed
   */
  public record Case(String text, int size, String name) {}

  private static final int LARGEST = 100;
  private static final Duration PATIENCE = Duration.ofSeconds(20);

  private final ProblemFolder folder;
  private final Optional<Duration> timeLimit;
  private final List<Case> samples;
  private final List<Case> recorded;
  private final Map<String, Program> programs = new HashMap<>();

  /** Compiles the problem's programs, and holds the reference to the samples. */
  public FolderJudge(ProblemFolder folder, ProcessRunner processes) {
    this.folder = folder;
    timeLimit = folder.timeLimit();
    samples = folder.cases("samples/").stream().map(name -> stored(name, 0)).toList();
    recorded =
        folder.cases("cases/").stream()
            .map(name -> stored(name, Integer.parseInt(name.split("[/-]", -1)[1])))
            .toList();
    if (recorded.isEmpty()) {
      programs.put("reference", build("reference", processes));
      programs.put("generator", build("generator", processes));
      samples.forEach(this::requireAgreement);
    }
  }

  private Case stored(String name, int size) {
    return new Case(folder.text(name + ".in"), size, name);
  }

  private Program build(String stem, ProcessRunner processes) {
    try {
      return Program.build(folder.program(stem), Form.PROGRAM, processes);
    } catch (CannotRun e) {
      throw e.rejection ? folder.fault(e.headline, e.details) : e;
    }
  }

  private void requireAgreement(Case sample) {
    String given = requireNonNull(folder.files().remove(sample.name + ".out")).strip();
    if (!Attempt.words(answer(sample)).equals(Attempt.words(given))) {
      throw folder.fault(
          folder.program("reference").name() + " disagrees with " + sample.name + ".out",
          "It prints %s, and that has %s."
              .formatted(Words.quote(answer(sample)), Words.quote(given)));
    }
  }

  /** Writes all that a check needs, and no program, as a zip that {@link ProblemFolder} reads. */
  public void record(OutputStream out) throws IOException {
    Stream<Case> usual =
        IntStream.range(0, mostCases()).mapToObj(i -> numbered(samples, 1, i, mostCases()));
    for (Case input : Stream.concat(usual, small(LARGEST).stream().map(Supplier::get)).toList()) {
      answer(input);
      steps(input);
    }
    try (ZipOutputStream zip = new ZipOutputStream(out)) {
      for (String file : folder.files().keySet()) {
        if (file.matches("(cases|samples)/.*") || file.equals(ProblemFolder.LIMIT)) {
          ZipEntry entry = new ZipEntry(file);
          entry.setTime(0);
          zip.putNextEntry(entry);
          zip.write(folder.text(file).getBytes(UTF_8));
        }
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
    String unknown = " knows only the answers to the check's own inputs.";
    return Stream.concat(samples.stream(), recorded.stream())
        .filter(known -> Attempt.words(known.text).equals(Attempt.words(input)))
        .findFirst()
        .map(this::answer)
        .orElseThrow(() -> new CannotRun("This copy of " + folder.name() + unknown));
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
    String where =
        input.size == 0 ? input.name + ".in" : "the generator's input for " + arguments(input.name);
    return file(
        input.name + ".out", () -> Attempt.lines(output("reference", "on " + where, input.text)));
  }

  @Override
  public String size(Case input) {
    return play(input).boards().stream()
        .map(game -> game.stages().get(0).cells())
        .map(cells -> Words.count(cells.size(), "row") + " of " + cells.get(0).size())
        .findFirst()
        .orElseGet(() -> Words.count(input.text.lines().count(), "line"));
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
        .sorted(comparingInt(input -> Math.abs(weight(input) - weight(failing))))
        .limit(steps(failing).canBeFollowed() ? 60 : 0)
        .filter(input -> steps(input).canBeFollowed() && turns(input) > 0)
        .sorted(comparingInt(input -> -Math.min(2, turns(input))))
        .limit(3)
        .toList();
  }

  private int turns(Case input) {
    return play(input).boards().stream().map(Game::turnEnds).mapToInt(List::size).sum() - 1;
  }

  /** Whatever else a reference writes to standard error is not kept, and so never handed out. */
  private Steps steps(Case input) {
    Supplier<String> told =
        () -> {
          Run run = run("reference", input.text, "--steps");
          String text = run.finished() ? run.errors() : "";
          return new Steps(text).game().boards().isEmpty() ? "" : text;
        };
    return new Steps(file(input.name + ".steps", told));
  }

  private Case generate(int seed, int size) {
    String name = "cases/" + size + "-" + seed;
    if (!recorded.isEmpty() && !folder.files().containsKey(name + ".in")) {
      Case nearest = Collections.min(recorded, comparingInt(other -> Math.abs(other.size - size)));
      List<Case> alike = recorded.stream().filter(other -> other.size == nearest.size).toList();
      return alike.get(seed % alike.size());
    }
    String when = "with " + arguments(name);
    String text = file(name + ".in", () -> output("generator", when, "", "" + seed, "" + size));
    if (text.isBlank()) {
      throw folder.fault(
          folder.program("generator").name() + " printed nothing " + when,
          "Expected one input on standard output.");
    }
    return stored(name, size);
  }

  private String file(String name, Supplier<String> make) {
    return recorded.isEmpty()
        ? folder.files().computeIfAbsent(name, unused -> make.get())
        : folder.text(name);
  }

  private static String arguments(String name) {
    return name.replaceFirst("cases/(.*)-(.*)", "seed $2 and size $1");
  }

  private String output(String stem, String when, String input, String... arguments) {
    Run run = run(stem, input, arguments);
    if (run.finished()) {
      return run.answer().replace("\r\n", "\n");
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
