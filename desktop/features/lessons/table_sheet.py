"""Draws the table over runs of cards as a textbook prints it: a row for each i, and a column for each j."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QPointF, QRectF, QSizeF
from PySide6.QtGui import QPainter

from core.model.run_table import RECURRENCE
from core.translation import tr
from desktop.features.lessons.pictures import TablePicture
from desktop.features.lessons.sheet import Sheet, comfortable_width, digits_that_fit, draw_asked_frame
from desktop.ui import paint
from desktop.ui.theme import GOLD, INK, Theme

_FEWEST_CARDS_FOR_CORNER = 8  # With this many cards, the two formulas fit into the table's empty corner.
_HEADER_ROWS = 1.3  # The cards and their j take the height of this many rows.

# These are shares of the room's height.
_FORMULA_HEIGHT = 0.075
_SPACE_FOR_FORMULAS_ABOVE = 0.16
_TOP_OF_FORMULAS_IN_CORNER = 0.83

# These are pixels.
_NARROWEST_COLUMN_FOR_LONG_LABEL = 58
_LOWEST_ENTRY_FOR_REPEAT_COUNT = 36
_CHOSEN_EDGE = 3.5
_SOURCE_EDGE = 2
_PLAIN_EDGE = 1
_SMALLEST_EXPORT = QSizeF(700, 620)
_SMALLEST_EXPORTED_ENTRY = QSizeF(56, 34)


class TableSheet(Sheet):
    """The widget that draws the table for Cards, with its formulas and headers."""

    file_name = "table"

    def __init__(self, picture: TablePicture) -> None:
        super().__init__(tr("Table of runs of cards. The arrow keys choose an entry."))
        self._card_count = len(picture.table.span)
        self._longest_entry = max((str(picture.table.lead(run)) for run in picture.table.runs()), key=len)
        self.refresh(picture)

    def refresh(self, picture: TablePicture) -> None:
        """Keep a new picture with its title and legend, and repaint."""
        self.picture = picture
        self.show_texts(picture.title, picture.legend)

    def click_action_at(self, point: QPointF) -> Callable[[], object] | None:
        """Return a function that chooses the entry at the point, or None if no entry is there."""
        for run, place in self.places(self.room).items():
            if place.contains(point):
                return partial(self.picture.on_click, run)
        return None

    def on_arrow_key(self, across: int, down: int) -> None:
        """Pass the steps on to the picture's handler for arrow keys."""
        self.picture.on_arrow_key(across, down)

    # Layout

    @property
    def _has_formulas_in_corner(self) -> bool:
        """Whether the formulas stand in the table's empty corner, and not above the table."""
        return self._card_count >= _FEWEST_CARDS_FOR_CORNER

    def _first_slot(self, room: QRectF) -> QRectF:
        """Return the grid's rectangle for i = 0 and j = 0, with the gap around the entry. All slots have its size."""
        if not self._has_formulas_in_corner:
            room = room.adjusted(0, room.height() * _SPACE_FOR_FORMULAS_ABOVE, 0, 0)
        height = min(room.height() / (self._card_count + _HEADER_ROWS), room.height() / 4)
        wanted_width = max(height * 2.4, height * 0.4 * len(self._longest_entry))
        columns = self._card_count + 1  # The rows' labels take one.
        width = min(room.width() / columns, wanted_width)
        left = room.center().x() - width * (self._card_count - 1) / 2
        return QRectF(left, room.top() + height * _HEADER_ROWS, width, height)

    def places(self, room: QRectF) -> dict[range, QRectF]:
        """Return the rectangle of each run's entry, when the table is drawn in `room`."""
        first_slot = self._first_slot(room)
        table = self.picture.table
        return {run: _entry_place(first_slot, *table.indices(run)) for run in table.runs()}

    def size_for_export(self) -> QSizeF:
        """Return a size at which every column has room for the longest entry."""
        column_width = max(_SMALLEST_EXPORTED_ENTRY.width(), comfortable_width(f"−{self._longest_entry}"))
        width = (self._card_count + 1) * column_width + 24
        height = (self._card_count + 4) * _SMALLEST_EXPORTED_ENTRY.height()
        return QSizeF(width, height).expandedTo(_SMALLEST_EXPORT)

    # Drawing

    def draw_picture(self, painter: QPainter, room: QRectF, colours: Theme) -> None:
        """Draw the formulas, the headers, and every entry."""
        first_slot = self._first_slot(room)
        self._draw_formulas(painter, room, first_slot, colours)
        self._draw_headers(painter, first_slot, colours)
        source_runs = self._source_runs()
        for run, place in self.places(room).items():
            self._draw_entry(painter, place, run, run in source_runs, colours)

    def _source_runs(self) -> set[range]:
        """Return the runs whose entries the chosen entry is worked out from."""
        if self.picture.chosen is None:
            return set()
        return {option.rest for option in self.picture.table.options(self.picture.chosen)}

    def _draw_formulas(self, painter: QPainter, room: QRectF, first_slot: QRectF, colours: Theme) -> None:
        """Draw the recurrence, and under it the same with the numbers of the current step."""
        height = room.height() * _FORMULA_HEIGHT
        if self._has_formulas_in_corner:
            top = room.top() + room.height() * _TOP_OF_FORMULAS_IN_CORNER
            box = QRectF(first_slot.left(), top, first_slot.width() * self._card_count * 0.7, height)
        else:
            box = QRectF(room.left(), room.top(), room.width(), height)
        paint.draw_text(painter, box, RECURRENCE, height * 0.66, colours.text, bold=False)
        paint.draw_text(painter, box.translated(0, height), self.picture.worked_formula, height * 0.7, colours.link)

    def _draw_headers(self, painter: QPainter, first_slot: QRectF, colours: Theme) -> None:
        """Draw each row's i, each column's j, and above the columns the cards themselves."""
        table = self.picture.table
        chosen = self.picture.chosen
        chosen_i, chosen_j = table.indices(chosen) if chosen else (None, None)
        width = first_slot.width()
        pixels = max(first_slot.height() * 0.28, min(first_slot.height() * 0.62, 16))
        is_narrow = width < _NARROWEST_COLUMN_FOR_LONG_LABEL
        header_height = first_slot.height() * _HEADER_ROWS
        first_card_box = QRectF(first_slot.left(), first_slot.top() - header_height, width, header_height / 2)

        def draw_index(box: QRectF, text: str, is_chosen: bool) -> None:
            paint.draw_text(painter, box, text, pixels, colours.link if is_chosen else colours.muted, bold=is_chosen)

        corner = first_card_box.translated(-width, 0)
        paint.draw_text(painter, corner, "a[j]", pixels, colours.muted)
        if is_narrow:
            paint.draw_text(painter, corner.translated(0, corner.height()), "j", pixels, colours.muted)
        for index, card in enumerate(table.span):
            card_box = first_card_box.translated(index * width, 0).adjusted(2, 0, -2, 0)
            self._draw_card(painter, card_box, card, pixels * 1.15, colours)
            column_label = str(index) if is_narrow else f"j = {index}"
            draw_index(card_box.translated(0, card_box.height()), column_label, index == chosen_j)
            draw_index(_entry_place(first_slot, index, -1), f"i = {index}", index == chosen_i)

    def _draw_card(self, painter: QPainter, box: QRectF, card: int, pixels: float, colours: Theme) -> None:
        """Draw a card's number above its column. The chosen run's cards are shaded, and its two ends stand out."""
        chosen = self.picture.chosen
        is_end = chosen is not None and card in (chosen[0], chosen[-1])
        if chosen and card in chosen:
            paint.draw_rounded_rect(painter, box, 5, colours.selected if is_end else colours.window)
        number = paint.short_number(self.picture.table.deal[card], digits_that_fit(box.width()))
        paint.draw_text(painter, box, number, pixels, colours.text, bold=is_end)

    def _draw_entry(self, painter: QPainter, place: QRectF, run: range, is_source: bool, colours: Theme) -> None:
        """Draw a run's box, and its lead if it is filled. `is_source` says that the chosen entry depends on it."""
        picture = self.picture
        times_met = picture.table.occurrences_in_tree(run) if picture.counts_repeats else 1
        fill = colours.card
        edge = colours.disabled
        ink = colours.text
        if run in picture.path:
            fill = GOLD
            ink = INK
        elif is_source:
            fill = colours.selected
        elif times_met > 1:
            edge, fill = colours.repeated_position

        radius = min(8, place.height() / 5)
        if run == picture.chosen:
            paint.draw_rounded_rect(painter, place, radius, fill, colours.link, _CHOSEN_EDGE)
        elif is_source:
            paint.draw_rounded_rect(painter, place, radius, fill, colours.link, _SOURCE_EDGE)
        else:
            paint.draw_rounded_rect(painter, place, radius, fill, edge, _PLAIN_EDGE)
        if run == picture.asked:
            draw_asked_frame(painter, place.adjusted(2, 2, -2, -2), colours)
        if run in picture.filled:
            _draw_lead(painter, place, picture.table.lead(run), ink, times_met, edge)


def _draw_lead(painter: QPainter, place: QRectF, lead: int, ink: str, times_met: int, count_ink: str) -> None:
    """Write an entry's number, and under it how often the tree meets its position, if that repeats and has room."""
    height = place.height()
    box = place.adjusted(3, 0, -3, 0)
    if times_met > 1 and height > _LOWEST_ENTRY_FOR_REPEAT_COUNT:
        count_box = QRectF(box.left(), place.top() + height * 0.66, box.width(), height * 0.3)
        paint.draw_text(painter, count_box, f"×{times_met}", height * 0.27, count_ink, bold=False)
        box.adjust(0, 0, 0, -height * 0.22)
    pixels = min(box.height() * 0.85, max(box.height() * 0.6, 24))
    paint.draw_text(painter, box, paint.short_number(lead, digits_that_fit(box.width())), pixels, ink)


def _entry_place(first_slot: QRectF, i: int, j: int) -> QRectF:
    """Return the rectangle in row i and column j, less the gap between entries."""
    gap = min(3, first_slot.height() / 22)
    slot = first_slot.translated(j * first_slot.width(), i * first_slot.height())
    return slot.adjusted(gap, gap, -gap, -gap)
