"""What the mouse and the keys do on a board."""

from collections.abc import Callable

from PySide6.QtCore import QPointF, Qt
from PySide6.QtGui import QKeyEvent

from core.errors import IllegalMoveError
from core.translation import tr
from desktop.board.scene import RowScene
from desktop.state.controller import Controller


class Hand:
    """The view calls `press`, then `click` or `drop`, or else `let_go`."""

    def __init__(self, scene: RowScene, controller: Controller) -> None:
        self.scene = scene
        self.controller = controller

    def press(self, point: QPointF) -> bool:
        """True if it picked something up."""
        raise NotImplementedError

    def click(self) -> None:
        """A release with no drag."""

    def double_click(self, point: QPointF) -> bool:
        return self.press(point)

    def drop(self, point: QPointF) -> None:
        raise NotImplementedError

    def key(self, event: QKeyEvent) -> bool:
        """True if it was used. Moving the focus is the view's job."""
        raise NotImplementedError

    def can_grab(self, point: QPointF) -> bool:
        raise NotImplementedError

    def put_away(self) -> None:
        """Another hand takes over."""

    def let_go(self) -> None:
        """Whatever is held springs back."""
        scene, piece = self.scene, self.scene.grip.piece
        if piece is not None:
            key = scene.held_key(piece)
            sprite = scene.stage.sprites.get(key)
            scene.grip.piece = scene.grip.pointer = None
            scene.redraw(origins={key: sprite.at} if sprite else None)


def is_enter(event: QKeyEvent) -> bool:
    return event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter)


class PlayingHand(Hand):
    _was_held = False

    def can_grab(self, point: QPointF) -> bool:
        piece = self.scene.piece_at(point)
        return piece is not None and self.scene.picture.position is not None and self.scene.can_lift(piece)

    def press(self, point: QPointF) -> bool:
        self.controller.activity.hurry()
        return self._touch(self.scene.piece_at(point), self.scene.index_at(point))

    def _touch(self, piece: int | None, index: int | None) -> bool:
        scene, grip = self.scene, self.scene.grip
        if index is not None:
            grip.focus = index
        if scene.picture.position is None:
            if piece is not None or index is not None:
                self.controller.refused.emit(self.controller.activity.prompt() or tr("The game is over."))
        elif piece is not None and scene.can_lift(piece):
            self._was_held, grip.piece = grip.piece == piece, piece
            scene.redraw()
            return True
        elif index is not None:
            self._try(lambda: scene.move_to(grip.piece, index))
        else:
            if piece is not None:
                self.controller.refused.emit(scene.instruction())
            self.let_go()
        return False

    def click(self) -> None:
        piece = self.scene.grip.piece
        if piece is not None and (move := self.scene.move_of_click(piece)):
            self._try(lambda: move)
        elif self._was_held:
            self.let_go()

    def drop(self, point: QPointF) -> None:
        piece = self.scene.grip.piece
        if piece is not None:
            self._try(lambda: self.scene.move_of_drop(piece, point))

    def key(self, event: QKeyEvent) -> bool:
        if not is_enter(event):
            return False
        self.controller.activity.hurry()
        focus = self.scene.grip.focus
        if self._touch(focus, focus):
            self.click()
        return True

    def _try(self, gesture: Callable[[], str | None]) -> None:
        try:
            if move := gesture():
                self.controller.play(move)
        except IllegalMoveError as error:
            self.controller.refused.emit(str(error))
        self.let_go()
