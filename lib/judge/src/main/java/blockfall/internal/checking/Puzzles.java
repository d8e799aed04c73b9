package blockfall.internal.checking;

import blockfall.input.Problem;
import blockfall.internal.Require;
import blockfall.internal.Words;
import blockfall.internal.problems.Judge;
import blockfall.internal.problems.folder.FolderJudge;
import blockfall.internal.problems.folder.ProblemFolder;
import blockfall.internal.problems.friends.FriendsJudge;
import blockfall.internal.problems.monomino.MonominoJudge;
import blockfall.internal.run.ProcessRunner;
import java.util.Optional;

/** Finds a problem by its number, its name or its folder. */
public final class Puzzles {
  private Puzzles() {}

  static Judge<?> named(String name, ProcessRunner processes) {
    Optional<Problem> known = ofTheCourse(name);
    return known.isPresent()
        ? of(known.get())
        : new FolderJudge(ProblemFolder.read(name), processes);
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
    throw Require.refusal(
        "There is no problem %s. Expected 20061 or monomino, 19235 or falling, 17679 or"
            + " friends, %s, or a folder that holds a reference and a generator.",
        Words.quote(name), String.join(", ", ProblemFolder.PRACTICE));
  }

  public static Judge<?> of(Problem problem) {
    return problem == Problem.FRIENDS
        ? new FriendsJudge(FriendsJudge.LARGEST)
        : new MonominoJudge(problem.gravity(), MonominoJudge.LONGEST);
  }
}
