"""What every game's New dialog has: a seed, and a line that says what is wrong."""

import random

from PySide6.QtWidgets import QLineEdit, QWidget

from core.errors import FloeError
from core.model.deal import Deal
from core.model.document import Document, seed_title
from core.model.game import AnyGame
from core.model.record import Record
from core.translation import tr
from desktop.dialogs.form import FormDialog
from desktop.ui.speech import announce
from desktop.ui.widgets import label


class NewGameDialog(FormDialog):
    """Once accepted, it has made a `document`, or else has `typed_text` for the reader."""

    def __init__(self, parent: QWidget, game: AnyGame) -> None:
        super().__init__(parent, tr("New game of {game}", game=tr(game.title)), tr("Start"))
        self._game = game
        self.document: Document | None = None
        self.seed = QLineEdit(placeholderText=tr("Any; the same seed gives the same deal"), maxLength=18)
        self.fault = label(name="fault", wrap=True)

    @property
    def typed_text(self) -> str:
        return ""

    def check_typed_text(self) -> None:
        """Raises FloeError."""

    def deal(self, seed: int) -> Deal:
        raise NotImplementedError

    def accept(self) -> None:
        try:
            if self.typed_text:
                self.check_typed_text()
            else:
                self.document = self._random_game()
        except FloeError as error:
            self.fault.setText(str(error))
            announce(self, str(error))
        else:
            super().accept()

    def _random_game(self) -> Document:
        text = self.seed.text().strip() or str(random.randrange(100_000))
        if not text.removeprefix("-").isdecimal():
            raise FloeError(tr("The seed must be a whole number."))
        return Document(self._game, Record(self._game.rules.start(self.deal(int(text)))), seed_title(text))
