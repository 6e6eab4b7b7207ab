"""Ending a program together with everything that it started."""

import ctypes
import os
import signal
import subprocess
import sys
from contextlib import suppress

STOP_SIGNALS = [getattr(signal, name) for name in ("SIGINT", "SIGTERM", "SIGHUP", "SIGQUIT") if hasattr(signal, name)]

if sys.platform == "win32":
    _KILL_ON_CLOSE, _EXTENDED_LIMITS, _SUSPENDED, _NO_ERROR_BOXES = 0x2000, 9, 0x4, 0x8003

    class Family:
        """A job object, whose processes end when its handle is closed, as it is if Floe is killed."""

        # Held until it is adopted, or it could start a child outside the job. Ctrl+C goes to Floe alone.
        CREATION_FLAGS = _SUSPENDED | subprocess.CREATE_NEW_PROCESS_GROUP

        def __init__(self) -> None:
            self._kernel = ctypes.WinDLL("kernel32")
            self._kernel.SetDllDirectoryW(None)  # a packaged Floe's own libraries are not the program's
            self._kernel.SetErrorMode(_NO_ERROR_BOXES)  # inherited: a crash that waited in a box would pass for a hang
            self._kernel.CreateJobObjectW.restype = ctypes.c_void_p
            self._job = ctypes.c_void_p(self._kernel.CreateJobObjectW(None, None))
            limits = (ctypes.c_uint32 * 36)(0, 0, 0, 0, _KILL_ON_CLOSE)  # JOBOBJECT_EXTENDED_LIMIT_INFORMATION
            self._kernel.SetInformationJobObject(self._job, _EXTENDED_LIMITS, limits, ctypes.sizeof(limits))

        def adopt(self, process: "subprocess.Popen[bytes]") -> None:
            handle = ctypes.c_void_p(int(vars(process)["_handle"]))
            self._kernel.AssignProcessToJobObject(self._job, handle)
            ctypes.WinDLL("ntdll").NtResumeProcess(handle)  # Popen keeps no handle for ResumeThread

        def end(self, process: "subprocess.Popen[bytes]") -> None:
            self._kernel.CloseHandle(self._job)
            with suppress(OSError):
                process.kill()
            process.wait()

else:
    _SET_DEATH_SIGNAL, _SET_CHILD_SUBREAPER = 1, 36

    class Family:
        """The program leads a session of its own. On Linux, whatever leaves that session becomes Floe's child."""

        CREATION_FLAGS = 0

        def __init__(self) -> None:
            if sys.platform == "linux":
                ctypes.CDLL(None).prctl(_SET_CHILD_SUBREAPER, 1, 0, 0, 0)

        def adopt(self, process: "subprocess.Popen[bytes]") -> None:
            pass

        def end(self, process: "subprocess.Popen[bytes]") -> None:
            with suppress(OSError):
                os.killpg(process.pid, signal.SIGKILL)
            process.wait()
            while sys.platform == "linux" and (orphans := _orphans()):
                for orphan in orphans:
                    with suppress(OSError):
                        os.kill(orphan, signal.SIGKILL)
                    os.waitpid(orphan, 0)

    def _orphans() -> list[int]:
        try:
            os.waitpid(-1, os.WNOHANG)
        except ChildProcessError:
            return []  # the usual case, which spares a look at every process
        found = []
        for name in filter(str.isdigit, os.listdir("/proc")):
            with suppress(OSError, IndexError), open(f"/proc/{name}/stat", "rb") as status:
                if int(status.read().rpartition(b")")[2].split()[1]) == os.getpid():
                    found.append(int(name))
        return found


def leave_inherited_children() -> None:
    """A shell that becomes Floe hands down its jobs, which would pass for orphans. Floe then goes on in a child."""
    if sys.platform == "linux":
        try:
            os.waitid(os.P_ALL, 0, os.WEXITED | os.WNOHANG | os.WNOWAIT)
        except ChildProcessError:
            return
        if child := os.fork():
            for number in STOP_SIGNALS:
                signal.signal(number, lambda caught, _: os.kill(child, caught))
            status = os.waitstatus_to_exitcode(os.waitpid(child, 0)[1])
            os._exit(128 - status if status < 0 else status)
        ctypes.CDLL(None).prctl(_SET_DEATH_SIGNAL, signal.SIGTERM, 0, 0, 0)
