"""What a screen reader is told."""

import re
import sys
from functools import partial

from PySide6.QtCore import QObject, QTimer
from PySide6.QtGui import QAccessible, QAccessibleAnnouncementEvent, QAccessibleInterface
from PySide6.QtWidgets import QAccessibleWidget, QWidget
from shiboken6 import isValid

_ORNAMENTS = re.compile(r"[★☑☐‹›▾▸✓↳]")
_news: list[str] = []
_told: list[QWidget] = []  # the widget whose description holds the last news


def spoken(text: str) -> str:
    """Without the signs that are only for the eye."""
    return " ".join(_ORNAMENTS.sub("", text.replace("·", ",")).split())


def announce(widget: QWidget, text: str) -> None:
    """Have it said, with whatever else happens in this turn of the event loop."""
    if text := spoken(text):
        if not _news:
            QTimer.singleShot(0, partial(_tell, widget.window()))
        _news.append(text if text[-1] in ".?!…" else f"{text}.")


def _tell(window: QWidget) -> None:
    text = " ".join(dict.fromkeys(_news))
    _news.clear()
    if not isValid(window):
        return
    listener = window.focusWidget() or window
    if sys.platform != "linux":
        QAccessible.updateAccessibility(QAccessibleAnnouncementEvent(listener, text))
        return
    # Orca ignores announcements before version 45, and every version reads the focused widget's new description.
    for earlier in filter(isValid, _told):
        if earlier is not listener:
            earlier.setAccessibleDescription("")
    _told[:] = [listener]
    before = listener.accessibleDescription()
    if not window.isActiveWindow():  # as at start-up: it has not been heard yet, and is read with the focus
        text = f"{before} {text}".strip()[-1000:]
    listener.setAccessibleDescription(f"{text} " if text == before else text)  # the same news again must differ


class Canvas:
    """A mix-in for a widget that draws itself. Qt would call it a filler, which sounds like nothing."""


def _interface_for(class_name: str, widget: QObject) -> QAccessibleInterface | None:
    if isinstance(widget, Canvas) and isinstance(widget, QWidget):
        return QAccessibleWidget(widget, QAccessible.Role.Canvas)
    return None


QAccessible.installFactory(_interface_for)
