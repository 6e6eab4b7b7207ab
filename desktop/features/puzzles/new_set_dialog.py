"""The dialog for a new puzzle set: how many puzzles, of what size, and whether they start with no move made."""

from PySide6.QtWidgets import QCheckBox, QSpinBox, QWidget

from core.model.dealer import Shape
from core.model.game import AnyGame
from core.translation import tr
from desktop.ui.form_dialog import FormDialog

_USUAL_PUZZLE_COUNT = 10
_MOST_PUZZLES = 200


class NewSetDialog(FormDialog):
    def __init__(self, parent: QWidget, game: AnyGame) -> None:
        super().__init__(parent, tr("New puzzle set"), tr("Make the set…"))
        sizes = game.dealer.puzzle_sizes
        self.count = QSpinBox(minimum=1, maximum=_MOST_PUZZLES, value=_USUAL_PUZZLE_COUNT)
        self.length = QSpinBox(minimum=sizes[0], maximum=sizes[-1], value=sizes[0])
        self.length.setEnabled(False)
        self.has_length = QCheckBox(tr("All of this size"))
        self.length.setAccessibleName(self.has_length.text())
        self.has_length.toggled.connect(self.length.setEnabled)
        self.is_fresh = QCheckBox(tr("Start from nothing, with no move made"))
        self.form.addRow(tr("Puzzles"), self.count)
        self.form.addRow(self.has_length, self.length)
        if game.dealer.has_fresh_puzzles:
            self.form.addRow(self.is_fresh)
        self.count.setFocus()
        self.count.selectAll()

    @property
    def shape(self) -> Shape:
        """The kind of puzzle that the user has asked for. Its size is None if any size will do."""
        size = self.length.value() if self.has_length.isChecked() else None
        return Shape(size, is_fresh=self.is_fresh.isChecked())
