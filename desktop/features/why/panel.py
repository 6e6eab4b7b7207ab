"""Two endings of one position, with each tile or card in the colour of who gets it, and a frame where they differ."""

from itertools import compress
from typing import Any, NamedTuple

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QBoxLayout, QHBoxLayout, QSizePolicy, QVBoxLayout, QWidget

from core.model.position import NOBODY, Board
from core.study.comparison import Branch, Comparison
from core.translation import capitalised, tr
from desktop.board.artist import Artist, Swatch
from desktop.features.why.activity import Why
from desktop.panels.activity_panels import SidePanel
from desktop.ui import theme
from desktop.ui.widgets import Button, label

_MOST_SWATCHES = 64
_ALL_SPARE_WIDTH = 1000  # A widget with this stretch factor takes the room that its neighbours do not need.


class _Stretch(NamedTuple):
    """Neighbouring cells that go to the same side as each other, in each of the two endings."""

    first_cell: int
    total: int


def swatches(comparison: Comparison, branch: Branch) -> list[Swatch]:
    """Return a swatch for each cell of one ending. On a long row, each swatch sums a `_Stretch` of cells."""
    board = comparison.position.board()
    tried = comparison.tried.line.owners
    best = comparison.best.line.owners
    if len(board.span) <= _MOST_SWATCHES:
        stretches = [_Stretch(cell, board.deal[cell]) for cell in board.span if cell not in board.holes]
    else:
        stretches = _first_stretches(board, tried, best)
    return [Swatch(cell, total, branch.line.owners[cell], tried[cell] != best[cell]) for cell, total in stretches]


def _first_stretches(board: Board, tried: bytes, best: bytes) -> list[_Stretch]:
    """Split a row wherever the owner changes in either ending, and return as many stretches as can be drawn."""
    # Stretches are searched for and summed in bulk, since a walk over a million cells would hold up the window.
    is_ice = board.holes.flags(len(board.deal)).translate(bytes.maketrans(b"\0\1", b"\1\0"))
    stretches: list[_Stretch] = []
    end = board.span.start
    while len(stretches) <= _MOST_SWATCHES:
        first = is_ice.find(1, end, board.span.stop)
        if first < 0:
            break
        end = min(_end_of_same_owner(board, tried, first), _end_of_same_owner(board, best, first))
        total = sum(compress(board.deal.values[first:end], is_ice[first:end]))
        last = stretches[-1] if stretches else None
        if last and tried[last.first_cell] == tried[first] and best[last.first_cell] == best[first]:
            stretches[-1] = last._replace(total=last.total + total)  # Only holes lie between the two.
        else:
            stretches.append(_Stretch(first, total))
    return stretches[:_MOST_SWATCHES]


def _end_of_same_owner(board: Board, owners: bytes, first: int) -> int:
    """Return the first cell after `first` that has another owner, or the end of the row."""
    other_owners = [owner for owner in (*board.sides, NOBODY) if owner != owners[first]]
    changes = [owners.find(owner, first) for owner in other_owners]
    return min([board.span.stop, *(cell for cell in changes if cell >= 0)])


class SwatchView(QWidget):
    """Draws the cells of one ending."""

    def __init__(self, artist: Artist[Any]) -> None:
        super().__init__()
        self.artist = artist
        self.swatches: list[Swatch] = []
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)

    def paintEvent(self, event: QPaintEvent) -> None:
        """Have the game's artist draw the swatches, if there are any, over the whole widget."""
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            if self.swatches:
                self.artist.draw_swatches(painter, QRectF(self.rect()), self.swatches, theme.current().text)


class BranchView(QVBoxLayout):
    """One ending: its name, its result, its cells, and a button that plays it out."""

    def __init__(self, why: Why, artist: Artist[Any], is_narrow: bool) -> None:
        super().__init__()
        self._why = why
        self._branch: Branch | None = None
        self.name = label(bold=True)
        self.result = label(name="muted", wrap=is_narrow)
        self.play = Button(tr("Play it out"), self._play_out, "small")
        self.ending = SwatchView(artist)
        self.setSpacing(3)
        if is_narrow:
            for widget in (self.name, self.result, self.ending, self.play):
                self.addWidget(widget)
        else:
            head = QHBoxLayout()
            head.setSpacing(10)
            head.addWidget(self.name)
            head.addWidget(self.result, 1)
            head.addWidget(self.play)
            self.addLayout(head)
            self.addWidget(self.ending)

    def show_branch(self, comparison: Comparison, branch: Branch, name_suffix: str = "") -> None:
        """Show an ending's name, result and cells, and enable its button, unless it is shown already."""
        if branch is self._branch:
            return
        self._branch = branch
        self.name.setText(capitalised(branch.name) + name_suffix)
        self.result.setText(_result_text(comparison, branch))
        self.play.setEnabled(True)
        self.play.setAccessibleName(f"{self.play.text()}: {branch.name}. {self.result.text()}")
        self.ending.swatches = swatches(comparison, branch)
        self.ending.update()

    def clear(self) -> None:
        """Show no ending, and disable the button."""
        self._branch = None
        self.name.setText("")
        self.result.setText("")
        self.play.setEnabled(False)
        self.ending.swatches = []
        self.ending.update()

    def _play_out(self) -> None:
        """Begin a preview of the ending that is shown, if any."""
        if self._branch:
            self._why.play_out(self._branch)


def _result_text(comparison: Comparison, branch: Branch) -> str:
    """Return a branch's final score, with the winner if that is proved."""
    first, second = branch.line.totals
    if not branch.line.outcome.exact:
        return tr("Likely {first:,} to {second:,}", first=first, second=second)
    result = comparison.game.words.result_text(branch.line.outcome)
    return tr("{result}, {first:,} to {second:,}", result=result, first=first, second=second)


class ComparisonPanel(SidePanel):
    """The panel that shows the tried move's ending and the best move's ending together."""

    least_lines = 15

    def __init__(self, why: Why, artist: Artist[Any], side_by_side: bool) -> None:
        super().__init__(tr("The two endings"))
        self._why = why
        self.tried = BranchView(why, artist, side_by_side)
        self.best = BranchView(why, artist, side_by_side)
        legend = label(tr("What changes hands is outlined."), "muted", 0.85, wrap=True)
        legend.setAlignment(Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter)
        self.heading_row.addWidget(legend, _ALL_SPARE_WIDTH)
        both = QBoxLayout(QBoxLayout.Direction.LeftToRight if side_by_side else QBoxLayout.Direction.TopToBottom)
        both.setSpacing(8)
        both.addLayout(self.tried, 1)
        both.addLayout(self.best, 1)
        self.column.addLayout(both, 1)

    def refresh(self) -> None:
        """Show both endings, with a star on the best one, or clear them while the solver is comparing."""
        if self._why.explanation is None:
            self.tried.clear()
            self.best.clear()
            return
        comparison = self._why.explanation.comparison
        self.tried.show_branch(comparison, comparison.tried)
        self.best.show_branch(comparison, comparison.best, " ★")
