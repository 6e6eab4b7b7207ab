"""The table over runs of cards, as a textbook prints it: a row for each i, and a column for each j."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QPointF, QRectF, QSizeF
from PySide6.QtGui import QPainter

from core.model.run_table import RECURRENCE
from core.translation import tr
from desktop.features.lessons.pictures import TablePicture
from desktop.features.lessons.sheet import Sheet, digits_within, width_for
from desktop.ui import paint
from desktop.ui.theme import GOLD, INK, Theme

_FEWEST_FOR_CORNER = 8  # cards, from which the recurrence fits into the table's empty corner
_HEAD = 1.3  # rows, for the cards and their j


class TableSheet(Sheet):
    file_name = "table"

    def __init__(self, picture: TablePicture) -> None:
        super().__init__(tr("Table of runs of cards. The arrow keys choose an entry."))
        self._count = len(picture.table.span)
        self._widest = max((str(picture.table.lead(run)) for run in picture.table.runs()), key=len)
        self.refresh(picture)

    def refresh(self, picture: TablePicture) -> None:
        self.picture, self.title, self.legend, self.go = picture, picture.title, picture.legend, picture.go
        self.update()

    def _first_cell(self, room: QRectF) -> QRectF:
        """That of i = 0 and j = 0."""
        if self._count < _FEWEST_FOR_CORNER:
            room = room.adjusted(0, room.height() * 0.16, 0, 0)
        height = min(room.height() / (self._count + _HEAD), room.height() / 4)
        width = min(room.width() / (self._count + 1), max(height * 2.4, height * 0.4 * len(self._widest)))
        return QRectF(room.center().x() - width * (self._count - 1) / 2, room.top() + height * _HEAD, width, height)

    def places(self, room: QRectF) -> dict[range, QRectF]:
        first, table = self._first_cell(room), self.picture.table
        return {run: _cell(first, *table.indices(run)) for run in table.runs()}

    def act_at(self, point: QPointF) -> Callable[[], object] | None:
        run = next((run for run, place in self.places(self.room).items() if place.contains(point)), None)
        return partial(self.picture.click, run) if run else None

    def size_for_export(self) -> QSizeF:
        width = max(700, (self._count + 1) * max(56, width_for(f"−{self._widest}")) + 24)
        return QSizeF(width, max(620, 34 * (self._count + 4)))

    def draw_inside(self, painter: QPainter, room: QRectF, colours: Theme) -> None:
        first, picture = self._first_cell(room), self.picture
        self._draw_recurrence(painter, room, first, colours)
        self._draw_heads(painter, first, colours)
        sources = {option.rest for option in picture.table.options(picture.chosen)} if picture.chosen else set()
        for run, place in self.places(room).items():
            self._draw_entry(painter, place, run, run in sources, colours)

    def _draw_recurrence(self, painter: QPainter, room: QRectF, first: QRectF, colours: Theme) -> None:
        line = QRectF(room.left(), room.top(), room.width(), room.height() * 0.075)
        if self._count >= _FEWEST_FOR_CORNER:
            line = QRectF(
                first.left(), room.top() + room.height() * 0.83, first.width() * self._count * 0.7, line.height()
            )
        paint.draw_text(painter, line, RECURRENCE, line.height() * 0.66, colours.text, bold=False)
        paint.draw_text(
            painter, line.translated(0, line.height()), self.picture.worked, line.height() * 0.7, colours.link
        )

    def _draw_heads(self, painter: QPainter, first: QRectF, colours: Theme) -> None:
        """Each i and j, and above the columns the cards themselves."""
        table, chosen, height = self.picture.table, self.picture.chosen, first.height()
        i, j = table.indices(chosen) if chosen else (None, None)
        pixels, is_tight = max(height * 0.28, min(height * 0.62, 16)), first.width() < 58
        half = QRectF(first.left(), first.top() - height * _HEAD, first.width(), height * _HEAD / 2)
        for name, row in (("a[j]", 0), ("j" if is_tight else "", 1)):
            paint.draw_text(painter, half.translated(-half.width(), row * half.height()), name, pixels, colours.muted)
        for number, card in enumerate(table.span):
            above, is_end = half.translated(number * half.width(), 0).adjusted(2, 0, -2, 0), number in (i, j)
            if chosen and card in chosen:
                paint.draw_rounded(painter, above, 5, colours.selected if is_end else colours.window)
            value = paint.short(table.deal[card], digits_within(above.width()))
            paint.draw_text(painter, above, value, pixels * 1.15, colours.text, bold=is_end)
            for place, name, is_lit in (
                (above.translated(0, half.height()), str(number) if is_tight else f"j = {number}", number == j),
                (_cell(first, number, -1), f"i = {number}", number == i),
            ):
                paint.draw_text(painter, place, name, pixels, colours.link if is_lit else colours.muted, bold=is_lit)

    def _draw_entry(self, painter: QPainter, place: QRectF, run: range, is_source: bool, colours: Theme) -> None:
        picture, height = self.picture, place.height()
        times = picture.table.times_met(run) if picture.counts_repeats else 1
        ground, edge, ink = colours.card, colours.disabled, colours.text
        if run in picture.path:
            ground, ink = GOLD, INK
        elif is_source:
            ground = colours.selected
        elif times > 1:
            edge, ground = colours.repeat
        width = 3.5 if run == picture.chosen else 2 if is_source else 1
        paint.draw_rounded(painter, place, min(8, height / 5), ground, colours.link if width > 1 else edge, width)
        if run in picture.filled:
            inside = place.adjusted(3, 0, -3, 0)
            if times > 1 and height > 36:
                note = QRectF(inside.left(), place.top() + height * 0.66, inside.width(), height * 0.3)
                paint.draw_text(painter, note, f"×{times}", height * 0.27, edge, bold=False)
                inside.adjust(0, 0, 0, -height * 0.22)
            text = paint.short(picture.table.lead(run), digits_within(inside.width()))
            paint.draw_text(painter, inside, text, min(inside.height() * 0.85, max(inside.height() * 0.6, 24)), ink)


def _cell(first: QRectF, i: int, j: int) -> QRectF:
    gap = min(3, first.height() / 22)
    return first.translated(j * first.width(), i * first.height()).adjusted(gap, gap, -gap, -gap)
