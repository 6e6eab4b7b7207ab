"""Progress of long work, on a terminal only."""

import sys
import time

from core.cancelling import Monitor
from core.cli.streams import write_to_stderr

_QUIET_SECONDS = 0.5


class Progress:
    """Count `done` up to `total`. Within a step, the monitor's own progress fills in."""

    def __init__(self, monitor: Monitor) -> None:
        self.monitor = monitor
        self.label = "Solving"
        self.done = 0
        self.total = 1
        self._finished = False
        self._shown = False

    def __enter__(self) -> "Progress":
        if sys.stderr is not None and sys.stderr.isatty():
            import threading  # kept off the start-up of scripted runs

            self._lock = threading.Lock()
            threading.Thread(target=self._show, daemon=True).start()
        return self

    def __exit__(self, *_: object) -> None:
        self._finished = True
        if self._shown:
            with self._lock:
                write_to_stderr("\r" + " " * 20 + "\r")

    def _show(self) -> None:
        time.sleep(_QUIET_SECONDS)
        while True:
            with self._lock:
                self._shown = True
                if self._finished:
                    return
                share = min(1.0, (self.done + self.monitor.progress) / self.total)
                write_to_stderr(f"\rSolving: {share:4.0%}")
            time.sleep(0.1)
