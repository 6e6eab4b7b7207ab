"""The foot of the screen for playing: the hint, and the few things that a player can ask for."""

from collections.abc import Callable, Sequence
from functools import partial

from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QVBoxLayout, QWidget

from core.translation import tr
from desktop.state.shown import PanelText
from desktop.ui.choice import Choice
from desktop.ui.widgets import Button, ChoiceRow, label


class PlayBar(QWidget):
    def __init__(self, board: QWidget, show_answers: Callable[[], object]) -> None:
        super().__init__()
        self._board = board
        self.hint = label(bold=True, wrap=True)
        self.choices, self.tools = ChoiceRow(), ChoiceRow(fills=True)
        column = QVBoxLayout(self)
        column.setContentsMargins(0, 0, 0, 4)
        column.setSpacing(4)
        column.addWidget(self.hint)
        column.addLayout(self.choices)
        column.addLayout(self.tools)
        self.answers = Button(tr("Show answers"), show_answers, "small")  # for a window with no toolbar
        column.addWidget(self.answers)

    def refresh(self, text: PanelText, tools: Sequence[Choice]) -> None:
        self.hint.setText(text.advice)
        self.hint.setVisible(bool(text.advice))
        for row, choices in ((self.choices, text.choices), (self.tools, tools)):
            row.set_choices([choice._replace(act=partial(self._choose, choice)) for choice in choices])

    def resizeEvent(self, event: QResizeEvent) -> None:
        for row in (self.choices, self.tools):
            row.wrap(self.width())

    def _choose(self, choice: Choice) -> None:
        self._board.setFocus()  # a button that is then disabled would pass the focus, and the next Enter, to Undo
        choice.act()
