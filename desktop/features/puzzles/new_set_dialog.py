"""The dialog for a new puzzle set: how many puzzles, of what grade and size, and from what start."""

from PySide6.QtWidgets import QCheckBox, QSpinBox, QWidget

from core.model.dealer import GRADE_TITLES, PuzzleShape
from core.model.game import AnyGame
from core.translation import tr
from desktop.ui.form_dialog import FormDialog
from desktop.ui.widgets import combo_box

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
        self.grade_box = combo_box(tr("Grade"), most_visible_items=len(GRADE_TITLES) + 1)
        self.grade_box.addItem(tr("From easy to hard"), None)
        for grade, (title, meaning) in enumerate(zip(GRADE_TITLES, game.dealer.grade_meanings, strict=False), 1):
            self.grade_box.addItem(f"{tr(title)}: {tr(meaning)}", grade)
        if game.dealer.grade_meanings:
            self.form.addRow(tr("Grade"), self.grade_box)
        self.form.addRow(self.same_size_checkbox, self.size_box)
        if game.dealer.has_fresh_puzzles:
            self.form.addRow(self.no_moves_checkbox)
        self.count_box.setFocus()
        self.count_box.selectAll()

    @property
    def shape(self) -> PuzzleShape:
        """The kind of puzzle that the user has asked for. Its size and its grade are None if any will do."""
        size = self.size_box.value() if self.same_size_checkbox.isChecked() else None
        return PuzzleShape(size, is_fresh=self.no_moves_checkbox.isChecked(), grade=self.grade_box.currentData())
