"""The field for the comment on a move."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QFocusEvent, QKeyEvent
from PySide6.QtWidgets import QHBoxLayout

from core.translation import tr
from desktop.state.controller import Controller
from desktop.ui.keys import is_enter
from desktop.ui.widgets import Button, TextField

_PART_LENGTH = 4000  # The field lays out all of its text at each keystroke, so a longer comment comes in parts.
_ANY_LENGTH = 1 << 30
_TEMPORARY_FOCUS_LOSSES = (Qt.FocusReason.ActiveWindowFocusReason, Qt.FocusReason.PopupFocusReason)


class CommentField(TextField):
    """A line edit for a move's comment. `row` holds it, with two buttons that page through a long comment."""

    def __init__(self, controller: Controller) -> None:
        super().__init__(placeholderText=tr("Comment on this move"), maxLength=_ANY_LENGTH)
        self.setAccessibleName(tr("Comment on this move"))
        self._controller = controller
        self._comment = ""  # The field holds the slice of this from `_part_start` to `_part_stop`.
        self._part_start = 0
        self._part_stop = 0
        self._earlier_button = Button("‹", self._show_earlier_part, "small")
        self._later_button = Button("›", self._show_later_part, "small")
        self._earlier_button.setAccessibleName(tr("Earlier part of the comment"))
        self._later_button.setAccessibleName(tr("Later part of the comment"))
        self.row = QHBoxLayout()
        for widget in (self, self._earlier_button, self._later_button):
            self.row.addWidget(widget)
        self.textEdited.connect(self._on_edited)

    def start_editing(self) -> None:
        """Show the field and give it the focus, so that the user can type."""
        self._controller.own_game.begin_comment()
        self._controller.refresh()
        self.setFocus()

    def refresh(self) -> None:
        """Show the comment on the move in view, or hide the field if it is not wanted."""
        controller = self._controller
        record = controller.activity.record
        self.setEnabled(controller.is_playing)
        ply = controller.own_game.comment_ply if controller.is_playing else record.ply
        if ply == record.ply:
            self.setPlaceholderText(tr("Comment on this move"))
        else:
            self.setPlaceholderText(tr("Comment on move {ply:,}", ply=ply))
        comment = record.line.comment(ply)
        if comment != self._comment:
            self._comment = comment
            self._show_part(0)
        self.setVisible(self.is_wanted)
        has_other_parts = self._part_stop - self._part_start < len(comment)
        for button in (self._earlier_button, self._later_button):
            button.setVisible(has_other_parts and not self.isHidden())

    @property
    def is_wanted(self) -> bool:
        """Whether a comment is being typed, or there is one to read anywhere but on the play screen."""
        controller = self._controller
        if controller.is_playing and controller.own_game.is_commenting:
            return True
        record = controller.activity.record
        return bool(record.line.comment(record.ply)) and not controller.shown.is_play_screen

    def _show_part(self, start: int) -> None:
        """Fill the field with the part of the comment that begins at the index `start`, and update the two buttons."""
        self._part_start = start
        self._part_stop = min(start + _PART_LENGTH, len(self._comment))
        self.setText(self._comment[self._part_start : self._part_stop])
        self.setCursorPosition(0)
        self._earlier_button.setEnabled(start > 0)
        self._later_button.setEnabled(self._part_stop < len(self._comment))

    def _show_earlier_part(self) -> None:
        """Page back to the part of a long comment before the one in the field."""
        self._show_part(max(0, self._part_start - _PART_LENGTH))

    def _show_later_part(self) -> None:
        """Page on to the part of a long comment after the one in the field."""
        self._show_part(self._part_stop)

    def _on_edited(self, part: str) -> None:
        """Put the edited part back into the whole comment, and store that in the user's game."""
        self._comment = self._comment[: self._part_start] + part + self._comment[self._part_stop :]
        self._part_stop = self._part_start + len(part)
        is_long_paste = len(part) > 2 * _PART_LENGTH
        if is_long_paste:
            self._show_part(self._part_stop - _PART_LENGTH)
            self.end(False)
        self._controller.own_game.set_comment(self._comment)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """Tie the comment to its present move, edit the text as usual, and keep Enter from going any further."""
        self._controller.own_game.begin_comment()
        super().keyPressEvent(event)
        if is_enter(event):
            event.accept()  # Otherwise Enter would go on to press a highlighted button.

    def focusInEvent(self, event: QFocusEvent) -> None:
        """Take the focus with no text selected, and tie the comment to its present move."""
        super().focusInEvent(event)
        self.deselect()  # Otherwise the first key would replace the whole comment.
        self._controller.own_game.begin_comment()

    def focusOutEvent(self, event: QFocusEvent) -> None:
        """Let the field follow the cursor again, unless the focus has only gone to a popup or another window."""
        super().focusOutEvent(event)
        if event.reason() not in _TEMPORARY_FOCUS_LOSSES:
            self._controller.own_game.end_comment()
