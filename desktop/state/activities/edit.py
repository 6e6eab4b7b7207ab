"""Editing a copy of the board. The game changes only on Accept, and that can be undone."""

from core.errors import FloeError, ImpossiblePositionError
from core.files.reader import read_number
from core.model import editing
from core.model.document import Document
from core.model.position import FIRST, Board, Position
from core.model.record import Line, Record
from core.translation import tr
from desktop.state.activities.activity import Activity, Request
from desktop.state.activities.play import Play
from desktop.state.picture import Picture
from desktop.state.reports import Report
from desktop.ui.choice import Choice

_UNDO_BUDGET = 8_000_000  # values, over all the boards kept


class Edit(Activity):
    """The draft is the last of `_boards`. A value is part of it from its first keystroke."""

    def __init__(self, play: Play, under: Activity) -> None:
        super().__init__(play.context)
        self._play, self._under, self._original = play, under, under.document
        start = under.position if under.position and under.position.turn is not None else under.record.start
        self._record = Record(start)
        self._first_board = editing.trimmed(start.board())
        self._boards = [self._first_board]
        self._undone: list[Board] = []
        self._fault = ""
        self.typing_at: int | None = None
        self._before_typing = self._first_board
        self._typing_fault = ""
        self._check()

    @property
    def document(self) -> Document:
        return self._original

    @property
    def title(self) -> str:
        return "" if self.draft else super().title

    @property
    def record(self) -> Record:
        return self._record

    @property
    def board(self) -> Board:
        return self._boards[-1]

    @property
    def position(self) -> Position | None:
        return None if self._fault else self._record.start

    @property
    def shows_answers(self) -> bool:
        return self._under.shows_answers and self._play.shows_answers

    @property
    def takes_moves(self) -> bool:
        return False

    @property
    def draft(self) -> Board | None:
        """None until something has been changed."""
        return None if self.board is self._first_board else self.board

    @property
    def has_changes(self) -> bool:
        """A draft, or typed text that is no value yet."""
        return bool(self.draft or self._typing_fault)

    # Changes

    def change(self, board: Board) -> None:
        self.typing_at, self._typing_fault = None, ""
        self._push(board)
        self._show()

    def _push(self, board: Board) -> None:
        self._boards.append(board)
        del self._boards[: -max(4, _UNDO_BUDGET // (len(board.deal) + 1))]
        self._undone.clear()

    def toggle_mark(self, cell: int, mark: str) -> None:
        """If only the other side could be to move afterwards, the turn passes too."""
        board = editing.with_mark(self.board, cell, mark)
        other_turn = board._replace(turn=1 - (board.turn or FIRST))
        self.change(next((each for each in (board, other_turn) if self._judge(each)[0] is not None), board))

    def remove(self, cell: int) -> None:
        if len(self.board.deal) > 1:
            self.change(editing.removed(self.board, cell))
        else:
            self.refused.emit(tr("A row cannot be empty."))

    def begin_typing(self, cell: int) -> None:
        self.end_typing()
        self.typing_at, self._before_typing = cell, self.board

    def type_value(self, text: str) -> None:
        """All of one value's keystrokes are one step of Undo."""
        assert self.typing_at is not None
        self._drop_typed()
        try:
            value = read_number(text, self.game)
        except FloeError as error:
            self._typing_fault = str(error)
        else:
            if value != self.board.deal[self.typing_at]:
                self._push(editing.with_value(self.board, self.typing_at, value))
        self._show()

    def end_typing(self, keep: bool = True) -> None:
        if self.typing_at is None:
            return
        fault = self._typing_fault if keep else ""
        if not keep:
            self._drop_typed()
        self.typing_at, self._typing_fault = None, ""
        self._show()
        if fault:
            self.refused.emit(fault)

    def _drop_typed(self) -> None:
        self._typing_fault = ""
        if self.board is not self._before_typing:
            self._boards.pop()

    @property
    def can_undo(self) -> bool:
        return len(self._boards) > 1

    @property
    def can_redo(self) -> bool:
        return bool(self._undone)

    def undo(self) -> None:
        self.end_typing()
        if self.can_undo:
            self._undone.append(self._boards.pop())
            self._show()

    def redo(self) -> None:
        self.end_typing()
        if self.can_redo:
            self._boards.append(self._undone.pop())
            self._show()

    def go(self, ply: int, line: Line | None = None) -> None:
        """A draft has no moves to step through."""

    def _judge(self, board: Board) -> tuple[Position | None, str]:
        """Its position, or else what is wrong with it."""
        try:
            return editing.position_of(self.game, board), ""
        except ImpossiblePositionError as error:
            return None, str(error)

    def _check(self) -> None:
        position, self._fault = self._judge(self.board)
        if position is not None:
            self._record = Record(position)

    def _show(self) -> None:
        self._check()
        self.work_changed.emit()
        self.changed.emit()

    # Leaving

    def accept(self) -> bool:
        """False, with the reason shown, if the draft is impossible."""
        if fault := self._typing_fault or self._fault:
            self.refused.emit(fault)
            return False
        if self.draft:
            self._play.accept_edit(self._record.start, self._original)
        self.requested.emit(Request.BACK_TO_GAME if self.draft else Request.CLOSE)
        return True

    def escape(self) -> None:
        """One key too many must not throw a draft away."""
        if self.draft:
            self.refused.emit(tr("Choose Accept to keep your changes, or Cancel to drop them."))
        else:
            super().escape()

    # What it wants shown

    def picture(self) -> Picture:
        return self.with_owners(Picture(self.board, None, self.shown_analysis, made_from=self._first_board.deal))

    def report(self) -> Report:
        accept = Choice(tr("Accept"), self.accept, primary=True, enabled=not self._fault)
        choices = accept, self.choice(tr("Cancel"), Request.CLOSE)
        if self._fault:
            return Report(tr("Editor"), tr("Not possible yet"), advice=self._fault, choices=choices)
        if not self.shows_answers:
            return Report(tr("Editor"), tr("Answers are hidden"), choices=choices)
        report = super().report()._replace(heading=tr("Editor"), others="", choices=choices)
        if self._play.record.is_blank:
            return report
        return report._replace(reason=tr("Accept starts a new game from here. Undo brings back the old one’s moves."))
