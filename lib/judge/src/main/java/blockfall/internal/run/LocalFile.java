package blockfall.internal.run;

import blockfall.internal.record.SourceLine;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * A line that names a file, left over from testing at home. On the judge there is no such file.
 *
 * @param isOutput whether the program's output goes there
 */
public record LocalFile(SourceLine line, String statement, String path, boolean isOutput) {
  /** How many folders above a run's own are its to use. */
  static final int MOST_PARENTS = 4;

  private static final Pattern OPENS =
      Pattern.compile("open\\w*\\s*\\(|File\\w*\\s*\\(|fstream|Paths?\\b|Stream\\s*\\(");
  private static final Pattern WRITES =
      Pattern.compile("[\"'][wa][bt+]*[\"']|Writer|Output|ofstream|writeFile|stdout|setOut");
  private static final Pattern LITERAL = Pattern.compile("\"([^\"\\n]{2,})\"|'([^'\\n]{2,})'");

  /** Returns such lines, in order. A file that the program writes and then reads is its own. */
  public static List<LocalFile> in(Source source) {
    List<String> lines = source.code().lines().toList();
    List<LocalFile> found = new ArrayList<>();
    Set<String> written = new HashSet<>();
    for (int i = 0; i < lines.size(); i++) {
      for (String statement : lines.get(i).split(";", -1)) {
        for (Matcher literal = LITERAL.matcher(statement); literal.find(); ) {
          String path = literal.group().replaceAll("^.|.$", "").replace("\\\\", "\\");
          boolean opened =
              OPENS.matcher(statement).find() && path.matches("(?i).*(input|data|sample).*");
          if (opened || path.matches("(?i).*\\w\\.(txt|text|in|inp|dat|out)")) {
            boolean writes = WRITES.matcher(statement).find();
            if (writes ? statement.matches(".*(stdout|setOut).*") : !written.contains(path)) {
              found.add(
                  new LocalFile(source.listing().line(i + 1), statement.strip(), path, writes));
            }
            if (writes) {
              written.add(path);
            }
          }
        }
      }
    }
    return found;
  }

  /** Returns the statement with another file's name in it. */
  public String statementFor(String other) {
    return statement.replace(path.replace("\\", "\\\\"), other).replace(path, other);
  }

  /** Tells whether the input can be put there, without leaving the run's own folders. */
  public boolean canBeSupplied() {
    return !isOutput
        && !path.matches("([/\\\\~]|\\w:).*|.*[<>|*?:\\x00-\\x1f].*")
        && path.split("\\.\\.", -1).length - 1 <= MOST_PARENTS;
  }
}
