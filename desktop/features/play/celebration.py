"""The confetti that falls over the board when a person has won."""

import math
from random import Random

from PySide6.QtCore import QRectF, Qt, QTimer, QVariantAnimation
from PySide6.QtGui import QColor, QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from desktop.page.game_page import GamePage
from desktop.ui.theme import GOLD

CHEER_SECONDS = 1.9
FADE_SECONDS = 0.3

# With no rest between frames, each of a screen reader's hundreds of questions would wait for a frame.
_REST_MS = 12
_CONFETTI_PIECES = 70


class Celebration(QWidget):
    """An animation that lies over a widget, and lets the mouse through. It deletes itself at the end."""

    seconds_before_cheering = 0.6  # The last move is seen first.

    def __init__(self, page: GamePage, over: QWidget) -> None:
        """Celebrate the end of the game that is on that page, and start the clock."""
        super().__init__(over)
        self._controller = page.controller
        self._styles = page.scene.artist.styles
        self._seats = page.scene.picture.seats
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        self.setGeometry(over.rect())
        self._rest_timer = QTimer(self, singleShot=True, interval=_REST_MS)

        self.clock = QVariantAnimation(self, startValue=0.0, endValue=1.0)
        self.clock.setDuration(round(1000 * (self.seconds_before_cheering + CHEER_SECONDS + FADE_SECONDS)))
        self.clock.valueChanged.connect(self._on_tick)
        self.clock.finished.connect(self._end)
        self.clock.start()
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
        """Keep covering the widget underneath, and repaint unless the last frame was just now."""
        if over := self.parentWidget():
            self.setGeometry(over.rect())
        if not self._rest_timer.isActive():
            self.update()

    @property
    def _seconds_elapsed(self) -> float:
        return self.clock.currentTime() / 1000

    def paintEvent(self, event: QPaintEvent) -> None:
        """Draw the frame for the clock's time, which fades out at the end."""
        seconds_cheered = max(0, self._seconds_elapsed - self.seconds_before_cheering)
        seconds_left = CHEER_SECONDS + FADE_SECONDS - seconds_cheered
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setOpacity(min(1, seconds_left / FADE_SECONDS))
            self._draw_frame(painter, seconds_cheered)
        self._rest_timer.start()

    def _draw_frame(self, painter: QPainter, seconds_cheered: float) -> None:
        """Draw confetti in gold, white and the winners' colours, as it is after falling for that long."""
        winners_colours = [self._styles[side].bright for side, seat in enumerate(self._seats) if seat.is_cheered]
        if not (winners_colours and seconds_cheered):
            return
        colours = [GOLD, "white", *winners_colours]
        random = Random(1)  # The fixed seed gives the same pieces in every frame.
        for piece in range(_CONFETTI_PIECES):
            start_x = random.random()
            start_y = -random.random() / 2
            speed = 0.5 + random.random() / 2
            sway = math.sin(3 * seconds_cheered + piece) / 50
            x = (start_x + sway) * self.width()
            y = (start_y + seconds_cheered * speed) * self.height()
            tumbling_height = 2 + 8 * abs(math.sin(6 * seconds_cheered + piece))
            painter.fillRect(QRectF(x, y, 10, tumbling_height), QColor(colours[piece % len(colours)]))
