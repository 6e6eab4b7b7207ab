"""Ending a program together with everything that it started."""

import ctypes
import os
import signal
import subprocess
import sys
from contextlib import suppress

STOP_SIGNALS = [getattr(signal, name) for name in ("SIGINT", "SIGTERM", "SIGHUP", "SIGQUIT") if hasattr(signal, name)]

if sys.platform == "win32":
    _CREATE_SUSPENDED = 0x4
    _NO_ERROR_BOXES = 0x8003  # This joins SEM_FAILCRITICALERRORS, SEM_NOGPFAULTERRORBOX and SEM_NOOPENFILEERRORBOX.
    _JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE = 0x2000
    _JOB_OBJECT_EXTENDED_LIMIT_INFORMATION = 9
    _LIMIT_INFORMATION_WORDS = 36  # That structure has this many 32-bit words.
    _LIMIT_FLAGS_WORD = 4

    class ProcessFamily:
        """A program and its descendants, in a job object.

        The processes of the job end when its handle is closed, which also happens if Floe is killed.
        """

        # The program is suspended until it is adopted, or it could start a child outside the job.
        # With a process group of its own, Ctrl+C goes to Floe alone.
        CREATION_FLAGS = _CREATE_SUSPENDED | subprocess.CREATE_NEW_PROCESS_GROUP

        def __init__(self) -> None:
            self._kernel32 = ctypes.WinDLL("kernel32")
            # The program must not load a packaged Floe's own libraries.
            self._kernel32.SetDllDirectoryW(None)
            # The program inherits this mode. A crash that waited in a message box would pass for a hang.
            self._kernel32.SetErrorMode(_NO_ERROR_BOXES)
            self._kernel32.CreateJobObjectW.restype = ctypes.c_void_p
            self._job = ctypes.c_void_p(self._kernel32.CreateJobObjectW(None, None))
            limits = (ctypes.c_uint32 * _LIMIT_INFORMATION_WORDS)()
            limits[_LIMIT_FLAGS_WORD] = _JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE
            self._kernel32.SetInformationJobObject(
                self._job, _JOB_OBJECT_EXTENDED_LIMIT_INFORMATION, limits, ctypes.sizeof(limits)
            )

        def adopt(self, process: "subprocess.Popen[bytes]") -> None:
            """Put a suspended process into the job, and let it run."""
            handle = ctypes.c_void_p(int(vars(process)["_handle"]))
            self._kernel32.AssignProcessToJobObject(self._job, handle)
            ctypes.WinDLL("ntdll").NtResumeProcess(handle)  # Popen keeps no thread handle for ResumeThread.

        def kill(self, process: "subprocess.Popen[bytes]") -> None:
            """Kill the process and its descendants, and wait for the process to end."""
            self._kernel32.CloseHandle(self._job)
            with suppress(OSError):
                process.kill()
            process.wait()

else:
    _PR_SET_PDEATHSIG = 1
    _PR_SET_CHILD_SUBREAPER = 36

    class ProcessFamily:
        """A program and its descendants. The program must be started in a session of its own.

        On Linux, a descendant that leaves the session becomes Floe's child once its parent ends, and so is found too.
        """

        CREATION_FLAGS = 0

        def __init__(self) -> None:
            if sys.platform == "linux":
                ctypes.CDLL(None).prctl(_PR_SET_CHILD_SUBREAPER, 1, 0, 0, 0)

        def adopt(self, process: "subprocess.Popen[bytes]") -> None:
            """Do nothing, since the process's session already holds the family together."""

        def kill(self, process: "subprocess.Popen[bytes]") -> None:
            """Kill the process and its descendants, and wait for the process to end."""
            with suppress(OSError):
                os.killpg(process.pid, signal.SIGKILL)
            process.wait()
            if sys.platform == "linux":
                _kill_own_children()

    def _kill_own_children() -> None:
        """Kill and reap each child of Floe, and then the orphans that they leave, until none is left."""
        while children := _own_children():
            for pid in children:
                with suppress(OSError):
                    os.kill(pid, signal.SIGKILL)
                os.waitpid(pid, 0)

    def _own_children() -> list[int]:
        """Return the process ids of Floe's children, from Linux's /proc."""
        try:
            os.waitpid(-1, os.WNOHANG)
        except ChildProcessError:
            return []  # This is the usual case, and it spares a look at every process.
        pids = [int(name) for name in os.listdir("/proc") if name.isdigit()]
        return [pid for pid in pids if _parent_pid(pid) == os.getpid()]

    def _parent_pid(pid: int) -> int | None:
        """Return the id of a process's parent, or None if the process has gone."""
        try:
            with open(f"/proc/{pid}/stat", "rb") as file:
                # The line is "pid (name) state parent ...", and the name may hold spaces and brackets.
                fields_after_name = file.read().rpartition(b")")[2].split()
            return int(fields_after_name[1])
        except (OSError, IndexError):
            return None


def fork_away_from_inherited_children() -> None:
    """Go on in a new process if Floe already has children, which would otherwise be killed as the program's orphans.

    A shell that becomes Floe, through `exec`, hands down its jobs. The old process keeps them, passes stop signals on
    to the new one, and exits with its status.
    """
    if sys.platform == "linux":
        try:
            os.waitid(os.P_ALL, 0, os.WEXITED | os.WNOHANG | os.WNOWAIT)
        except ChildProcessError:
            return
        child = os.fork()
        if child == 0:
            ctypes.CDLL(None).prctl(_PR_SET_PDEATHSIG, signal.SIGTERM, 0, 0, 0)
            return
        for stop_signal in STOP_SIGNALS:
            signal.signal(stop_signal, lambda caught, _: os.kill(child, caught))
        _, wait_status = os.waitpid(child, 0)
        exit_code = os.waitstatus_to_exitcode(wait_status)
        os._exit(128 - exit_code if exit_code < 0 else exit_code)  # A shell gives 128 plus the number of a signal.
