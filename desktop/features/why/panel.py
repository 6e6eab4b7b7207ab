"""Two endings of one position, with each tile or card in the colour of who gets it, and a frame where they differ."""

from itertools import compress
from typing import Any

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QBoxLayout, QHBoxLayout, QSizePolicy, QVBoxLayout, QWidget

from core.model.position import NOBODY
from core.study.comparison import Branch, Comparison
from core.translation import capitalised, tr, tr_later
from desktop.board.artist import Artist, Swatch
from desktop.features.why.activity import Why
from desktop.panels.activity_panels import SidePanel
from desktop.ui import theme
from desktop.ui.widgets import Button, label

_MOST_SWATCHES = 64


def swatches(comparison: Comparison, branch: Branch) -> list[Swatch]:
    """On a long row, neighbours that fare alike are drawn as one, and the far end is left off."""
    board = comparison.position.board()
    tried, best = comparison.tried.line.owners, comparison.best.line.owners
    taken = branch.line.owners
    if len(board.span) <= _MOST_SWATCHES:
        cells = (cell for cell in board.span if cell not in board.holes)
        return [Swatch(cell, board.deal[cell], taken[cell], tried[cell] != best[cell]) for cell in cells]
    # Runs are searched for and summed in bulk: a walk of a million cells would hold up the window.
    ice = board.holes.flags(len(board.deal)).translate(bytes.maketrans(b"\0\1", b"\1\0"))
    runs: list[tuple[int, int]] = []
    end, sides = board.span.start, (*board.sides, NOBODY)
    while (first := ice.find(1, end, board.span.stop)) >= 0 and len(runs) <= _MOST_SWATCHES:
        ends = (owners.find(side, first) for owners in (tried, best) for side in sides if side != owners[first])
        end = min([board.span.stop, *(place for place in ends if place >= 0)])
        total = sum(compress(board.deal.values[first:end], ice[first:end]))
        if runs and (tried[runs[-1][0]], best[runs[-1][0]]) == (tried[first], best[first]):  # only holes part them
            first, earlier = runs.pop()
            total += earlier
        runs.append((first, total))
    return [Swatch(first, total, taken[first], tried[first] != best[first]) for first, total in runs[:_MOST_SWATCHES]]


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
            result, is_proved = comparison.game.words.result(branch.line.outcome), branch.line.outcome.exact
            text = (
                tr_later("{result}, {first:,} to {second:,}")
                if is_proved
                else tr_later("Likely {first:,} to {second:,}")
            )
            self.result.setText(tr(text, result=result, first=first, second=second))
            self.play.setAccessibleName(f"{self.play.text()}: {branch.name}. {self.result.text()}")
        self.ending.update()

    def _play_out(self) -> None:
        if self._branch:
            self._why.play_out(self._branch)


class ComparisonPanel(SidePanel):
    least_lines = 15

    def __init__(self, why: Why, artist: Artist[Any], side_by_side: bool) -> None:
        super().__init__(tr("The two endings"))
        self._why = why
        self.tried, self.best = (BranchView(why, artist, side_by_side) for _ in range(2))
        key = label(tr("What changes hands is outlined."), "muted", 0.85, wrap=True)
        key.setAlignment(Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter)
        self.top.addWidget(key, 1000)
        both = QBoxLayout(QBoxLayout.Direction.LeftToRight if side_by_side else QBoxLayout.Direction.TopToBottom)
        both.setSpacing(8)
        for view in (self.tried, self.best):
            both.addLayout(view, 1)
        self.column.addLayout(both, 1)

    def refresh(self) -> None:
        comparison = self._why.explanation and self._why.explanation.comparison
        self.tried.show(comparison, comparison and comparison.tried, "")
        self.best.show(comparison, comparison and comparison.best, " ★")
