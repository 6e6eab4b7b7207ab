"""Cancelling a long solve and following its progress, from another thread."""

from array import array


class CancelledError(Exception):
    """The work was cancelled; nothing it found is kept."""


class Monitor:
    """Kernels read and write `signals` without the GIL: the cancel flag, the work done, and the work in all."""

    def __init__(self) -> None:
        self.signals = array("q", [0, 0, 0])

    def cancel(self) -> None:
        self.signals[0] = 1

    def check(self) -> None:
        if self.signals[0]:
            raise CancelledError

    def report(self, done: int, total: int) -> None:
        self.signals[1], self.signals[2] = done, total

    @property
    def progress(self) -> float:
        _, done, total = self.signals
        return min(1.0, done / total) if total else 0.0
