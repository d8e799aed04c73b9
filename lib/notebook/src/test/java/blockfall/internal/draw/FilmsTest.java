package blockfall.internal.draw;

import static blockfall.Fixtures.assertContains;
import static org.junit.jupiter.api.Assertions.assertEquals;

import blockfall.friends.Friends;
import blockfall.friends.MatchRule;
import blockfall.grid.Trace;
import blockfall.input.Samples;
import blockfall.internal.films.Scenes;
import blockfall.internal.films.TraceFilms;
import blockfall.monomino.Board;
import blockfall.view.Pictures;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import org.junit.jupiter.api.Test;

class FilmsTest {
  @Test
  void aDominoIsOnePieceAndAStepMarksItsTiles() {
    assertEquals(2, Scenes.of(Board.parse("..\n^.\nv#"), Look.COURSE).pieces.size());
    List<Frame> frames = TraceFilms.forPlayer(Samples.friends(1).trace()).frames();
    assertEquals(
        List.of(6, 6, 3),
        List.of(
            frames.get(1).scene().rings.size(),
            frames.get(2).scene().crosses.size(),
            frames.get(3).scene().falls.size()));
  }

  @Test
  void drawingDoesNotAskTheRulesAgain() {
    AtomicInteger asked = new AtomicInteger();
    Trace<Friends> trace =
        Samples.friends(1)
            .withMatchRule(
                grid -> {
                  asked.incrementAndGet();
                  return MatchRule.SQUARES.match(grid);
                })
            .trace();
    assertContains(Pictures.player(trace), "No more matches");
    assertContains(Pictures.draw(trace.turns(1, 1)), "After round 1");
    assertEquals(3, asked.get());
  }
}
