"""Editing a copy of the board. The game changes only on Accept, and that can be undone."""

from core.errors import FloeError, ImpossiblePositionError
from core.files.reader import read_number
from core.model import editing
from core.model.position import Board, Position
from core.model.record import Line, Record
from core.translation import tr
from desktop.state.activity import Activity, Reveals, SolverNeeds
from desktop.state.own_game import OwnGame
from desktop.state.shown import PanelText, Picture, Shown
from desktop.ui.choice import Choice

_UNDO_BUDGET = 8_000_000  # values, over all the boards kept


class Edit(Activity):
    """The draft is the last of `_boards`. A value is part of it from its first keystroke."""

    edits_board = True
    lies_on_top = True
    panel_name = "editor"

    def __init__(self, play: OwnGame, under: Activity) -> None:
        start = under.position if under.position and under.position.turn is not None else under.record.start
        super().__init__(play.context, under.document, Record(start))
        self._play, self._under = play, under
        self._first_board = editing.trimmed(start.board())
        self._boards = [self._first_board]
        self._undone: list[Board] = []
        self._is_possible = True
        self.typing_at: int | None = None
        self._before_typing = self._first_board
        self._unreadable_text: str | None = None  # What has been typed, while that is no value.
        self._check()

    @property
    def board(self) -> Board:
        return self._boards[-1]

    @property
    def position(self) -> Position | None:
        return self._record.start if self._is_possible else None

    @property
    def draft(self) -> Board | None:
        """None until something has been changed."""
        return None if self.board is self._first_board else self.board

    @property
    def _fault(self) -> str:
        """What makes the board impossible, or an empty text."""
        return "" if self._is_possible else self._judge(self.board)[1]

    @property
    def _typing_fault(self) -> str:
        """Why the typed text is no value, or an empty text."""
        if self._unreadable_text is not None:
            try:
                read_number(self._unreadable_text, self.game)
            except FloeError as error:
                return str(error)
        return ""

    # Changes

    def change(self, board: Board) -> None:
        self.typing_at = None
        self._unreadable_text = None
        self._push(board)
        self._show()

    def _push(self, board: Board) -> None:
        self._boards.append(board)
        del self._boards[: -max(4, _UNDO_BUDGET // (len(board.deal) + 1))]
        self._undone.clear()

    def toggle_mark(self, cell: int, mark: str) -> None:
        """If only another side could be to move afterwards, the turn passes too."""
        board = editing.with_mark(self.board, cell, None if self.board.mark_at(cell) == mark else mark)
        boards = board, *(board._replace(turn=side) for side in board.sides)
        self.change(next((each for each in boards if self._judge(each)[0] is not None), board))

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
        except FloeError:
            self._unreadable_text = text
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
        self.typing_at = None
        self._unreadable_text = None
        self._show()
        if fault:
            self.refused.emit(fault)

    def _drop_typed(self) -> None:
        self._unreadable_text = None
        if self.board is not self._before_typing:
            self._boards.pop()

    def undo(self) -> None:
        self.end_typing()
        if len(self._boards) > 1:
            self._undone.append(self._boards.pop())
            self._show()

    def redo(self) -> None:
        self.end_typing()
        if self._undone:
            self._boards.append(self._undone.pop())
            self._show()

    def go(self, ply: int, line: Line | None = None) -> None:
        """A draft has no moves to step through."""

    def _judge(self, board: Board) -> tuple[Position | None, str]:
        """Its position, or else what is wrong with it."""
        try:
            return self.game.rules.set_up(board), ""
        except ImpossiblePositionError as error:
            return None, str(error)

    def _check(self) -> None:
        position, _ = self._judge(self.board)
        self._is_possible = position is not None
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
            self._play.accept_edit(self._record.start, self.document)
            self.back_to_game()
        else:
            self.close()
        return True

    def accept_changes(self) -> bool:
        has_changes = self.draft is not None or self._unreadable_text is not None
        return self.accept() if has_changes else True

    def escape(self) -> None:
        """One key too many must not throw a draft away."""
        if self.draft:
            self.refused.emit(tr("Choose Accept to keep your changes, or Cancel to drop them."))
        else:
            super().escape()

    # What it wants shown

    @property
    def reveals(self) -> Reveals:
        return Reveals.ANSWERS if self._under.reveals is self._play.reveals is Reveals.ANSWERS else Reveals.NOTHING

    def solver_needs(self) -> SolverNeeds:
        return super().solver_needs()._replace(contrast=True)

    def show(self) -> Shown:
        if not self._is_possible:
            report = PanelText("", tr("Not possible yet"), advice=self._fault)
        elif self.reveals is not Reveals.ANSWERS:
            report = PanelText("", self.game.words.turn(self.board.turn), detail=tr("The answers are hidden."))
        else:
            report = self._result_text()
            if not self._play.record.is_blank:
                warning = tr("Accept starts a new game from here. Undo brings back the old one’s moves.")
                report = report._replace(reason=warning)
        accept = Choice(tr("Accept"), self.accept, primary=True, enabled=self._is_possible)
        choices = accept, Choice(tr("Cancel"), self.close)
        picture = Picture(self.board, None, self.analysis, made_from=self._first_board.deal)
        shown = self._shown(picture, report._replace(heading=tr("Editor"), others="", choices=choices))
        title = "" if self.draft else shown.title
        return shown._replace(title=title, can_undo=len(self._boards) > 1, can_redo=bool(self._undone), can_tint=True)
