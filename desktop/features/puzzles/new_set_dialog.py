"""The dialog for a new puzzle set: how many puzzles, of what size, and whether they start with no move made."""

from PySide6.QtWidgets import QCheckBox, QSpinBox, QWidget

from core.model.dealer import PuzzleShape
from core.model.game import AnyGame
from core.translation import tr
from desktop.ui.form_dialog import FormDialog

_USUAL_PUZZLE_COUNT = 10
_MOST_PUZZLES = 200


class NewSetDialog(FormDialog):
    def __init__(self, parent: QWidget, game: AnyGame) -> None:
        super().__init__(parent, tr("New puzzle set"), tr("Make the set…"))
        sizes = game.dealer.puzzle_sizes
        self.count_box = QSpinBox(minimum=1, maximum=_MOST_PUZZLES, value=_USUAL_PUZZLE_COUNT)
        self.size_box = QSpinBox(minimum=sizes[0], maximum=sizes[-1], value=sizes[0])
        self.size_box.setEnabled(False)
        self.same_size_checkbox = QCheckBox(tr("All of this size"))
        self.size_box.setAccessibleName(self.same_size_checkbox.text())
        self.same_size_checkbox.toggled.connect(self.size_box.setEnabled)
        self.no_moves_checkbox = QCheckBox(tr("Start from nothing, with no move made"))
        self.form.addRow(tr("Puzzles"), self.count_box)
        self.form.addRow(self.same_size_checkbox, self.size_box)
        if game.dealer.has_fresh_puzzles:
            self.form.addRow(self.no_moves_checkbox)
        self.count_box.setFocus()
        self.count_box.selectAll()

    @property
    def shape(self) -> PuzzleShape:
        """The kind of puzzle that the user has asked for. Its size is None if any size will do."""
        size = self.size_box.value() if self.same_size_checkbox.isChecked() else None
        return PuzzleShape(size, is_fresh=self.no_moves_checkbox.isChecked())
