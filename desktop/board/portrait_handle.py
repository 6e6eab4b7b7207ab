"""Lets the penguin on a player's card be dragged as one that waits to be placed, since it looks like one."""

from PySide6.QtCore import QEvent, QObject, QPointF
from PySide6.QtGui import QMouseEvent
from PySide6.QtWidgets import QApplication, QWidget

from desktop.board.view import BoardView

_PRESSES = (QEvent.Type.MouseButtonPress, QEvent.Type.MouseButtonDblClick)


class PortraitHandle(QObject):
    """It passes the mouse on to the board, as if the press had been on that side's first waiting piece."""

    def __init__(self, portrait: QWidget, side: int, view: BoardView) -> None:
        super().__init__(portrait)
        self._side = side
        self._view = view
        self._is_passing_on = False
        portrait.installEventFilter(self)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if not isinstance(event, QMouseEvent):
            return False
        point = self._view.viewport().mapFromGlobal(event.globalPosition())
        if event.type() in _PRESSES:
            picture = self._view.board_scene.picture
            is_placing = bool(picture.unplaced) and picture.side_at_hand == self._side
            self._is_passing_on = is_placing and picture.unplaced[self._side] > 0
            point = self._waiting_piece()
        if not self._is_passing_on:
            return False
        self._is_passing_on = event.type() != QEvent.Type.MouseButtonRelease
        moved = QMouseEvent(
            event.type(), point, event.globalPosition(), event.button(), event.buttons(), event.modifiers()
        )
        QApplication.sendEvent(self._view.viewport(), moved)
        return True

    def _waiting_piece(self) -> QPointF:
        geometry = self._view.board_scene.geometry
        _, height = geometry.tray_size
        return QPointF(self._view.mapFromScene(geometry.tray(self._side, 0) + QPointF(0, height / 2)))
