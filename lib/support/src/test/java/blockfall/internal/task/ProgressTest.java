package blockfall.internal.task;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

class ProgressTest {
  private final List<String> labels = new ArrayList<>();
  private Duration now = Duration.ZERO;

  @Test
  void aBarGivesItsCountAndTheTimeLeft() {
    Screen screen =
        new Screen() {
          @Override
          public Progress.Bar newBar() {
            return (label, fraction) -> labels.add(label);
          }
        };
    try (Progress progress = new Progress(screen, "Playing", () -> now.toNanos())) {
      progress.count(1, 4000); // too soon to show
      now = Duration.ofSeconds(5);
      progress.working();
      progress.restartClock();
      now = Duration.ofSeconds(15);
      progress.count(1000, 4000);
      now = Duration.ofSeconds(65);
      progress.count(0.25, 1);
      now = Duration.ofSeconds(95);
      progress.at(9_000_000_000L, 10_000_000_000L);
    }
    assertEquals(
        List.of(
            "Playing: 5 s so far",
            "Playing: 1,000 done, about 30 s left",
            "Playing: 0 done, about 3 min left",
            "Playing: about 10 s left"),
        labels);
  }
}
