"""The line in view as a Qt model, with a row for each ply. Rows are made on request, so a million cost nothing."""

from enum import IntEnum
from functools import lru_cache
from typing import NamedTuple

from PySide6.QtCore import QAbstractTableModel, QModelIndex, QPersistentModelIndex, Qt
from PySide6.QtGui import QColor, QIcon

from core.model.record import Line
from core.study import cost_words, review
from core.study.loss import Grade, Loss
from core.translation import tr, tr_as
from desktop.state.activity import Reveals
from desktop.state.controller import Controller
from desktop.state.panel_texts import move_as_listed, move_in_words
from desktop.ui import paint, theme
from desktop.ui.paint import SideStyle
from desktop.ui.widgets import plain_tooltip

Index = QModelIndex | QPersistentModelIndex
Role = Qt.ItemDataRole

_ROOT = QModelIndex()
_ROLES = {Role.DisplayRole, Role.ToolTipRole, Role.AccessibleTextRole, Role.DecorationRole, Role.ForegroundRole}
_CACHED_ROWS = 100

# A row shows less than its description, which is for the tooltip and the screen reader.
_ALTERNATIVES_IN_ROW = 3
_ALTERNATIVES_IN_DESCRIPTION = 20
_COMMENT_LENGTH_IN_ROW = 200
_COMMENT_LENGTH_IN_DESCRIPTION = 2000


class Column(IntEnum):
    """The columns of the move list, from left to right."""

    NUMBER = 0
    MOVE = 1
    LOST = 2
    ALTERNATIVES = 3
    COMMENT = 4


class _MoveTexts(NamedTuple):
    """The words of a row that can be found only by replaying its move."""

    move: str  # The move, with what it took.
    stuck_sides: str  # Who is stuck after the move.


class MoveModel(QAbstractTableModel):
    """The rows of the move list. A row's number is its ply, so row 0 is the start."""

    def __init__(self, controller: Controller, styles: tuple[SideStyle, ...]) -> None:
        super().__init__()
        self._controller = controller
        self._styles = styles
        self._row_count = 0
        # Each of these texts takes a replay, and rows are painted often.
        self._move_texts = lru_cache(_CACHED_ROWS)(self._make_move_texts)

    @property
    def line(self) -> Line:
        """The line of moves that the activity in view is on."""
        return self._controller.activity.record.line

    def refresh(self) -> None:
        """Forget the cached texts, and add or remove rows to match the line in view."""
        self._move_texts.cache_clear()
        row_count = self.line.end + 1
        if row_count > self._row_count:
            self.beginInsertRows(_ROOT, self._row_count, row_count - 1)
            self._row_count = row_count
            self.endInsertRows()
        elif row_count < self._row_count:
            self.beginResetModel()
            self._row_count = row_count
            self.endResetModel()

    def alternatives(self, ply: int) -> list[Line]:
        """Return the lines that play something else as move number `ply`."""
        if ply == 0:
            return []
        return [line for line in self.line.continuations(ply - 1) if line is not self.line.owner(ply)]

    # What Qt asks

    def rowCount(self, parent: Index = _ROOT) -> int:
        """Return the number of rows as of the last refresh. A row has no child rows."""
        return 0 if parent.isValid() else self._row_count

    def columnCount(self, parent: Index = _ROOT) -> int:
        return len(Column)

    def data(self, index: Index, role: int = Role.DisplayRole) -> object:
        """Return the text, tooltip, spoken text, icon or text colour of a row's column, or None for other roles."""
        if role not in _ROLES:
            return None
        ply = index.row()
        if ply > self.line.end:
            return None
        column = Column(index.column())
        if role == Role.DisplayRole:
            return self._text(ply, column)
        if role == Role.ToolTipRole:
            return plain_tooltip(self._description(ply))
        if role == Role.AccessibleTextRole:
            # A screen reader says every column of the row, so one of them holds it all.
            return self._description(ply) if column == Column.MOVE else " "
        if role == Role.DecorationRole:
            return self._icon(ply, column)
        return QColor(self._text_colour(ply, column))

    # The columns

    def _text(self, ply: int, column: Column) -> str:
        """Return what a column says of a ply. The start's row has only its label and its comment."""
        if column == Column.COMMENT:
            return self._comment_text(ply)
        if ply == 0:
            return _start_label() if column == Column.MOVE else ""
        if column == Column.NUMBER:
            return f"↳ {ply}." if self._is_on_side_line(ply) else f"{ply}."
        if column == Column.MOVE:
            return self._move_texts(ply).move
        if column == Column.LOST:
            return self._loss_text(ply)
        return self._alternatives_text(ply)

    def _comment_text(self, ply: int) -> str:
        """Return, on one line, who is stuck after a move and how its comment starts. The play screen has no comment."""
        stuck_sides = self._move_texts(ply).stuck_sides if ply else ""
        comment = ""
        if not self._controller.shown.is_play_screen:
            comment = self.line.comment(ply)[:_COMMENT_LENGTH_IN_ROW]
        return f"{stuck_sides} {comment}".replace("\n", " ").strip()

    def _loss_text(self, ply: int) -> str:
        """Return how much a mistake lost, or that it lost the tie-break, or "" if no loss is to be shown."""
        loss = self._visible_loss(ply)
        if loss is None:
            return ""
        if loss.is_tie_break:
            return tr("lost the tie-break")
        amount = paint.short_number(round(loss.amount)) if loss.exact else loss
        return tr("lost {loss}", loss=amount)

    def _alternatives_text(self, ply: int) -> str:
        """Return "or" and the first few other moves tried at a ply, or "" for none and on the play screen."""
        if self._controller.shown.is_play_screen:
            return ""
        moves = self._list_alternatives(ply, _ALTERNATIVES_IN_ROW)
        return tr("or {moves}", moves=moves) if moves else ""

    def _icon(self, ply: int, column: Column) -> QIcon | None:
        """Return the mover's portrait for the column of moves, and None elsewhere."""
        if ply == 0 or column != Column.MOVE:
            return None
        return paint.art_icon(self._styles[self.line.mover(ply)].art)

    def _text_colour(self, ply: int, column: Column) -> str:
        """Return a column's colour: plain for the move, a link's for alternatives, a loss's by grade, or muted."""
        colours = theme.current()
        if column == Column.MOVE:
            return colours.text
        if column == Column.ALTERNATIVES:
            return colours.link
        loss = self._visible_loss(ply) if column == Column.LOST else None
        if loss:
            return colours.grades[self._grade(loss)]
        return colours.muted

    def _description(self, ply: int) -> str:
        """Return all that a row says, in whole sentences, for its tooltip and for a screen reader."""
        parts = [move_in_words(self._controller.activity.document, self.line, ply) if ply else _start_label()]
        if self._is_on_side_line(ply):
            parts.append(tr("On a side line."))
        if loss := self._visible_loss(ply):
            parts.append(f"{self._grade(loss).title}. {cost_words.amount_sentence(self._controller.game.words, loss)}")
        if moves := self._list_alternatives(ply, _ALTERNATIVES_IN_DESCRIPTION):
            parts.append(tr("Other moves were tried here: {moves}.", moves=moves))
        parts.append(self.line.comment(ply)[:_COMMENT_LENGTH_IN_DESCRIPTION])
        return "\n".join(parts).strip()

    # Facts about a move

    def _is_on_side_line(self, ply: int) -> bool:
        """Return whether the move at a ply belongs to a line that branches off another."""
        return self.line.owner(ply).parent is not None

    def _visible_loss(self, ply: int) -> Loss | None:
        """Return what a move lost, or None if it is no known mistake or the review may not be shown."""
        if self._controller.activity.reveals < Reveals.REVIEW:
            return None
        return review.mistake_at(self.line, ply)

    def _grade(self, loss: Loss) -> Grade:
        """Return how serious a loss is, judged against the game's deal."""
        return loss.grade(self._controller.activity.record.start.deal)

    def _make_move_texts(self, ply: int) -> _MoveTexts:
        """Replay a move, and word what it took and whom it left stuck."""
        document = self._controller.activity.document
        before = self.line.position(ply - 1)
        move = self.line.move(ply)
        side = self.line.mover(ply)
        stuck_sides = document.game.rules.stuck_sides(before, move)
        # What the mover takes by getting stuck is told with the stuck sides.
        gain = before.play(move).banked[side] - before.banked[side] - stuck_sides.get(side, 0)
        move_text = document.game.words.move_as_list_entry(before, move)
        if gain:
            move_text += f"  ({paint.signed_number(gain)})"
        return _MoveTexts(move_text, document.words.describe_stuck_sides(stuck_sides))

    def _list_alternatives(self, ply: int, most: int) -> str:
        """Return up to `most` of the other moves that were tried at a ply, separated by commas."""
        lines = self.alternatives(ply)[:most]
        return ", ".join(move_as_listed(self._controller.game, line, ply) for line in lines)


def _start_label() -> str:
    """Return the translated word for the row above the first move."""
    return tr_as("the row above the first move", "Start")
