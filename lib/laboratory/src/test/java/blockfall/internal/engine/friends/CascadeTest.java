package blockfall.internal.engine.friends;

import static org.junit.jupiter.api.Assertions.assertEquals;

import blockfall.Fixtures;
import blockfall.friends.Friends;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;

class CascadeTest {
  @Provide
  Arbitrary<Friends> boards() {
    return Fixtures.boards();
  }

  @Property(seed = "1")
  void itAgreesWithTheRules(@ForAll("boards") Friends start) {
    Friends end = start.play();
    assertEquals(
        new Cascade.Result(end.removed(), end.rounds(), start.match().size()),
        Cascade.play(start.grid().toChars()));
  }
}
