"""Lets the penguin on a player's card be dragged like one that waits to be placed, since it looks like one."""

from PySide6.QtCore import QEvent, QObject, QPointF
from PySide6.QtGui import QMouseEvent
from PySide6.QtWidgets import QApplication, QWidget

from desktop.board.view import BoardView

_PRESS_EVENTS = (QEvent.Type.MouseButtonPress, QEvent.Type.MouseButtonDblClick)


class PortraitHandle(QObject):
    """A filter that forwards a drag of a portrait to the board, as if it began on the side's first waiting piece."""

    def __init__(self, portrait: QWidget, side: int, view: BoardView) -> None:
        super().__init__(portrait)
        self._side = side
        self._view = view
        self._is_forwarding = False
        portrait.installEventFilter(self)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        """Send the mouse events from a press to its release on to the board, if the side can place a piece.

        The press is moved to the side's first waiting piece. Return True for an event that was sent on.
        """
        if not isinstance(event, QMouseEvent):
            return False
        if event.type() in _PRESS_EVENTS:
            self._is_forwarding = self._can_side_place()
            point = self._centre_of_waiting_piece()
        else:
            point = self._view.viewport().mapFromGlobal(event.globalPosition())
        if not self._is_forwarding:
            return False
        if event.type() == QEvent.Type.MouseButtonRelease:
            self._is_forwarding = False
        forwarded = QMouseEvent(
            event.type(), point, event.globalPosition(), event.button(), event.buttons(), event.modifiers()
        )
        QApplication.sendEvent(self._view.viewport(), forwarded)
        return True

    def _can_side_place(self) -> bool:
        """Return whether the portrait's side may lift pieces, and still has one to place."""
        picture = self._view.board_scene.picture
        if not picture.unplaced or picture.liftable_side != self._side:
            return False
        return picture.unplaced[self._side] > 0

    def _centre_of_waiting_piece(self) -> QPointF:
        """Return the centre of the first piece in the side's tray, in the view's coordinates."""
        centre = self._view.board_scene.geometry.tray_box(self._side, 0).center()
        return QPointF(self._view.mapFromScene(centre))
