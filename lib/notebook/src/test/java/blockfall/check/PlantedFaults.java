package blockfall.check;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/**
 * Measures how often a verdict leads with the very line of a fault. The programs in a folder are
 * right, and its faults.tsv lists faults to plant in them, one at a time.
 */
final class PlantedFaults {
  record Fault(String problem, Path file, String right, String wrong, String what) {
    String source() throws IOException {
      return Files.readString(file).replace(right.replace("\\n", "\n"), wrong.replace("\\n", "\n"));
    }

    /** Tells whether a mend has a line that the planting has changed. */
    boolean isNamedBy(Verdict verdict) throws IOException {
      List<String> before = Files.readAllLines(file);
      List<String> after = source().lines().toList();
      return verdict.edit().isPresent()
          && verdict
              .toString()
              .split("\n\n", -1)[2]
              .lines()
              .map(quoted -> Integer.parseInt(quoted.split(":", -1)[1]) - 1)
              .anyMatch(i -> !before.get(i).equals(after.get(i)));
    }
  }

  private PlantedFaults() {}

  static List<Fault> in(Path folder) throws IOException {
    return Files.readAllLines(folder.resolve("faults.tsv")).stream()
        .skip(1)
        .map(line -> line.split("\t", -1))
        .map(f -> new Fault(f[0], folder.resolve(f[1]), f[2], f[3], f[4]))
        .toList();
  }

  public static void main(String[] folder) throws IOException {
    Map<String, Integer> tally = new TreeMap<>();
    for (Fault fault : in(Path.of(folder[0]))) {
      long start = System.nanoTime();
      Verdict verdict = Check.of(fault.problem).source(fault.source());
      String result =
          fault.isNamedBy(verdict)
              ? "its line"
              : verdict.edit().isPresent() ? "another line" : "no mend, " + verdict.status();
      tally.merge(result, 1, Integer::sum);
      System.out.printf(
          "%s\t%s\t%s\t%d s\t%s%n",
          result,
          fault.file.getFileName(),
          fault.what,
          (System.nanoTime() - start) / 1_000_000_000,
          verdict.edit().orElse("").replaceAll("\\s+", " "));
    }
    System.out.println(tally);
  }
}
