package blockfall.internal.run;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.CancellationException;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.LongSupplier;
import java.util.stream.Stream;

/**
 * A process and all that it has started, even those whose parents have ended. They share limits.
 */
final class ProcessTree {
  /** Why a process was ended. */
  enum Limit {
    NONE,
    TIME,
    OUTPUT,
    MEMORY
  }

  /** Waits a little for the end of some work, and tells whether it has come. */
  interface Work {
    boolean endsWithin(long milliseconds) throws InterruptedException;
  }

  /** How some work ended, and the processor time that it used. */
  record Watched(Limit passed, Duration used) {}

  static final int MOST_OUTPUT = 16 << 20;

  /** The environment variable that holds a run's own folder. */
  private static final String TAG = "BLOCKFALL_RUN";

  private static final int TICK = 10;
  private static final Duration GRACE = Duration.ofSeconds(2);

  private final Process process;
  private final Path folder;
  private final WindowsJob job = new WindowsJob();

  /** Each with the nanoseconds of processor time that it was last seen to have used. */
  private final Map<ProcessHandle, Long> members = new ConcurrentHashMap<>();

  ProcessTree(ProcessBuilder builder, Sandbox sandbox) throws IOException {
    folder = sandbox.folder();
    builder.environment().put(TAG, folder.toString());
    try {
      process = sandbox.start(builder);
    } catch (IOException e) {
      job.close();
      throw e;
    }
    job.add(process);
    members.put(process.toHandle(), 0L);
  }

  Process root() {
    return process;
  }

  /**
   * Waits until the work ends or passes a limit. Time is processor time, so that a busy machine
   * makes nobody late. Time asleep has a limit of its own, which leaves out waiting for a core.
   */
  Watched watch(Work work, Duration limit, int megabytes, LongSupplier printed) {
    long start = System.nanoTime();
    long usedBefore = 0;
    long waitedBefore = 0;
    long used = 0;
    Limit passed = Limit.NONE;
    try {
      for (int tick = 1; passed == Limit.NONE && !work.endsWithin(TICK); tick++) {
        if (tick == 1) { // a server has worked before
          usedBefore = Math.max(0, nanosUsed() - (System.nanoTime() - start));
          waitedBefore = nanosWaited();
        } else if (tick % 5 == 0) {
          look();
          passed = kilobytes() >> 10 >= megabytes ? Limit.MEMORY : passed;
        }
        used = nanosUsed() - usedBefore;
        long asleep =
            System.nanoTime() - start - used - limit.multipliedBy(2).plus(GRACE).toNanos();
        if (printed.getAsLong() > MOST_OUTPUT) {
          passed = Limit.OUTPUT;
        } else if (used > limit.toNanos()
            || (asleep > 0 && asleep > nanosWaited() - waitedBefore)) {
          passed = Limit.TIME;
        }
      }
      // It may have ended while it was being measured.
      passed = passed == Limit.TIME && work.endsWithin(0) ? Limit.NONE : passed;
    } catch (InterruptedException e) {
      end();
      Thread.currentThread().interrupt();
      throw new CancellationException("Stopped by an interrupt.");
    }
    return new Watched(
        printed.getAsLong() > MOST_OUTPUT ? Limit.OUTPUT : passed,
        Duration.ofNanos(Math.max(used, Math.min(System.nanoTime() - start, TICK * 1_000_000L))));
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

  private long nanosWaited() {
    return pids().mapToLong(Platform::nanosWaitingForACore).sum();
  }

  private long kilobytes() {
    return pids().mapToLong(Platform::kilobytes).sum();
  }

  private Stream<Long> pids() {
    return members.keySet().stream().filter(ProcessHandle::isAlive).map(ProcessHandle::pid);
  }

  /** Notes the descendants. On Linux, an orphan is also known by what it has inherited. */
  private void look() {
    if (process.isAlive()) {
      process.descendants().forEach(child -> members.putIfAbsent(child, 0L));
    }
    for (String name : Objects.requireNonNullElse(new File("/proc").list(), new String[0])) {
      if (Character.isDigit(name.charAt(0))
          && Long.parseLong(name) > process.pid()
          && hasInherited("/proc/" + name)) {
        ProcessHandle.of(Long.parseLong(name)).ifPresent(child -> members.putIfAbsent(child, 0L));
      }
    }
  }

  private boolean hasInherited(String entry) {
    String tag = new String((TAG + "=" + folder + "\0").getBytes(UTF_8), ISO_8859_1);
    return Platform.read(entry + "/environ").contains(tag) || isOurs(Path.of(entry, "fd/1"));
  }

  private boolean isOurs(Path link) {
    try {
      return Files.readSymbolicLink(link).equals(folder.resolve(Streams.OUT));
    } catch (IOException gone) {
      return false;
    }
  }
}
