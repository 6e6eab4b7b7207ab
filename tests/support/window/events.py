"""Waiting in the event loop, and working single widgets by mouse and key events."""

import time

from PySide6.QtCore import QPoint, QRect, Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QAbstractButton, QApplication, QLineEdit

LEFT_BUTTON = Qt.MouseButton.LeftButton


def wait_until(condition, seconds=60):
    """Run the event loop until `condition()` is true. The limit is wide, since the machine may be loaded."""
    deadline = time.monotonic() + seconds
    while not condition():
        assert time.monotonic() < deadline, "gave up waiting"
        QApplication.processEvents()
        time.sleep(0.001)


def activate(window):
    """Make `window` the active one. It asks again and again, since another window may take the focus back."""

    def is_active_or_ask():
        if window.isActiveWindow():
            return True
        window.activateWindow()
        return False

    wait_until(is_active_or_ask)


def visible_children(parent, kind):
    return [child for child in parent.findChildren(kind) if child.isVisible()]


def box_in_window(widget):
    return QRect(widget.mapTo(widget.window(), QPoint()), widget.size())


def click(button):
    QApplication.processEvents()  # The button must be laid out first.
    QTest.mouseClick(button, LEFT_BUTTON)


def click_button(parent, text):
    """Click the first visible button whose label contains `text`."""
    buttons = [button for button in visible_children(parent, QAbstractButton) if text in button.text().replace("&", "")]
    assert buttons, f"no button says {text!r}"
    click(buttons[0])


def seat(dialog, side, player):
    """Choose the player of a side by keys, in the New game or Players dialog."""
    box = dialog.seats.player_boxes[side]
    QTest.keyClick(box, Qt.Key.Key_Home)
    for _ in range(box.findData(player)):
        QTest.keyClick(box, Qt.Key.Key_Down)
    assert box.currentData() == player


def choose_file(dialog, path):
    field = dialog.findChild(QLineEdit, "fileNameEdit")
    field.setText(str(path))
    QTest.keyClick(field, Qt.Key.Key_Return)
