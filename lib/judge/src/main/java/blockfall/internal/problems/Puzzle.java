package blockfall.internal.problems;

import blockfall.grid.Gravity;
import blockfall.grid.Grid;
import blockfall.input.Problem;
import blockfall.internal.locate.BoardRules;
import blockfall.internal.problems.friends.FriendsBoards;
import blockfall.internal.problems.friends.FriendsCatalogue;
import blockfall.internal.problems.friends.FriendsJudge;
import blockfall.internal.problems.friends.FriendsStory;
import blockfall.internal.problems.monomino.MonominoBoards;
import blockfall.internal.problems.monomino.MonominoCatalogue;
import blockfall.internal.problems.monomino.MonominoJudge;
import blockfall.internal.problems.monomino.MonominoStory;
import blockfall.internal.report.Story;
import blockfall.internal.search.Catalogue;
import blockfall.internal.search.Judge;
import blockfall.internal.search.Mistake;
import blockfall.internal.search.Variant;
import blockfall.monomino.Block;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * A problem as the checker sees it. Only the judge is needed; the rest makes a verdict say more.
 */
public record Puzzle<I>(
    Judge<I> judge,
    Optional<Catalogue<I>> catalogue,
    Optional<Story<I>> story,
    Optional<BoardRules<I>> boards) {
  /** Returns a problem that has nothing but a judge. */
  public static <I> Puzzle<I> of(Judge<I> judge) {
    return new Puzzle<>(judge, Optional.empty(), Optional.empty(), Optional.empty());
  }

  /** Returns one of the course's problems. */
  public static Puzzle<?> of(Problem problem) {
    return problem == Problem.FRIENDS ? friends() : monomino(problem.gravity());
  }

  /** Returns 20061 or 19235. */
  public static Puzzle<List<Block>> monomino(Gravity gravity) {
    return new Puzzle<>(
        new MonominoJudge(gravity, MonominoJudge.LONGEST),
        Optional.of(new MonominoCatalogue(gravity)),
        Optional.of(new MonominoStory(gravity)),
        Optional.of(new MonominoBoards(gravity)));
  }

  /** Returns 17679. */
  public static Puzzle<Grid> friends() {
    return new Puzzle<>(
        new FriendsJudge(FriendsJudge.LARGEST),
        Optional.of(new FriendsCatalogue()),
        Optional.of(new FriendsStory()),
        Optional.of(new FriendsBoards()));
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
