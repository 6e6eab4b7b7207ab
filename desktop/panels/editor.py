"""The editor's tools, which take the place of the move list and the graph."""

import re
from functools import partial

from PySide6.QtCore import QRegularExpression
from PySide6.QtGui import QRegularExpressionValidator
from PySide6.QtWidgets import QFormLayout, QHBoxLayout, QLineEdit, QWidget

from core.model.position import FIRST, SECOND
from core.translation import capitalised, tr
from desktop.board.editing_hand import EditingHand
from desktop.ui.widgets import Button, Panel, label


class EditorPanel(Panel):
    def __init__(self, hand: EditingHand) -> None:
        super().__init__(tr("Set up the position"))
        self.hand = hand
        game, sides = hand.edit.game, (FIRST, SECOND)
        self.cell_tools = [Button(tool.label, tool.act) for tool in hand.cell_tools()]
        self.marks = {mark: Button(tr(name), partial(self._toggle, mark)) for mark, name in game.marks.items()}
        self.turns = [Button(game.side_name(side), partial(self._give_turn, side)) for side in sides]
        self.banked = [QLineEdit() for _ in sides]
        for button in (*self.marks.values(), *self.turns):
            button.setCheckable(True)
        for side, field in enumerate(self.banked):
            field.setMaximumWidth(130)
            field.setValidator(QRegularExpressionValidator(QRegularExpression(r"-?\d{0,19}"), field))
            field.setAccessibleName(tr("{side}’s banked score", side=game.side_name(side)))
            field.textEdited.connect(self._bank)
        self._picked = label(bold=True)
        self._picked.setMinimumWidth(90)
        form = QFormLayout(verticalSpacing=6)
        form.addRow(self._picked, _row(*self.cell_tools))
        if self.marks:
            form.addRow(tr("On it"), _row(*self.marks.values()))
        names = [label(game.side_name(side)) for side in sides]
        form.addRow(tr("Banked"), _row(names[FIRST], self.banked[FIRST], names[SECOND], self.banked[SECOND]))
        form.addRow(tr("To move"), _row(*self.turns))
        self.column.addLayout(form)
        self.column.addStretch()
        hand.scene.redrawn.connect(self.refresh)

    def refresh(self) -> None:
        board, cell = self.hand.edit.board, self.hand.cell
        game = self.hand.edit.game
        self._picked.setText(f"{capitalised(tr(game.cell))} {game.cell_name(board.deal, cell)}")
        for mark, button in self.marks.items():
            button.setChecked(board.marks.get(cell) == mark)
        for side, field in enumerate(self.banked):
            self.turns[side].setChecked(board.turn == side)
            if not field.hasFocus() or _score(field) != board.banked[side]:
                field.setText(str(board.banked[side]))

    def _toggle(self, mark: str) -> None:
        self.hand.edit.toggle_mark(self.hand.cell, mark)

    def _give_turn(self, side: int) -> None:
        self.hand.edit.change(self.hand.edit.board._replace(turn=side))

    def _bank(self) -> None:
        self.hand.edit.change(
            self.hand.edit.board._replace(banked=(_score(self.banked[FIRST]), _score(self.banked[SECOND])))
        )


def _score(field: QLineEdit) -> int:
    return int(field.text()) if re.search(r"\d", field.text()) else 0


def _row(*widgets: QWidget) -> QHBoxLayout:
    row = QHBoxLayout()
    row.setSpacing(8)
    for widget in widgets:
        row.addWidget(widget)
    row.addStretch()
    return row
