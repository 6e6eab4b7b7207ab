"""Choosing a bundled puzzle, or a fresh one by its seed."""

import random
from functools import partial

from PySide6.QtWidgets import QGridLayout, QSpinBox, QWidget

from core.study.puzzles import HARDEST
from core.translation import tr
from desktop.dialogs.form import FormDialog
from desktop.state.activities import puzzle
from desktop.state.activities.activity import Activity
from desktop.ui.widgets import Button, label, set_flag

_COLUMNS = 6


class PuzzleDialog(FormDialog):
    def __init__(self, parent: QWidget, asker: Activity) -> None:
        super().__init__(parent, tr("Puzzles"), tr("Make a fresh puzzle"))
        self._asker = asker
        keys, solved = puzzle.bundled(asker.game.id), asker.preferences.solved_puzzles(asker.game.id)
        grid = QGridLayout()
        grid.setSpacing(6)
        for number, key in enumerate(keys, 1):
            button = Button(f"✓ {number}" if key in solved else str(number), partial(self._begin, number))
            name = tr("Puzzle {number}, solved") if key in solved else tr("Puzzle {number}")
            button.setAccessibleName(name.format(number=number))
            set_flag(button, "solved", key in solved)
            grid.addWidget(button, *divmod(number - 1, _COLUMNS))
        self.seed = QSpinBox(minimum=0, maximum=999_999_999, value=random.randrange(1, 100_000))
        self.level = QSpinBox(minimum=1, maximum=HARDEST, value=3)
        heading = tr("Easiest first. Solved: {solved} of {count}", solved=len(keys.keys() & solved), count=len(keys))
        self.form.addRow(label(heading, bold=True))
        self.form.addRow(grid)
        self.form.addRow(label(tr("Or a fresh one"), bold=True))
        self.form.addRow(tr("Seed"), self.seed)
        self.form.addRow(tr("Level"), self.level)

    def _begin(self, number: int) -> None:
        puzzle.begin_bundled(self._asker, number)
        self.reject()

    def accept(self) -> None:
        puzzle.begin_fresh(self._asker, self.seed.value(), self.level.value())
        super().accept()
