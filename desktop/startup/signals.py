"""Logging out, or Ctrl+C in the terminal: the autosave is brought up to date before the process ends."""

import os
import signal
import sys
from collections.abc import Callable
from types import FrameType

from PySide6.QtCore import QObject, QSocketNotifier


class StopSignals(QObject):
    _reader: int

    def __init__(self, parent: QObject, shut_down: Callable[[], object]) -> None:
        super().__init__(parent)
        self._shut_down = shut_down
        if sys.platform != "win32":  # which has no such signals for a window
            # Python runs no handler while Qt waits for events, so the signal's number comes through a pipe.
            self._reader, writer = os.pipe()
            os.set_blocking(writer, False)
            signal.set_wakeup_fd(writer)
            QSocketNotifier(self._reader, QSocketNotifier.Type.Read, self).activated.connect(self._stop)
            for number in (signal.SIGTERM, signal.SIGINT, signal.SIGHUP):
                if signal.getsignal(number) != signal.SIG_IGN:
                    signal.signal(number, _leave_to_event_loop)

    def _stop(self) -> None:
        number = os.read(self._reader, 1)[0]
        self._shut_down()
        signal.signal(number, signal.SIG_DFL)
        signal.raise_signal(number)


def _leave_to_event_loop(number: int, frame: FrameType | None) -> None:
    """A handler can run in the middle of a change, which is no time to take a snapshot."""
