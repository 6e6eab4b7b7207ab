"""What a key press is."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent


def is_enter(event: QKeyEvent) -> bool:
    return event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter)


def is_plain(event: QKeyEvent) -> bool:
    """With no modifier held. Ctrl+Enter, for one, is a command of its own, and presses no button."""
    return not event.modifiers() & ~Qt.KeyboardModifier.KeypadModifier
