"""Keeps a scene's items in step with a set of sprites, and moves them along their routes. It holds no game state."""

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
from desktop.board.motion import Route, Stop, place_on

FRAME_MS = 16


class Sprite(NamedTuple):
    """A look at a place in the scene. (x, y) is the middle of the look's top edge."""

    look: Look
    x: float
    y: float
    z: int = layers.BACKGROUND
    opacity: float = 1

    @classmethod
    def in_box(cls, look: Look, box: QRectF, z: int) -> "Sprite":
        """Return the sprite of a look that has the size of `box`, and lies there."""
        return cls(look, box.center().x(), box.top(), z)

    @property
    def top_centre(self) -> QPointF:
        """The middle of the sprite's top edge."""
        return QPointF(self.x, self.y)

    @property
    def box(self) -> QRectF:
        """The rectangle that the sprite covers in the scene."""
        return self.look.box.translated(self.x - self.look.width / 2, self.y)


Sprites = dict[Hashable, Sprite]  # A sprite keeps its key from one redraw to the next.


class _Journey(NamedTuple):
    """A route, and the time at which a sprite has set out on it."""

    route: Route
    start_time: float

    def place_at(self, now: float) -> Stop:
        return place_on(self.route, now - self.start_time)

    def is_over_at(self, now: float) -> bool:
        return now - self.start_time >= self.route[-1].seconds


class _Departure(NamedTuple):
    """An item that is on its way off the board."""

    item: QGraphicsPixmapItem
    sprite: Sprite
    journey: _Journey


def pixmap_of(look: Look, pixel_ratio: float) -> QPixmap:
    """Return a look's picture. Qt paints pixmap items without Python, so a busy solver cannot hold up a frame."""
    render = _render_once if look.is_cached else _render
    return render(look, pixel_ratio)


def _render(look: Look, pixel_ratio: float) -> QPixmap:
    pixmap = QPixmap(math.ceil(look.width * pixel_ratio), math.ceil(look.height * pixel_ratio))
    pixmap.setDevicePixelRatio(pixel_ratio)
    pixmap.fill(Qt.GlobalColor.transparent)
    with QPainter(pixmap) as painter:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        look.draw(painter)
    return pixmap


_render_once = lru_cache(maxsize=600)(_render)


def clear_pixmap_cache() -> None:
    """Clear the cache of rendered looks. Call this when the language changes, since looks have words and numbers."""
    _render_once.cache_clear()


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
        self._arrivals: dict[Hashable, _Journey] = {}
        self._departures: list[_Departure] = []
        self._frame_timer = QTimer(self, interval=FRAME_MS, timerType=Qt.TimerType.PreciseTimer)
        self._frame_timer.timeout.connect(self._advance_one_frame)

    @property
    def is_animating(self) -> bool:
        """Whether an animation is under way."""
        return self._frame_timer.isActive()

    def show(self, sprites: Sprites, pixel_ratio: float, arrivals: Mapping[Hashable, Route]) -> None:
        """Replace the sprites on the stage. One whose key is in `arrivals` comes to its place along that route."""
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
            if key in arrivals:
                self._arrivals[key] = _Journey(arrivals[key], now)
            elif old_sprite == sprite and not is_rescaled:
                continue
            if old_sprite is None:
                self._items[key] = self._take_item()
            if old_sprite is None or is_rescaled or not _differ_only_in_place(old_sprite, sprite):
                self._dress_item(self._items[key], sprite)
            self._place_arriving_sprite(key, now)

        if (self._arrivals or self._departures) and not self.is_animating:
            self._frame_timer.start()

    def send_away(self, sprite: Sprite, route: Route) -> None:
        """Add a copy of a sprite that goes along a route, and then is gone. The next call of `show` sets it moving."""
        item = self._take_item()
        self._dress_item(item, sprite)
        self._place_item(item, sprite, route[0].point)
        item.setOpacity(route[0].opacity)
        self._departures.append(_Departure(item, sprite, _Journey(route, time.monotonic())))

    def finish_motion(self) -> None:
        """Bring every sprite to the end of its route at once."""
        self._advance_to(math.inf)

    def _dress_item(self, item: QGraphicsPixmapItem, sprite: Sprite) -> None:
        """Give an item a sprite's look, layer and opacity."""
        item.setPixmap(pixmap_of(sprite.look, self._pixel_ratio))
        item.setZValue(sprite.z)
        item.setOpacity(sprite.opacity)
        item.setVisible(sprite.z != layers.DRAGGED)

    def _take_item(self) -> QGraphicsPixmapItem:
        """Return a spare item if there is one, and otherwise a new one."""
        return self._spare_items.pop() if self._spare_items else self._scene.addPixmap(QPixmap())

    def _recycle_item(self, item: QGraphicsPixmapItem) -> None:
        """Hide an item, and keep it as a spare."""
        item.hide()
        self._spare_items.append(item)

    def _place_item(self, item: QGraphicsPixmapItem, sprite: Sprite, top_centre: QPointF) -> None:
        """Move a sprite's item to a point, rounded to whole device pixels so that it does not blur."""
        left = top_centre.x() - sprite.look.width / 2
        ratio = self._pixel_ratio
        item.setPos(round(left * ratio) / ratio, round(top_centre.y() * ratio) / ratio)

    def _place_arriving_sprite(self, key: Hashable, now: float) -> None:
        """Put a sprite at its own place, or as far from that as it is from the end of its route, if it has one."""
        item = self._items[key]
        sprite = self.sprites[key]
        journey = self._arrivals.get(key)
        if journey is None:
            self._place_item(item, sprite, sprite.top_centre)
            return
        # The board may have scrolled since the route was made.
        stop = journey.place_at(now)
        self._place_item(item, sprite, sprite.top_centre + stop.point - journey.route[-1].point)
        item.setOpacity(sprite.opacity * stop.opacity)

    def _advance_one_frame(self) -> None:
        self._advance_to(time.monotonic())

    def _advance_to(self, now: float) -> None:
        """Move every item that is on a route, forget the routes that have ended, and stop when none is left."""
        for key, journey in list(self._arrivals.items()):
            self._place_arriving_sprite(key, now)
            if journey.is_over_at(now):
                del self._arrivals[key]
        for item, sprite, journey in self._departures:
            stop = journey.place_at(now)
            self._place_item(item, sprite, stop.point)
            item.setOpacity(stop.opacity)
            if journey.is_over_at(now):
                self._recycle_item(item)
        self._departures = [departure for departure in self._departures if not departure.journey.is_over_at(now)]
        if not self._arrivals and not self._departures:
            self._frame_timer.stop()
