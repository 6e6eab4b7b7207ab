"""New game: who plays, and on what. Each kind of board adds its own choices."""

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
from desktop.features.play.last_seating import choices_of, seating_of
from desktop.features.play.seats import SeatRows
from desktop.ui.form_dialog import FormDialog
from desktop.ui.paint import SideStyle
from desktop.ui.speech import announce
from desktop.ui.widgets import Button, Segments, label


class NewGameDialog(FormDialog):
    """Once accepted it has a `document`, unless the row is to be a fair one, which takes a search."""

    def __init__(self, parent: QWidget, game: AnyGame, styles: Sequence[SideStyle], last: dict[str, str]) -> None:
        super().__init__(
            parent, tr("New game of {game}", game=tr(game.title)), tr_as("button that begins a game", "Start")
        )
        self.game = game
        self.document: Document | None = None
        self.solves = False  # the board is only to be solved, with nobody seated
        self.seats = SeatRows(game, styles, seating_of(game, last))
        self.sides = Segments(tr("Players"), {str(count): str(count) for count in range(2, len(game.words.sides) + 1)})
        self.move_round = Button(act=self.seats.move_round, name="small")
        self.board = Segments(tr("Board"), self.kinds_of_board())
        self.more, self.extras = Button(act=self._toggle_more, name="link"), QWidget()
        self.own = QLineEdit(maxLength=1 << 26)
        self.seed = QLineEdit(placeholderText=tr("Any; the same seed gives the same deal"), maxLength=18)
        self.fault = label(name="fault", wrap=True)
        self.solve = self.add_button(tr("&Just solve it"), self._accept_to_solve)
        self._lay_out()
        self.sides.chosen.connect(self._seat_sides)
        self.own.textChanged.connect(self._on_own)
        self.sides.choose(last.get("sides", ""))
        self.board.choose(last.get("board", ""))
        self._seat_sides()
        self._usual_button = self.solve if last.get("solves") == "yes" else self.confirm
        self.highlight(self._usual_button)
        self._usual_button.setFocus()
        self._show_more(self.restore(last))

    def _lay_out(self) -> None:
        players = QHBoxLayout()
        players.addWidget(self.sides)
        players.addStretch()
        players.addWidget(self.move_round)
        self.sides.setVisible(len(self.sides.buttons) > 1)
        self.form.addRow(tr("Players"), players)
        self.form.addRow(self.seats)
        self.form.addRow(tr("Board"), self.board)
        self.extra_rows = QFormLayout(self.extras, verticalSpacing=6, horizontalSpacing=12)
        self.extra_rows.setContentsMargins(0, 0, 0, 0)
        self.add_choices()
        self.extra_rows.addRow(tr("Seed"), self.seed)
        for widget in (self.more, self.extras, self.fault):
            self.form.addRow(widget)
        self.fault.hide()
        self.more.setMinimumWidth(31 * self.fontMetrics().height())
        self.column.setSizeConstraint(QLayout.SizeConstraint.SetFixedSize)

    # What a kind of board brings

    def kinds_of_board(self) -> dict[str, str]:
        """By the id under which each is remembered."""
        raise NotImplementedError

    def add_choices(self) -> None:
        """Its rows under More, with `own` first."""
        raise NotImplementedError

    def restore(self, last: dict[str, str]) -> bool:
        """Its own choices. True if any is not the usual one, and so must be in sight."""
        raise NotImplementedError

    def deal(self, seed: int) -> Deal:
        raise NotImplementedError

    def own_deal(self, text: str) -> Deal:
        raise NotImplementedError

    @property
    def wants_fair_deal(self) -> bool:
        return False

    @property
    def choices(self) -> dict[str, str]:
        """To be remembered. A seed, or a board of one's own, is for one game only."""
        solves = {} if self.own.text().strip() else {"solves": "yes" if self.solves else "no"}
        return {**choices_of(self.seats.seating), "board": self.board.value, **solves}

    # What the user does

    def _seat_sides(self) -> None:
        self.seats.use(int(self.sides.value))
        self.move_round.setText(tr("S&wap sides") if self.sides.value == "2" else tr("Mo&ve round"))

    def _show_more(self, is_shown: bool) -> None:
        self.extras.setVisible(is_shown)
        self.more.setText(tr("▾ &More") if is_shown else tr("▸ &More: your own board, sizes and a seed"))

    def _toggle_more(self) -> None:
        self._show_more(self.extras.isHidden())
        (self.more if self.extras.isHidden() else self.own).setFocus()

    def _on_own(self, text: str) -> None:
        for widget in (self.board, self.seed):
            widget.setEnabled(not text.strip())
        self.highlight(self.solve if text.strip() else self._usual_button)
        self.fault.hide()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """Numbers that are typed or pasted outside any field are a board of one's own."""
        if event.text().isdigit() or event.text() in ("-", "[") or event.matches(QKeySequence.StandardKey.Paste):
            self._show_more(True)
            self.own.setFocus()
            self.own.keyPressEvent(event)
        else:
            super().keyPressEvent(event)

    def _accept_to_solve(self) -> None:
        self.accept(solves=True)

    def accept(self, solves: bool = False) -> None:
        self.solves = solves
        try:
            self.document = self._make_document()
        except FloeError as error:
            self.fault.setText(str(error))
            self.fault.show()
            announce(str(error))
        else:
            super().accept()

    def _make_document(self) -> Document | None:
        if text := self.own.text().strip():
            document = Document(self.game, Record(self.game.rules.start(self.own_deal(text))))
            document.unsaved = True  # it exists nowhere else
        elif self.wants_fair_deal and self.seats.seating.is_duel and not self.solves:
            return None
        else:
            seed = self.seed.text().strip() or str(random.randrange(100_000))
            if not seed.removeprefix("-").isdecimal():
                raise FloeError(tr("The seed must be a whole number."))
            document = Document(self.game, Record(self.game.rules.start(self.deal(int(seed)))), seed_title(seed))
        if not self.solves:
            document.match.begin(self.seats.seating)
        return document
