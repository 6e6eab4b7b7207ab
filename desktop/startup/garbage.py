"""Collects garbage on the window's thread, where Qt's objects must die. Python would do it on any thread."""

import gc

from PySide6.QtCore import QObject, QTimer

_CHECK_MS = 10_000
_FEWEST_NEW_OBJECTS_IF_BUSY = 100  # An idle window makes fewer than this between two checks.
_MOST_CHECKS_PUT_OFF = 6


class GarbageCollector(QObject):
    """The replacement for automatic collection. A long game makes a full one slow, so that waits for a lull."""

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        gc.disable()
        self._checks_put_off = 0  # So many checks since the last full collection have found the window busy.
        timer = QTimer(self, interval=_CHECK_MS)
        timer.timeout.connect(self.collect_if_due)
        timer.start()

    def collect_if_due(self) -> None:
        """Collect the new objects if the window is busy. Once it rests, collect in full, one time only."""
        new_object_count, _, _ = gc.get_count()
        is_busy = new_object_count >= _FEWEST_NEW_OBJECTS_IF_BUSY
        if is_busy and self._checks_put_off < _MOST_CHECKS_PUT_OFF:
            gc.collect(generation=0)
            self._checks_put_off += 1
        elif self._checks_put_off:
            gc.collect()
            self._checks_put_off = 0
