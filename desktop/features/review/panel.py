"""The review's list of moves, with the graph."""

from functools import partial

from PySide6.QtCore import Qt, QTimer
from PySide6.QtGui import QColor, QFontMetrics, QPainter, QPaintEvent
from PySide6.QtWidgets import QBoxLayout, QSizePolicy, QVBoxLayout

from core.translation import tr
from desktop.features.review.activity import Review
from desktop.features.review.reviewed_move import Row
from desktop.panels.activity_panels import SidePanel
from desktop.panels.graph import Graph
from desktop.ui import theme
from desktop.ui.widgets import Button, plain_tooltip, scrolling, set_flag

_GAP = 10


class RowButton(Button):
    def __init__(self) -> None:
        super().__init__(name="row")
        self.row: Row | None = None
        self.name_width = 0
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        self.setFixedHeight(self.fontMetrics().height() + 5)

    def show_row(self, row: Row, name_width: int) -> None:
        self.row, self.name_width = row, name_width
        told = f"{row.name}: {row.what[0]}. {row.grade.title}, {row.cost}."
        self.setAccessibleName(told)
        self.setToolTip(plain_tooltip(told))
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        if (row := self.row) is None:
            return
        colours, metrics, middle = theme.current(), self.fontMetrics(), Qt.AlignmentFlag.AlignVCenter
        room, ink = self.rect().adjusted(22, 0, -6, 0), QColor(colours.grades[row.grade])
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setPen(ink)
            painter.setBrush(ink)
            painter.drawEllipse(7, self.height() // 2 - 4, 8, 8)
            painter.drawText(room, middle | Qt.AlignmentFlag.AlignRight, row.cost)
            painter.setPen(QColor(colours.text))
            rest = room.adjusted(self.name_width + _GAP, 0, -metrics.horizontalAdvance(row.cost) - _GAP, 0)
            for what, scale in (*((text, 1) for text in row.what), (row.what[-1], 0.85)):
                painter.setFont(theme.scaled_font(scale))
                if (shown := painter.fontMetrics().elidedText(what, Qt.TextElideMode.ElideRight, rest.width())) == what:
                    break
            painter.drawText(rest, middle, shown)
            painter.setFont(theme.scaled_font(1, bold=True))
            painter.drawText(room, middle, row.name)


def _heading_of(review: Review) -> str:
    if review.findings.is_under_way:
        return tr("Mistakes so far")
    return tr("Your game, worst first") if len(review.findings.people) == 1 else tr("Worst first")


class ReviewPanel(SidePanel):
    least_lines = 11

    def __init__(self, review: Review, graph: Graph, is_narrow: bool) -> None:
        super().__init__(_heading_of(review))
        self._review, self.graph = review, graph
        self.buttons: list[RowButton] = []
        self._scrolled_to: int | None = None
        self._list = QVBoxLayout()
        self._list.setSpacing(0)
        self._list.addStretch()
        both = QBoxLayout(QBoxLayout.Direction.TopToBottom if is_narrow else QBoxLayout.Direction.LeftToRight)
        self._area, self._is_narrow = scrolling(self._list), is_narrow
        both.addWidget(self._area, 50 if is_narrow else 2)
        both.addWidget(graph, 1)
        self.column.addLayout(both, 1)

    def refresh(self) -> None:
        rows, bold = self._review.rows(), QFontMetrics(theme.scaled_font(1, bold=True))
        while len(self.buttons) < len(rows):
            self.buttons.append(RowButton())
            self._list.insertWidget(len(self.buttons) - 1, self.buttons[-1])
        for button, row in zip(self.buttons, rows, strict=False):
            button.show_row(row, max(bold.horizontalAdvance(each.name) for each in rows))
            button.act = partial(self._review.go, row.ply)
            set_flag(button, "current", row.ply == self._review.ply)
        for number, button in enumerate(self.buttons):
            button.setVisible(number < len(rows))
        if self._is_narrow:  # the graph has the rest
            self._area.setMaximumHeight(sum(button.height() for button in self.buttons[: len(rows)]))
        QTimer.singleShot(0, self, self._show_current)  # once the new rows are laid out
        self.graph.marked = {row.ply for row in rows}
        self.graph.update()

    def _show_current(self) -> None:
        """Scroll to the move in view when that changes, and otherwise leave the list where the user has put it."""
        current = next((button for button in self.buttons if button.isVisible() and button.property("current")), None)
        if current and self._scrolled_to != self._review.ply:
            self._scrolled_to = self._review.ply
            self._area.ensureWidgetVisible(current, 0, 0)
