"""What the mouse and the keys do on a board."""

from collections.abc import Callable, Hashable
from typing import NamedTuple

from PySide6.QtCore import QPointF, Qt
from PySide6.QtGui import QKeyEvent

from core.errors import IllegalMoveError
from core.model.position import Position
from core.translation import tr, tr_later
from desktop.board.gestures import Gestures
from desktop.board.scene import BoardScene
from desktop.board.stage import Sprite, Sprites
from desktop.state.controller import Controller
from desktop.state.shown import Picture
from desktop.ui.keys import is_enter


class Hand:
    """The view calls `press`, then `click` or `drop`, or else `let_go`."""

    tells_cell = False  # to a screen reader, after each key that it uses

    def __init__(self, scene: BoardScene) -> None:
        self.scene = scene

    @property
    def moves_on_enter(self) -> bool:
        return False

    def press(self, point: QPointF) -> bool:
        """Return whether it picked something up, which can then be dragged. A press alone makes no move."""
        raise NotImplementedError

    def click(self, point: QPointF) -> None:
        """The button was released there, and nothing was dragged."""
        raise NotImplementedError

    def stray_click(self) -> None:
        """In place of `click`, for one that only activated the window or ended a double-click."""
        self.let_go()

    def holds_on_into(self, picture: Picture) -> bool:
        """Tell whether what is in hand stays there, as the board changes to that picture."""
        return False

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
                look = scene.artist.dragged(sprite, grip.piece).look if grip.piece < 0 else sprite.look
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


class _Touch(NamedTuple):
    """What a press or Enter was on."""

    piece: int | None
    cell: int | None


class PlayingHand(Hand):
    def __init__(self, gestures: Gestures, controller: Controller) -> None:
        super().__init__(gestures.scene)
        self.gestures = gestures
        self._controller = controller
        self._pressed: _Touch | None = None  # while the press may still become a click
        self._was_held = False  # the piece that was pressed, even before that

    @property
    def moves_on_enter(self) -> bool:
        return self.scene.picture.position is not None

    def can_grab(self, point: QPointF) -> bool:
        return self._can_lift(self.gestures.piece_at(point))

    def _can_lift(self, piece: int | None) -> bool:
        picture = self.scene.picture
        side = picture.side_at_hand
        return piece is not None and side is not None and self.gestures.can_lift(picture, piece, side)

    def _touch_at(self, point: QPointF) -> _Touch:
        return _Touch(self.gestures.piece_at(point), self.scene.geometry.cell_at(point))

    def press(self, point: QPointF) -> bool:
        touch = self._touch_at(point)
        is_waiting = self._controller.shown.is_busy
        is_lifted = self._begin(touch)
        self._pressed = None if is_waiting else touch
        if is_waiting:
            self._controller.activity.skip_pause()
        return is_lifted and self.scene.grip.piece is not None

    def _begin(self, touch: _Touch) -> bool:
        """Pick up the piece that is touched, and return whether there was one to pick up."""
        grip = self.scene.grip
        if touch.cell is not None:
            grip.focus = touch.cell
        if not self._can_lift(touch.piece):
            return False
        self._was_held = grip.piece == touch.piece
        grip.piece = touch.piece
        self.scene.redraw()
        return True

    def click(self, point: QPointF) -> None:
        pressed = self._pressed
        self._pressed = None
        if pressed is not None and pressed == self._touch_at(point):
            self._finish(pressed)
            return
        if pressed is not None and pressed.cell is not None and self.scene.grip.piece is None:
            self._say_why_not_lifted(pressed.cell)
        self.stray_click()

    def _say_why_not_lifted(self, cell: int) -> None:
        """The user has tried to drag from a cell that holds nothing to drag."""
        position = self.scene.picture.position
        if position is None:
            self._controller.refused.emit(self._controller.shown.refusal)
            return
        try:
            position.read(self.gestures.move_to(position, None, cell))
        except IllegalMoveError as error:
            self._controller.refused.emit(str(error))
        else:
            self._controller.refused.emit(self.gestures.instruction())

    def stray_click(self) -> None:
        """It makes no move. A penguin that it has picked up stays in hand, since that is none."""
        piece = self.scene.grip.piece
        if piece is not None and not self.gestures.stays_in_hand(piece):
            self.let_go()

    def _finish(self, touch: _Touch) -> None:
        """Do what a click or Enter on it means."""
        held = self.scene.grip.piece
        if self.scene.picture.position is None:
            if touch != (None, None):
                self._controller.refused.emit(self._controller.shown.refusal)
        elif held is not None and held == touch.piece:
            self._click_held(held)
        elif (cell := touch.cell) is not None:
            self._try(lambda position: self.gestures.move_to(position, held, cell))
        else:
            if touch.piece is not None:
                self._controller.refused.emit(self.gestures.instruction())
            self.let_go()

    def _click_held(self, piece: int) -> None:
        if not self.gestures.stays_in_hand(piece):
            self._try(lambda position: self.gestures.move_of_click(position, piece))
        elif self._was_held:
            self.let_go()

    def holds_on_into(self, picture: Picture) -> bool:
        """A piece that was lifted while the computer thought stays in hand when the reply comes."""
        before = self.scene.picture
        piece = self.scene.grip.piece
        side = before.waiting_side
        if piece is None or side is None or side != picture.side_at_hand or picture.board.deal is not before.board.deal:
            return False
        return self.gestures.can_lift(picture, piece, side)

    def drop(self, point: QPointF) -> None:
        piece = self.scene.grip.piece
        if piece is not None:
            self._try(lambda position: self.gestures.move_of_drop(position, piece, point))

    def key(self, event: QKeyEvent) -> bool:
        if not is_enter(event):
            return False
        if self._controller.shown.is_busy:  # as with a click, hurrying the computer is no move
            self._controller.activity.skip_pause()
        elif not event.isAutoRepeat():
            touch = _Touch(self.scene.grip.focus, self.scene.grip.focus)
            self._begin(touch)
            self._finish(touch)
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
            return tr(
                "Game over. {result}.", result=words.result(activity.game.rules.final_outcome(activity.record.position))
            )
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
