"""The foot of the play screen: the hint, and the few things that a player can ask for."""

from collections.abc import Callable, Sequence
from functools import partial

from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QVBoxLayout, QWidget

from core.translation import tr
from desktop.state.shown import PanelText
from desktop.ui.choice import Choice
from desktop.ui.widgets import Button, ChoiceRow, label


class PlayBar(QWidget):
    """The hint and the buttons under the move list on the play screen."""

    def __init__(self, board: QWidget, show_answers: Callable[[], object]) -> None:
        super().__init__()
        self._board = board
        self.hint = label(bold=True, wrap=True)
        self.choices = ChoiceRow()  # These buttons come and go with the position.
        self.play_buttons = ChoiceRow(fills=True)  # These are the lasting ones, such as Hint, Undo and Resign.
        column = QVBoxLayout(self)
        column.setContentsMargins(0, 0, 0, 4)
        column.setSpacing(4)
        column.addWidget(self.hint)
        column.addLayout(self.choices)
        column.addLayout(self.play_buttons)
        self.answers_button = Button(tr("Show answers"), show_answers, "small")  # It is for a window with no toolbar.
        column.addWidget(self.answers_button)

    def refresh(self, text: PanelText, play_buttons: Sequence[Choice]) -> None:
        """Show the text's advice and buttons, and under them the play screen's own buttons."""
        self.hint.setText(text.advice)
        self.hint.setVisible(bool(text.advice))
        self._fill_row(self.choices, text.choices)
        self._fill_row(self.play_buttons, play_buttons)

    def _fill_row(self, row: ChoiceRow, choices: Sequence[Choice]) -> None:
        """Show the choices in a row, as buttons that give the board the focus before they act."""
        row.set_choices([choice._replace(act=partial(self._focus_board_and_run, choice)) for choice in choices])

    def _focus_board_and_run(self, choice: Choice) -> None:
        """Give the board the focus, and then call the choice's function."""
        # A button that is disabled by its own action would pass the focus, and so the next Enter, to Undo.
        self._board.setFocus()
        choice.act()

    def resizeEvent(self, event: QResizeEvent) -> None:
        """Wrap both rows of buttons to the new width."""
        self.choices.wrap(self.width())
        self.play_buttons.wrap(self.width())
