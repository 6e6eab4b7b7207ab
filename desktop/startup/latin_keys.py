"""Letter shortcuts on a keyboard with no Latin layout. On Windows and macOS, Qt sees to that itself."""

from PySide6.QtCore import QEvent, QObject, Qt
from PySide6.QtGui import QGuiApplication, QKeyEvent, QWindow

# X11 and Wayland number the keys alike. These are the three rows of letters, each from its first key's number.
_ROWS = {24: "QWERTYUIOP", 38: "ASDFGHJKL", 52: "ZXCVBNM"}
_LETTERS = {number: letter for first, row in _ROWS.items() for number, letter in enumerate(row, first)}
_OTHER_SCRIPTS = range(0x370, Qt.Key.Key_Escape.value)  # from Greek on; Qt's keys that are no characters follow


class LatinKeys(QObject):
    """A letter of another script that is no shortcut is pressed again as the US keyboard's letter in that place."""

    def __init__(self, app: QGuiApplication) -> None:
        super().__init__(app)
        # A filter on the whole application would run Python for every event of every object.
        app.focusWindowChanged.connect(self._watch)
        self._watch(app.focusWindow())

    def _watch(self, window: QWindow | None) -> None:
        if window:
            window.installEventFilter(self)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() != QEvent.Type.KeyPress or not isinstance(event, QKeyEvent):
            return False
        letter = _LETTERS.get(event.nativeScanCode())
        if not letter or event.key() not in _OTHER_SCRIPTS:
            return False
        # The text stays, so typing is as it was.
        latin = QKeyEvent(event.type(), ord(letter), event.modifiers(), event.text(), event.isAutoRepeat())
        QGuiApplication.sendEvent(watched, latin)
        return True
