"""Choosing a bundled puzzle, or a fresh one by its seed."""

import random
from functools import partial

from PySide6.QtWidgets import QGridLayout, QSpinBox, QWidget

from core.study.puzzles import HARDEST
from core.translation import tr, tr_later
from desktop.features.puzzles import puzzle
from desktop.state.activity import Activity
from desktop.storage.preferences import Mark
from desktop.ui.form_dialog import FormDialog
from desktop.ui.widgets import Button, label, set_flag

_COLUMNS = 10


class PuzzleDialog(FormDialog):
    def __init__(self, parent: QWidget, asker: Activity) -> None:
        super().__init__(parent, tr("Puzzles"), tr("Make a fresh puzzle"))
        self._asker = asker
        keys, marks = puzzle.bundled(asker.game.id), asker.preferences.marks(asker.game.id)
        names = {
            None: tr_later("Puzzle {number}"),
            Mark.CLEAN: tr_later("Puzzle {number}, solved"),
            Mark.HELPED: tr_later("Puzzle {number}, solved with help"),
        }
        grid = QGridLayout()
        grid.setSpacing(4)
        for number, key in enumerate(keys, 1):
            mark = marks.get(key)
            button = Button(f"{mark.sign} {number}" if mark else str(number), partial(self._begin, number), "small")
            button.setAccessibleName(tr(names[mark], number=number))
            button.setToolTip(button.accessibleName())
            set_flag(button, "solved", mark is Mark.CLEAN)
            grid.addWidget(button, *divmod(number - 1, _COLUMNS))
        self.seed = QSpinBox(minimum=0, maximum=999_999_999, value=random.randrange(1, 100_000))
        self.level = QSpinBox(minimum=1, maximum=HARDEST, value=3)
        solved = len(keys.keys() & marks.keys())
        heading = tr("Solved: {solved} of {count}", solved=solved, count=len(keys))
        self.form.addRow(label(heading, bold=True))
        self.form.addRow(grid)
        if Mark.HELPED in marks.values():
            self.form.addRow(label(tr("{sign} is solved with help.", sign=Mark.HELPED.sign), "muted"))
        self.form.addRow(label(tr("Or a fresh one"), bold=True))
        self.form.addRow(tr("Seed"), self.seed)
        self.form.addRow(tr("Difficulty"), self.level)

    def _begin(self, number: int) -> None:
        puzzle.begin_bundled(self._asker, number)
        self.reject()

    def accept(self) -> None:
        puzzle.begin_fresh(self._asker, self.seed.value(), self.level.value())
        super().accept()
