"""Questions about a key press."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent


def is_enter(event: QKeyEvent) -> bool:
    """Return whether the key is Enter, on the main keyboard or on the keypad."""
    return event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter)


def has_no_modifiers(event: QKeyEvent) -> bool:
    """Return whether no modifier is held. Ctrl+Enter, for one, is a command of its own and presses no button."""
    return not event.modifiers() & ~Qt.KeyboardModifier.KeypadModifier
