package blockfall.internal.problems.folder;

import static java.util.stream.Collectors.joining;

import blockfall.internal.Words;
import blockfall.internal.report.Inspection;
import blockfall.internal.report.Part;
import blockfall.internal.report.RunReport;
import blockfall.internal.run.CannotRun;
import blockfall.internal.run.Ending;
import blockfall.internal.run.Form;
import blockfall.internal.run.ProcessRunner;
import blockfall.internal.run.Program;
import blockfall.internal.run.Run;
import blockfall.internal.run.Source;
import blockfall.internal.search.Attempt;
import blockfall.internal.search.Judge;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Supplier;
import java.util.random.RandomGenerator;

/** Gets its inputs from a problem's generator, and their answers from its reference. */
public final class FolderJudge implements Judge<FolderJudge.Case> {
  /**
   * One input.
   *
   * @param size what the generator was asked for, or 0 for a sample
   */
  public record Case(String text, int size, String origin) {}

  private static final int LARGEST = 100;
  private static final int SEEDS_FOR_A_SIZE = 6;
  private static final Duration PATIENCE = Duration.ofSeconds(20);

  private final ProblemFolder folder;
  private final Program reference;
  private final Program generator;
  private final List<Case> samples = new ArrayList<>();
  private final Map<String, String> answers = new ConcurrentHashMap<>();
  private final Map<List<Integer>, Case> generated = new ConcurrentHashMap<>();

  /** Compiles the problem's programs, and holds the reference to the samples. */
  public FolderJudge(ProblemFolder folder, ProcessRunner processes) {
    this.folder = folder;
    reference = build(folder.reference(), processes);
    generator = build(folder.generator(), processes);
    for (ProblemFolder.Sample sample : folder.samples()) {
      Case input = new Case(sample.input(), 0, "sample " + sample.name());
      samples.add(input);
      if (!Attempt.words(answer(input)).equals(Attempt.words(sample.answer()))) {
        throw fault(
            folder.reference().name() + " disagrees with " + input.origin(),
            "It prints "
                + Words.quote(answer(input))
                + ", and "
                + sample.name()
                + ".out has "
                + Words.quote(sample.answer().strip())
                + ".");
      }
    }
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
    List<Supplier<Case>> smaller = new ArrayList<>();
    int most = input.size() == 0 ? LARGEST / 8 : input.size();
    for (int size = 1; size < most; size += 1 + size / 3) {
      for (int seed = 1; seed <= SEEDS_FOR_A_SIZE; seed++) {
        int number = size * SEEDS_FOR_A_SIZE + seed;
        int asked = size;
        smaller.add(
            () -> {
              Case other = generate(number, asked);
              return other.text().length() <= input.text().length() ? other : input;
            });
      }
    }
    return smaller;
  }

  @Override
  public double bulk(Case input) {
    return (double) input.size() / LARGEST;
  }

  @Override
  public String text(Case input) {
    return input.text();
  }

  @Override
  public String answer(Case input) {
    String known = answers.get(input.text());
    if (known == null) {
      known = Attempt.lines(output(reference, "on " + input.origin(), input.text()));
      answers.put(input.text(), known);
    }
    return known;
  }

  @Override
  public String size(Case input) {
    return input.size() == 0 ? input.origin() : "an input of size " + input.size();
  }

  @Override
  public Optional<String> origin(Case input) {
    return Optional.of(input.origin());
  }

  @Override
  public Optional<Duration> timeLimit() {
    return folder.timeLimit();
  }

  @Override
  public int mostCases() {
    return 200;
  }

  private Case generate(int seed, int size) {
    Case known = generated.get(List.of(seed, size));
    if (known == null) {
      String arguments = "seed " + seed + " and size " + size;
      String text =
          output(
              generator, "with " + arguments, "", Integer.toString(seed), Integer.toString(size));
      if (text.isBlank()) {
        throw fault(
            folder.generator().name() + " printed nothing with " + arguments,
            "Expected one input on standard output.");
      }
      known = new Case(text.replace("\r\n", "\n"), size, "the generator's input for " + arguments);
      generated.put(List.of(seed, size), known);
    }
    return known;
  }

  private String output(Program program, String when, String input, String... arguments) {
    Run run = program.runQuickly(0, input, PATIENCE, arguments);
    if (!(run.ending() instanceof Ending.Finished) || run.answer().isBlank()) {
      run = program.run(input, PATIENCE, arguments);
    }
    if (run.ending() instanceof Ending.Finished) {
      return run.answer();
    }
    program.requireWorkingMachine();
    String details =
        RunReport.of(run, Inspection.NONE).stream().map(Part::toString).collect(joining("\n"));
    throw fault(program.source().orElseThrow().name() + " failed " + when, details);
  }

  private Program build(Source source, ProcessRunner processes) {
    try {
      return Program.build(source, Form.PROGRAM, processes);
    } catch (CannotRun e) {
      throw e.isRejection() ? fault(e.headline(), e.details()) : e;
    }
  }

  private CannotRun fault(String what, String details) {
    return new CannotRun(
        "The problem " + folder.name() + " is at fault, and not your solution: " + what, details);
  }
}
