"""The dialog for choosing a bundled puzzle, or a fresh one by its seed."""

from functools import partial

from PySide6.QtWidgets import QGridLayout, QSpinBox, QWidget

from core.study.puzzles import HARDEST
from core.translation import tr, tr_later
from desktop.features.puzzles import puzzle
from desktop.state.activity import Activity
from desktop.storage.preferences import Mark
from desktop.ui.form_dialog import FormDialog
from desktop.ui.widgets import Button, label, set_style_flag

_COLUMNS = 10
_LARGEST_SEED = 999_999_999
_USUAL_DIFFICULTY = 3
_BUTTON_NAME_BY_MARK = {
    None: tr_later("Puzzle {number}"),
    Mark.CLEAN: tr_later("Puzzle {number}, solved"),
    Mark.HELPED: tr_later("Puzzle {number}, solved with help"),
}


class PuzzleDialog(FormDialog):
    """A numbered button for each bundled puzzle, and the fields for a fresh one. It begins the chosen puzzle itself."""

    def __init__(self, parent: QWidget, in_view: Activity) -> None:
        super().__init__(parent, tr("Puzzles"), tr("Make a fresh puzzle"))
        self._in_view = in_view
        marks_by_id = in_view.preferences.marks(in_view.game.id)
        marks = [marks_by_id.get(puzzle_id) for puzzle_id in puzzle.bundled_puzzles(in_view.game.id)]
        grid = self._make_grid(marks)
        self.seed_box = QSpinBox(minimum=0, maximum=_LARGEST_SEED, value=puzzle.random_seed())
        self._difficulty = QSpinBox(minimum=1, maximum=HARDEST, value=_USUAL_DIFFICULTY)
        solved_count = len(marks) - marks.count(None)
        self.form.addRow(label(tr("Solved: {solved} of {count}", solved=solved_count, count=len(marks)), bold=True))
        self.form.addRow(grid)
        if Mark.HELPED in marks_by_id.values():
            self.form.addRow(label(tr("{sign} is solved with help.", sign=Mark.HELPED.sign), name="muted"))
        self.form.addRow(label(tr("Or a fresh one"), bold=True))
        self.form.addRow(tr("Seed"), self.seed_box)
        self.form.addRow(tr("Difficulty"), self._difficulty)

    def _make_grid(self, marks: list[Mark | None]) -> QGridLayout:
        """Return a grid with a button for each bundled puzzle, given each one's mark, or None if it is unsolved."""
        grid = QGridLayout()
        grid.setSpacing(4)
        for number, mark in enumerate(marks, 1):
            text = f"{mark.sign} {number}" if mark else str(number)
            button = Button(text, partial(self._begin_bundled_and_close, number), name="small")
            button.setAccessibleName(tr(_BUTTON_NAME_BY_MARK[mark], number=number))
            button.setToolTip(button.accessibleName())
            set_style_flag(button, "solved", mark is Mark.CLEAN)
            row, column = divmod(number - 1, _COLUMNS)
            grid.addWidget(button, row, column)
        return grid

    def _begin_bundled_and_close(self, number: int) -> None:
        puzzle.begin_bundled_puzzle(self._in_view, number)
        self.reject()  # Accepting would make a fresh puzzle.

    def accept(self) -> None:
        """Start making a fresh puzzle of the chosen seed and difficulty, and close."""
        puzzle.begin_fresh_puzzle(self._in_view, self.seed_box.value(), self._difficulty.value())
        super().accept()
