"""Tells a click that is meant for the board from one that only activates the window, or ends a double-click."""

from PySide6.QtCore import QEvent, QObject, QPointF, Qt, QTimer
from PySide6.QtGui import QFocusEvent, QMouseEvent
from PySide6.QtWidgets import QApplication

_LEAVING = (QEvent.Type.WindowDeactivate, QEvent.Type.WindowBlocked)
_RETURNING = (QEvent.Type.WindowActivate, QEvent.Type.WindowUnblocked)


def guard_ms() -> int:
    """Return for how long a click can still belong to whatever brought the window back."""
    return QApplication.doubleClickInterval()


class StrayClicks(QObject):
    """Qt marks a double-click only within one window, and does not say which click activated it.

    So a click is stray while the user is in another window, a dialog or a menu, and for a double-click's time after
    they are back, unless the pointer has moved on by then.
    """

    def __init__(self, board: QObject) -> None:
        super().__init__(board)
        self._is_away = False
        self._has_just_returned = False
        self._pointer: QPointF | None = None  # where it was first seen since the return
        self._guard = QTimer(self, singleShot=True)
        self._guard.timeout.connect(self._end_after_waiting_input)
        self._last_turn = QTimer(self, singleShot=True, interval=0)
        self._last_turn.timeout.connect(self._end_guard)
        board.installEventFilter(self)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        is_for_a_menu = isinstance(event, QFocusEvent) and event.reason() == Qt.FocusReason.PopupFocusReason
        if event.type() in _LEAVING:
            self._is_away = True
        elif event.type() in _RETURNING or (is_for_a_menu and event.type() == QEvent.Type.FocusIn):
            self._is_away = False
            self._begin_guard()
        return False

    def note_pointer(self, point: QPointF) -> None:
        if self._pointer is None:
            self._pointer = point
        elif (point - self._pointer).manhattanLength() >= QApplication.startDragDistance():
            self._end_guard()

    def is_stray(self, press: QMouseEvent) -> bool:
        """Judge a press. In a window that is not active only the first is stray, as it may never become active."""
        was_away = self._is_away
        self._is_away = False
        return was_away or self._has_just_returned or press.type() == QEvent.Type.MouseButtonDblClick

    def _begin_guard(self) -> None:
        self._pointer = None
        self._last_turn.stop()
        self._has_just_returned = guard_ms() > 0
        self._guard.start(guard_ms())

    def _end_after_waiting_input(self) -> None:
        """If the window was busy, the second click may still be in the queue."""
        self._last_turn.start()

    def _end_guard(self) -> None:
        self._has_just_returned = False
