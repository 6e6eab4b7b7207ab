"""The editor's tools, which take the place of the move list and the graph."""

import re
from functools import partial

from PySide6.QtCore import QRegularExpression
from PySide6.QtGui import QRegularExpressionValidator, QResizeEvent
from PySide6.QtWidgets import QFormLayout, QHBoxLayout, QLineEdit, QWidget

from core.model.position import SIDE_IDS
from core.translation import tr, tr_as
from desktop.features.editor.hand import EditingHand
from desktop.panels.activity_panels import SidePanel
from desktop.ui.widgets import Button, ChoiceRow, art_label, label, scrolling


class EditorPanel(SidePanel):
    least_lines = 17
    hand: EditingHand

    def __init__(self, hand: EditingHand, is_narrow: bool) -> None:
        """In a narrow panel, pictures stand for the sides' names."""
        super().__init__(tr("Set up the position"))
        self.hand, self._is_narrow = hand, is_narrow
        words, board = hand.edit.game.words, hand.edit.board
        self.sides = board.sides
        self._names = [words.side(side) for side in board.sides]
        self.cell_tools = [Button(tool.label, tool.act) for tool in hand.cell_tools()]
        self.marks = {mark: Button(tr(words.marks[mark]), partial(self._toggle, mark)) for mark in hand.marks}
        self.turns = [Button(name, partial(self._give_turn, side)) for side, name in enumerate(self._names)]
        self.banked = [self._score_field(tr("{side}’s banked score", side=name)) for name in self._names]
        self.tiles = [self._score_field(tr("{side}’s tiles", side=name)) for name in self._names if board.tiles_taken]
        self.board_tools = ChoiceRow()
        for button in (*self.marks.values(), *self.turns):
            button.setCheckable(True)
        for side, style in zip(self.sides, hand.scene.artist.styles, strict=False):
            if self._is_narrow:
                self.marks[SIDE_IDS[side]].show_art(style.art)
            if len(self.sides) > 2:
                self.turns[side].show_art(style.art)
        self._picked = label(bold=True)
        self._picked.setMinimumWidth(64)
        form = QFormLayout(verticalSpacing=4 if self.tiles else 6)
        form.addRow(self._picked, _row(*self.cell_tools))
        if self.marks:
            form.addRow(tr_as("what stands on the chosen tile", "On it"), _row(*self.marks.values()))
        form.addRow(tr_as("each side’s score so far", "Banked"), self._scores_row(self.banked))
        if self.tiles:
            form.addRow(tr_as("how many each side has taken", "Tiles"), self._scores_row(self.tiles))
        form.addRow(tr("To move"), _row(*self.turns))
        if hand.board_tools():
            form.addRow(self.board_tools)
        self.column.addWidget(scrolling(form))
        hand.scene.redrawn.connect(self.refresh)

    def put_away(self) -> None:
        self.hand.scene.redrawn.disconnect(self.refresh)

    @property
    def is_outdated(self) -> bool:
        return self.sides != self.hand.edit.board.sides

    def _score_field(self, name: str) -> QLineEdit:
        field = QLineEdit()
        field.setMaximumWidth(130 if len(self.sides) == 2 else 46)
        field.setValidator(QRegularExpressionValidator(QRegularExpression(r"-?\d{0,19}"), field))
        field.setAccessibleName(name)
        field.textEdited.connect(self._on_score)
        return field

    def _scores_row(self, fields: list[QLineEdit]) -> QHBoxLayout:
        styles, row = self.hand.scene.artist.styles, list[QWidget]()
        for side, field in enumerate(fields):
            row += art_label(styles[side].art, 22) if self._is_narrow else label(self._names[side]), field
        return _row(*row, spacing=8 if len(fields) == 2 else 2)

    def refresh(self) -> None:
        game, board, cell = self.hand.edit.game, self.hand.edit.board, self.hand.cell
        if self.is_outdated:  # another panel is about to take its place
            return
        self._picked.setText(tr(game.words.cell_title, tile=game.words.cell_name(cell)))
        for mark, button in self.marks.items():
            button.setChecked(board.mark_at(cell) == mark)
        for side, button in enumerate(self.turns):
            button.setChecked(board.turn == side)
        for field, score in zip(self.banked + self.tiles, board.banked + board.tiles_taken, strict=True):
            if not field.hasFocus() or _score(field) != score:
                field.setText(str(score))
        self.board_tools.set_choices(self.hand.board_tools())

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.board_tools.wrap(self.width() - 44)  # a scroll bar may come

    def _toggle(self, mark: str) -> None:
        self.hand.edit.toggle_mark(self.hand.cell, mark)

    def _give_turn(self, side: int) -> None:
        self.hand.edit.change(self.hand.edit.board._replace(turn=side))

    def _on_score(self) -> None:
        banked, tiles = (tuple(map(_score, fields)) for fields in (self.banked, self.tiles))
        self.hand.edit.change(self.hand.edit.board._replace(banked=banked, tiles_taken=tiles))


def _score(field: QLineEdit) -> int:
    return int(field.text()) if re.search(r"\d", field.text()) else 0


def _row(*widgets: QWidget, spacing: int = 8) -> QHBoxLayout:
    row = QHBoxLayout()
    row.setSpacing(spacing)
    for widget in widgets:
        row.addWidget(widget)
    row.addStretch()
    return row
