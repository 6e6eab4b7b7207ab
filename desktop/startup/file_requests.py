"""macOS names the file to open in an event, and not on the command line."""

from collections.abc import Callable

from PySide6.QtCore import QCoreApplication, QEvent, QObject, Qt, Signal
from PySide6.QtGui import QFileOpenEvent


class FileRequests(QObject):
    """A filter on the application's events, which passes each file that the Finder asks for to `open_file`."""

    _requested = Signal(str)

    def __init__(self, app: QCoreApplication, open_file: Callable[[str], object]) -> None:
        super().__init__(app)
        # This is queued, since the Finder waits until the event is handled, and a question may follow.
        self._requested.connect(open_file, Qt.ConnectionType.QueuedConnection)
        app.installEventFilter(self)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        """Take an event that asks for a file to be opened, and queue its path. Let every other event through."""
        if isinstance(event, QFileOpenEvent) and event.file():
            self._requested.emit(event.file())
            return True
        return False
