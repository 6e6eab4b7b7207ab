"""A scene as a picture: for export, and for the rules pages."""

from PySide6.QtCore import QBuffer, QRectF, Qt
from PySide6.QtGui import QImage, QPainter
from PySide6.QtSvg import QSvgGenerator

from desktop.board.scene import BoardScene
from desktop.ui import paint


def _draw(painter: QPainter, scene: BoardScene, caption: str) -> None:
    """From the looks and not the items, so that it is sharp at any size."""
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    painter.fillRect(scene.sceneRect(), scene.backgroundBrush())
    for key, sprite in sorted(scene.stage.sprites.items(), key=lambda entry: entry[1].z):
        if key != "focus":
            painter.save()
            painter.translate(sprite.x - sprite.look.width / 2, sprite.y)
            painter.setOpacity(sprite.opacity)
            sprite.look.draw(painter)
            painter.restore()
    lines = caption.splitlines()
    for number, line in enumerate(lines):
        box = QRectF(20, 4 + number * 28 + (scene.geometry.header - 28 * len(lines)) / 2, scene.width() - 40, 28)
        paint.draw_text(painter, box, line, 17, "white", bold=number == 0)


def image_of(scene: BoardScene, caption: str = "", ratio: float = 2) -> QImage:
    image = QImage((scene.sceneRect().size() * ratio).toSize(), QImage.Format.Format_RGB32)
    image.setDevicePixelRatio(ratio)
    image.fill(Qt.GlobalColor.black)
    with QPainter(image) as painter:
        _draw(painter, scene, caption)
    return image


def png_of(scene: BoardScene, caption: str) -> bytes:
    buffer = QBuffer()
    image_of(scene, caption).save(buffer, "PNG")  # type: ignore[call-overload]  # the stub wants bytes; Qt does not
    return bytes(buffer.data().data())


def svg_of(scene: BoardScene, caption: str) -> bytes:
    buffer, generator = QBuffer(), QSvgGenerator()
    generator.setOutputDevice(buffer)
    generator.setSize(scene.sceneRect().size().toSize())
    generator.setViewBox(scene.sceneRect())
    generator.setTitle("Floe")
    with QPainter(generator) as painter:
        _draw(painter, scene, "".join(char if char.isprintable() or char == "\n" else " " for char in caption))
    return bytes(buffer.data().data())
