"""Progress of long work, on a terminal only."""

import sys
import time

from core.cancelling import Monitor
from core.cli.streams import write_to_stderr

_QUIET_SECONDS = 0.5
_WIDTH = 48
_SECONDS_TO_JUDGE = 3  # any sooner and the time left would be a wild guess


def status(share: float, seconds: float, label: str = "Solving") -> str:
    """When that share of the work has taken that long."""
    text = f"{label}: {share:4.0%}"
    if seconds < _SECONDS_TO_JUDGE or not 0 < share < 1:
        return text
    left = seconds * (1 - share) / share
    size, unit = next(
        each for each in ((86400, "days"), (3600, "h"), (60, "min"), (1, "s")) if max(left, 2) >= 2 * each[0]
    )
    return f"{text}, about {max(1, round(left / size)):,} {unit} left"


class Progress:
    """Count `done` up to `total`. Within a step, the monitor's own progress fills in. A total of 0 is unknown."""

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
                write_to_stderr("\r" + " " * _WIDTH + "\r")

    def _show(self) -> None:
        started = time.monotonic()
        time.sleep(_QUIET_SECONDS)
        while True:
            with self._lock:
                self._shown = True
                if self._finished:
                    return
                share = min(1.0, (self.done + self.monitor.progress) / (self.total or 1))
                text = status(share, time.monotonic() - started, self.label) if self.total else self.label
                write_to_stderr("\r" + text.ljust(_WIDTH))
            time.sleep(0.1)
