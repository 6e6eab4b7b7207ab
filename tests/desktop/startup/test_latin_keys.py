"""Shortcuts on keyboards of other scripts."""

import pytest
from PySide6.QtCore import QEvent, Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QApplication

from tests.support.window.fixtures import only_on_linux

CONTROL = Qt.KeyboardModifier.ControlModifier
PLAIN = Qt.KeyboardModifier.NoModifier


def press_key_number(user, number, letter, modifiers=PLAIN):
    """Press the key with that number, as X11 and Wayland report it in a layout that has `letter` there."""
    event = QKeyEvent(QEvent.Type.KeyPress, ord(letter.upper()), modifiers, number, 0, 0, letter)
    QApplication.sendEvent(user.window.windowHandle(), event)
    user.settle()


@only_on_linux
@pytest.mark.parametrize(("z", "e"), ["яу", "ζε", "זק", "ผำ"])
def test_letter_shortcuts_work_with_no_latin_layout(user, z, e):
    user.start("cards", [5, 3, 4, 5])
    user.make("L")
    press_key_number(user, 52, z, CONTROL)
    assert user.moves == []
    press_key_number(user, 26, e, CONTROL)
    assert user.controller.is_editing


@only_on_linux
def test_other_scripts_are_typed_as_they_are_and_latin_layouts_keep_their_letters(user):
    user.start("cards", [5, 3, 4, 5])
    user.make("L")
    press_key_number(user, 52, "à", CONTROL)  # BÉPO has this letter where QWERTY has Z.
    assert user.moves == ["L"]
    user.press("Ctrl+K")
    press_key_number(user, 52, "я")
    assert user.page.moves.comment.text() == "я"
