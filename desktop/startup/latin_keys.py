"""Makes letter shortcuts work on a keyboard with no Latin layout. On Windows and macOS, Qt sees to that itself."""

from PySide6.QtCore import QEvent, QObject, Qt
from PySide6.QtGui import QGuiApplication, QKeyEvent, QWindow

# X11 and Wayland number the keys alike. These are the three rows of letters, by the scan code of their first key.
_KEYBOARD_ROWS = {24: "QWERTYUIOP", 38: "ASDFGHJKL", 52: "ZXCVBNM"}
_LETTERS_BY_SCAN_CODE = {
    scan_code: letter for first_code, row in _KEYBOARD_ROWS.items() for scan_code, letter in enumerate(row, first_code)
}
_FIRST_GREEK_CODE_POINT = 0x370
_NON_LATIN_KEYS = range(_FIRST_GREEK_CODE_POINT, Qt.Key.Key_Escape.value)  # From Esc on, Qt's keys are no characters.


class LatinKeys(QObject):
    """A filter that replaces a press of a non-Latin letter with the letter that a US keyboard has on that key.

    A press that is itself a shortcut never reaches the filter.
    """

    def __init__(self, app: QGuiApplication) -> None:
        super().__init__(app)
        # A filter on the whole application would run Python for every event of every object.
        app.focusWindowChanged.connect(self._filter_events_of)
        self._filter_events_of(app.focusWindow())

    def _filter_events_of(self, window: QWindow | None) -> None:
        """Install this filter on the window that has the focus, if there is one."""
        if window:
            window.installEventFilter(self)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        """Swallow a press of a non-Latin letter, and send the Latin letter of the same key in its place."""
        if event.type() != QEvent.Type.KeyPress or not isinstance(event, QKeyEvent):
            return False
        letter = _LETTERS_BY_SCAN_CODE.get(event.nativeScanCode())
        if not letter or event.key() not in _NON_LATIN_KEYS:
            return False
        # The event keeps its text, so typing gives the user's own letters.
        latin_event = QKeyEvent(event.type(), ord(letter), event.modifiers(), event.text(), event.isAutoRepeat())
        QGuiApplication.sendEvent(watched, latin_event)
        return True
