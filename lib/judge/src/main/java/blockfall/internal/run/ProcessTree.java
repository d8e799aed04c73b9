package blockfall.internal.run;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNullElse;

import blockfall.internal.Words;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Map;
import java.util.concurrent.CancellationException;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.TimeUnit;
import java.util.function.Supplier;
import java.util.function.ToLongFunction;
import java.util.stream.Stream;

/**
 * A process and all that it has started, even those whose parents have ended. They share limits.
 */
final class ProcessTree {
  /** Waits a little for the end of some work, and tells whether it has come. */
  interface Work {
    boolean endsWithin(long time, TimeUnit unit) throws InterruptedException;
  }

  /** The environment variable that holds a run's own folder. */
  private static final String TAG = "BLOCKFALL_RUN";

  private static final int TICK = 10;
  private static final Duration GRACE = Duration.ofSeconds(2);

  final Process root;
  private final Streams streams;
  private final Path folder;
  private final WindowsJob job = new WindowsJob();

  /** Each with the nanoseconds of processor time that it was last seen to have used. */
  private final Map<ProcessHandle, Long> members = new ConcurrentHashMap<>();

  ProcessTree(ProcessBuilder builder, Sandbox sandbox) {
    folder = sandbox.folder();
    streams = new Streams(folder.toFile());
    builder.environment().put(TAG, folder.toString());
    try {
      root = sandbox.start(builder);
    } catch (IOException e) {
      job.close();
      String why = requireNonNullElse(e.getCause(), e).getMessage();
      throw new CannotRun("Cannot start " + Words.quote(builder.command().get(0)) + ": " + why);
    }
    job.add(root);
    members.put(root.toHandle(), 0L);
  }

  /**
   * Waits until the work ends or passes a limit. Time is processor time, so that a busy machine
   * makes nobody late. Time asleep has a limit of its own, which leaves out waiting for a core.
   *
   * @param ending tells how the work has ended, if it does so by itself
   */
  Run watch(Work work, Supplier<Ending> ending, Duration limit, int megabytes) {
    long start = System.nanoTime();
    long mayRest = limit.multipliedBy(2).plus(GRACE).toNanos();
    long usedBefore = 0;
    long waitedBefore = 0;
    long used = 0;
    Ending cutOff = null;
    int pause = limit.toHours() > 0 ? 10 * TICK : TICK; // a kernel has no time to be kept exactly
    try {
      for (int tick = 1; cutOff == null && !work.endsWithin(pause, TimeUnit.MILLISECONDS); tick++) {
        if (tick == 1) { // a server has worked before
          usedBefore = Math.max(0, nanosUsed() - (System.nanoTime() - start));
          waitedBefore = sum(Platform::nanosWaitingForACore);
        } else if (tick % 5 == 0) {
          look();
          cutOff = sum(Platform::kilobytes) >> 10 >= megabytes ? new Ending.OutOfMemory() : null;
        }
        used = nanosUsed() - usedBefore;
        long asleep = System.nanoTime() - start - used - mayRest;
        boolean late =
            used > limit.toNanos()
                || (asleep > 0 && asleep > sum(Platform::nanosWaitingForACore) - waitedBefore);
        if (streams.isFlooded()) {
          break;
        } else if (late) { // but it may have ended while it was being measured
          if (work.endsWithin(0, TimeUnit.MILLISECONDS)) {
            break;
          }
          cutOff = new Ending.TimedOut(limit);
        }
      }
    } catch (InterruptedException e) {
      end();
      Thread.currentThread().interrupt();
      throw new CancellationException("Stopped by an interrupt.");
    }
    long took = Math.max(used, Math.min(System.nanoTime() - start, TICK * 1_000_000L));
    cutOff = streams.isFlooded() ? new Ending.Flooded() : cutOff;
    if (cutOff != null) {
      end();
    }
    return streams.read(cutOff == null ? ending.get() : cutOff, Duration.ofNanos(took));
  }

  void end() {
    look();
    members.keySet().forEach(ProcessTree::end);
    job.close();
  }

  /** Windows still knows the children afterwards, and so those started at the last moment. */
  private static void end(ProcessHandle one) {
    if (one.isAlive()) {
      one.destroyForcibly();
      one.children().forEach(ProcessTree::end);
    }
  }

  private long nanosUsed() {
    members.replaceAll(
        (member, last) -> member.info().totalCpuDuration().map(Duration::toNanos).orElse(last));
    return members.values().stream().mapToLong(Long::longValue).sum();
  }

  private long sum(ToLongFunction<Long> ofPid) {
    Stream<ProcessHandle> alive = members.keySet().stream().filter(ProcessHandle::isAlive);
    return alive.map(ProcessHandle::pid).mapToLong(ofPid).sum();
  }

  /** Notes the descendants. On Linux, an orphan is also known by what it has inherited. */
  private void look() {
    if (root.isAlive()) {
      root.descendants().forEach(child -> members.putIfAbsent(child, 0L));
    }
    for (String pid : Disk.names("/proc")) {
      if (Character.isDigit(pid.charAt(0)) && Long.parseLong(pid) > root.pid() && isHeir(pid)) {
        ProcessHandle.of(Long.parseLong(pid)).ifPresent(child -> members.putIfAbsent(child, 0L));
      }
    }
  }

  private boolean isHeir(String pid) {
    String tag = new String((TAG + "=" + folder + "\0").getBytes(UTF_8), ISO_8859_1);
    try {
      return Platform.read("/proc/" + pid + "/environ").contains(tag)
          || Files.readSymbolicLink(Path.of("/proc", pid, "fd/1")).equals(streams.out().toPath());
    } catch (IOException gone) {
      return false;
    }
  }
}
