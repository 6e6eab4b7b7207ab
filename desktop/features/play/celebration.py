"""The end of a game, over its page: the scores are counted up, and the winner jumps for joy. A click ends it."""

import math
from random import Random

from PySide6.QtCore import QRect, QRectF, Qt, QTimer, QVariantAnimation
from PySide6.QtGui import QColor, QFontMetrics, QMouseEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from desktop.page.game_page import GamePage
from desktop.ui import paint
from desktop.ui.theme import GOLD

_COUNT_SECONDS = 1.3
_CHEER_SECONDS = 1.9
_FADE_SECONDS = 0.3
# With no rest between frames, each of a screen reader's hundreds of questions would wait for a frame.
_REST_MS = 12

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
_ROOM_FOR_SCORE = 48  # Tokens fill a column up to this far from its top.
_NAME_WIDTH = 126
_TOKENS_PER_ROW = 4
_TOKEN_COLUMN_WIDTH = 25
_TOKEN_ROW_HEIGHT = 20
_FIGURE_BOX = QRectF(-42, -122, 84, 122)  # Its origin is at the figure's feet.
_HOP_HEIGHT = 34
_HOPS = 3

_CONFETTI_PIECES = 70


class Celebration(QWidget):
    """An animation over the page, with a podium on which each side's score is counted up."""

    def __init__(self, page: GamePage) -> None:
        """Show the end of the game that is on that page, and start the clock. The widget deletes itself at the end."""
        super().__init__(page)
        artist = page.scene.artist
        self._controller = page.controller
        self._styles = artist.styles
        self._seats = page.seats
        self._headline = page.controller.shown.text.headline
        self._background = artist.background_colours[1]
        self._token = paint.art_icon(artist.token_art)
        scores = [seat.score for seat in self._seats]
        self._starting_score = min(0, *scores)
        self._highest_score = max(scores)
        self.setGeometry(page.rect())
        self._rest_timer = QTimer(self, singleShot=True, interval=_REST_MS)
        self.clock = QVariantAnimation(self, startValue=0.0, endValue=1.0)
        self.clock.setDuration(round(1000 * (_COUNT_SECONDS + _CHEER_SECONDS + _FADE_SECONDS)))
        self.clock.valueChanged.connect(self._on_tick)
        self.clock.finished.connect(self._end)
        self.clock.start()
        ended_by_resignation = page.controller.own_game.record.position.turn is not None
        if ended_by_resignation:  # The scores decide nothing, so they are not counted up.
            self.clock.setCurrentTime(round(1000 * _COUNT_SECONDS))
        page.view.touched.connect(self._end)
        page.refreshed.connect(self._end_if_game_left)
        self.show()

    def _end(self) -> None:
        """Stop the clock, and hide and delete the widget."""
        self.clock.stop()
        self.hide()
        self.deleteLater()

    def _end_if_game_left(self) -> None:
        """End the celebration once the page shows anything but the end of the user's own game."""
        if not (self._controller.is_playing and self._controller.own_game.match.is_over):
            self._end()

    def _on_tick(self) -> None:
        """Keep covering the page, turn see-through for the fade, and repaint unless the last frame was just now."""
        if page := self.parentWidget():
            self.setGeometry(page.rect())
        is_opaque = self._seconds_elapsed < _COUNT_SECONDS + _CHEER_SECONDS
        self.setAttribute(Qt.WidgetAttribute.WA_OpaquePaintEvent, is_opaque)
        if not self._rest_timer.isActive():
            self.update()

    def mousePressEvent(self, event: QMouseEvent) -> None:
        """End the celebration early."""
        self._end()

    @property
    def _seconds_elapsed(self) -> float:
        return self.clock.currentTime() / 1000

    @property
    def counted_scores(self) -> list[int]:
        """The sides' scores as far as they are counted up. All rise together, so the highest is the last to stop."""
        if self._seconds_elapsed >= _COUNT_SECONDS:
            return [seat.score for seat in self._seats]
        progress = self._seconds_elapsed / _COUNT_SECONDS
        count = round(self._starting_score + (self._highest_score - self._starting_score) * progress)
        return [min(seat.score, count) for seat in self._seats]

    # Drawing

    def paintEvent(self, event: QPaintEvent) -> None:
        """Draw the podium at the clock's time, with confetti and the headline once the count is done."""
        seconds_cheered = max(0, self._seconds_elapsed - _COUNT_SECONDS)
        is_cheering = seconds_cheered > 0
        seconds_left = _CHEER_SECONDS + _FADE_SECONDS - seconds_cheered
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setOpacity(min(1, seconds_left / _FADE_SECONDS))
            painter.fillRect(self.rect(), QColor(self._background))
            if is_cheering and any(seat.has_won for seat in self._seats):
                self._draw_confetti(painter, seconds_cheered)
            self._switch_to_podium_units(painter)
            for side, score in enumerate(self.counted_scores):
                self._draw_side(painter, side, score, seconds_cheered)
            if is_cheering:
                paint.draw_text(painter, _HEADLINE_BOX, self._headline, 34, GOLD)
        self._rest_timer.start()

    def _switch_to_podium_units(self, painter: QPainter) -> None:
        """Transform the painter so that the podium lies in the middle of the widget, as large as fits."""
        scale = min(self.width() / _PODIUM_WIDTH, self.height() / _PODIUM_HEIGHT, _LARGEST_SCALE)
        painter.translate(QRectF(self.rect()).center())
        painter.scale(scale, scale)
        painter.translate(-_PODIUM_WIDTH / 2, -_PODIUM_HEIGHT / 2)

    def _draw_side(self, painter: QPainter, side: int, score: int, seconds_cheered: float) -> None:
        """Draw a side's column, with its score and tokens on it, its name under it, and its figure on top."""
        seat = self._seats[side]
        style = self._styles[side]
        x = _PODIUM_WIDTH / 2 + _COLUMN_DISTANCE * (side - (len(self._seats) - 1) / 2)
        height = self._column_height(score)
        column = QRectF(x - _COLUMN_WIDTH / 2, _FLOOR - height, _COLUMN_WIDTH, height)
        paint.draw_rounded_rect(painter, column, 10, style.tint, style.bright, 3)
        score_box = QRectF(column.left() + 6, column.top() + 4, _COLUMN_WIDTH - 12, 38)
        paint.draw_text(painter, score_box, paint.short_number(score), 30, style.deep)
        _draw_name(painter, x, seat.name)
        self._draw_tokens(painter, x, height)
        hop = _hop_height(seconds_cheered) if seat.has_won else 0
        paint.draw_art(painter, style.art, _FIGURE_BOX.translated(x, column.top() + 6 - hop))

    def _column_height(self, score: int) -> float:
        """Return the height of the column for a score, between the lowest and the tallest."""
        score_range = max(1, self._highest_score - self._starting_score)
        return _LOWEST_COLUMN + (_TALLEST_COLUMN - _LOWEST_COLUMN) * (score - self._starting_score) / score_range

    def _draw_tokens(self, painter: QPainter, x: float, column_height: float) -> None:
        """Fill the column whose middle is at `x` with the game's tokens, such as fish, from the bottom up."""
        count = int((column_height - _ROOM_FOR_SCORE) * _TOKENS_PER_ROW / _TOKEN_ROW_HEIGHT)
        first_box = QRect(round(x) - 50, _FLOOR - 27, 24, 22)
        for index in range(count):
            row, place = divmod(index, _TOKENS_PER_ROW)
            self._token.paint(painter, first_box.translated(_TOKEN_COLUMN_WIDTH * place, -_TOKEN_ROW_HEIGHT * row))

    def _draw_confetti(self, painter: QPainter, seconds: float) -> None:
        """Draw confetti in gold, white and the winners' colours, as it is after falling for that long."""
        winners_colours = [self._styles[side].bright for side, seat in enumerate(self._seats) if seat.has_won]
        colours = [GOLD, "white", *winners_colours]
        random = Random(1)  # The fixed seed gives the same pieces in every frame.
        for piece in range(_CONFETTI_PIECES):
            start_x = random.random()
            start_y = -random.random() / 2
            speed = 0.5 + random.random() / 2
            sway = math.sin(3 * seconds + piece) / 50
            x = (start_x + sway) * self.width()
            y = (start_y + seconds * speed) * self.height()
            tumbling_height = 2 + 8 * abs(math.sin(6 * seconds + piece))
            painter.fillRect(QRectF(x, y, 10, tumbling_height), QColor(colours[piece % len(colours)]))


def _draw_name(painter: QPainter, x: float, name: str) -> None:
    """Write a name under the column whose middle is at `x`. It is cut short only if it is too long in small type."""
    fitting_name = QFontMetrics(paint.pixel_font(13)).elidedText(name, Qt.TextElideMode.ElideRight, _NAME_WIDTH)
    paint.draw_text(painter, QRectF(x - _NAME_WIDTH / 2, _FLOOR + 6, _NAME_WIDTH, 28), fitting_name, 18, "white")


def _hop_height(seconds_cheered: float) -> float:
    """Return how far a winner's figure is above its column."""
    return _HOP_HEIGHT * abs(math.sin(seconds_cheered * _HOPS * math.pi / _CHEER_SECONDS))
