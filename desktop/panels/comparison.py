"""Two endings of one position, with each tile or card in the colour of who gets it, and a frame where they differ."""

from collections.abc import Iterator
from itertools import groupby, islice
from typing import Any

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QBoxLayout, QHBoxLayout, QSizePolicy, QVBoxLayout, QWidget

from core.model.position import HOLE, Board
from core.study.comparison import Branch, Comparison
from core.translation import capitalised, tr
from desktop.board.artist import Artist, Swatch
from desktop.state.activities.why import Why
from desktop.ui import theme
from desktop.ui.widgets import Button, ToolPanel, label

_MOST_SWATCHES = 64


def swatches(comparison: Comparison, branch: Branch) -> list[Swatch]:
    """On a long row, neighbours that fare alike are drawn as one, and the far end is left off."""
    board = comparison.position.board()
    tried, best = comparison.tried.line.owners, comparison.best.line.owners
    is_long = len(board.span) > _MOST_SWATCHES
    if is_long and len(board.marks) == len(board.pieces):
        return list(islice(_runs(board, tried, best, branch), _MOST_SWATCHES))
    cells = (cell for cell in board.span if board.marks.get(cell) != HOLE)
    found = []
    for (_, one, other), run in groupby(cells, lambda cell: (is_long or cell, tried[cell], best[cell])):
        first = next(run)
        total = board.deal[first] + sum(map(board.deal.values.__getitem__, run))
        found.append(Swatch(first, total, branch.line.owners[first], one != other))
        if len(found) == _MOST_SWATCHES:
            break
    return found


def _runs(board: Board, tried: bytes, best: bytes, branch: Branch) -> Iterator[Swatch]:
    """With no holes to skip, a run's end can be searched for, which spares the window a walk of a million cells."""
    first = board.span.start
    while first < board.span.stop:
        ends = (owners.find(side, first) for owners in (tried, best) for side in range(3) if side != owners[first])
        end = min([board.span.stop, *(end for end in ends if end >= 0)])
        yield Swatch(first, sum(board.deal.values[first:end]), branch.line.owners[first], tried[first] != best[first])
        first = end


class Ending(QWidget):
    def __init__(self, artist: Artist[Any]) -> None:
        super().__init__()
        self.artist = artist
        self.swatches: list[Swatch] = []
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            if self.swatches:
                self.artist.draw_swatches(painter, QRectF(self.rect()), self.swatches, theme.current().text)


class BranchView(QVBoxLayout):
    def __init__(self, why: Why, artist: Artist[Any], is_narrow: bool) -> None:
        super().__init__()
        self._why = why
        self._branch: Branch | None = None
        self.name, self.result = label(bold=True), label(name="muted", wrap=is_narrow)
        self.play = Button(tr("Play it out"), self._play_out, "small")
        self.ending = Ending(artist)
        self.setSpacing(3)
        if is_narrow:
            for widget in (self.name, self.result, self.ending, self.play):
                self.addWidget(widget)
        else:
            head = QHBoxLayout()
            head.setSpacing(10)
            for widget in (self.name, self.result, self.play):
                head.addWidget(widget, int(widget is self.result))
            self.addLayout(head)
            self.addWidget(self.ending)

    def show(self, comparison: Comparison | None, branch: Branch | None, role: str) -> None:
        if branch is self._branch and branch is not None:
            return
        self._branch = branch
        self.play.setEnabled(branch is not None)
        self.ending.swatches = swatches(comparison, branch) if comparison and branch else []
        self.name.setText(capitalised(branch.name) + role if branch else "")
        self.result.setText("")
        if comparison and branch:
            first, second = branch.line.totals
            result = comparison.game.result(branch.outcome)
            self.result.setText(tr("{result}, {first:,} to {second:,}", result=result, first=first, second=second))
            self.play.setAccessibleName(tr("Play out {line}", line=branch.name))
        self.ending.update()

    def _play_out(self) -> None:
        if self._branch:
            self._why.play_out(self._branch)


class ComparisonPanel(ToolPanel):
    def __init__(self, why: Why, artist: Artist[Any], side_by_side: bool) -> None:
        super().__init__(tr("Endings · a frame marks a change"))
        self._why = why
        self.tried, self.best = (BranchView(why, artist, side_by_side) for _ in range(2))
        both = QBoxLayout(QBoxLayout.Direction.LeftToRight if side_by_side else QBoxLayout.Direction.TopToBottom)
        both.setSpacing(8)
        for view in (self.tried, self.best):
            both.addLayout(view, 1)
        self.column.addLayout(both, 1)

    def refresh(self) -> None:
        comparison = self._why.told and self._why.told.comparison
        self.tried.show(comparison, comparison and comparison.tried, "")
        self.best.show(comparison, comparison and comparison.best, " ★")
