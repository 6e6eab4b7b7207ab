"""Lets the window draw a frame undisturbed. Threads share Python, so each call into Qt may wait for another thread."""

import threading
import time

from PySide6.QtCore import QTimer

TURN_MS = 2  # A timer of no length can fire before the event loop has taken any input.
_REDRAW_SECONDS_PER_FRAME = 0.008  # An answer that comes sooner is shown in the same frame, which saves a flicker.
_LONGEST_CLAIM_SECONDS = 0.05  # A window that is itself waiting for a thread never releases the claim.


class _RightOfWay:
    """The window's claim to run first, which lasts from a redraw until the event loop's next turn."""

    def __init__(self) -> None:
        self._is_released = threading.Event()
        self._is_released.set()
        self._claimed_at = 0.0

    @property
    def should_results_wait(self) -> bool:
        """Whether redrawing has taken so long that further results should wait for the event loop's next turn."""
        return not self._is_released.is_set() and time.monotonic() - self._claimed_at > _REDRAW_SECONDS_PER_FRAME

    def claim(self) -> None:
        """Have the work that can wait stand still for a moment. Call this on the window's thread."""
        if self._is_released.is_set():
            self._claimed_at = time.monotonic()
            self._is_released.clear()
            QTimer.singleShot(TURN_MS, self.release)

    def release(self) -> None:
        """End any claim. Call this before the window's thread waits for another."""
        self._is_released.set()

    def give_way(self) -> None:
        """Wait until any claim has ended. Call this on another thread, between the steps of long work."""
        self._is_released.wait(max(0.0, self._claimed_at + _LONGEST_CLAIM_SECONDS - time.monotonic()))


RIGHT_OF_WAY = _RightOfWay()
