"""A scene as a picture: for export, and for the rules pages."""

from collections.abc import Callable
from functools import partial, reduce
from typing import NamedTuple

from PySide6.QtCore import QBuffer, QPointF, QRectF, QSizeF, Qt
from PySide6.QtGui import QImage, QPainter
from PySide6.QtSvg import QSvgGenerator

from desktop.board.scene import BoardScene
from desktop.board.stage import Sprite
from desktop.ui import paint


class Drawing(NamedTuple):
    size: QSizeF
    draw: Callable[[QPainter], object]


def _sprites(scene: BoardScene) -> list[Sprite]:
    return sorted((sprite for key, sprite in scene.stage.sprites.items() if key != "focus"), key=lambda each: each.z)


def _draw_sprites(painter: QPainter, sprites: list[Sprite]) -> None:
    """From the looks and not the items, so that it is sharp at any size."""
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    for sprite in sprites:
        painter.save()
        painter.translate(sprite.box.topLeft())
        painter.setOpacity(sprite.opacity)
        sprite.look.draw(painter)
        painter.restore()


def cropped(scene: BoardScene) -> QRectF:
    """The part of the scene that has something on it."""
    bounds = reduce(QRectF.united, (sprite.box for sprite in _sprites(scene)))
    return bounds.adjusted(-6, -6, 6, 6).intersected(scene.sceneRect())


def draw_on_white(painter: QPainter, scene: BoardScene, room: QRectF) -> None:
    """Cropped, and as large as fits at the left of `room`."""
    bounds = cropped(scene)
    scale = min(room.width() / bounds.width(), room.height() / bounds.height())
    painter.save()
    painter.translate(room.topLeft())
    painter.scale(scale, scale)
    painter.translate(-bounds.topLeft())
    painter.setClipRect(bounds)
    _draw_sprites(painter, [sprite._replace(look=sprite.look.on_white()) for sprite in _sprites(scene)])
    painter.restore()


def _size(scene: BoardScene, caption: str | None) -> QSizeF:
    return (cropped(scene) if caption is None else scene.sceneRect()).size()


def _draw(painter: QPainter, scene: BoardScene, caption: str | None) -> None:
    """With no caption it is for print: cropped, and on white."""
    if caption is None:
        painter.fillRect(QRectF(QPointF(), _size(scene, None)).adjusted(0, 0, 1, 1), Qt.GlobalColor.white)
        draw_on_white(painter, scene, QRectF(QPointF(), _size(scene, None)))
        return
    painter.fillRect(scene.sceneRect(), scene.backgroundBrush())
    _draw_sprites(painter, _sprites(scene))
    caption = "".join(char if char.isprintable() or char == "\n" else " " for char in caption)
    lines = caption.splitlines()
    for number, line in enumerate(lines):
        box = QRectF(20, 4 + number * 28 + (scene.geometry.header - 28 * len(lines)) / 2, scene.width() - 40, 28)
        paint.draw_text(painter, box, line, 17, "white", bold=number == 0)


def drawing_of(scene: BoardScene, caption: str | None = "") -> Drawing:
    return Drawing(_size(scene, caption), partial(_draw, scene=scene, caption=caption))


def image_of(drawing: Drawing, ratio: float = 2) -> QImage:
    image = QImage((drawing.size * ratio).toSize(), QImage.Format.Format_RGB32)
    image.setDevicePixelRatio(ratio)
    image.fill(Qt.GlobalColor.black)
    with QPainter(image) as painter:
        drawing.draw(painter)
    return image


def png_of(drawing: Drawing) -> bytes:
    buffer = QBuffer()
    image_of(drawing).save(buffer, "PNG")  # type: ignore[call-overload]  # the stub wants bytes; Qt does not
    return bytes(buffer.data().data())


def svg_of(drawing: Drawing) -> bytes:
    buffer, generator = QBuffer(), QSvgGenerator()
    generator.setOutputDevice(buffer)
    generator.setSize(drawing.size.toSize())
    generator.setViewBox(QRectF(QPointF(), drawing.size))
    generator.setTitle("Floe")
    with QPainter(generator) as painter:
        drawing.draw(painter)
    return bytes(buffer.data().data())
