package blockfall.check;

import blockfall.internal.record.SourceLine;
import blockfall.internal.report.Part;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Measures how often the first line that a verdict names is in the faulty method. The programs
 * under src/test/resources/planted are right, and each folder's faults.tsv lists faults to plant in
 * them.
 */
final class PlantedFaults {
  record Fault(String problem, Path file, String method, String right, String wrong, String what) {
    String source() throws IOException {
      return Files.readString(file).replace(right.replace("\\n", "\n"), wrong.replace("\\n", "\n"));
    }

    Verdict check(Path scratch) throws IOException {
      return Check.of(problem)
          .file(Files.writeString(scratch.resolve(file.getFileName()), source()).toString());
    }
  }

  private static final Pattern HEADING =
      Pattern.compile(
          "^\\s*(?:def (\\w+)\\(.*|[\\w\\[\\]<>, ]+"
              + " (?!(?:if|for|while|switch)\\b)(\\w+)\\(.*\\{\\s*)$");

  private PlantedFaults() {}

  static List<Fault> in(Path folder) throws IOException {
    return Files.readAllLines(folder.resolve("faults.tsv")).stream()
        .skip(1)
        .map(line -> line.split("\t", -1))
        .map(f -> new Fault(f[0], folder.resolve(f[1]), f[2], f[3], f[4], f[5]))
        .toList();
  }

  /** Returns the method that holds the first line named, if a line is named. */
  static Optional<String> blamed(Verdict verdict) {
    return verdict.parts().stream()
        .filter(Part.Quote.class::isInstance)
        .map(part -> ((Part.Quote) part).lines().get(0))
        .findFirst()
        .map(PlantedFaults::method);
  }

  private static String method(SourceLine line) {
    int indent = Integer.MAX_VALUE;
    for (int number = line.number(); number > 0; number--) {
      String text = line.listing().lines().get(number - 1);
      int here = text.length() - text.stripLeading().length();
      if (!text.isBlank() && here < indent) {
        Matcher heading = HEADING.matcher(text);
        if (heading.find()) {
          return heading.group(heading.group(1) == null ? 2 : 1);
        }
        indent = here;
      }
    }
    return "<module>";
  }

  public static void main(String[] folders) throws IOException {
    Path scratch = Files.createTempDirectory("planted");
    for (String folder : folders) {
      Map<String, Integer> tally = new TreeMap<>();
      long slowest = 0;
      for (Fault fault : in(Path.of(folder))) {
        long start = System.nanoTime();
        Verdict verdict = fault.check(scratch);
        slowest = Math.max(slowest, System.nanoTime() - start);
        boolean agree = verdict.toString().contains("Your boards are right");
        String result =
            blamed(verdict)
                .map(method -> method.equals(fault.method()) ? "in the faulty method" : "elsewhere")
                .orElse(agree ? "boards agree" : "no line");
        tally.merge(result, 1, Integer::sum);
        System.out.println(
            String.join(
                "\t",
                result,
                fault.file().getFileName().toString(),
                fault.method(),
                blamed(verdict).orElse("-"),
                fault.what()));
        Files.delete(scratch.resolve(fault.file().getFileName()));
      }
      System.out.println(folder + ": " + tally + ", slowest " + slowest / 1_000_000 + " ms");
    }
    Files.delete(scratch);
  }
}
