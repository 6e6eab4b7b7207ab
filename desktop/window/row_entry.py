"""Entering a row: keeps the row field in step with the board, checks what is typed, and has it solved."""

from collections.abc import Callable

from PySide6.QtCore import QMimeData
from PySide6.QtGui import QKeyEvent

from core.errors import FloeError
from core.model.deal import Deal
from core.model.document import Document
from core.model.game import RowGame
from core.model.position import Board
from core.model.record import Record
from core.translation import join_sentences, tr
from desktop.ui.speech import announce
from desktop.window.row_field import RowField
from desktop.workspace.commands import Command
from desktop.workspace.feature import Feature
from desktop.workspace.menu_layout import Section
from desktop.workspace.workspace import Workspace

_LONGEST_EDITABLE_ROW = 500  # cells. A longer row is summed up.
_CELLS_IN_SUMMARY = 40


class RowEntry(Feature):
    """The commands and the state behind the row field. In Hex the field holds the board."""

    def __init__(self, workspace: Workspace, open_mime_data: Callable[[QMimeData], object]) -> None:
        super().__init__(workspace)
        self._open_mime_data = open_mime_data
        self._field: RowField | None = None
        self._board: Board | None = None  # This was on the screen at the last refresh.
        self._board_text = ""  # The field holds this while nothing else is typed. It is empty for a long row.

    def commands(self) -> list[Command]:
        return [
            Command("row field", self._focus_field, label=tr("&Type a row or board"), section=Section.ROW, keys=["F6"]),
            Command("deal", self._deal, label=tr("&Deal a random one"), section=Section.ROW, keys=["Ctrl+Shift+D"]),
        ]

    def attach(self, field: RowField) -> None:
        """Take over a new toolbar's field, with anything that was being typed in the last one."""
        typed = self._field.text() if self._field and self._is_edited else None
        self._field = field
        self._board = None
        self._board_text = ""
        field.textEdited.connect(lambda: self._check())
        field.entered.connect(self._enter)
        field.cancelled.connect(self._cancel)
        field.bulk_pasted.connect(self._on_bulk_pasted)
        if typed is not None:
            self.refresh()
            field.setText(typed)
            self._check()

    @property
    def field(self) -> RowField:
        assert self._field is not None
        return self._field

    @property
    def _is_edited(self) -> bool:
        return self.field.text() != self._board_text

    # Following the board

    def refresh(self) -> None:
        """Show the deal in view. What is being typed stays, until the board changes with the focus elsewhere."""
        board = self.controller.shown.picture.board
        last_board = self._board
        if board == last_board:
            return
        was_edited = self._is_edited
        self._board = board
        if last_board is None or board.deal is not last_board.deal:
            self._describe(board.deal)
        if was_edited and self.field.hasFocus():
            self._check()
        elif was_edited:
            self.put_back()
        elif self._is_edited:
            self.field.setText(self._board_text)
            self.field.setCursorPosition(0)

    def _describe(self, deal: Deal) -> None:
        """Work out a deal's text, and give the field its caption, and a summary in place of a long row."""
        game = self.controller.game
        is_row = isinstance(game, RowGame)
        self.field.set_caption(tr("Row") if is_row else tr("Board"))
        if len(deal) <= _LONGEST_EDITABLE_ROW:
            self._board_text = game.notation.deal_text(deal)
            placeholder = ""
        else:
            self._board_text = ""
            start = game.notation.deal_text(deal.with_values(deal.values[:_CELLS_IN_SUMMARY]))
            placeholder = f"{game.words.size_text(deal)}: {start}…"
        self.field.setPlaceholderText(placeholder)
        self.field.setAccessibleDescription(placeholder)

    def put_back(self) -> None:
        """Show the board's own numbers in place of any that are typed."""
        if self._is_edited:
            self.field.replace_text(self._board_text)
            self.field.setCursorPosition(0)
        self.field.show_message("")

    # Typing

    def _focus_field(self) -> None:
        self.field.setFocus()
        self.field.selectAll()

    def begin_typing(self, event: QKeyEvent) -> None:
        """Start a new row in the field with a key that was pressed elsewhere, if that key can begin a row."""
        if event.text().isdigit() or event.text() in ("-", "["):
            self._focus_field()
            self.field.insert(event.text())

    def _check(self, is_entered: bool = False) -> bool:
        """Say under the field what Enter will do, or what is wrong. Return whether Enter can go ahead."""
        from core.files.text.doubts import AmbiguityError
        from core.files.text.inputs import Reading
        from core.files.typed_row import locate_mistake, read_typed

        field = self.field
        game = self.controller.game
        text = field.text()
        if not self._is_edited:
            field.show_message("")
            return True
        if not text.strip():
            field.show_message(self._invitation())
            return False
        try:
            contents = read_typed(text, game)
        except FloeError as error:
            mistake = locate_mistake(text, game, error)
            is_fault = is_entered or not mistake.is_unfinished
            if is_entered or (is_fault and mistake.message != field.message.text()):
                announce(mistake.message)
            field.show_message(mistake.message, is_fault, mistake.characters if is_fault else range(0))
            return isinstance(error, AmbiguityError) and bool(error.row_choices)  # Enter then offers the readings.
        if isinstance(contents, Reading) and len(contents.rows) == 1:
            size = contents.game.words.cell_count_text(contents.rows.row_length(0))
            offer = tr("{size}. Press Enter to solve.", size=size)
        else:
            offer = tr("Press Enter to open it.")
        field.show_message(join_sentences(offer, self._what_is_replaced()))
        return True

    def _what_is_replaced(self) -> str:
        """Say that Enter leaves a game with moves, or a row too long for the field. Otherwise the text is empty."""
        if not self.controller.is_playing:
            return ""
        if not self._board_text:
            return tr("It replaces the whole long row, which Undo brings back.")
        if not self.controller.own_game.record.is_blank:
            return tr("Undo brings your game back.")
        return ""

    def _invitation(self) -> str:
        """Return the message for an empty field, which has an example."""
        game = self.controller.game
        if isinstance(game, RowGame):
            return tr(
                "Type numbers with spaces between them, such as {row}", row=" ".join(map(str, game.dealer.sample))
            )
        return tr("Type each row’s fish, with / between the rows, such as {row}", row="1213/21131/1131")

    # Leaving the field

    def _enter(self) -> None:
        """Solve what is in the field, unless it has a mistake."""
        if not self._check(is_entered=True):
            return
        is_edited = self._is_edited
        text = self.field.text()
        self._leave_field()
        if is_edited:
            self.workspace.opener.open_typed(text, self.controller.game)
        else:
            self._solve_deal_in_view()

    def _solve_deal_in_view(self) -> None:
        """Show the answers for the deal in view from its start, in a game of its own unless it is one already."""
        controller = self.controller
        if controller.is_editing:
            return
        own_game = controller.own_game
        is_at_plain_start = own_game.record.ply == 0 and controller.game.rules.is_ordinary_start(own_game.record.start)
        is_study = controller.is_playing and not own_game.match.is_played_to_win
        if not (is_study and is_at_plain_start):
            deal = controller.game.dealer.deal_again(controller.shown.picture.board.deal, None)
            self._begin_game_on(deal, is_entered=True)
        controller.show_answers(True)

    def _cancel(self) -> None:
        self.put_back()
        self.workspace.page.setFocus()

    def _leave_field(self) -> None:
        """Drop the typed text, which is now a game, and give the board the focus."""
        self.field.setText(self._board_text)
        self.field.setCursorPosition(0)
        self.field.show_message("")
        self.workspace.page.setFocus()

    def _on_bulk_pasted(self, data: QMimeData) -> None:
        """Open a file, a judge's input or a long row at once, as a paste on the board does."""
        self._cancel()
        self._open_mime_data(data)

    def _deal(self) -> None:
        self._cancel()
        self._begin_game_on(self.controller.game.dealer.random_deal(None), is_entered=False)

    def _begin_game_on(self, deal: Deal, is_entered: bool) -> None:
        game = self.controller.game
        document = Document(game, Record(game.rules.start(deal)))
        document.unsaved = is_entered  # New game offers such a deal first, as it does a typed one.
        self.workspace.add_game(document)
