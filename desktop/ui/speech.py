"""What a screen reader is told."""

import re
import sys
from collections import deque
from functools import cache

from PySide6.QtCore import QObject, QTimer
from PySide6.QtGui import QAccessible, QAccessibleAnnouncementEvent, QAccessibleInterface
from PySide6.QtWidgets import QAccessibleWidget, QApplication, QWidget
from shiboken6 import isValid

_ORNAMENTS = re.compile(r"[★☑☐‹›▾▸✓↳]")
# News waits until a new focus has been read, since Orca would say it with the focus and then again.
_AFTER_FOCUS_MS, _AFTER_WINDOW_MS = 400, 1000
_KEPT_MS = 1500  # a description that stayed would be read again with each return of the focus
_MOST_WAITING = 30  # pieces of news, while another program has the keys


def spoken(text: str) -> str:
    """Without the signs that are only for the eye."""
    return " ".join(_ORNAMENTS.sub("", text.replace(" ·", ",")).split())


def announce(text: str) -> None:
    """Have it said, with whatever else happens in the same moment."""
    for line in filter(None, map(spoken, text.splitlines())):
        _speaker().add(line if line[-1] in ".?!…" else f"{line}.")


class _Speaker(QObject):
    def __init__(self) -> None:
        super().__init__(QApplication.instance())
        self.news: deque[str] = deque(maxlen=_MOST_WAITING)
        self._described: tuple[QWidget, str] | None = None  # with its own description
        self._wait, self._expiry = QTimer(self, singleShot=True), QTimer(self, singleShot=True, interval=_KEPT_MS)
        self._wait.timeout.connect(self._tell)
        self._expiry.timeout.connect(self._forget)
        app = self.parent()
        assert isinstance(app, QApplication)
        app.focusChanged.connect(self._on_focus)
        self._wait.start(_AFTER_WINDOW_MS)

    def add(self, text: str) -> None:
        self.news.append(text)
        if not self._wait.isActive():
            self._wait.start(0)

    def _on_focus(self, old: QWidget | None, new: QWidget | None) -> None:
        self._forget()
        self._wait.start(max(self._wait.remainingTime(), _AFTER_FOCUS_MS if old else _AFTER_WINDOW_MS))

    def _tell(self) -> None:
        """It waits while a menu is open, or no window of Floe's is active."""
        listener = QApplication.focusWidget() or QApplication.activeWindow()
        if self.news and QApplication.activePopupWidget():
            self._wait.start(_AFTER_WINDOW_MS)
        elif self.news and listener:
            text = " ".join(dict.fromkeys(self.news))
            self.news.clear()
            self.say(listener, text)

    def say(self, listener: QWidget, text: str) -> None:
        if sys.platform != "linux":
            QAccessible.updateAccessibility(QAccessibleAnnouncementEvent(listener, text))
            return
        # Orca ignores announcements before version 45, and every version reads the focused widget's new description.
        before = listener.accessibleDescription()
        listener.setAccessibleDescription(f"{text} " if text == before else text)  # the same news again must differ
        self._described = self._described or (listener, before)
        self._expiry.start()

    def _forget(self) -> None:
        if self._described and isValid(self._described[0]):
            self._described[0].setAccessibleDescription(self._described[1])
        self._described = None


_speaker = cache(_Speaker)


class Canvas:
    """A mix-in for a widget that draws itself. Qt would call it a filler, which sounds like nothing."""


def _interface_for(class_name: str, widget: QObject) -> QAccessibleInterface | None:
    if isinstance(widget, Canvas) and isinstance(widget, QWidget):
        return QAccessibleWidget(widget, QAccessible.Role.Canvas)
    return None


QAccessible.installFactory(_interface_for)
