"""The line in view as a table, a row for each ply. Nothing is stored here, so a million rows cost nothing."""

from enum import IntEnum
from functools import lru_cache

from PySide6.QtCore import QAbstractTableModel, QModelIndex, QPersistentModelIndex, Qt
from PySide6.QtGui import QColor

from core.model.record import Line
from core.study import cost, review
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


class Column(IntEnum):
    NUMBER = 0
    MOVE = 1
    LOST = 2
    OTHERS = 3
    COMMENT = 4


def _start() -> str:
    return tr_as("the row above the first move", "Start")


class MoveModel(QAbstractTableModel):
    def __init__(self, controller: Controller, styles: tuple[SideStyle, ...]) -> None:
        super().__init__()
        self._controller = controller
        self._styles = styles
        self._rows = 0
        self._notes = lru_cache(100)(self._find_notes)  # each takes a replay, and rows are painted often

    @property
    def line(self) -> Line:
        return self._controller.activity.record.line

    def follow(self) -> None:
        self._notes.cache_clear()
        rows = self.line.end + 1
        if rows > self._rows:
            self.beginInsertRows(_ROOT, self._rows, rows - 1)
            self._rows = rows
            self.endInsertRows()
        elif rows < self._rows:
            self.beginResetModel()
            self._rows = rows
            self.endResetModel()

    def others(self, ply: int) -> list[Line]:
        """The lines that play something else as move number `ply`."""
        return [other for other in self.line.continuations(ply - 1) if other is not self.line.owner(ply)] if ply else []

    def rowCount(self, parent: Index = _ROOT) -> int:
        return 0 if parent.isValid() else self._rows

    def columnCount(self, parent: Index = _ROOT) -> int:
        return len(Column)

    def data(self, index: Index, role: int = Role.DisplayRole) -> object:
        if role not in _ROLES or (ply := index.row()) > self.line.end:
            return None
        column, on_side_line = Column(index.column()), self.line.owner(ply).parent is not None
        if role == Role.DisplayRole:
            return self._text(ply, column, on_side_line)
        if role == Role.ToolTipRole:
            return plain_tooltip(self._in_words(ply))
        if role == Role.AccessibleTextRole:  # a screen reader says every cell of the row, so one holds it all
            return self._in_words(ply) if column == Column.MOVE else " "
        if role == Role.DecorationRole:
            return paint.art_icon(self._styles[self.line.mover(ply)].art) if ply and column == Column.MOVE else None
        colours = theme.current()
        if column == Column.LOST and (lost := self._lost(ply)):
            return QColor(colours.grades[self._grade(lost)])
        inks = {Column.MOVE: colours.text, Column.OTHERS: colours.link}
        return QColor(inks.get(column, colours.muted))

    def _lost(self, ply: int) -> Loss | None:
        return review.mistake(self.line, ply) if self._controller.activity.reveals >= Reveals.REVIEW else None

    def _grade(self, lost: Loss) -> Grade:
        return lost.grade(self._controller.activity.record.start.deal)

    def _find_notes(self, ply: int) -> tuple[str, str]:
        """The move with what it took, and who is stuck after it."""
        document, before, move = self._controller.activity.document, self.line.position(ply - 1), self.line.move(ply)
        side, stuck = self.line.mover(ply), document.game.rules.stuck_sides(before, move)
        gain = before.play(move).banked[side] - before.banked[side] - stuck.get(side, 0)
        listed = document.game.words.list_move(before, move)
        return f"{listed}  ({paint.signed(gain)})" if gain else listed, document.words.stuck(stuck)

    def _others_in_words(self, ply: int, most: int) -> str:
        return ", ".join(move_as_listed(self._controller.game, other, ply) for other in self.others(ply)[:most])

    def _text(self, ply: int, column: Column, on_side_line: bool) -> str:
        is_play_screen = self._controller.shown.is_play_screen
        if column == Column.COMMENT:
            comment = "" if is_play_screen else self.line.comment(ply)[:200]
            return f"{self._notes(ply)[1] if ply else ''} {comment}".replace("\n", " ").strip()
        if ply == 0:
            return _start() if column == Column.MOVE else ""
        if column == Column.NUMBER:
            return f"↳ {ply}." if on_side_line else f"{ply}."
        if column == Column.MOVE:
            return self._notes(ply)[0]
        if column == Column.LOST:
            if (lost := self._lost(ply)) is None:
                return ""
            if lost.is_tie_break:
                return tr("lost the tie-break")
            return tr("lost {loss}", loss=paint.short(round(lost.amount)) if lost.exact else lost)
        others = "" if is_play_screen else self._others_in_words(ply, 3)
        return tr("or {moves}", moves=others) if others else ""

    def _in_words(self, ply: int) -> str:
        parts = [move_in_words(self._controller.activity.document, self.line, ply) if ply else _start()]
        if self.line.owner(ply).parent:
            parts.append(tr("On a side line."))
        if lost := self._lost(ply):
            parts.append(f"{self._grade(lost).title}. {cost.amount(self._controller.game.words, lost)}")
        if others := self._others_in_words(ply, 20):
            parts.append(tr("Other moves were tried here: {moves}.", moves=others))
        return "\n".join([*parts, self.line.comment(ply)[:2000]]).strip()


_ROLES = {Role.DisplayRole, Role.ToolTipRole, Role.AccessibleTextRole, Role.DecorationRole, Role.ForegroundRole}
