"""The New game dialog: who plays, and on what board. A subclass for each kind of game adds its own fields."""

import random
from collections.abc import Sequence

from PySide6.QtGui import QKeyEvent, QKeySequence
from PySide6.QtWidgets import QFormLayout, QHBoxLayout, QLayout, QLineEdit, QWidget

from core.errors import FloeError
from core.model.deal import Deal
from core.model.document import Document, seed_title
from core.model.game import AnyGame
from core.model.record import Record
from core.translation import tr, tr_as
from desktop.features.play.last_seating import seating_from_settings, settings_for_seating
from desktop.features.play.seats import SeatRows
from desktop.ui.form_dialog import FormDialog
from desktop.ui.paint import SideStyle
from desktop.ui.speech import announce
from desktop.ui.widgets import Button, Segments, label

_LONGEST_OWN_BOARD = 1 << 26  # This counts characters. Qt's own limit would cut a long row short.
_LONGEST_SEED = 18
_RANDOM_SEEDS = 100_000
_LEAST_WIDTH_IN_LINES = 31


class NewGameDialog(FormDialog):
    """The base of the New game dialogs.

    Once it is accepted, `document` is the new game. That is None if the deal is to be fair, which takes a search.
    """

    def __init__(
        self, parent: QWidget, game: AnyGame, styles: Sequence[SideStyle], last_settings: dict[str, str]
    ) -> None:
        super().__init__(
            parent, tr("New game of {game}", game=tr(game.title)), tr_as("button that begins a game", "Start")
        )
        self.game = game
        self.document: Document | None = None
        self.is_only_to_solve = False  # The user chose "Just solve it", so nobody is seated.
        self.seats = SeatRows(game, styles, seating_from_settings(game, last_settings))
        side_counts = [str(count) for count in range(2, len(game.words.sides) + 1)]
        self.side_count_choice = Segments(tr("Players"), {count: count for count in side_counts})
        self._rotate_button = Button(act=self.seats.rotate, name="small")
        self.board_kind = Segments(tr("Board"), self.kinds_of_board())
        self.more_button = Button(act=self._toggle_more, name="link")
        self._more_section = QWidget()
        self.own_board_field = QLineEdit(maxLength=_LONGEST_OWN_BOARD)
        self.seed_field = QLineEdit(
            placeholderText=tr("Any; the same seed gives the same deal"), maxLength=_LONGEST_SEED
        )
        self.fault_label = label(name="fault", wrap=True)
        self.solve_button = self.add_button(tr("&Just solve it"), self._accept_to_solve)
        self._lay_out()
        self.side_count_choice.chosen.connect(self._show_seats_in_use)
        self.own_board_field.textChanged.connect(self._on_own_board_changed)
        self._restore(last_settings)

    def _lay_out(self) -> None:
        """Arrange the rows for the players, the seats and the board, then the More section and any fault."""
        players = QHBoxLayout()
        players.addWidget(self.side_count_choice)
        players.addStretch()
        players.addWidget(self._rotate_button)
        self.side_count_choice.setVisible(len(self.side_count_choice.buttons) > 1)
        self.form.addRow(tr("Players"), players)
        self.form.addRow(self.seats)
        self.form.addRow(tr("Board"), self.board_kind)
        more_form = QFormLayout(self._more_section, verticalSpacing=6, horizontalSpacing=12)
        more_form.setContentsMargins(0, 0, 0, 0)
        self.add_board_fields(more_form)
        more_form.addRow(tr("Seed"), self.seed_field)
        for widget in (self.more_button, self._more_section, self.fault_label):
            self.form.addRow(widget)
        self.fault_label.hide()
        self.more_button.setMinimumWidth(_LEAST_WIDTH_IN_LINES * self.fontMetrics().height())
        self.column.setSizeConstraint(QLayout.SizeConstraint.SetFixedSize)

    def _restore(self, last_settings: dict[str, str]) -> None:
        """Set the fields and the highlighted button as they were for the last new game."""
        self.side_count_choice.choose(last_settings.get("sides", ""))
        self.board_kind.choose(last_settings.get("board", ""))
        self._show_seats_in_use()
        self._usual_button = self.solve_button if last_settings.get("solves") == "yes" else self.confirm
        self.highlight(self._usual_button)
        self._usual_button.setFocus()
        has_unusual_field = self.restore_board_fields(last_settings)
        self._show_more(has_unusual_field)

    @property
    def side_count(self) -> int:
        return int(self.side_count_choice.value)

    @property
    def own_board_text(self) -> str:
        """The board that the user has typed or pasted, or an empty text if the board is to be dealt."""
        return self.own_board_field.text().strip()

    # What differs from game to game

    def kinds_of_board(self) -> dict[str, str]:
        """Return the label of each kind of board that can be dealt, by the id under which that kind is remembered."""
        raise NotImplementedError

    def add_board_fields(self, more_form: QFormLayout) -> None:
        """Add the rows that More reveals, starting with the field for a board of the user's own."""
        raise NotImplementedError

    def restore_board_fields(self, last_settings: dict[str, str]) -> bool:
        """Set the rows under More as they last were. Return True if any is unusual, and so must be in sight."""
        raise NotImplementedError

    def random_deal(self, seed: int) -> Deal:
        """Deal a board as the fields describe it. Raise FloeError if a field's value is not allowed."""
        raise NotImplementedError

    def read_own_deal(self, text: str) -> Deal:
        """Return the board that the user has typed. Raise FloeError if the text is no board."""
        raise NotImplementedError

    @property
    def wants_fair_deal(self) -> bool:
        """Whether the user has asked for a deal that can be won against the computer. By default, never."""
        return False

    @property
    def settings_to_remember(self) -> dict[str, str]:
        """The settings that the next dialog starts with. A seed, or a board of one's own, is for one game only."""
        settings = settings_for_seating(self.seats.seating)
        settings["board"] = self.board_kind.value
        if not self.own_board_text:
            settings["solves"] = "yes" if self.is_only_to_solve else "no"
        return settings

    # What the user does

    def _show_seats_in_use(self) -> None:
        """Show a row for each of the chosen number of sides, and label the button that swaps or rotates them."""
        self.seats.set_side_count(self.side_count)
        self._rotate_button.setText(tr("S&wap sides") if self.side_count == 2 else tr("Mo&ve round"))

    def _show_more(self, is_shown: bool) -> None:
        """Show or hide the rows under More."""
        self._more_section.setVisible(is_shown)
        self.more_button.setText(tr("▾ &More") if is_shown else tr("▸ &More: your own board, sizes and a seed"))

    def _toggle_more(self) -> None:
        """Open the More section and focus its first field, or close it and focus its button."""
        if self._more_section.isHidden():
            self._show_more(True)
            self.own_board_field.setFocus()
        else:
            self._show_more(False)
            self.more_button.setFocus()

    def _on_own_board_changed(self, text: str) -> None:
        """Disable the fields for dealing while a board is typed in, and make Enter solve that board."""
        has_own_board = bool(text.strip())
        self.board_kind.setEnabled(not has_own_board)
        self.seed_field.setEnabled(not has_own_board)
        self.highlight(self.solve_button if has_own_board else self._usual_button)
        self.fault_label.hide()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """Take numbers that are typed or pasted outside any field as a board of the user's own."""
        starts_numbers = event.text().isdigit() or event.text() in ("-", "[")
        if starts_numbers or event.matches(QKeySequence.StandardKey.Paste):
            self._show_more(True)
            self.own_board_field.setFocus()
            self.own_board_field.keyPressEvent(event)
        else:
            super().keyPressEvent(event)

    def _accept_to_solve(self) -> None:
        """Accept the dialog for "Just solve it", which seats no players."""
        self.accept(is_only_to_solve=True)

    def accept(self, is_only_to_solve: bool = False) -> None:
        """Make the new game and close, or else stay open and show what is wrong with the fields."""
        self.is_only_to_solve = is_only_to_solve
        try:
            self.document = self._make_document()
        except FloeError as error:
            self.fault_label.setText(str(error))
            self.fault_label.show()
            announce(str(error))
        else:
            super().accept()

    def _make_document(self) -> Document | None:
        """Return the new game, or None if a fair deal must be searched for first. Raise FloeError for a bad field."""
        if self.own_board_text:
            document = self._document_of_own_board()
        elif self.wants_fair_deal and self.seats.seating.is_duel and not self.is_only_to_solve:
            return None
        else:
            document = self._document_of_random_deal()
        if not self.is_only_to_solve:
            document.match.begin(self.seats.seating)
        return document

    def _document_of_own_board(self) -> Document:
        """Return an unsaved game on the typed board. Raise FloeError if the text is no board."""
        start = self.game.rules.start(self.read_own_deal(self.own_board_text))
        document = Document(self.game, Record(start))
        document.unsaved = True  # The board exists nowhere else.
        return document

    def _document_of_random_deal(self) -> Document:
        """Return a game that is dealt from the typed seed or a random one. Raise FloeError for a bad field."""
        seed = self.seed_field.text().strip() or str(random.randrange(_RANDOM_SEEDS))
        if not seed.removeprefix("-").isdecimal():
            raise FloeError(tr("The seed must be a whole number."))
        start = self.game.rules.start(self.random_deal(int(seed)))
        return Document(self.game, Record(start), seed_title(seed))
