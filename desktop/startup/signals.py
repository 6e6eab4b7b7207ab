"""On logging out, or Ctrl+C in the terminal, the autosave is brought up to date before the process ends."""

import os
import signal
import sys
from collections.abc import Callable
from types import FrameType

from PySide6.QtCore import QObject, QSocketNotifier


class StopSignals(QObject):
    """A listener that calls `shut_down` when the system asks the process to stop, and then lets it be stopped."""

    _pipe_reader: int

    def __init__(self, parent: QObject, shut_down: Callable[[], object]) -> None:
        super().__init__(parent)
        self._shut_down = shut_down
        if sys.platform != "win32":  # Windows has no such signals for a window.
            # Python runs no handler while Qt waits for events, so the signal's number comes through a pipe.
            self._pipe_reader, pipe_writer = os.pipe()
            os.set_blocking(pipe_writer, False)
            signal.set_wakeup_fd(pipe_writer)
            notifier = QSocketNotifier(self._pipe_reader, QSocketNotifier.Type.Read, self)
            notifier.activated.connect(self._shut_down_and_exit)
            for signal_number in (signal.SIGTERM, signal.SIGINT, signal.SIGHUP):
                if signal.getsignal(signal_number) != signal.SIG_IGN:
                    signal.signal(signal_number, _leave_to_event_loop)

    def _shut_down_and_exit(self) -> None:
        """Shut Floe down, and then end the process with the signal that came through the pipe."""
        signal_number = os.read(self._pipe_reader, 1)[0]
        self._shut_down()
        signal.signal(signal_number, signal.SIG_DFL)
        signal.raise_signal(signal_number)


def _leave_to_event_loop(signal_number: int, frame: FrameType | None) -> None:
    """Do nothing, since a signal handler can run in the middle of a change, when an autosave would be unsafe."""
