"""New: a random row, or a typed one."""

import random
from itertools import islice

from PySide6.QtWidgets import QHBoxLayout, QLineEdit, QSpinBox, QWidget

from core.errors import FloeError
from core.files.reader import read, read_number
from core.files.text.rows import DoubtError
from core.games.catalog import AnyGame
from core.model.document import Document
from core.model.record import Record
from core.study.generate import random_rows
from core.translation import capitalised, tr
from desktop.dialogs.form import FormDialog
from desktop.ui.widgets import announce, label


class NewGameDialog(FormDialog):
    """Once accepted, it has made a `document`, or else has `typed` text that the reader accepts or can ask about."""

    def __init__(self, parent: QWidget, game: AnyGame) -> None:
        super().__init__(parent, tr("New game of {game}", game=tr(game.title)), tr("Start"))
        self.game = game
        self.document: Document | None = None
        self.count = QSpinBox(minimum=game.limits.fewest, maximum=game.limits.most, value=game.usual_size)
        self.least, self.most = (QLineEdit(str(value)) for value in game.usual_values)
        self.least.setAccessibleName(tr("The smallest value"))
        self.most.setAccessibleName(tr("The largest value"))
        self.seed = QLineEdit(placeholderText=tr("Any; the same seed gives the same row"), maxLength=18)
        self.typed = QLineEdit(placeholderText=" ".join(map(str, game.sample)), maxLength=1 << 26)
        self.typed.setMinimumWidth(320)
        self.fault = label(name="fault", wrap=True)
        values = QHBoxLayout()
        values.setSpacing(8)
        for widget in (self.least, label(tr("to")), self.most):
            values.addWidget(widget)
        self.form.addRow(label(tr("A random row"), bold=True))
        self.form.addRow(capitalised(tr(game.pieces)), self.count)
        self.form.addRow(tr("Values"), values)
        self.form.addRow(tr("Seed"), self.seed)
        self.form.addRow(label(tr("Or type your own"), bold=True))
        self.form.addRow(tr("Row"), self.typed)
        self.form.addRow(self.fault)
        self.fault.setMinimumHeight(2 * self.fontMetrics().height())
        self.typed.textChanged.connect(self._on_typed)
        self.count.setFocus()
        self.count.selectAll()

    def _on_typed(self, text: str) -> None:
        for widget in (self.count, self.least, self.most, self.seed):
            widget.setEnabled(not text.strip())
        self.fault.clear()

    def accept(self) -> None:
        try:
            if self.typed.text().strip():
                read(self.typed.text().encode(errors="replace"), self.game, layout="bare")
            else:
                self.document = self._random_game()
        except FloeError as error:
            if not (isinstance(error, DoubtError) and error.readings):
                self.fault.setText(str(error))
                announce(self, str(error))
                return
        super().accept()

    def _random_game(self) -> Document:
        text = self.seed.text().strip() or str(random.randrange(100_000))
        if not text.removeprefix("-").isdecimal():
            raise FloeError(tr("The seed must be a whole number."))
        least, most = (read_number(field.text(), self.game) for field in (self.least, self.most))
        (row,) = islice(random_rows(self.game, self.count.value(), least, most, int(text)), 1)
        document = Document(self.game, Record(self.game.start(row)))
        document.extras["title"] = tr("Seed {seed}", seed=text)
        return document
