package blockfall.internal.run;

import com.sun.jna.Function;
import com.sun.jna.Pointer;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import org.jspecify.annotations.Nullable;

/**
 * A Windows job object. It holds a process and all that the process goes on to start, and Windows
 * ends them when the job is closed or this program dies. Where no job can be had, it holds nothing.
 */
final class WindowsJob {
  private static final int EXTENDED_LIMITS = 9;
  private static final int SIZE_OF_LIMITS = 144;
  private static final int PLACE_OF_FLAGS = 16;
  private static final int KILL_ON_CLOSE = 0x2000;
  private static final int SET_QUOTA_AND_TERMINATE = 0x101;

  private @Nullable Pointer job = Platform.IS_WINDOWS ? create() : null;

  private static @Nullable Pointer create() {
    try {
      Pointer made = kernel("CreateJobObjectW").invokePointer(new Object[] {null, null});
      ByteBuffer limits = ByteBuffer.allocate(SIZE_OF_LIMITS).order(ByteOrder.LITTLE_ENDIAN);
      limits.putInt(PLACE_OF_FLAGS, KILL_ON_CLOSE);
      kernel("SetInformationJobObject")
          .invokeInt(new Object[] {made, EXTENDED_LIMITS, limits.array(), SIZE_OF_LIMITS});
      return made;
    } catch (LinkageError forbidden) {
      return null; // a school's policy may forbid loading a library from the temporary folder
    }
  }

  synchronized void add(Process process) {
    if (job != null) {
      Pointer handle =
          kernel("OpenProcess")
              .invokePointer(new Object[] {SET_QUOTA_AND_TERMINATE, 0, (int) process.pid()});
      if (handle != null) {
        kernel("AssignProcessToJobObject").invokeInt(new Object[] {job, handle});
        kernel("CloseHandle").invokeInt(new Object[] {handle});
      }
    }
  }

  synchronized void close() {
    if (job != null) {
      kernel("CloseHandle").invokeInt(new Object[] {job});
      job = null;
    }
  }

  private static Function kernel(String name) {
    return Function.getFunction("kernel32", name, Function.ALT_CONVENTION);
  }
}
