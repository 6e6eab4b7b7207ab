"""Shows the piece that is being dragged over the whole window, since the scene lies under the panels."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QGraphicsView, QLabel

from desktop.board import layers
from desktop.board.looks import Look
from desktop.board.scene import BoardScene
from desktop.board.stage import pixmap_of


class CarriedPiece:
    """The keeper of a label that follows the scene's dragged sprite, and that exists only during a drag."""

    def __init__(self, view: QGraphicsView, scene: BoardScene) -> None:
        self._view = view
        self._scene = scene
        self._look: Look | None = None
        self.label: QLabel | None = None
        scene.redrawn.connect(self._follow_scene)

    def _follow_scene(self) -> None:
        """Put the label where the dragged sprite is, or delete the label if nothing is dragged."""
        sprites = self._scene.stage.sprites.values() if self._scene.grip.drag_point else ()
        sprite = next((sprite for sprite in sprites if sprite.z == layers.DRAGGED), None)
        if sprite is None:
            self._delete_label()
            return
        window = self._view.window()
        if self.label is None:
            self.label = QLabel(window)
            self.label.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        if sprite.look != self._look:
            self._look = sprite.look
            pixel_ratio = self._view.devicePixelRatioF()
            pixmap = pixmap_of(sprite.look, pixel_ratio * self._view.transform().m11()).copy()
            pixmap.setDevicePixelRatio(pixel_ratio)
            self.label.setPixmap(pixmap)
            self.label.adjustSize()
        self.label.move(self._view.mapTo(window, self._view.mapFromScene(sprite.box.topLeft())))
        self.label.show()

    def _delete_label(self) -> None:
        if self.label:
            self.label.hide()
            self.label.deleteLater()
        self.label = None
        self._look = None
