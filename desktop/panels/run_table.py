"""The table over runs of cards, as a pyramid: each entry stands on the two that it is worked out from."""

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QKeyEvent, QMouseEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from core.translation import tr
from desktop.state.activities.table_lesson import TableLesson
from desktop.ui import paint, theme
from desktop.ui.speech import Canvas
from desktop.ui.widgets import ToolPanel


class Pyramid(QWidget, Canvas):
    def __init__(self, lesson: TableLesson) -> None:
        super().__init__()
        self._lesson = lesson
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.setAccessibleName(tr("Table of runs of cards. The arrow keys choose an entry."))

    def box(self, run: range) -> QRectF:
        span, line = self._lesson.table.span, self.fontMetrics().height()
        width, height = min(self.width() / len(span), 5.5 * line), min(self.height() / len(span), 3 * line)
        left = (self.width() - width * len(span)) / 2 + width * (run.start - span.start + (len(run) - 1) / 2)
        top = (self.height() + height * len(span)) / 2 - height * len(run)
        gap = min(3, height / 14)
        return QRectF(left, top, width, height).adjusted(gap, gap, -gap, -gap)

    def paintEvent(self, event: QPaintEvent) -> None:
        lesson, table, colours = self._lesson, self._lesson.table, theme.current()
        filled, path = set(lesson.filled), set(table.best_path() if lesson.is_full else ())
        sources = {option.rest for option in table.options(lesson.chosen)} if lesson.chosen else set()
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            for run in table.runs():
                box, is_chosen = self.box(run), run == lesson.chosen
                fill = theme.GOLD if run in path else colours.selected if run in sources else colours.window
                edge = (
                    colours.accent
                    if is_chosen or run in sources
                    else colours.muted
                    if len(run) == 1
                    else colours.border
                )
                width = 3 if is_chosen else 1.5 if run in sources else 1
                paint.draw_rounded(painter, box, min(7, box.height() / 4), fill if run in filled else "", edge, width)
                if run in filled:
                    ink = theme.INK if run in path else colours.text
                    pixels = min(box.height() * 0.8, max(12, box.height() * 0.5))
                    paint.draw_text(painter, box.adjusted(1, 0, -1, 0), paint.short(table.lead(run), 4), pixels, ink)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        for run in self._lesson.table.runs():
            if self.box(run).contains(event.position()):
                self._lesson.choose(run)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        span = self._lesson.table.span
        run = self._lesson.chosen or span[:1]
        moves = {
            Qt.Key.Key_Left.value: [range(run.start - 1, run.stop - 1)],
            Qt.Key.Key_Right.value: [range(run.start + 1, run.stop + 1)],
            Qt.Key.Key_Up.value: [range(run.start, run.stop + 1), range(run.start - 1, run.stop)],
            Qt.Key.Key_Down.value: [run[:-1]],
        }
        inside = [each for each in moves.get(event.key(), []) if each and each[0] in span and each[-1] in span]
        if inside:
            self._lesson.choose(inside[0])
        elif event.key() not in moves:
            event.ignore()


class TablePanel(ToolPanel):
    def __init__(self, lesson: TableLesson) -> None:
        super().__init__(tr("The mover’s lead on each run of cards"))
        self.pyramid = Pyramid(lesson)
        self.wanted_lines = 3 + 1.5 * len(lesson.table.span)
        self.share = max(self.share, 5 * len(lesson.table.span))
        self.column.addWidget(self.pyramid, 1)

    def refresh(self) -> None:
        self.pyramid.update()
