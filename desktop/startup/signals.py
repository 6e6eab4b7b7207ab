"""Logging out, or Ctrl+C in the terminal: the autosave is brought up to date before the process ends."""

import signal
import socket
from collections.abc import Callable
from types import FrameType

from PySide6.QtCore import QObject, QSocketNotifier


class StopSignals(QObject):
    def __init__(self, parent: QObject, shut_down: Callable[[], object]) -> None:
        super().__init__(parent)
        self._shut_down = shut_down
        # Python runs no handler while Qt waits for events, so the signal's number comes through a socket.
        self._reader, self._writer = socket.socketpair()
        self._writer.setblocking(False)
        signal.set_wakeup_fd(self._writer.fileno())
        QSocketNotifier(self._reader.fileno(), QSocketNotifier.Type.Read, self).activated.connect(self._stop)
        for name in ("SIGTERM", "SIGINT", "SIGHUP"):
            if hasattr(signal, name) and signal.getsignal(getattr(signal, name)) != signal.SIG_IGN:
                signal.signal(getattr(signal, name), _leave_to_event_loop)

    def _stop(self) -> None:
        number = self._reader.recv(1)[0]
        self._shut_down()
        signal.signal(number, signal.SIG_DFL)
        signal.raise_signal(number)


def _leave_to_event_loop(number: int, frame: FrameType | None) -> None:
    """A handler can run in the middle of a change, which is no time to take a snapshot."""
