"""The end of a game, over its page: the scores are counted up, and the winner jumps for joy. A click ends it."""

import math
from random import Random

from PySide6.QtCore import QPointF, QRect, QRectF, Qt, QTimer, QVariantAnimation
from PySide6.QtGui import QColor, QFontMetrics, QMouseEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from desktop.page.game_page import GamePage
from desktop.ui import paint
from desktop.ui.theme import GOLD

_COUNT, _CHEER, _FADE = 1.3, 1.9, 0.3  # seconds
_WIDTH, _HEIGHT = 560, 420  # of the scene that is drawn, which is scaled to fit
_FLOOR, _TALLEST = 372, 150  # where the columns stand, and how far they grow
_FIGURE = QRectF(-42, -122, 84, 122)  # from its feet
_CONFETTI = 70
_REST_MS = 12  # between frames. With none, each of a screen reader's hundreds of questions waits for a frame


class Celebration(QWidget):
    def __init__(self, page: GamePage) -> None:
        """Show the end of the game that is on that page, and start the clock. It deletes itself when it ends."""
        super().__init__(page)
        artist = page.scene.artist
        seats = page.seats
        self._controller = page.controller
        self._styles = artist.styles
        self._seats = seats
        self._headline = page.controller.shown.text.headline
        self._sky = artist.sky[1]
        self._token = paint.art_icon(artist.token)
        self._lowest = min(0, *(seat.score for seat in seats))
        self._highest = max(seat.score for seat in seats)
        self.setGeometry(page.rect())
        self._rest = QTimer(self, singleShot=True, interval=_REST_MS)
        self.clock = QVariantAnimation(self, startValue=0.0, endValue=1.0)
        self.clock.setDuration(round(1000 * (_COUNT + _CHEER + _FADE)))
        self.clock.valueChanged.connect(self._tick)
        self.clock.finished.connect(self._end)
        self.clock.start()
        if page.controller.own_game.record.position.turn is not None:  # After a resignation the scores decide nothing.
            self.clock.setCurrentTime(round(1000 * _COUNT))
        page.view.touched.connect(self._end)
        page.refreshed.connect(self._end_if_game_left)
        self.show()

    def _end(self) -> None:
        self.clock.stop()
        self.hide()
        self.deleteLater()

    def _end_if_game_left(self) -> None:
        """End it once the page shows anything but the end of the user's own game."""
        if not (self._controller.is_playing and self._controller.own_game.match.is_over):
            self._end()

    def _tick(self) -> None:
        if page := self.parentWidget():
            self.setGeometry(page.rect())
        self.setAttribute(Qt.WidgetAttribute.WA_OpaquePaintEvent, self._seconds < _COUNT + _CHEER)
        if not self._rest.isActive():
            self.update()

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self._end()

    @property
    def _seconds(self) -> float:
        return self.clock.currentTime() / 1000

    @property
    def counted(self) -> list[int]:
        """All rise together, so the winner's is the last to stop."""
        level = self._lowest + (self._highest - self._lowest) * min(1, self._seconds / _COUNT)
        return [seat.score if self._seconds >= _COUNT else min(seat.score, round(level)) for seat in self._seats]

    def paintEvent(self, event: QPaintEvent) -> None:
        cheered = self._seconds - _COUNT
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setOpacity(min(1, (_CHEER + _FADE - cheered) / _FADE))
            painter.fillRect(self.rect(), QColor(self._sky))
            if cheered > 0 and any(seat.has_won for seat in self._seats):
                self._draw_confetti(painter, cheered)
            scale = min(self.width() / _WIDTH, self.height() / _HEIGHT, 1.8)
            painter.translate(QRectF(self.rect()).center())
            painter.scale(scale, scale)
            painter.translate(-_WIDTH / 2, -_HEIGHT / 2)
            for side, count in enumerate(self.counted):
                self._draw_side(painter, side, count, max(0, cheered))
            if cheered > 0:
                paint.draw_text(painter, QRectF(0, 8, _WIDTH, 50), self._headline, 34, GOLD)
        self._rest.start()

    def _draw_side(self, painter: QPainter, side: int, count: int, cheered: float) -> None:
        seat, style = self._seats[side], self._styles[side]
        x = _WIDTH / 2 + 132 * (side - (len(self._seats) - 1) / 2)
        height = 44 + (_TALLEST - 44) * (count - self._lowest) / max(1, self._highest - self._lowest)
        column = QRectF(x - 58, _FLOOR - height, 116, height)
        paint.draw_rounded(painter, column, 10, style.tint, style.bright, 3)
        paint.draw_text(painter, QRectF(x - 52, column.top() + 4, 104, 38), paint.short(count), 30, style.deep)
        name = QFontMetrics(paint.pixel_font(13)).elidedText(seat.name, Qt.TextElideMode.ElideRight, 126)
        paint.draw_text(painter, QRectF(x - 63, _FLOOR + 6, 126, 28), name, 18, "white")
        for token in range(int((height - 48) * 4 / 20)):  # four to a row, from the bottom up
            self._token.paint(painter, QRect(round(x) - 50 + 25 * (token % 4), _FLOOR - 27 - 20 * (token // 4), 24, 22))
        hop = 34 * abs(math.sin(cheered * 3 * math.pi / _CHEER)) * seat.has_won
        paint.draw_art(painter, style.art, _FIGURE.translated(x, column.top() + 6 - hop))

    def _draw_confetti(self, painter: QPainter, seconds: float) -> None:
        colours = [GOLD, "white", *(self._styles[side].bright for side, seat in enumerate(self._seats) if seat.has_won)]
        draw = Random(1).random  # the same pieces in every frame
        for piece in range(_CONFETTI):
            x, head_start, speed = draw(), draw(), 0.5 + draw() / 2
            place = QPointF(x + math.sin(3 * seconds + piece) / 50, seconds * speed - head_start / 2)
            box = QRectF(
                place.x() * self.width(), place.y() * self.height(), 10, 2 + 8 * abs(math.sin(6 * seconds + piece))
            )
            painter.fillRect(box, QColor(colours[piece % len(colours)]))
