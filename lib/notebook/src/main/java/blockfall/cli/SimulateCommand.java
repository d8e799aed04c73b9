package blockfall.cli;

import blockfall.experiment.RandomBoards;
import blockfall.experiment.RandomGames;
import blockfall.experiment.Simulation;
import blockfall.input.Problem;
import blockfall.internal.Require;
import blockfall.internal.Words;
import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;
import tech.tablesaw.api.Row;
import tech.tablesaw.api.Table;

/** Plays seeded random games and prints their summary. */
@Command(
    name = "simulate",
    sortOptions = false,
    description =
        "Plays random games, and prints each measure's mean with its 95%% confidence interval.")
final class SimulateCommand implements Runnable {
  @Spec CommandSpec spec;

  @Parameters(index = "0", paramLabel = "PROBLEM", description = "Which problem.")
  String name;

  @Option(names = "--games", required = true, paramLabel = "N", description = "How many games.")
  int games;

  @Option(
      names = "--seed",
      required = true,
      paramLabel = "S",
      description = "Any whole number. The same seed plays the same games.")
  long seed;

  @Option(names = "--threads", paramLabel = "T", description = "Default: one for each core.")
  @Nullable Integer threads;

  @Option(names = "--csv", paramLabel = "FILE", description = "Also write a row per game there.")
  @Nullable Path csv;

  @Option(
      names = "--blocks",
      paramLabel = "B",
      description = "20061 and 19235: blocks in a game. Default: 100.")
  int blocks = 100;

  @Option(names = "--rows", paramLabel = "R", description = "17679. Default: 30.")
  int rows = 30;

  @Option(names = "--columns", paramLabel = "C", description = "17679. Default: 30.")
  int columns = 30;

  @Option(names = "--kinds", paramLabel = "K", description = "17679: how many letters. Default: 4.")
  int kinds = 4;

  @Override
  public void run() {
    Simulation run = threads == null ? experiment() : experiment().withThreads(threads);

    Table summary = csv == null ? run.summary(games) : run.writeCsv(games, csv);
    PrintWriter out = spec.commandLine().getOut();
    out.println(summary.name());
    out.println(Words.format("%-14s %14s   %s", "measure", "mean", "95% confidence interval"));
    for (Row row : summary) {
      String interval =
          games == 1
              ? "none from one game"
              : Words.format("%.3f to %.3f", row.getDouble("low"), row.getDouble("high"));
      out.println(Words.format("%-14s %14.3f   %s", row.getString(0), row.getDouble(1), interval));
    }
  }

  private Simulation experiment() {
    Problem problem = Problem.parse(name);
    if (problem == Problem.FRIENDS) {
      refuse(problem, List.of("--blocks"), "--rows, --columns and --kinds");
      return RandomBoards.seeded(seed).withSize(rows, columns).withKinds(kinds);
    }
    refuse(problem, List.of("--rows", "--columns", "--kinds"), "--blocks");
    return RandomGames.seeded(seed).withBlocks(blocks).withGravity(problem.gravity());
  }

  private void refuse(Problem problem, List<String> foreign, String own) {
    for (String option : foreign) {
      boolean given = spec.commandLine().getParseResult().hasMatchedOption(option);
      Require.that(
          !given, "%s does not apply to %d, which takes %s.", option, problem.number(), own);
    }
  }
}
