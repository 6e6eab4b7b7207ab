"""The end of a game of Hex, over its page: the scores are counted up on a podium. A click ends it."""

import math

from PySide6.QtCore import QRect, QRectF, Qt
from PySide6.QtGui import QColor, QFontMetrics, QMouseEvent, QPainter

from desktop.features.play.celebration import CHEER_SECONDS, Celebration
from desktop.page.game_page import GamePage
from desktop.ui import paint
from desktop.ui.theme import GOLD

_COUNT_SECONDS = 1.3

# The podium is drawn in these units, and is then scaled to fit the page.
_PODIUM_WIDTH = 560
_PODIUM_HEIGHT = 420
_LARGEST_SCALE = 1.8
_HEADLINE_BOX = QRectF(0, 8, _PODIUM_WIDTH, 50)
_FLOOR = 372
_COLUMN_WIDTH = 116
_COLUMN_DISTANCE = 132
_LOWEST_COLUMN = 44
_TALLEST_COLUMN = 150
_ROOM_FOR_SCORE = 48  # Fish fill a column up to this far from its top.
_NAME_WIDTH = 126
_FISH_PER_ROW = 4
_FISH_COLUMN_WIDTH = 25
_FISH_ROW_HEIGHT = 20
_FIGURE_BOX = QRectF(-42, -122, 84, 122)  # Its origin is at the figure's feet.
_HOP_HEIGHT = 34
_HOPS = 3


class Podium(Celebration):
    """A celebration that covers the page. A person who has won jumps for joy, and the computer does not."""

    seconds_before_cheering = _COUNT_SECONDS

    def __init__(self, page: GamePage) -> None:
        super().__init__(page, over=page)
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents, False)
        self._headline = page.controller.shown.prompt.splitlines()[0]
        _, self._background = page.scene.artist.background_colours
        self._highest_score = max(seat.score for seat in self._seats)
        ended_by_resignation = page.controller.own_game.record.position.turn is not None
        if ended_by_resignation:  # The scores decide nothing, so they are not counted up.
            self.clock.setCurrentTime(round(1000 * _COUNT_SECONDS))

    def _on_tick(self) -> None:
        """Advance the show. The podium is opaque until it fades, so nothing under it needs to be painted."""
        is_opaque = self._seconds_elapsed < _COUNT_SECONDS + CHEER_SECONDS
        self.setAttribute(Qt.WidgetAttribute.WA_OpaquePaintEvent, is_opaque)
        super()._on_tick()

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self._end()

    @property
    def counted_scores(self) -> list[int]:
        """The sides' scores as far as they are counted up. All rise together, so the highest is the last to stop."""
        if self._seconds_elapsed >= _COUNT_SECONDS:
            return [seat.score for seat in self._seats]
        progress = self._seconds_elapsed / _COUNT_SECONDS
        count = round(self._highest_score * progress)
        return [min(seat.score, count) for seat in self._seats]

    # Drawing

    def _draw_frame(self, painter: QPainter, seconds_cheered: float) -> None:
        """Draw the podium, with any confetti and the headline once the count is done."""
        painter.fillRect(self.rect(), QColor(self._background))
        super()._draw_frame(painter, seconds_cheered)
        self._switch_to_podium_units(painter)
        for side, score in enumerate(self.counted_scores):
            self._draw_side(painter, side, score, seconds_cheered)
        if seconds_cheered:
            colour = GOLD if any(seat.is_cheered for seat in self._seats) else "white"
            paint.draw_text(painter, _HEADLINE_BOX, self._headline, 34, colour)

    def _switch_to_podium_units(self, painter: QPainter) -> None:
        """Transform the painter so that the podium lies in the middle of the widget, as large as fits."""
        scale = min(self.width() / _PODIUM_WIDTH, self.height() / _PODIUM_HEIGHT, _LARGEST_SCALE)
        painter.translate(QRectF(self.rect()).center())
        painter.scale(scale, scale)
        painter.translate(-_PODIUM_WIDTH / 2, -_PODIUM_HEIGHT / 2)

    def _draw_side(self, painter: QPainter, side: int, score: int, seconds_cheered: float) -> None:
        """Draw a side's column, with its score and fish on it, its name and tiles under it, and its figure on top."""
        seat = self._seats[side]
        style = self._styles[side]
        x = _PODIUM_WIDTH / 2 + _COLUMN_DISTANCE * (side - (len(self._seats) - 1) / 2)
        height = self._column_height(score)
        column = QRectF(x - _COLUMN_WIDTH / 2, _FLOOR - height, _COLUMN_WIDTH, height)
        paint.draw_rounded_rect(painter, column, 10, style.tint, style.bright, 3)
        score_box = QRectF(column.left() + 6, column.top() + 4, _COLUMN_WIDTH - 12, 38)
        paint.draw_text(painter, score_box, paint.short_number(score), 30, style.deep)
        _draw_name(painter, x, seat.name)
        tiles_box = QRectF(column.left(), _FLOOR + 30, _COLUMN_WIDTH, 18)
        paint.draw_text(painter, tiles_box, seat.tiles_text(), 14, "white", bold=False)
        self._draw_fish(painter, x, height)
        hop = _hop_height(seconds_cheered) if seat.is_cheered else 0
        paint.draw_art(painter, style.art, _FIGURE_BOX.translated(x, column.top() + 6 - hop))

    def _column_height(self, score: int) -> float:
        """Return the height of the column for a score, between the lowest and the tallest."""
        return _LOWEST_COLUMN + (_TALLEST_COLUMN - _LOWEST_COLUMN) * score / max(1, self._highest_score)

    def _draw_fish(self, painter: QPainter, x: float, column_height: float) -> None:
        """Fill the column whose middle is at `x` with fish, from the bottom up."""
        count = int((column_height - _ROOM_FOR_SCORE) * _FISH_PER_ROW / _FISH_ROW_HEIGHT)
        first_box = QRect(round(x) - 50, _FLOOR - 27, 24, 22)
        for index in range(count):
            row, place = divmod(index, _FISH_PER_ROW)
            paint.art_icon("fish").paint(
                painter, first_box.translated(_FISH_COLUMN_WIDTH * place, -_FISH_ROW_HEIGHT * row)
            )


def _draw_name(painter: QPainter, x: float, name: str) -> None:
    """Write a name under the column whose middle is at `x`. It is cut short only if it is too long in small type."""
    fitting_name = QFontMetrics(paint.pixel_font(13)).elidedText(name, Qt.TextElideMode.ElideRight, _NAME_WIDTH)
    paint.draw_text(painter, QRectF(x - _NAME_WIDTH / 2, _FLOOR + 6, _NAME_WIDTH, 28), fitting_name, 18, "white")


def _hop_height(seconds_cheered: float) -> float:
    """Return how far a winner's figure is above its column."""
    return _HOP_HEIGHT * abs(math.sin(seconds_cheered * _HOPS * math.pi / CHEER_SECONDS))
