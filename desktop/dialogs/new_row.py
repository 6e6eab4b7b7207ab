"""New: a random row, or a typed one."""

from PySide6.QtWidgets import QHBoxLayout, QLineEdit, QSpinBox, QWidget

from core.files.reader import read, read_number
from core.files.text.reading import DoubtError
from core.model.deal import Row
from core.model.game import AnyRowGame
from core.translation import capitalised, tr
from desktop.dialogs.new_game import NewGameDialog
from desktop.ui.widgets import label


class NewRowDialog(NewGameDialog):
    def __init__(self, parent: QWidget, game: AnyRowGame) -> None:
        super().__init__(parent, game)
        self.game = game
        self.count = QSpinBox(
            minimum=game.rules.limits.fewest, maximum=game.rules.limits.most, value=game.dealer.usual_size
        )
        self.least, self.most = (QLineEdit(str(value)) for value in game.dealer.usual_values)
        self.least.setAccessibleName(tr("The smallest value"))
        self.most.setAccessibleName(tr("The largest value"))
        self.typed = QLineEdit(placeholderText=" ".join(map(str, game.dealer.sample)), maxLength=1 << 26)
        self.typed.setMinimumWidth(320)
        values = QHBoxLayout()
        values.setSpacing(8)
        for widget in (self.least, label(tr("to")), self.most):
            values.addWidget(widget)
        self.form.addRow(label(tr("A random row"), bold=True))
        self.form.addRow(capitalised(tr(game.words.cells)), self.count)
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

    @property
    def typed_text(self) -> str:
        return self.typed.text().strip()

    def check_typed_text(self) -> None:
        try:
            read(self.typed_text.encode(errors="replace"), self.game, layout="bare")
        except DoubtError as doubt:
            if not doubt.readings:  # or else the window asks which is meant
                raise

    def deal(self, seed: int) -> Row:
        least, most = (read_number(field.text(), self.game) for field in (self.least, self.most))
        return next(self.game.dealer.random_rows(self.count.value(), least, most, seed))
