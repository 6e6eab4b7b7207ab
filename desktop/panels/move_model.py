"""The line in view as a Qt model, with a cell for each ply. Cells are made on request, so a million cost nothing."""

from typing import NamedTuple

from PySide6.QtCore import QAbstractTableModel, QModelIndex, QPersistentModelIndex, Qt

from core.model.position import Position
from core.model.record import Line
from core.study import review
from core.study.loss import Grade, Loss
from core.study.result_words import both_results, mistake_phrase
from core.translation import tr, tr_as
from desktop.state.activity import Reveals
from desktop.state.controller import Controller
from desktop.state.panel_texts import move_as_listed, move_in_words
from desktop.ui import paint
from desktop.ui.widgets import plain_tooltip

Index = QModelIndex | QPersistentModelIndex
Role = Qt.ItemDataRole

_ROOT = QModelIndex()
_MOST_CACHED = 200

# An entry shows less than its description, which is for the tooltip and the screen reader.
_ALTERNATIVES_IN_ENTRY = 3
_ALTERNATIVES_IN_DESCRIPTION = 20
_COMMENT_LENGTH_IN_ENTRY = 200
_COMMENT_LENGTH_IN_DESCRIPTION = 2000


class Entry(NamedTuple):
    """What the move list shows of one ply, from left to right."""

    number: str
    mover: int | None  # The start has none.
    move: str  # This includes what the move took.
    loss: str = ""  # This says how a mistake ends.
    grade: Grade = Grade.GOOD
    alternatives: str = ""
    comment: str = ""
    stuck_sides: str = ""  # This sentence goes under the entry.


class MoveModel(QAbstractTableModel):
    """The cells of the move list. The start has the first row to itself, and the plies follow in reading order."""

    def __init__(self, controller: Controller) -> None:
        super().__init__()
        self._controller = controller
        self._row_count = 0
        self._column_count = 1
        # Each entry takes a replay, and entries are painted often.
        self._entries: dict[int, Entry] = {}
        self._positions: dict[int, Position] = {}

    @property
    def line(self) -> Line:
        """The line of moves that the activity in view is on."""
        return self._controller.activity.record.line

    def refresh(self, column_count: int) -> None:
        """Forget the cached entries, and match the line in view, with that many plies to a row."""
        self.forget_entries()
        row_count = 1 + (self.line.end + column_count - 1) // column_count
        if column_count != self._column_count or row_count < self._row_count:
            self.beginResetModel()
            self._row_count = row_count
            self._column_count = column_count
            self.endResetModel()
        elif row_count > self._row_count:
            self.beginInsertRows(_ROOT, self._row_count, row_count - 1)
            self._row_count = row_count
            self.endInsertRows()

    def forget_entries(self) -> None:
        self._entries.clear()
        self._positions.clear()

    def index_of(self, ply: int) -> QModelIndex:
        if ply == 0:
            return self.index(0, 0)
        row, column = divmod(ply - 1, self._column_count)
        return self.index(row + 1, column)

    def ply_at(self, index: Index) -> int | None:
        """Return the ply in a cell, or None if the cell is empty."""
        if index.row() <= 0:
            return 0 if index.isValid() and index.column() == 0 else None
        ply = (index.row() - 1) * self._column_count + index.column() + 1
        return ply if ply <= self.line.end else None

    def entries_in_row(self, row: int) -> list[Entry]:
        plies = (self.ply_at(self.index(row, column)) for column in range(self._column_count))
        return [self.entry(ply) for ply in plies if ply is not None]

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
        return self._column_count

    def data(self, index: Index, role: int = Role.DisplayRole) -> object:
        """Return a cell's tooltip or spoken text, or None for other roles. The list's delegate draws the entry."""
        if role not in (Role.ToolTipRole, Role.AccessibleTextRole):
            return None
        ply = self.ply_at(index)
        if ply is None:
            return None
        description = self._description(ply)
        return plain_tooltip(description) if role == Role.ToolTipRole else description

    # The words

    def entry(self, ply: int) -> Entry:
        if len(self._entries) > _MOST_CACHED:
            self.forget_entries()
        if ply not in self._entries:
            self._entries[ply] = self._make_entry(ply)
        return self._entries[ply]

    def _make_entry(self, ply: int) -> Entry:
        """Return a ply's entry. The play screen leaves out the comments and the other moves that were tried."""
        entry = self._entry_of_move(ply) if ply else Entry("", None, _start_label())
        if loss := self._visible_loss(ply):
            entry = entry._replace(loss=self._result_of_mistake(ply), grade=self._grade(loss))
        if self._controller.shown.is_play_screen:
            return entry
        if moves := self._list_alternatives(ply, _ALTERNATIVES_IN_ENTRY):
            entry = entry._replace(alternatives=tr("or {moves}", moves=moves))
        comment = self.line.comment(ply)[:_COMMENT_LENGTH_IN_ENTRY]
        return entry._replace(comment=comment.replace("\n", " "))

    def _entry_of_move(self, ply: int) -> Entry:
        """Replay a move, and word what it took and whom it left stuck."""
        document = self._controller.activity.document
        before = self._positions.get(ply - 1) or self.line.position(ply - 1)
        move = self.line.move(ply)
        side = self.line.mover(ply)
        after = before.play(move)
        self._positions[ply] = after
        stuck_sides = document.game.rules.stuck_sides(before, move)
        # What the mover takes by getting stuck is told with the stuck sides.
        gain = after.banked[side] - before.banked[side] - stuck_sides.get(side, 0)
        move_text = document.game.words.move_as_list_entry(before, move)
        if gain:
            move_text += f"  {paint.signed_number(gain)}"
        number = f"↳ {ply}." if self._is_on_side_line(ply) else f"{ply}."
        return Entry(number, side, move_text, stuck_sides=document.words.describe_stuck_sides(stuck_sides))

    def _description(self, ply: int) -> str:
        """Return all that an entry says, in whole sentences, for its tooltip and for a screen reader."""
        parts = [move_in_words(self._controller.activity.document, self.line, ply) if ply else _start_label()]
        if self._is_on_side_line(ply):
            parts.append(tr("On a side line."))
        if loss := self._visible_loss(ply):
            parts.append(f"{self._grade(loss).title}. {self._results_of_mistake_and_best(ply)}.")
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

    def _result_of_mistake(self, ply: int) -> str:
        """Return in a few words how a mistake ends for the side that made it."""
        outcome = self.line.outcome(ply)
        assert outcome is not None
        return mistake_phrase(outcome, self.line.mover(ply))

    def _results_of_mistake_and_best(self, ply: int) -> str:
        """Return how a mistake ends, and how the best move would have."""
        assessment = review.full_assessment(self.line, ply)
        assert assessment is not None
        assert assessment.best is not None
        return both_results(tr("this move"), assessment.outcome, assessment.best, self.line.mover(ply))

    def _grade(self, loss: Loss) -> Grade:
        """Return how serious a loss is, judged against the game's deal."""
        return loss.grade(self._controller.activity.record.start.deal)

    def _list_alternatives(self, ply: int, most: int) -> str:
        """Return up to `most` of the other moves that were tried at a ply, separated by commas."""
        lines = self.alternatives(ply)[:most]
        return ", ".join(move_as_listed(self._controller.game, line, ply) for line in lines)


def _start_label() -> str:
    """Return the translated word for the row above the first move."""
    return tr_as("the row above the first move", "Start")
