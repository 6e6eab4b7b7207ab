"""The editor changes a copy of the board. The user's game changes only on Accept, and that can be undone."""

from core.errors import FloeError, ImpossiblePositionError
from core.files.reader import read_cell_value
from core.model import editing
from core.model.deal import Deal
from core.model.position import Board, Position
from core.model.record import Line, Record
from core.translation import join_sentences, tr
from desktop.state.activity import Activity, Reveals, SolverNeeds
from desktop.state.own_game import OwnGame
from desktop.state.shown import PanelText, Picture, Shown
from desktop.ui.choice import Choice

_MOST_VALUES_KEPT = 8_000_000  # This counts the cells of all the boards that are kept for Undo.
_FEWEST_BOARDS_KEPT = 4


class Editor(Activity):
    """The activity of setting up a position. A value that is being typed is on the board from its first keystroke."""

    edits_board = True
    lies_on_top = True
    panel_name = "editor"

    def __init__(self, own_game: OwnGame, under: Activity) -> None:
        """Begin with the position that `under` shows, or with the start of that game if the game is over."""
        start = under.position
        if start is None or start.turn is None:
            start = under.record.start
        super().__init__(own_game.context, under.document, Record(start))
        self._own_game = own_game
        self._under = under
        self._first_board = editing.trimmed(start.board())
        self._boards = [self._first_board]  # The last is in view, and Undo goes back through the others.
        self._undone_boards: list[Board] = []
        self._is_possible = True
        self._typed_cell: int | None = None  # This is the cell whose value is being typed.
        self._board_before_typing = self._first_board
        self._unreadable_text: str | None = None  # This is what has been typed, while that is no value.
        self._update_position()

    @property
    def board(self) -> Board:
        """The board with all edits so far, which may be an impossible one."""
        return self._boards[-1]

    @property
    def position(self) -> Position | None:
        """The edited board as a position, or None while the rules do not allow that board."""
        return self._record.start if self._is_possible else None

    @property
    def draft(self) -> Board | None:
        """The edited board, or None if nothing has been edited or every edit has been undone."""
        return None if self.board is self._first_board else self.board

    # Whether the board is possible

    def _position_of(self, board: Board) -> Position | None:
        """Return the position that a board shows, or None if the rules do not allow it."""
        try:
            position: Position = self.game.rules.set_up(board)
        except ImpossiblePositionError:
            return None
        return position

    def _board_fault(self) -> str:
        """Say what makes the board impossible. Return an empty text if it is possible."""
        if self._is_possible:
            return ""
        try:
            self.game.rules.set_up(self.board)
        except ImpossiblePositionError as error:
            return str(error)
        return ""

    def _typing_fault(self) -> str:
        """Say why the typed text is no value. Return an empty text if it is one, or if nothing is being typed."""
        if self._unreadable_text is None:
            return ""
        try:
            read_cell_value(self._unreadable_text, self.game)
        except FloeError as error:
            has_several_words = len(self._unreadable_text.split()) > 1
            advice = tr("A whole row goes in the field at the top.") if has_several_words else ""
            return join_sentences(str(error), advice)
        return ""

    def _update_position(self) -> None:
        """Note whether the board is possible, and if so make its position the one to solve."""
        position = self._position_of(self.board)
        self._is_possible = position is not None
        if position is not None:
            self._record = Record(position)

    def _on_board_changed(self) -> None:
        """Check whether the new board is possible, and have it autosaved and redrawn."""
        self._update_position()
        self.work_changed.emit()
        self.changed.emit()

    # Changes

    def set_board(self, board: Board) -> None:
        """Replace the board, as one step of Undo. This ends any typing."""
        self._typed_cell = None
        self._unreadable_text = None
        self._push_board(board)
        self._on_board_changed()

    def take_deal(self, deal: Deal) -> bool:
        """Replace the board by a blank one of that deal, as one step of Undo."""
        self.set_board(self.game.rules.blank_board(deal))
        return True

    def _push_board(self, board: Board) -> None:
        """Add a step of Undo, drop the oldest steps if there are too many, and forget what Redo would bring back."""
        self._boards.append(board)
        most_boards = max(_FEWEST_BOARDS_KEPT, _MOST_VALUES_KEPT // (len(board.deal) + 1))
        del self._boards[:-most_boards]
        self._undone_boards.clear()

    def toggle_mark(self, cell: int, mark: str) -> None:
        """Put a piece or a hole on a cell, or take it off. Pass the turn on if only that makes the board possible."""
        new_mark = None if self.board.mark_at(cell) == mark else mark
        board = editing.with_mark(self.board, cell, new_mark)
        self.set_board(self._with_possible_turn(board))

    def _with_possible_turn(self, board: Board) -> Board:
        """Return the board with a side to move that makes it possible. If none does, return the board unchanged."""
        with_each_turn = [board._replace(turn=side) for side in board.sides]
        for candidate in (board, *with_each_turn):
            if self._position_of(candidate) is not None:
                return candidate
        return board

    def remove_cell(self, cell: int) -> None:
        """Take a cell out of the row, or refuse if it is the only one."""
        if len(self.board.deal) > 1:
            self.set_board(editing.with_cell_removed(self.board, cell))
        else:
            self.refused.emit(tr("A row cannot be empty."))

    def undo(self) -> None:
        """End any typing, and go back to the board before the last edit, if there is one."""
        self.end_typing()
        if len(self._boards) > 1:
            self._undone_boards.append(self._boards.pop())
            self._on_board_changed()

    def redo(self) -> None:
        """End any typing, and bring back the edit that was last undone, if there is one."""
        self.end_typing()
        if self._undone_boards:
            self._boards.append(self._undone_boards.pop())
            self._on_board_changed()

    def go_to(self, ply: int, line: Line | None = None) -> None:
        """Do nothing, since a draft has no moves to step through."""

    # Typing a value

    @property
    def is_typing(self) -> bool:
        return self._typed_cell is not None

    def begin_typing(self, cell: int) -> None:
        """End any earlier typing, and start on a cell's value, remembering the board in case of Esc."""
        self.end_typing()
        self._typed_cell = cell
        self._board_before_typing = self.board

    def set_typed_text(self, text: str) -> None:
        """Give the cell the value that has been typed so far. All of one value's keystrokes are one step of Undo."""
        assert self._typed_cell is not None
        self._take_back_typing()
        try:
            value = read_cell_value(text, self.game)
        except FloeError:
            self._unreadable_text = text
        else:
            if value != self.board.deal[self._typed_cell]:
                self._push_board(editing.with_value(self.board, self._typed_cell, value))
        self._on_board_changed()

    def end_typing(self, keep: bool = True) -> None:
        """Stop any typing, and keep the new value or put the old one back. Text that is no value is refused."""
        if not self.is_typing:
            return
        if not keep:
            self._take_back_typing()
        fault = self._typing_fault()
        self._typed_cell = None
        self._unreadable_text = None
        self._on_board_changed()
        if fault:
            self.refused.emit(fault)

    def _take_back_typing(self) -> None:
        """Go back to the board as it was when the typing began."""
        self._unreadable_text = None
        if self.board is not self._board_before_typing:
            self._boards.pop()

    # Leaving

    def accept(self) -> bool:
        """Make the board the start of the user's game, and leave. Return False, and show why, if it is impossible."""
        fault = self._typing_fault() or self._board_fault()
        if fault:
            self.refused.emit(fault)
            return False
        if self.draft:
            self._own_game.accept_edit(self._record.start, self.document)
            self.back_to_game()
        else:
            self.close()
        return True

    def accept_changes(self) -> bool:
        """Call `accept` if there is a draft or unreadable typed text. Otherwise stay open, and return True."""
        if self.draft is None and self._unreadable_text is None:
            return True
        return self.accept()

    def escape(self) -> None:
        """Leave only if nothing has changed, since one key too many must not throw a draft away."""
        if self.draft:
            self.refused.emit(tr("Choose Accept to keep your changes, or Cancel to drop them."))
        else:
            super().escape()

    # What it shows

    @property
    def reveals(self) -> Reveals:
        """The answers if both the activity under the editor and the user's own game show them, or else nothing."""
        if self._under.reveals is Reveals.ANSWERS and self._own_game.reveals is Reveals.ANSWERS:
            return Reveals.ANSWERS
        return Reveals.NOTHING

    @property
    def follows_answers_switch(self) -> bool:
        return self._under.follows_answers_switch

    def solver_needs(self) -> SolverNeeds:
        """Ask for the usual analysis, and also for the sentence under its best move."""
        return super().solver_needs()._replace(rationale=True)

    def show(self) -> Shown:
        """Return the edited board, and a panel with its result or its fault, and the buttons Accept and Cancel."""
        accept = Choice(tr("Accept"), self.accept, primary=True, enabled=self._is_possible)
        cancel = Choice(tr("Cancel"), self.close)
        text = self._text_on_position()._replace(others="", choices=(accept, cancel))
        picture = Picture(self.board, analysis=self.analysis, made_from=self._first_board.deal)
        shown = self._shown(picture, text)
        return shown._replace(
            title="" if self.draft else shown.title,
            can_undo=len(self._boards) > 1,
            can_redo=bool(self._undone_boards),
            can_tint=True,
        )

    def _text_on_position(self) -> PanelText:
        """Return what the panel says of the board: why it is impossible, or its best result unless that is hidden."""
        if not self._is_possible:
            return PanelText(tr("Editor"), tr("Not possible yet"), advice=self._board_fault())
        if self.reveals is not Reveals.ANSWERS:
            turn_text = self.game.words.turn_text(self.board.turn)
            return PanelText(tr("Editor"), turn_text, detail=tr("The answers are hidden."))
        text = self._result_text()
        if self._own_game.record.is_blank:
            return text
        return text._replace(reason=tr("Accept starts a new game from here. Undo brings back the old one’s moves."))
