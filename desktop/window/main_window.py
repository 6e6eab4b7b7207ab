"""The top-level window: its size, its title, and the events that only it gets. The workbench fills it.

It imports little, so that the desktop can put it on the screen while the rest loads.
"""

from PySide6.QtCore import QByteArray, QEvent, QMimeData, QSize, Qt, Signal
from PySide6.QtGui import QCloseEvent, QDragEnterEvent, QDropEvent, QGuiApplication, QKeyEvent, QResizeEvent
from PySide6.QtWidgets import QMainWindow

from desktop.storage.preferences import Preferences

_FRAME = QSize(8, 40)  # This is about what the desktop adds around a window.
_WAYLAND_FRAME = QSize(8, 70)  # This includes the desktop's own bar, which Wayland does not report.
_SMALLEST_SIZE = QSize(700, 380)  # This is a 1440x900 screen at 200%, less a frame and the desktop's bar.
_SMALLEST_UNCRAMPED_SIZE = QSize(940, 500)
_DEFAULT_SIZE = QSize(1280, 780)

# Everything is magnified until the window is about as crowded as one of this size, or a full screen as one of that.
_UNMAGNIFIED_SIZE = QSize(1280, 700)
_UNMAGNIFIED_FULL_SCREEN = QSize(1100, 620)
_SCALES = (1, 1.2, 1.4, 1.7, 2, 2.5)  # They are few, since each change builds the pages again.
_CRAMPED_SCALE = 0.74  # This is the smallest window's size over that of the smallest one that is not cramped.


class MainWindow(QMainWindow):
    """The top-level window, which turns its keys, drops, resizing and closing into signals."""

    closing = Signal(object)  # It carries the event, which a receiver may ignore to keep the window open.
    escape_pressed = Signal()  # Esc was pressed, and no widget took it.
    key_pressed = Signal(object)  # It carries the event of any other key that no widget took.
    resized = Signal()
    dropped = Signal(object)  # It carries the QMimeData of the files or text that were dropped.

    def __init__(self) -> None:
        super().__init__()
        self.preferences = Preferences()
        self._geometry_before_full_screen = self.preferences.geometry
        self.setWindowTitle("Floe")
        self.setAcceptDrops(True)
        self.setMinimumSize(_SMALLEST_SIZE)
        if not self.restoreGeometry(self.preferences.geometry):
            self.resize(self._largest_size_on_screen().boundedTo(_DEFAULT_SIZE))
        # The first release stored a full screen with the geometry.
        self.setWindowState(self.windowState() & ~Qt.WindowState.WindowFullScreen)
        self._awaits_maximised_size = self.isMaximized()

    def _largest_size_on_screen(self) -> QSize:
        """Return the size that the screen has room for, inside the window's frame."""
        frame = _WAYLAND_FRAME if QGuiApplication.platformName() == "wayland" else _FRAME
        return self.screen().availableSize() - frame

    def toggle_full_screen(self) -> None:
        """Enter or leave full screen, remembering the size and place that the window has outside it."""
        self._geometry_before_full_screen = self.usual_geometry
        self.setWindowState(self.windowState() ^ Qt.WindowState.WindowFullScreen)

    @property
    def usual_geometry(self) -> QByteArray:
        """The window's size and place outside full screen, as Qt stores them."""
        if self.isFullScreen():  # Some desktops then no longer say that the window was maximised.
            return self._geometry_before_full_screen
        return self.saveGeometry()

    def show_title(self, name: str, is_unsaved: bool) -> None:
        """Put a document's name in the title bar, with the system's mark for unsaved changes if it has any."""
        escaped_name = name.replace("[*]", "[*][*]")  # Qt puts the mark in the place of a single "[*]".
        self.setWindowTitle(f"{escaped_name}[*] – Floe")
        self.setWindowModified(is_unsaved)

    @property
    def fitting_scale(self) -> float:
        """The factor by which to magnify text and boards in a window of this size. A full screen gets more."""
        size = self.size()
        if self._awaits_maximised_size:  # Without this guess, a launch would build everything for two scales.
            size = self._largest_size_on_screen()
        if size.width() < _SMALLEST_UNCRAMPED_SIZE.width() or size.height() < _SMALLEST_UNCRAMPED_SIZE.height():
            return _CRAMPED_SCALE
        usual = _UNMAGNIFIED_FULL_SCREEN if self.isFullScreen() else _UNMAGNIFIED_SIZE
        room = min(size.width() / usual.width(), size.height() / usual.height())
        return max((scale for scale in _SCALES if scale <= room), default=1)

    def resizeEvent(self, event: QResizeEvent) -> None:
        """Emit `resized`. Once the desktop has sized the window, its size need not be guessed any more."""
        if event.spontaneous():
            self._awaits_maximised_size = False
        self.resized.emit()

    def changeEvent(self, event: QEvent) -> None:
        """Emit `resized` when the window's state changes, as on entering full screen."""
        super().changeEvent(event)
        # A full screen may have the size that the window had, and then no resize event comes.
        if event.type() == QEvent.Type.WindowStateChange:
            self.resized.emit()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """Emit `escape_pressed` for Esc, and `key_pressed` for any other key unless it is repeating."""
        if event.key() == Qt.Key.Key_Escape:
            self.escape_pressed.emit()
        elif not event.isAutoRepeat():
            self.key_pressed.emit(event)

    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        """Accept a drag of files or text, as a copy."""
        if event.mimeData().hasUrls() or event.mimeData().hasText():
            event.setDropAction(Qt.DropAction.CopyAction)
            event.accept()

    def dropEvent(self, event: QDropEvent) -> None:
        """Emit `dropped` with a copy of the dropped files and text."""
        data = QMimeData()  # The event's own data dies with the event, so it is copied.
        data.setUrls(event.mimeData().urls())
        data.setText(event.mimeData().text())
        self.dropped.emit(data)
        event.setDropAction(Qt.DropAction.CopyAction)
        event.accept()

    def closeEvent(self, event: QCloseEvent) -> None:
        """Emit `closing`, whose receiver decides whether the window closes."""
        self.closing.emit(event)
