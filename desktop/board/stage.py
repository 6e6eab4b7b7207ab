"""Keeps a scene's items equal to a list of sprites, and glides them there. It holds no game state."""

import math
import time
from collections.abc import Hashable, Mapping
from functools import lru_cache
from typing import NamedTuple

from PySide6.QtCore import QObject, QPointF, QRectF, Qt, QTimer
from PySide6.QtGui import QPainter, QPixmap
from PySide6.QtWidgets import QGraphicsPixmapItem, QGraphicsScene

from desktop.board.looks import Look

GLIDE_SECONDS = 0.26


class Sprite(NamedTuple):
    """(x, y) is the middle of its top edge."""

    look: Look
    x: float
    y: float
    z: int = 0
    opacity: float = 1

    @property
    def at(self) -> QPointF:
        return QPointF(self.x, self.y)

    @property
    def box(self) -> QRectF:
        return self.look.box.translated(self.x - self.look.width / 2, self.y)


Sprites = dict[Hashable, Sprite]


class _Glide(NamedTuple):
    shift: QPointF  # from the sprite's place to the other end of the glide
    started: float

    def remaining(self) -> float:
        return max(0.0, 1 - (time.monotonic() - self.started) / GLIDE_SECONDS) ** 2


@lru_cache(maxsize=600)
def _picture(look: Look, ratio: float) -> QPixmap:
    """Pixmap items are painted without Python, so a busy solver cannot hold up a frame."""
    pixmap = QPixmap(math.ceil(look.width * ratio), math.ceil(look.height * ratio))
    pixmap.setDevicePixelRatio(ratio)
    pixmap.fill(Qt.GlobalColor.transparent)
    with QPainter(pixmap) as painter:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        look.draw(painter)
    return pixmap


def forget_pictures() -> None:
    """Those with words or numbers are of one language."""
    _picture.cache_clear()


class Stage(QObject):
    def __init__(self, scene: QGraphicsScene) -> None:
        super().__init__(scene)
        self.sprites: Sprites = {}
        self._scene = scene
        self._ratio = 1.0
        self._items: dict[Hashable, QGraphicsPixmapItem] = {}
        self._spare: list[QGraphicsPixmapItem] = []
        self._arriving: dict[Hashable, _Glide] = {}
        self._leaving: list[tuple[QGraphicsPixmapItem, Sprite, _Glide]] = []
        self._clock = QTimer(self, interval=16, timerType=Qt.TimerType.PreciseTimer)
        self._clock.timeout.connect(self._tick)

    @property
    def moving(self) -> bool:
        return self._clock.isActive()

    def show(self, sprites: Sprites, ratio: float, origins: Mapping[Hashable, QPointF]) -> None:
        """Sprites in `origins` glide from there."""
        now, old = time.monotonic(), self.sprites
        for key in old.keys() - sprites.keys():
            self._retire(self._items.pop(key))
            self._arriving.pop(key, None)
        rescaled, self._ratio, self.sprites = ratio != self._ratio, ratio, sprites
        for key, sprite in sprites.items():
            before = old.get(key)
            if key in origins:
                self._arriving[key] = _Glide(origins[key] - sprite.at, now)
            elif before == sprite and not rescaled:
                continue
            if before is None:
                self._items[key] = self._new_item()
            item = self._items[key]
            if before is None or rescaled or (before.look, before[3:]) != (sprite.look, sprite[3:]):
                item.setPixmap(_picture(sprite.look, ratio))
                item.setZValue(sprite.z)
                item.setOpacity(sprite.opacity)
            glide = self._arriving.get(key)
            self._place(item, sprite, glide.shift * glide.remaining() if glide else QPointF())
        if (self._arriving or self._leaving) and not self.moving:
            self._clock.start()

    def send_off(self, sprite: Sprite, to: QPointF) -> None:
        """A copy of the sprite glides away and fades."""
        item = self._new_item()
        item.setPixmap(_picture(sprite.look, self._ratio))
        item.setZValue(sprite.z)
        self._place(item, sprite, QPointF())
        self._leaving.append((item, sprite, _Glide(to - sprite.at, time.monotonic())))

    def _new_item(self) -> QGraphicsPixmapItem:
        item = self._spare.pop() if self._spare else self._scene.addPixmap(QPixmap())
        item.setOpacity(1)
        item.show()
        return item

    def _place(self, item: QGraphicsPixmapItem, sprite: Sprite, shift: QPointF) -> None:
        """On whole device pixels, or it would blur."""
        x, y = sprite.x - sprite.look.width / 2 + shift.x(), sprite.y + shift.y()
        item.setPos(round(x * self._ratio) / self._ratio, round(y * self._ratio) / self._ratio)

    def _retire(self, item: QGraphicsPixmapItem) -> None:
        item.hide()
        self._spare.append(item)

    def _tick(self) -> None:
        for key, glide in list(self._arriving.items()):
            remaining = glide.remaining()
            self._place(self._items[key], self.sprites[key], glide.shift * remaining)
            if not remaining:
                del self._arriving[key]
        leaving, self._leaving = self._leaving, []
        for item, sprite, glide in leaving:
            if remaining := glide.remaining():
                self._place(item, sprite, glide.shift * (1 - remaining**0.5))
                item.setOpacity(remaining**0.3)
                self._leaving.append((item, sprite, glide))
            else:
                self._retire(item)
        if not (self._arriving or self._leaving):
            self._clock.stop()
