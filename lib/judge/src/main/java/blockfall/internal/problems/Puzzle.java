package blockfall.internal.problems;

import blockfall.grid.Gravity;
import blockfall.grid.Grid;
import blockfall.input.Problem;
import blockfall.internal.Words;
import blockfall.internal.problems.folder.FolderJudge;
import blockfall.internal.problems.folder.ProblemFolder;
import blockfall.internal.problems.friends.FriendsCatalogue;
import blockfall.internal.problems.friends.FriendsJudge;
import blockfall.internal.problems.friends.FriendsRules;
import blockfall.internal.problems.monomino.MonominoCatalogue;
import blockfall.internal.problems.monomino.MonominoJudge;
import blockfall.internal.problems.monomino.MonominoRules;
import blockfall.internal.report.Rules;
import blockfall.internal.run.ProcessRunner;
import blockfall.internal.search.Catalogue;
import blockfall.internal.search.Judge;
import blockfall.internal.search.Mistake;
import blockfall.internal.search.Variant;
import blockfall.monomino.Block;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** A problem as the checker sees it. */
public record Puzzle<I>(Judge<I> judge, Rules<I> rules, Optional<Catalogue<I>> catalogue) {
  /** Returns a problem by its number, its name or its folder. */
  public static Puzzle<?> named(String name, ProcessRunner processes) {
    return ofTheCourse(name)
        .<Puzzle<?>>map(Puzzle::of)
        .orElseGet(
            () -> {
              FolderJudge folder = new FolderJudge(ProblemFolder.read(name), processes);
              return new Puzzle<>(folder, folder, Optional.empty());
            });
  }

  /** Returns the course's problem of that name, or nothing for a folder. Refuses any other name. */
  public static Optional<Problem> ofTheCourse(String name) {
    try {
      return Optional.of(Problem.parse(name));
    } catch (IllegalArgumentException notOneOfTheThree) {
      if (ProblemFolder.exists(name)) {
        return Optional.empty();
      }
    }
    throw new IllegalArgumentException(
        "There is no problem "
            + Words.quote(name)
            + ". Expected 20061 or monomino, 19235 or falling, 17679 or friends, "
            + String.join(", ", ProblemFolder.PRACTICE)
            + ", or a folder that holds a reference and a generator.");
  }

  /** Returns one of the course's problems. */
  public static Puzzle<?> of(Problem problem) {
    return problem == Problem.FRIENDS ? friends() : monomino(problem.gravity());
  }

  /** Returns 20061 or 19235. */
  public static Puzzle<List<Block>> monomino(Gravity gravity) {
    return new Puzzle<>(
        new MonominoJudge(gravity, MonominoJudge.LONGEST),
        new MonominoRules(gravity),
        Optional.of(new MonominoCatalogue(gravity)));
  }

  /** Returns 17679. */
  public static Puzzle<Grid> friends() {
    return new Puzzle<>(
        new FriendsJudge(FriendsJudge.LARGEST),
        new FriendsRules(),
        Optional.of(new FriendsCatalogue()));
  }

  /** Returns each known mistake, with whether its most usual reading passes the samples. */
  public Map<Mistake, Boolean> knownMistakes() {
    Map<Mistake, Boolean> passes = new LinkedHashMap<>();
    for (Variant<I> variant : catalogue.map(Catalogue::variants).orElse(List.of())) {
      passes.computeIfAbsent(variant.mistake(), unused -> passesSamples(variant));
    }
    return passes;
  }

  private boolean passesSamples(Variant<I> variant) {
    return judge.samples().stream()
        .allMatch(sample -> variant.answer(sample).equals(judge.answer(sample)));
  }
}
