package blockfall;

import static java.nio.charset.StandardCharsets.UTF_8;

import blockfall.experiment.Experiment;
import blockfall.experiment.RandomBoards;
import blockfall.experiment.RandomGames;
import blockfall.experiment.Strategy;
import blockfall.friends.MatchRule;
import blockfall.grid.Gravity;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.zip.CRC32;
import tech.tablesaw.api.Table;

/**
 * What seeds give under many settings. It uses only released calls, so that running this file on a
 * released jar prints seeded-tables.txt.
 */
final class SeededTables {
  private SeededTables() {}

  static Map<String, Experiment> settings() {
    RandomGames games = RandomGames.seeded(1);
    RandomBoards boards = RandomBoards.seeded(1);
    Map<String, Experiment> all = new LinkedHashMap<>();
    all.put("20061", games);
    all.put("20061, negative seed", RandomGames.seeded(Long.MIN_VALUE).withBlocks(131));
    all.put("19235", games.withGravity(Gravity.PIECES));
    all.put("falling tiles", games.withGravity(Gravity.TILES));
    all.put("2 wide", games.withWidth(2));
    all.put("6 wide", games.withWidth(6));
    all.put("6 wide, pieces", games.withWidth(6).withGravity(Gravity.PIECES));
    all.put("10 by 22", games.withWidth(10).withDepth(22));
    all.put("70 wide", games.withWidth(70).withBlocks(20));
    all.put("3 light lines", games.withDepth(7).withLightDepth(3));
    all.put("uneven mix", games.withMix(1, 5, 0));
    all.put("heavy weights", games.withMix(999, 1000, 7));
    all.put("greedy", games.withStrategy(Strategy.GREEDY));
    all.put("perfect", games.withWidth(3).withStrategy(Strategy.PERFECT));
    all.put("coins", games.withStrategy((board, type, random) -> random.nextInt(3)));
    all.put("17679", boards);
    for (int kinds : List.of(1, 2, 3, 5, 6, 26)) {
      all.put(kinds + " letters", boards.withSize(9, 14).withKinds(kinds));
    }
    all.put("40 by 70", boards.withSize(40, 70).withKinds(3));
    all.put("groups", boards.withSize(12, 6).withMatchRule(MatchRule.groups(4)));
    all.put("shifting lines", boards.withSize(8, 3).withKinds(2).withGravity(Gravity.LINES));
    return all;
  }

  /** A short and a long run, since they may get different engines, and one game in full. */
  static String line(String name, Experiment experiment) {
    Table rows = experiment.run(600);
    return String.join(
        " | ",
        name,
        csv(rows).get(rows.rowCount()),
        checksum(csv(rows)),
        checksum(csv(experiment.run(3))),
        checksum(csv(experiment.history(2))),
        checksum(experiment.replay(2).end().toString().lines().toList()));
  }

  public static void main(String[] arguments) {
    settings().forEach((name, experiment) -> System.out.println(line(name, experiment)));
  }

  private static List<String> csv(Table table) {
    return table.write().toString("csv").lines().toList();
  }

  private static String checksum(List<String> lines) {
    CRC32 sum = new CRC32();
    sum.update(String.join("\n", lines).getBytes(UTF_8));
    return "%08x".formatted(sum.getValue());
  }
}
