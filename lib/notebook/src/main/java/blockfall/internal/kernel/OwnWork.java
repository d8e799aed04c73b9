package blockfall.internal.kernel;

import blockfall.friends.Friends;
import blockfall.friends.MatchRule;
import blockfall.grid.Gravity;
import blockfall.grid.Grid;
import blockfall.internal.record.SourceLine;
import blockfall.internal.report.Inspection;
import blockfall.internal.report.Part;
import blockfall.internal.report.Report;
import blockfall.internal.search.Outcome;
import blockfall.monomino.Block;
import blockfall.monomino.Board;
import blockfall.monomino.Monomino;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import jdk.jshell.Snippet;
import org.jspecify.annotations.Nullable;

/**
 * Keeps an answer from passing on code that is not the learner's: the check's trusted method, a
 * lesson's finished program, or the library's version of what is asked for. It goes by the methods
 * that really run, and works only in a notebook.
 */
public final class OwnWork {
  private static final String ANY = "(?!toString|equals|hashCode).*";

  /** The library's rules: the classes, and the names of their methods that count. */
  public static final Map<Class<?>, String> RULES =
      Map.ofEntries(
          Map.entry(Board.class, ANY),
          Map.entry(Monomino.class, ANY),
          Map.entry(Friends.class, ANY),
          Map.entry(Gravity.class, ANY),
          Map.entry(MatchRule.SQUARES.getClass(), "match"),
          Map.entry(MatchRule.groups(4).getClass(), "match"),
          Map.entry(Grid.class, "transposed|shifted"),
          Map.entry(Block.class, "transposed|shape|cells"));

  /** The methods that the notebook's checks have trusted so far. */
  private static final Set<CellClass.Method> TRUSTED = ConcurrentHashMap.newKeySet();

  private final Entries ofLearner;
  private final Entries ofTrusted;
  private final boolean unlessTrustedDoes;
  private final Optional<Cells> notebook =
      LiveNotebook.joined().map(LiveNotebook::cells).filter(Cells::checksCount);

  /**
   * Starts to follow one check.
   *
   * @param library the methods of the library that an answer may not run
   * @param unlessTrustedDoes whether it may after all, if the trusted method runs one too
   */
  public OwnWork(Map<Class<?>, String> library, boolean unlessTrustedDoes) {
    this.unlessTrustedDoes = unlessTrustedDoes;
    ofLearner = new Entries(library.keySet());
    ofTrusted = new Entries(library.keySet());
    notebook.ifPresent(cells -> Entries.plant(cells.agent(), library));
  }

  /** Returns the report of that check, unless it is a pass that was not earned. */
  public Report judge(Report report) {
    return notebook.flatMap(cells -> borrowed(cells, report)).orElse(report);
  }

  /** Calls the learner's code. */
  public <T extends @Nullable Object> T learner(Supplier<T> call) {
    return ofLearner.during(call);
  }

  /** Calls the trusted code. */
  public <T extends @Nullable Object> T trusted(Supplier<T> call) {
    return ofTrusted.during(call);
  }

  private Optional<Report> borrowed(Cells cells, Report report) {
    CellSources sources = new CellSources(cells);
    Set<CellClass.Method> trusted = trustedMethods(cells, sources); // later checks need them too
    if (report.outcome != Outcome.PASSED) {
      return Optional.empty();
    }
    Set<Snippet> handedOver = HandedOver.byRunningCell(cells).direct();
    boolean invited =
        unlessTrustedDoes && ofTrusted.all().stream().anyMatch(Entries.Entry::inLibrary);
    for (Entries.Entry entry : ofLearner.all()) {
      Optional<Snippet> snippet = cells.snippet(entry.method(), sources);
      String what = "";
      if (entry.inLibrary() && !invited) {
        what = "the library's version of the rules";
      } else if (trusted.contains(entry.method())) {
        what = "the method that the check compares it with";
      } else if (snippet.isPresent() && cells.isFinished(snippet.get(), handedOver)) {
        what = "code that came finished with the notebook";
      }
      if (!what.isEmpty()) {
        return Optional.of(report(entry, what, sources));
      }
    }
    return Optional.empty();
  }

  /**
   * The trusted code begins in a lambda. A method to which that only passes the work on is trusted
   * too, and so is whatever it runs from the check's own cell, or that another check has trusted.
   * The rest are helpers for anyone.
   */
  private Set<CellClass.Method> trustedMethods(Cells cells, CellSources sources) {
    Stream<Entries.Entry> inCells = ofTrusted.all().stream().filter(entry -> !entry.inLibrary());
    List<CellClass.Method> ran = inCells.map(Entries.Entry::method).toList();
    if (!ran.isEmpty()) {
      CellClass.Method first = ran.get(0);
      TRUSTED.add(first);
      if (first.name().startsWith("lambda$")) {
        cells.body(first).flatMap(CellClass.Body::passesOnTo).ifPresent(TRUSTED::add);
      }
    }
    ran.stream()
        .filter(method -> cells.snippet(method, sources).filter(cells::isInCheckCell).isPresent())
        .forEach(TRUSTED::add);
    return ran.stream().filter(TRUSTED::contains).collect(Collectors.toSet());
  }

  private static Report report(Entries.Entry entry, String what, CellSources sources) {
    List<SourceLine> calls =
        new Inspection(sources).lines(entry.stack().subList(1, entry.stack().size()));
    String advice =
        "The results are right, but that code did the work. Write this step yourself. You may use"
            + " the helpers that the exercise offers.";
    return new Report(
        Outcome.WRONG_ANSWER,
        "Not your own answer: it runs " + entry.called() + ", " + what,
        Part.say(advice).quoting(calls.stream().limit(1).toList()));
  }
}
