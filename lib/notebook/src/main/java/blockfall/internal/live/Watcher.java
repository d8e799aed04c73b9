package blockfall.internal.live;

import blockfall.internal.Require;
import blockfall.internal.checking.Host;
import blockfall.internal.draw.Drawing;
import blockfall.internal.draw.Look;
import blockfall.internal.record.Recording;
import blockfall.internal.record.Window;
import blockfall.internal.report.Part;
import blockfall.internal.run.Ending;
import blockfall.internal.run.MethodRunner;
import blockfall.internal.run.Recorded;
import blockfall.internal.run.Run;
import blockfall.internal.task.Context;
import blockfall.internal.watch.WatchView;
import java.time.Duration;
import java.util.concurrent.Callable;
import java.util.function.Supplier;

/** Runs a call once while the notebook's code is being recorded. */
public record Watcher(Recording recording, Run run) {
  private static final Duration PATIENCE = Duration.ofSeconds(20);

  public static Watcher of(Callable<?> call) {
    return recording(() -> MethodRunner.call(call, value -> "", PATIENCE));
  }

  /** Runs a program on some standard input. */
  public static Watcher of(MethodRunner.Main program, String input) {
    return recording(() -> MethodRunner.main(program, input, PATIENCE));
  }

  private static Watcher recording(Supplier<Run> code) {
    Require.that(
        Host.current().isPresent(),
        "watch needs a notebook on the IJava kernel, with %%load setup, in a Java that allows"
            + " agents. Start with ./blockfall lab, and without -XX:-EnableDynamicAgentLoading.");
    Require.that(
        !Context.current().captured(),
        "watch cannot run inside a check, an experiment or another watch. Call it in a cell of"
            + " its own.");
    Recorded recorded = Host.current().orElseThrow().record(Window.PLAYER, code);
    return new Watcher(recorded.recording(), recorded.run());
  }

  /** Returns the player, with what the call returned or printed. */
  public Drawing drawing(Look look) {
    Drawing drawing = WatchView.of(recording, look, 0);
    if (run.ending() instanceof Ending.TimedOut) {
      drawing = drawing.withNote("It was stopped after " + PATIENCE.toSeconds() + " s.");
    } else if (run.ending() instanceof Ending.Threw threw && recording.steps().isEmpty()) {
      drawing = drawing.withNote("It threw " + threw.thrown() + ".");
    }
    Part printed = Part.listing("It printed", run.answer() + run.printed());
    String text = (drawing.text() + "\n\n" + printed.text()).stripTrailing();
    return new Drawing(drawing.html() + printed.html().apply(look), text);
  }
}
