"""Keeps a scene's items in step with a set of sprites, and glides them into place. It holds no game state."""

import math
import time
from collections.abc import Hashable, Mapping
from functools import lru_cache
from typing import NamedTuple

from PySide6.QtCore import QObject, QPointF, QRectF, Qt, QTimer
from PySide6.QtGui import QPainter, QPixmap
from PySide6.QtWidgets import QGraphicsPixmapItem, QGraphicsScene

from desktop.board import layers
from desktop.board.looks import Look

FRAME_MS = 16
_GLIDE_SECONDS = 0.26


class Sprite(NamedTuple):
    """A look at a place in the scene. (x, y) is the middle of the look's top edge."""

    look: Look
    x: float
    y: float
    z: int = layers.BACKGROUND
    opacity: float = 1

    @property
    def top_centre(self) -> QPointF:
        """The middle of the sprite's top edge."""
        return QPointF(self.x, self.y)

    @property
    def box(self) -> QRectF:
        """The rectangle that the sprite covers in the scene."""
        return self.look.box.translated(self.x - self.look.width / 2, self.y)


Sprites = dict[Hashable, Sprite]  # A sprite keeps its key from one redraw to the next.


class _Glide(NamedTuple):
    """One sprite's movement in a straight line, and the time at which it began."""

    shift: QPointF  # The way from the sprite's own place to the other end of the glide.
    start_time: float

    def share_remaining(self) -> float:
        """Return a number that falls from 1 at the start of the glide to 0 at its end, and slows as it falls."""
        return max(0.0, 1 - (time.monotonic() - self.start_time) / _GLIDE_SECONDS) ** 2


class _Departure(NamedTuple):
    """An item that is gliding away and fading."""

    item: QGraphicsPixmapItem
    sprite: Sprite
    glide: _Glide


@lru_cache(maxsize=600)
def _pixmap_of(look: Look, pixel_ratio: float) -> QPixmap:
    """Render a look once. Qt paints pixmap items without Python, so a busy solver cannot hold up a frame."""
    pixmap = QPixmap(math.ceil(look.width * pixel_ratio), math.ceil(look.height * pixel_ratio))
    pixmap.setDevicePixelRatio(pixel_ratio)
    pixmap.fill(Qt.GlobalColor.transparent)
    with QPainter(pixmap) as painter:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        look.draw(painter)
    return pixmap


def clear_pixmap_cache() -> None:
    """Clear the cache of rendered looks. Call this when the language changes, since looks have words and numbers."""
    _pixmap_of.cache_clear()


def _differ_only_in_place(old: Sprite, new: Sprite) -> bool:
    """Return whether two sprites have the same look, layer and opacity."""
    return (old.look, old.z, old.opacity) == (new.look, new.z, new.opacity)


class Stage(QObject):
    """The owner of a scene's pixmap items. It keeps one item for each sprite."""

    def __init__(self, scene: QGraphicsScene) -> None:
        super().__init__(scene)
        self.sprites: Sprites = {}
        self._scene = scene
        self._pixel_ratio = 1.0
        self._items: dict[Hashable, QGraphicsPixmapItem] = {}
        self._spare_items: list[QGraphicsPixmapItem] = []
        self._arrivals: dict[Hashable, _Glide] = {}
        self._departures: list[_Departure] = []
        self._frame_timer = QTimer(self, interval=FRAME_MS, timerType=Qt.TimerType.PreciseTimer)
        self._frame_timer.timeout.connect(self._advance_glides)

    @property
    def is_animating(self) -> bool:
        """Whether an animation is under way."""
        return self._frame_timer.isActive()

    def show(self, sprites: Sprites, pixel_ratio: float, origins: Mapping[Hashable, QPointF]) -> None:
        """Replace the sprites on the stage. A sprite whose key is in `origins` glides to its place from that point."""
        now = time.monotonic()
        old_sprites = self.sprites
        is_rescaled = pixel_ratio != self._pixel_ratio
        self.sprites = sprites
        self._pixel_ratio = pixel_ratio
        for key in old_sprites.keys() - sprites.keys():
            self._recycle_item(self._items.pop(key))
            self._arrivals.pop(key, None)
        for key, sprite in sprites.items():
            old_sprite = old_sprites.get(key)
            if key in origins:
                self._arrivals[key] = _Glide(origins[key] - sprite.top_centre, now)
            elif old_sprite == sprite and not is_rescaled:
                continue
            if old_sprite is None:
                self._items[key] = self._take_item()
            item = self._items[key]
            if old_sprite is None or is_rescaled or not _differ_only_in_place(old_sprite, sprite):
                item.setPixmap(_pixmap_of(sprite.look, pixel_ratio))
                item.setZValue(sprite.z)
                item.setOpacity(sprite.opacity)
            glide = self._arrivals.get(key)
            shift = glide.shift * glide.share_remaining() if glide else QPointF()
            self._place_item(item, sprite, shift)
        if (self._arrivals or self._departures) and not self.is_animating:
            self._frame_timer.start()

    def fade_away(self, sprite: Sprite, destination: QPointF) -> None:
        """Add a copy of a sprite that glides to `destination` and fades. The next call of `show` sets it moving."""
        item = self._take_item()
        item.setPixmap(_pixmap_of(sprite.look, self._pixel_ratio))
        item.setZValue(sprite.z)
        self._place_item(item, sprite, QPointF())
        self._departures.append(_Departure(item, sprite, _Glide(destination - sprite.top_centre, time.monotonic())))

    def _take_item(self) -> QGraphicsPixmapItem:
        """Return a visible, opaque item: a spare one if there is one, and otherwise a new one."""
        item = self._spare_items.pop() if self._spare_items else self._scene.addPixmap(QPixmap())
        item.setOpacity(1)
        item.show()
        return item

    def _recycle_item(self, item: QGraphicsPixmapItem) -> None:
        """Hide an item, and keep it as a spare."""
        item.hide()
        self._spare_items.append(item)

    def _place_item(self, item: QGraphicsPixmapItem, sprite: Sprite, shift: QPointF) -> None:
        """Move an item to the sprite's place plus `shift`, rounded to whole device pixels so that it does not blur."""
        left = sprite.x - sprite.look.width / 2 + shift.x()
        top = sprite.y + shift.y()
        ratio = self._pixel_ratio
        item.setPos(round(left * ratio) / ratio, round(top * ratio) / ratio)

    def _advance_glides(self) -> None:
        """Move every gliding item on by one frame, and stop the timer when none is left."""
        self._advance_arrivals()
        self._advance_departures()
        if not self._arrivals and not self._departures:
            self._frame_timer.stop()

    def _advance_arrivals(self) -> None:
        """Move each arriving sprite nearer to its own place, and forget the glides that have ended."""
        for key, glide in list(self._arrivals.items()):
            remaining = glide.share_remaining()
            self._place_item(self._items[key], self.sprites[key], glide.shift * remaining)
            if not remaining:
                del self._arrivals[key]

    def _advance_departures(self) -> None:
        """Move and fade each departing item by one frame, and recycle the items whose glides have ended."""
        unfinished = []
        for departure in self._departures:
            item, sprite, glide = departure
            remaining = glide.share_remaining()
            if remaining:
                # These powers make the item move at a steady speed, and fade mostly near the end.
                self._place_item(item, sprite, glide.shift * (1 - remaining**0.5))
                item.setOpacity(remaining**0.3)
                unfinished.append(departure)
            else:
                self._recycle_item(item)
        self._departures = unfinished
