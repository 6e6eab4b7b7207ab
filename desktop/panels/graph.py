"""The margin after each move, as a graph that jumps to a move when clicked."""

import math
from collections.abc import Container
from functools import partial
from itertools import groupby, pairwise

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QMouseEvent, QPainter, QPainterPath, QPainterPathStroker, QPaintEvent, QPen, QPolygonF
from PySide6.QtWidgets import QWidget

from core.model.position import FIRST
from core.study import review
from core.translation import tr
from desktop.state.activity import Reveals
from desktop.state.controller import Controller
from desktop.ui import paint, theme
from desktop.ui.paint import SideStyle
from desktop.ui.widgets import Button, Panel, label

_MOST_POINTS = 128
_Align = Qt.AlignmentFlag


def tick_step(extent: float, ticks: int) -> int:
    """The least of 1, 2, 5, 10, 20... that covers `extent` in `ticks` steps."""
    steps = (int(digit + "0" * zeros) for zeros in range(20) for digit in "125")
    return next(step for step in steps if step * ticks >= extent)


class Graph(QWidget):
    def __init__(self, controller: Controller, styles: tuple[SideStyle, ...]) -> None:
        super().__init__()
        self._controller = controller
        self._styles = styles[:2]
        self.marked: Container[int] | None = None  # the mistakes to mark; None for all
        self.setMinimumHeight(56)
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.setAccessibleName(tr("Graph of the result after each move"))
        self.setFont(theme.scaled_font(0.85))
        self._label_room = self.fontMetrics().horizontalAdvance("+500bn") + 8

    @property
    def _plot(self) -> QRectF:
        return QRectF(self.rect()).adjusted(self._label_room, 8, -12, -20)

    @property
    def _plies(self) -> int:
        return max(4, self._controller.activity.record.line.end)

    def x_of(self, ply: int) -> float:
        return self._plot.left() + self._plot.width() * ply / self._plies

    def paintEvent(self, event: QPaintEvent) -> None:
        activity, colours = self._controller.activity, theme.current()
        line, cursor = activity.record.line, activity.record.ply
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            if activity.reveals < Reveals.REVIEW:
                painter.setPen(QColor(colours.muted))
                painter.drawText(self.rect(), _Align.AlignCenter, tr("Hidden with the answers"))
                return
            # A power of two, since those are the plies that a review samples first.
            plies = sorted({*range(0, line.end, 1 << (line.end // _MOST_POINTS).bit_length()), cursor, line.end})
            margins = {ply: outcome.margin for ply in plies if (outcome := line.outcome(ply))}
            low, high = min([-1, *margins.values()]), max([1, *margins.values()])
            low, high = min(low, -high / 4), max(high, -low / 4)  # each side keeps a band, with room for its name
            plot = self._plot
            step = tick_step(high - low, max(3, int(plot.height() // 24)))
            scale = plot.height() / (high - low)
            zero = plot.bottom() + low * scale
            levels = range(math.ceil(low / step) * step, math.floor(high) + 1, step)
            self._draw_axes(painter, {margin: zero - margin * scale for margin in levels})
            painter.fillRect(QRectF(self.x_of(cursor) - 1, plot.top(), 2, plot.height()), QColor(colours.accent))
            points = {ply: QPointF(self.x_of(ply), zero - margin * scale) for ply, margin in margins.items()}
            if plot.height() > 60:
                self._name_sides(painter, zero, list(points.values()))
            self._draw_curve(painter, points)
            painter.setPen(Qt.PenStyle.NoPen)
            for ply, point in points.items():
                if (self.marked is None or ply in self.marked) and (lost := review.mistake(line, ply)):
                    painter.setBrush(QColor(colours.grades[lost.grade(activity.record.start.deal)]))
                    painter.drawPolygon([point + QPointF(x, y) for x, y in ((0, -6), (6, 0), (0, 6), (-6, 0))])
                elif len(points) < 40 and (outcome := line.outcome(ply)) and outcome.exact:
                    painter.setBrush(QColor(colours.text))
                    painter.drawEllipse(point, 3, 3)

    def _draw_curve(self, painter: QPainter, points: dict[int, QPointF]) -> None:
        """Dashed wherever either end is an estimate."""
        line = self._controller.activity.record.line

        def is_proved(step: tuple[int, int]) -> bool:
            return all((outcome := line.outcome(ply)) and outcome.exact for ply in step)

        for proved, run in groupby(pairwise(points), is_proved):
            steps, pen = list(run), QPen(QColor(theme.current().text), 1.8)
            pen.setDashPattern([] if proved else [2.5, 2])
            painter.setPen(pen)
            painter.drawPolyline(QPolygonF([points[steps[0][0]], *(points[ply] for _, ply in steps)]))

    def _bands(self, zero: float) -> list[QRectF]:
        """Where each side is ahead."""
        plot = self._plot
        return [plot.adjusted(0, 0, 0, zero - plot.bottom()), plot.adjusted(0, zero - plot.top(), 0, 0)]

    def _name_sides(self, painter: QPainter, zero: float, points: list[QPointF]) -> None:
        """Each name goes in a corner of its band that the curve and the cursor leave free, if there is one."""
        curve = QPainterPath()
        curve.addPolygon(QPolygonF(points))
        taken = QPainterPathStroker(QPen(Qt.GlobalColor.black, 3)).createStroke(curve)
        cursor = self.x_of(self._controller.activity.record.ply)
        for side, band in enumerate(self._bands(zero)):
            name = self._controller.game.words.side(side)
            if self.fontMetrics().horizontalAdvance(whole := tr("Better for {side}", side=name)) < band.width() - 12:
                name = whole
            edges = (_Align.AlignTop, _Align.AlignBottom) if side == FIRST else (_Align.AlignBottom, _Align.AlignTop)
            corners = [edge | end for edge in edges for end in (_Align.AlignRight, _Align.AlignLeft)]
            boxes = [painter.boundingRect(band.adjusted(8, 3, -4, -3), corner, name) for corner in corners]
            free = min(boxes, key=lambda box: (taken.intersects(box), box.left() - 2 < cursor < box.right() + 2))
            painter.setPen(QColor(self._styles[side].ink))
            painter.drawText(free, _Align.AlignCenter, name)

    def _draw_axes(self, painter: QPainter, levels: dict[int, float]) -> None:
        plot, colours = self._plot, theme.current()
        for band, style in zip(self._bands(levels[0]), self._styles, strict=True):
            tint = QColor(style.bright)
            tint.setAlpha(40)
            painter.fillRect(band, tint)
        for margin, y in levels.items():
            painter.fillRect(
                QRectF(plot.left(), round(y), plot.width(), 1), QColor(colours.border if margin else colours.muted)
            )
            painter.setPen(QColor(colours.muted))
            text = paint.signed(margin, 4)
            painter.drawText(QRectF(0, y - 10, plot.left() - 7, 20), _Align.AlignRight | _Align.AlignVCenter, text)
        for ply in range(0, self._plies + 1, tick_step(self._plies, max(1, int(plot.width() // 40)))):
            painter.drawText(
                QRectF(self.x_of(ply) - 30, plot.bottom() + 4, 60, 16), _Align.AlignCenter, paint.short(ply, 4)
            )

    def mousePressEvent(self, event: QMouseEvent) -> None:
        activity = self._controller.activity
        ply = round((event.position().x() - self._plot.left()) / self._plot.width() * self._plies)
        if activity.reveals >= Reveals.REVIEW and ply != activity.record.ply:
            activity.go(ply)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        self.mousePressEvent(event)


class GraphPanel(Panel):
    def __init__(self, controller: Controller, styles: tuple[SideStyle, ...]) -> None:
        super().__init__(tr("Forecast"))
        self._controller = controller
        self.graph = Graph(controller, styles)
        self.next_mistake = Button(tr("Next mistake"), partial(controller.command_wanted.emit, "mistake"), "small")
        self.top.addWidget(self.next_mistake)
        self.column.addWidget(self.graph, 1)
        self.key = label(tr("Dashes are estimates."), "muted", 0.85, wrap=True)
        self.top.insertWidget(1, self.key, 1000)

    def refresh(self) -> None:
        controller = self._controller
        has_moves = controller.activity.record.line.end > 0
        self.next_mistake.setVisible(controller.shows_review and has_moves and "mistake" in controller.command_ids)
        first = self._controller.activity.record.line.outcome(0)  # if any is an estimate, that one is
        self.key.setVisible(self._controller.shows_review and first is not None and not first.exact)
        self.graph.update()
