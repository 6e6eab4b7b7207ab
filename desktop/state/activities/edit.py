"""Editing a copy of the board. The game changes only on Accept, and that can be undone."""

from typing import TYPE_CHECKING

from core.errors import ImpossiblePositionError
from core.model import editing
from core.model.game import FIRST, Board, Position
from core.model.record import Line, Record
from core.translation import tr
from desktop.state.activities.activity import Activity, Choice, Report

if TYPE_CHECKING:
    from desktop.state.controller import Controller
    from desktop.window.page import GamePage

_UNDO_BUDGET = 8_000_000  # values, over all the boards kept


class Edit(Activity):
    def __init__(self, controller: "Controller") -> None:
        record = controller.activity.record
        start = record.start if record.position.turn is None else record.position
        super().__init__(controller, Record(start))
        self._boards = [editing.trimmed(start.board())]
        self._undone: list[Board] = []
        self._original = self._boards[0]
        self._fault = ""
        self._check()

    @property
    def board(self) -> Board:
        return self._boards[-1]

    @property
    def position(self) -> Position | None:
        return None if self._fault else self.record.start

    @property
    def takes_moves(self) -> bool:
        return False

    @property
    def has_draft(self) -> bool:
        return self.board is not self._original

    @property
    def can_undo(self) -> bool:
        return len(self._boards) > 1

    @property
    def can_redo(self) -> bool:
        return bool(self._undone)

    def change(self, board: Board) -> None:
        self._boards.append(board)
        del self._boards[: -max(4, _UNDO_BUDGET // (len(board.row) + 1))]
        self._undone.clear()
        self._show()

    def toggle_mark(self, index: int, mark: str) -> None:
        """If only the other side could be to move afterwards, the turn passes too."""
        board = editing.with_mark(self.board, index, mark)
        other_turn = board._replace(turn=1 - (board.turn or FIRST))
        self.change(next((each for each in (board, other_turn) if self._judge(each)[0] is not None), board))

    def undo(self) -> None:
        if self.can_undo:
            self._undone.append(self._boards.pop())
            self._show()

    def redo(self) -> None:
        if self.can_redo:
            self._boards.append(self._undone.pop())
            self._show()

    def go(self, ply: int, line: Line | None = None) -> None:
        """A draft has no moves to step through."""

    def commit(self) -> bool:
        if self._fault:
            self.controller.refused.emit(self._fault)
            return False
        if self.has_draft:
            self.controller.home.accept_edit(self.record.start)
        self.controller.go_home()
        return True

    def escape(self) -> None:
        """One key too many must not throw a draft away."""
        if self.has_draft:
            self.controller.refused.emit(tr("Choose Accept to keep your changes, or Cancel to drop them."))
        else:
            self.controller.go_home()

    def furnish(self, page: "GamePage") -> None:
        page.use_editing_tools(self)

    def prompt(self) -> str:
        return tr("Editing: pick a {piece} and type its value, or drag it elsewhere", piece=tr(self.game.piece))

    def report(self) -> Report:
        accept = Choice(tr("Accept"), self.commit, primary=True, enabled=not self._fault)
        choices = accept, Choice(tr("Cancel"), self.controller.go_home)
        if self._fault:
            return Report(tr("Editor"), tr("Not possible yet"), advice=self._fault, choices=choices)
        report = super().report()._replace(heading=tr("Editor"), choices=choices)
        if self.controller.document.record.is_blank:
            return report
        return report._replace(reason=tr("Accept starts a new game from here. Undo brings back the old one’s moves."))

    def _judge(self, board: Board) -> tuple[Position | None, str]:
        """Its position, or else what is wrong with it."""
        try:
            return editing.position_of(self.game, board), ""
        except ImpossiblePositionError as error:
            return None, str(error)

    def _check(self) -> None:
        position, self._fault = self._judge(self.board)
        if position is not None:
            self.record = Record(position)

    def _show(self) -> None:
        self._check()
        self.controller.refresh()
