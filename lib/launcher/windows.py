"""Ties the lives of programs to the launcher's on Windows, where a child outlives its parent."""

import sys


def end_children_with_us() -> None:
    """Joins a job that Windows ends, with all that was started in it, when this process ends."""
    if sys.platform == "win32":
        import ctypes
        import struct

        kernel = ctypes.WinDLL("kernel32")
        kernel.CreateJobObjectW.restype = ctypes.c_void_p
        job = ctypes.c_void_p(kernel.CreateJobObjectW(None, None))
        extended_limits, kill_on_close, this_process = 9, 0x2000, ctypes.c_void_p(-1)
        limits = struct.pack("16xI124x", kill_on_close)  # JOBOBJECT_EXTENDED_LIMIT_INFORMATION
        # If Windows refuses, the command still works, and Ctrl-C still reaches every program.
        kernel.SetInformationJobObject(job, extended_limits, limits, len(limits))
        kernel.AssignProcessToJobObject(job, this_process)
