"""Tells a click that is meant for the board from one that only activates the window, or ends a double-click."""

from PySide6.QtCore import QEvent, QObject, QPointF, Qt, QTimer
from PySide6.QtGui import QFocusEvent, QMouseEvent
from PySide6.QtWidgets import QApplication

_LEAVING_EVENTS = (QEvent.Type.WindowDeactivate, QEvent.Type.WindowBlocked)
_RETURNING_EVENTS = (QEvent.Type.WindowActivate, QEvent.Type.WindowUnblocked)


def guard_ms() -> int:
    """Return for how many milliseconds a click can still belong to whatever brought the window back."""
    return QApplication.doubleClickInterval()


def _is_return_from_menu(event: QEvent) -> bool:
    """Return whether the event gives the focus back after a popup has closed."""
    return (
        isinstance(event, QFocusEvent)
        and event.type() == QEvent.Type.FocusIn
        and event.reason() == Qt.FocusReason.PopupFocusReason
    )


class StrayClicks(QObject):
    """A watcher of the board's widget that knows which clicks must not count as moves.

    Qt marks a double-click only within one window, and does not say which click activated a window. So a click is
    stray while the user is in another window, a dialog or a menu, and for a double-click's time after they are back
    (the guard), unless the pointer has moved on by then.
    """

    def __init__(self, view: QObject) -> None:
        super().__init__(view)
        self._is_away = False
        self._is_guarding = False
        self._pointer_on_return: QPointF | None = None
        self._guard_timer = QTimer(self, singleShot=True)
        self._guard_timer.timeout.connect(self._end_guard_after_queued_input)
        self._queued_input_timer = QTimer(self, singleShot=True, interval=0)
        self._queued_input_timer.timeout.connect(self._end_guard)
        view.installEventFilter(self)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        """Note when the user leaves the window, and begin the guard when they come back. Let every event through."""
        if event.type() in _LEAVING_EVENTS:
            self._is_away = True
        elif event.type() in _RETURNING_EVENTS or _is_return_from_menu(event):
            self._is_away = False
            self._begin_guard()
        return False

    def track_pointer(self, point: QPointF) -> None:
        """End the guard early once the pointer has moved away from where it was when the user came back."""
        if self._pointer_on_return is None:
            self._pointer_on_return = point
        elif (point - self._pointer_on_return).manhattanLength() >= QApplication.startDragDistance():
            self._end_guard()

    def judge_press(self, press: QMouseEvent) -> bool:
        """Return True if the press is stray. Call this once for each press.

        In a window that is not active only the first press is stray, since the window may never become active.
        """
        was_away = self._is_away
        self._is_away = False
        return was_away or self._is_guarding or press.type() == QEvent.Type.MouseButtonDblClick

    def _begin_guard(self) -> None:
        """Count clicks as stray for the next `guard_ms()` milliseconds."""
        self._pointer_on_return = None
        self._queued_input_timer.stop()
        self._is_guarding = guard_ms() > 0
        self._guard_timer.start(guard_ms())

    def _end_guard_after_queued_input(self) -> None:
        """End the guard once the events that are already in the queue have been handled."""
        # If the window was busy, the second click of a double-click may still be in the queue.
        self._queued_input_timer.start()

    def _end_guard(self) -> None:
        """Let clicks count as moves again."""
        self._is_guarding = False
