"""The top-level window: its size, its title, and the events that only it gets. The workbench fills it.

It imports little, so that the desktop can put it on the screen while the rest loads.
"""

from PySide6.QtCore import QByteArray, QEvent, QMimeData, QSize, Qt, Signal
from PySide6.QtGui import QCloseEvent, QDragEnterEvent, QDropEvent, QGuiApplication, QKeyEvent, QResizeEvent
from PySide6.QtWidgets import QMainWindow

from desktop.storage.preferences import Preferences

_FRAME = QSize(8, 40)  # about what the desktop adds
_WAYLAND_FRAME = QSize(8, 70)  # with the desktop's own bar, which Wayland does not report


class MainWindow(QMainWindow):
    closing = Signal(object)  # the event, which a receiver may ignore
    escaped = Signal()
    pressed = Signal(object)  # another key that no widget took
    resized = Signal()
    dropped = Signal(object)

    def __init__(self) -> None:
        super().__init__()
        self.preferences = Preferences()
        self._before_full_screen = self.preferences.geometry
        self.setWindowTitle("Floe")
        self.setAcceptDrops(True)
        self.setMinimumSize(700, 380)  # a 1440x900 screen at 200%, less a frame and the desktop's bar
        if not self.restoreGeometry(self.preferences.geometry):
            frame = _WAYLAND_FRAME if QGuiApplication.platformName() == "wayland" else _FRAME
            self.resize((self.screen().availableSize() - frame).boundedTo(QSize(1280, 780)))
        self.setWindowState(self.windowState() & ~Qt.WindowState.WindowFullScreen)  # the first release stored it

    def toggle_full_screen(self) -> None:
        self._before_full_screen = self.usual_geometry
        self.setWindowState(self.windowState() ^ Qt.WindowState.WindowFullScreen)

    @property
    def usual_geometry(self) -> QByteArray:
        """In full screen, some desktops no longer say that the window was maximised."""
        return self._before_full_screen if self.isFullScreen() else self.saveGeometry()

    def show_title(self, name: str, unsaved: bool) -> None:
        self.setWindowTitle(f"{name.replace('[*]', '[*][*]')}[*] – Floe")
        self.setWindowModified(unsaved)

    @property
    def is_roomy(self) -> bool:
        return self.width() >= 1000 and self.height() >= 600

    @property
    def is_cramped(self) -> bool:
        """Too small for a page at its usual size."""
        return self.width() < 940 or self.height() < 500

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.resized.emit()

    def changeEvent(self, event: QEvent) -> None:
        super().changeEvent(event)
        if event.type() == QEvent.Type.WindowStateChange:  # the full screen may be the size that it had
            self.resized.emit()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Escape:
            self.escaped.emit()
        elif not event.isAutoRepeat():
            self.pressed.emit(event)

    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        if event.mimeData().hasUrls() or event.mimeData().hasText():
            event.setDropAction(Qt.DropAction.CopyAction)
            event.accept()

    def dropEvent(self, event: QDropEvent) -> None:
        data = QMimeData()  # the event's own dies with it
        data.setUrls(event.mimeData().urls())
        data.setText(event.mimeData().text())
        self.dropped.emit(data)
        event.setDropAction(Qt.DropAction.CopyAction)
        event.accept()

    def closeEvent(self, event: QCloseEvent) -> None:
        self.closing.emit(event)
