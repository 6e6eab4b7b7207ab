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
from desktop.ui.widgets import Button, ChoiceRow, art_label, label, scroll_area_around

_SCORE_PATTERN = r"-?\d{0,19}"
_FIELD_WIDTH_FOR_TWO_SIDES = 130
_FIELD_WIDTH_FOR_MORE_SIDES = 46
_LEAST_CELL_NAME_WIDTH = 64
_ART_SIZE = 22
_MARGINS_AND_SCROLL_BAR = 44


class EditorPanel(SidePanel):
    """The buttons and fields for the chosen cell, the sides' scores, whose turn it is, and the whole board."""

    least_lines = 17
    hand: EditingHand

    def __init__(self, hand: EditingHand, is_narrow: bool) -> None:
        """Build the tools for the board's number of sides. In a narrow panel, pictures stand for the sides' names."""
        super().__init__(tr("Set up the position"))
        if not is_narrow:
            self.heading.hide()  # Under a row, the tools need its room.
        self.hand = hand
        self._editor = hand.editor
        self._is_narrow = is_narrow
        words = self._editor.game.words
        board = self._editor.board
        self._sides = board.sides
        self._side_names = [words.side_name(side) for side in board.sides]
        self._cell_tools = [Button(tool.label, tool.act) for tool in hand.cell_tools()]
        self._mark_buttons = {
            mark: Button(tr(words.marks[mark]), partial(self._toggle_mark, mark)) for mark in hand.offered_marks
        }
        self.turn_buttons = [
            Button(name, partial(self._give_turn_to, side)) for side, name in enumerate(self._side_names)
        ]
        self.banked_fields = [
            self._make_score_field(tr("{side}’s score so far", side=name)) for name in self._side_names
        ]
        self.tile_fields: list[QLineEdit] = []
        if board.tiles_taken:  # Only Hex counts tiles.
            self.tile_fields = [self._make_score_field(tr("{side}’s tiles", side=name)) for name in self._side_names]
        self._board_tools = ChoiceRow()
        for button in (*self._mark_buttons.values(), *self.turn_buttons):
            button.setCheckable(True)
        self._replace_names_by_art()
        self._cell_name = label(bold=True)
        self._cell_name.setMinimumWidth(_LEAST_CELL_NAME_WIDTH)
        self.column.addWidget(scroll_area_around(self._make_form()))
        hand.scene.redrawn.connect(self.refresh)

    def _replace_names_by_art(self) -> None:
        """Show the sides' pictures on those buttons that have no room for the sides' names."""
        for side in self._sides:
            art = self.hand.scene.artist.styles[side].art
            if self._is_narrow and SIDE_IDS[side] in self._mark_buttons:
                self._mark_buttons[SIDE_IDS[side]].show_art(art)
            if len(self._sides) > 2:
                self.turn_buttons[side].show_art(art)

    def _make_form(self) -> QFormLayout:
        """Lay out the tools in labelled rows, leaving out each row that this game has no use for."""
        form = QFormLayout(verticalSpacing=4 if self.tile_fields else 6)
        form.addRow(self._cell_name, _left_aligned(*self._cell_tools))
        if self._mark_buttons:
            form.addRow(
                tr_as("what to put on the chosen tile", "Put here"), _left_aligned(*self._mark_buttons.values())
            )
        form.addRow(tr("Score so far"), self._make_scores_row(self.banked_fields))
        if self.tile_fields:
            form.addRow(tr_as("how many each side has taken", "Tiles"), self._make_scores_row(self.tile_fields))
        form.addRow(tr("To move"), _left_aligned(*self.turn_buttons))
        if self.hand.board_tools():
            form.addRow(self._board_tools)
        return form

    def _make_score_field(self, accessible_name: str) -> QLineEdit:
        """Return a narrow field for a whole number, whose edits go straight onto the board."""
        field = QLineEdit()
        field.setMaximumWidth(_FIELD_WIDTH_FOR_TWO_SIDES if len(self._sides) == 2 else _FIELD_WIDTH_FOR_MORE_SIDES)
        field.setValidator(QRegularExpressionValidator(QRegularExpression(_SCORE_PATTERN), field))
        field.setAccessibleName(accessible_name)
        field.textEdited.connect(self._on_score_edited)
        return field

    def _make_scores_row(self, fields: list[QLineEdit]) -> QHBoxLayout:
        """Return a row that has each side's name or picture, followed by that side's field."""
        widgets: list[QWidget] = []
        for side, field in enumerate(fields):
            if self._is_narrow:
                widgets.append(art_label(self.hand.scene.artist.styles[side].art, _ART_SIZE))
            else:
                widgets.append(label(self._side_names[side]))
            widgets.append(field)
        return _left_aligned(*widgets, spacing=8 if len(fields) == 2 else 2)

    def put_away(self) -> None:
        """Stop refreshing the panel when the board is redrawn."""
        self.hand.scene.redrawn.disconnect(self.refresh)

    @property
    def is_outdated(self) -> bool:
        """Whether the board's number of sides has changed since the panel was built."""
        return self._sides != self._editor.board.sides

    def refresh(self) -> None:
        """Make the buttons and fields match the board and the chosen cell, except a score that is being typed."""
        if self.is_outdated:  # Another panel is about to take its place.
            return
        words = self._editor.game.words
        board = self._editor.board
        cell = self.hand.chosen_cell
        self._cell_name.setText(tr(words.cell_title, tile=words.cell_name(cell)))
        for mark, button in self._mark_buttons.items():
            button.setChecked(board.mark_at(cell) == mark)
        for side, button in enumerate(self.turn_buttons):
            button.setChecked(board.turn == side)
        for field, score in zip(self.banked_fields + self.tile_fields, board.banked + board.tiles_taken, strict=True):
            is_being_typed = field.hasFocus() and _score_in(field) == score
            if not is_being_typed:
                field.setText(str(score))
        self._board_tools.set_choices(self.hand.board_tools())

    def resizeEvent(self, event: QResizeEvent) -> None:
        """Wrap the buttons for the whole board to the new width."""
        self._board_tools.wrap(self.width() - _MARGINS_AND_SCROLL_BAR)

    def _toggle_mark(self, mark: str) -> None:
        self._editor.toggle_mark(self.hand.chosen_cell, mark)

    def _give_turn_to(self, side: int) -> None:
        self._editor.set_board(self._editor.board._replace(turn=side))

    def _on_score_edited(self) -> None:
        """Copy the scores and the counts of tiles from all the fields onto the edited board."""
        banked = tuple(_score_in(field) for field in self.banked_fields)
        tiles_taken = tuple(_score_in(field) for field in self.tile_fields)
        self._editor.set_board(self._editor.board._replace(banked=banked, tiles_taken=tiles_taken))


def _score_in(field: QLineEdit) -> int:
    """Return the number in a field, or 0 while the field has no digit."""
    return int(field.text()) if re.search(r"\d", field.text()) else 0


def _left_aligned(*widgets: QWidget, spacing: int = 8) -> QHBoxLayout:
    row = QHBoxLayout()
    row.setSpacing(spacing)
    for widget in widgets:
        row.addWidget(widget)
    row.addStretch()
    return row
