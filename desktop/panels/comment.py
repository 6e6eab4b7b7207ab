"""The field for the comment on a move."""

from functools import partial

from PySide6.QtCore import QEvent, Qt
from PySide6.QtGui import QFocusEvent, QKeyEvent, QKeySequence
from PySide6.QtWidgets import QHBoxLayout, QLineEdit

from core.translation import tr
from desktop.state.controller import Controller
from desktop.ui.keys import is_enter
from desktop.ui.widgets import Button

_PART = 4000  # characters. The field lays all of its text out at each keystroke, so a longer comment comes in parts
_ERASING_KEYS = (QKeySequence.StandardKey.DeleteCompleteLine, QKeySequence.StandardKey.DeleteEndOfLine)
_PASSING_REASONS = (Qt.FocusReason.ActiveWindowFocusReason, Qt.FocusReason.PopupFocusReason)


class CommentField(QLineEdit):
    def __init__(self, controller: Controller) -> None:
        super().__init__(placeholderText=tr("Comment on this move"), maxLength=1 << 30)
        self.setAccessibleName(tr("Comment on this move"))
        self._controller = controller
        self._comment = ""
        self._hides = False
        self._start = self._stop = 0  # the part of it that is in the field
        self._earlier, self._later = (
            Button(text, partial(self._turn, heading), "small") for text, heading in (("‹", -1), ("›", 1))
        )
        self._earlier.setAccessibleName(tr("Earlier part of the comment"))
        self._later.setAccessibleName(tr("Later part of the comment"))
        self.row = QHBoxLayout()
        for widget in (self, self._earlier, self._later):
            self.row.addWidget(widget)
        self.textEdited.connect(self._on_edit)

    def hide_when_empty(self, hides: bool) -> None:
        """For a short panel, whose moves need the room."""
        self._hides = hides
        self.refresh()

    def begin(self) -> None:
        self.show()
        self.setFocus()

    def refresh(self) -> None:
        controller = self._controller
        record = controller.activity.record
        self.setEnabled(controller.is_playing)
        ply = controller.own_game.comment_ply if controller.is_playing else record.ply
        hint = tr("Comment on this move") if ply == record.ply else tr("Comment on move {ply:,}", ply=ply)
        self.setPlaceholderText(hint)
        if (comment := record.line.comment(ply)) != self._comment:
            self._comment = comment
            self._show_part(0)
        is_wanted = bool(comment) or (record.line.end > 0 and not self._hides)
        self.setVisible(self.hasFocus() or (is_wanted and not self._controller.shown.is_play_screen))
        for button in (self._earlier, self._later):
            button.setVisible(self._stop - self._start < len(comment) and not self.isHidden())

    def _show_part(self, start: int) -> None:
        self._start, self._stop = start, min(start + _PART, len(self._comment))
        self.setText(self._comment[self._start : self._stop])
        self.setCursorPosition(0)
        self._earlier.setEnabled(start > 0)
        self._later.setEnabled(self._stop < len(self._comment))

    def _turn(self, heading: int) -> None:
        self._show_part(self._stop if heading > 0 else max(0, self._start - _PART))

    def _on_edit(self, text: str) -> None:
        self._comment = self._comment[: self._start] + text + self._comment[self._stop :]
        self._stop = self._start + len(text)
        if len(text) > 2 * _PART:  # a long paste
            self._show_part(self._stop - _PART)
            self.end(False)
        self._controller.own_game.set_comment(self._comment)

    def event(self, event: QEvent) -> bool:
        # X11 gives Ctrl+U and Ctrl+K to erasing the line. In Floe they are commands.
        if isinstance(event, QKeyEvent) and any(event.matches(keys) for keys in _ERASING_KEYS):
            event.ignore()
            return True
        return super().event(event)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        self._controller.own_game.begin_comment()
        super().keyPressEvent(event)
        if is_enter(event):
            event.accept()  # or it would go on to press a highlighted button

    def focusInEvent(self, event: QFocusEvent) -> None:
        super().focusInEvent(event)
        self.deselect()  # or the first key would replace the whole comment
        self._controller.own_game.begin_comment()

    def focusOutEvent(self, event: QFocusEvent) -> None:
        super().focusOutEvent(event)
        if event.reason() not in _PASSING_REASONS:
            self._controller.own_game.end_comment()
