"""What the mouse and the keys do on a board."""

from collections.abc import Callable, Hashable

from PySide6.QtCore import QPointF, Qt
from PySide6.QtGui import QKeyEvent

from core.errors import IllegalMoveError
from core.model.position import Position
from core.translation import tr, tr_later
from desktop.board.gestures import Gestures
from desktop.board.scene import BoardScene
from desktop.board.stage import Sprite, Sprites
from desktop.state.controller import Controller
from desktop.ui.keys import is_enter


class Hand:
    """The view calls `press`, then `click` or `drop`, or else `let_go`."""

    tells_cell = False  # to a screen reader, after each key that it uses

    def __init__(self, scene: BoardScene) -> None:
        self.scene = scene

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
        """True if it was used."""
        raise NotImplementedError

    def spoken_instruction(self) -> str:
        return self.instruction()

    def next_focus(self, event: QKeyEvent) -> int | None:
        return self.scene.geometry.neighbour(self.scene.grip.focus, event.key(), event.modifiers())

    def can_grab(self, point: QPointF) -> bool:
        raise NotImplementedError

    def instruction(self) -> str:
        """What to do with it."""
        raise NotImplementedError

    def step(self, plies: int) -> bool:
        """Go through the moves, if the game is one that is finished."""
        return False

    def put_away(self) -> None:
        """Another hand takes over."""

    def held_key(self, piece: int) -> Hashable:
        return self.scene.artist.piece_key(piece)

    def draw(self, sprites: Sprites) -> None:
        """Add the focus, and put what is dragged under the pointer."""
        scene, grip = self.scene, self.scene.grip
        if grip.piece is not None and grip.pointer:
            key = self.held_key(grip.piece)
            if sprite := sprites.get(key) or scene.stage.sprites.get(key):  # its place may be off the screen
                look = scene.artist.dragged(sprite, scene.picture).look if grip.piece < 0 else sprite.look
                sprites[key] = Sprite(look, grip.pointer.x(), grip.pointer.y() - look.height / 2, 30)

    def draw_ring(self, sprites: Sprites, cell: int | None, colour: str) -> None:
        if cell is not None and cell in self.scene.geometry.cells and cell in self.scene.board.span:
            sprites["focus"] = self.scene.artist.ring(cell, colour)

    def let_go(self) -> None:
        """Whatever is held springs back."""
        scene, piece = self.scene, self.scene.grip.piece
        if piece is not None:
            key = self.held_key(piece)
            sprite = scene.stage.sprites.get(key)
            scene.grip.piece = scene.grip.pointer = None
            scene.redraw(origins={key: sprite.at} if sprite else None)


class PlayingHand(Hand):
    def __init__(self, gestures: Gestures, controller: Controller) -> None:
        super().__init__(gestures.scene)
        self.gestures = gestures
        self._controller = controller
        self._was_held = False

    def can_grab(self, point: QPointF) -> bool:
        piece = self.gestures.piece_at(point)
        return piece is not None and self.scene.picture.position is not None and self.gestures.can_lift(piece)

    def press(self, point: QPointF) -> bool:
        self._controller.activity.skip_pause()
        return self._touch(self.gestures.piece_at(point), self.scene.geometry.cell_at(point))

    def _touch(self, piece: int | None, cell: int | None) -> bool:
        scene, grip = self.scene, self.scene.grip
        if cell is not None:
            grip.focus = cell
        if scene.picture.position is None:
            if piece is not None or cell is not None:
                self._controller.refused.emit(self._controller.shown.refusal)
        elif piece is not None and self.gestures.can_lift(piece):
            self._was_held, grip.piece = grip.piece == piece, piece
            scene.redraw()
            return True
        elif cell is not None:
            self._try(lambda position: self.gestures.move_to(position, grip.piece, cell))
        else:
            if piece is not None:
                self._controller.refused.emit(self.gestures.instruction())
            self.let_go()
        return False

    def click(self) -> None:
        piece, position = self.scene.grip.piece, self.scene.picture.position
        if piece is not None and position and (move := self.gestures.move_of_click(position, piece)):
            self._try(lambda _: move)
        elif self._was_held:
            self.let_go()

    def drop(self, point: QPointF) -> None:
        piece = self.scene.grip.piece
        if piece is not None:
            self._try(lambda position: self.gestures.move_of_drop(position, piece, point))

    def key(self, event: QKeyEvent) -> bool:
        if not is_enter(event):
            return False
        self._controller.activity.skip_pause()
        focus = self.scene.grip.focus
        if self._touch(focus, focus):
            self.click()
        return True

    def instruction(self) -> str:
        words, turn = self._controller.activity.document.words, self.spoken_instruction()
        if self.scene.board.turn is None:
            return turn
        return f"{words.remark(self.scene.board) or turn}\n{self.gestures.instruction()}"

    def spoken_instruction(self) -> str:
        """Without the words about the mouse."""
        activity, turn = self._controller.activity, self.scene.board.turn
        words = activity.document.words
        if turn is None:
            return tr("Game over. {result}.", result=words.result(activity.game.rules.ending(activity.record.position)))
        if self._controller.shown.table:
            return tr("Your move, {side}", side=words.side(turn))
        text = tr_later("{side} to place") if any(self.scene.picture.unplaced) else tr_later("{side} to move")
        return tr(text, side=words.side(turn))

    def step(self, plies: int) -> bool:
        if can_step := self._controller.shown.is_finished and self.scene.grip.piece is None:
            self.scene.grip.shows_focus = False
            if plies:
                self._controller.activity.step(plies)
        return can_step

    def next_focus(self, event: QKeyEvent) -> int | None:
        if event.key() == Qt.Key.Key_N and not event.modifiers():
            return self._next_choice()
        return self.gestures.next_focus(event.key(), event.modifiers())

    def _next_choice(self) -> int | None:
        """The next piece that can move, or with one in hand, the next cell that it can go to."""
        grip, steps = self.scene.grip, [step for steps in self.scene.targets.values() for step in steps]
        cells = sorted(
            {step.target if step.origin is None or grip.piece is not None else step.origin for step in steps}
        )
        return next((cell for cell in cells if cell > grip.focus), cells[0] if cells else None)

    def draw(self, sprites: Sprites) -> None:
        super().draw(sprites)
        grip = self.scene.grip
        if grip.pointer:
            aim = self.scene.geometry.cell_at(grip.pointer)
            self.draw_ring(sprites, aim if aim in self.scene.targets else None, "white")
            return
        self.draw_ring(sprites, grip.focus if grip.shows_focus else None, "white")
        if grip.piece is not None and (key := self.held_key(grip.piece)) in sprites:
            sprites[key] = sprites[key]._replace(y=sprites[key].y - 8)

    def _try(self, gesture: Callable[[Position], str | None]) -> None:
        try:
            if (position := self.scene.picture.position) and (move := gesture(position)):
                self._controller.play(move)
        except IllegalMoveError as error:
            self._controller.refused.emit(str(error))
        self.let_go()
