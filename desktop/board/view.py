"""The widget that shows a scene, scrolls and zooms it, and passes gestures to a hand."""

from collections.abc import Callable
from typing import NamedTuple

from PySide6.QtCore import QEvent, QPointF, QSize, Qt, QTimer, Signal
from PySide6.QtGui import (
    QContextMenuEvent,
    QFocusEvent,
    QHelpEvent,
    QKeyEvent,
    QMouseEvent,
    QResizeEvent,
    QSinglePointEvent,
    QWheelEvent,
)
from PySide6.QtWidgets import QApplication, QFrame, QGraphicsView, QToolTip

from core.translation import tr
from desktop.board.hands import Hand
from desktop.board.scene import BoardScene
from desktop.board.stray_clicks import StrayClicks
from desktop.state.shown import Picture
from desktop.ui import theme
from desktop.ui.keys import is_enter, is_plain
from desktop.ui.speech import Canvas, announce
from desktop.ui.widgets import Button, plain_tooltip

_SCROLL_ZONE = 56  # a drag this near an edge scrolls
ZOOM_STEP = 1.2
_NOTCH = 120  # of a wheel
_STEPS = {Qt.Key.Key_Left.value: -1, Qt.Key.Key_Right.value: 1}


class _Press(NamedTuple):
    at: QPointF
    has_lifted: bool
    is_stray: bool


class BoardView(QGraphicsView, Canvas):
    handled = Signal()  # something has been picked up or put down, or the zoom has changed
    touched = Signal()  # by a press of the mouse or a key

    def __init__(self, scene: BoardScene, hand: Hand) -> None:
        super().__init__(scene)
        self.board_scene = scene
        self.hand = hand
        scene.draw_grip = hand.draw
        self._press: _Press | None = None  # while the left button is down
        self._stray_clicks = StrayClicks(self)
        self._held: int | None = None
        self._wheel = 0  # what has been turned and has not yet made a step
        self.enter_button: Callable[[], Button | None] = lambda: None  # the one that Enter presses, in place of moving
        scene.redrawn.connect(self._notice_grip)
        self._edge_scroll = QTimer(self, interval=16)
        self._edge_scroll.timeout.connect(self._scroll_at_edge)
        self.setFrameShape(QFrame.Shape.NoFrame)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setAlignment(Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignTop)
        self.setCacheMode(QGraphicsView.CacheModeFlag.CacheBackground)
        # Smaller updates leave pieces of the last board behind.
        self.setViewportUpdateMode(QGraphicsView.ViewportUpdateMode.FullViewportUpdate)
        self._scale = theme.magnification()
        self.scale(self._scale, self._scale)
        self.setInteractive(False)
        self.setAcceptDrops(False)  # files dropped here are the window's
        self.viewport().setAcceptDrops(False)
        self.setMouseTracking(True)
        self.setMinimumHeight(200)
        self.setAccessibleName(tr("Board"))

    @property
    def is_holding(self) -> bool:
        return self.board_scene.grip.piece is not None

    def _notice_grip(self) -> None:
        if self._held != self.board_scene.grip.piece:
            self._held = self.board_scene.grip.piece
            self.handled.emit()

    def use(self, hand: Hand) -> None:
        if hand is not self.hand:
            self.let_go()
            self.hand.put_away()
            self.hand, self.board_scene.draw_grip = hand, hand.draw

    def show_picture(self, picture: Picture) -> None:
        """A change to the board ends a click, and also a drag and a selection unless the hand can hold on."""
        scene = self.board_scene
        before = scene.picture
        has_changed = picture.board != before.board or (picture.position is None) != (before.position is None)
        if has_changed and not self.hand.holds_on_into(picture):
            self._press = None
            scene.grip.piece = None
            scene.grip.pointer = None
        scene.show_picture(picture)

    def let_go(self) -> None:
        self._press = None
        self.hand.let_go()

    def give_up_enter(self) -> None:
        """Leave Enter to a highlighted button, until the user turns to the board again with the arrow keys."""
        self.board_scene.grip.shows_focus = False
        if self.board_scene.grip.pointer is None:
            self.let_go()
        self.board_scene.redraw()

    def zoom(self, factor: float | None, around: float | None = None) -> None:
        """None goes back to the size that fits."""
        self.board_scene.geometry.zoom(factor, around)
        self.board_scene.redraw()
        self.handled.emit()

    def scroll_by(self, pixels: float) -> None:
        self.board_scene.geometry.scroll(pixels)
        self.board_scene.redraw()

    def reveal(self, cell: int) -> None:
        self.board_scene.geometry.reveal(cell)
        self.board_scene.redraw()

    def focus_on(self, cell: int) -> None:
        scene = self.board_scene
        if span := scene.board.span:
            scene.grip.focus, scene.grip.shows_focus = max(span.start, min(cell, span.stop - 1)), True
            self.reveal(scene.grip.focus)
            announce(scene.describe(scene.grip.focus))

    def _move_focus(self, cell: int, key: int) -> None:
        """It says which way it went: from the piece in hand, or where the rows are offset, from where it was."""
        scene, grip = self.board_scene, self.board_scene.grip
        if grip.piece is not None and grip.piece >= 0:
            announce(tr("No further.") if cell == grip.focus else "")
            announce(scene.words.course(scene.board.deal, grip.piece, cell))
        elif key in (Qt.Key.Key_Up, Qt.Key.Key_Down):
            announce(scene.words.course(scene.board.deal, grip.focus, cell))
        self.focus_on(cell)

    def _point(self, event: QSinglePointEvent) -> QPointF:
        return event.position() / self._scale

    def _fit_scene(self) -> None:
        size = QSize(int(self.viewport().width() / self._scale), int(self.viewport().height() / self._scale))
        self.board_scene.resize(size, self.devicePixelRatioF() * self._scale)
        self.handled.emit()

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self.touched.emit()
        if event.button() != Qt.MouseButton.LeftButton:
            self.let_go()
            return
        self.board_scene.grip.shows_focus = False
        point = self._point(event)
        is_stray = self._stray_clicks.is_stray(event)
        press = self.hand.double_click if event.type() == QEvent.Type.MouseButtonDblClick else self.hand.press
        has_lifted = press(point)
        self._press = _Press(point, has_lifted, is_stray)

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        self.mousePressEvent(event)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        point, grip = self._point(event), self.board_scene.grip
        self._stray_clicks.note_pointer(point)
        if self._press is None or not self._press.has_lifted:
            shape = Qt.CursorShape.OpenHandCursor if self.hand.can_grab(point) else Qt.CursorShape.ArrowCursor
            self.viewport().setCursor(shape)
            self._hover(self.board_scene.geometry.cell_at(point))
        elif grip.pointer or (point - self._press.at).manhattanLength() >= QApplication.startDragDistance():
            if not self._edge_scroll.isActive():
                self._edge_scroll.start()
                self.viewport().setCursor(Qt.CursorShape.ClosedHandCursor)
            grip.pointer = point
            self.board_scene.redraw()

    def _hover(self, cell: int | None) -> None:
        scene = self.board_scene
        if scene.artist.follows_pointer and cell != scene.grip.hover:
            scene.grip.hover = cell
            scene.redraw()

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        press = self._press
        if event.button() != Qt.MouseButton.LeftButton or press is None:
            return
        self._press = None
        self.viewport().unsetCursor()
        if not self.viewport().rect().contains(event.position().toPoint()):
            self.hand.let_go()
        elif self.board_scene.grip.pointer:
            self.hand.drop(self._point(event))
        elif press.is_stray:
            self.hand.stray_click()
        else:
            self.hand.click(self._point(event))

    def _scroll_at_edge(self) -> None:
        pointer = self.board_scene.grip.pointer
        if pointer is None:
            self._edge_scroll.stop()
            return
        depth = min(0, pointer.x() - _SCROLL_ZONE) + max(0, pointer.x() + _SCROLL_ZONE - self.board_scene.width())
        if depth and self.board_scene.geometry.scrolls:
            self.scroll_by(max(-80, min(depth * 0.6, 80)))

    def wheelEvent(self, event: QWheelEvent) -> None:
        turn = event.angleDelta().y() or event.angleDelta().x()
        if event.modifiers() & Qt.KeyboardModifier.ControlModifier:
            self.zoom(ZOOM_STEP ** (turn / _NOTCH), self._point(event).x())
            return
        notches = int((self._wheel + turn) / _NOTCH)  # a touchpad turns a little at a time
        self._wheel += turn - notches * _NOTCH
        if event.modifiers() or not event.angleDelta().y() or not self.hand.step(-notches):
            self.scroll_by(-turn / 52 * self.board_scene.geometry.box(self.board_scene.grip.focus).width())

    def keyPressEvent(self, event: QKeyEvent) -> None:
        scene, key = self.board_scene, event.key()
        self.touched.emit()
        is_choosing = scene.grip.shows_focus and scene.picture.position is not None
        if key in _STEPS and is_plain(event) and not is_choosing and self.hand.step(_STEPS[key]):
            return
        if key == Qt.Key.Key_Escape and scene.grip.piece is not None:
            self.let_go()
            announce(tr("Put back."))
        elif is_enter(event) and event.modifiers() & Qt.KeyboardModifier.ControlModifier:
            return  # the shortcut of a command that is disabled
        elif is_enter(event) and self.enter_button():
            event.ignore()
        elif scene.grip.pointer and key != Qt.Key.Key_Escape:
            return
        elif is_enter(event) and not scene.grip.shows_focus and self.hand.moves_on_enter:
            self.focus_on(scene.grip.focus)  # or it would move to a cell that the user has not seen chosen
        elif self._pass_to_hand(event):
            scene.redraw()
            if self.hand.tells_cell:
                announce(scene.describe(scene.grip.focus))
            if scene.grip.piece is not None:
                announce(tr("Picked up."))
                announce(scene.words.ways_from(scene.board, scene.grip.focus))
                announce(tr("Choose with the arrow keys or N, and press Enter."))
        elif (cell := self.hand.next_focus(event)) is not None:
            self._move_focus(cell, key)
        else:
            if key == Qt.Key.Key_Escape and scene.grip.shows_focus:
                scene.grip.shows_focus = False
                scene.redraw()
            event.ignore()

    def _pass_to_hand(self, event: QKeyEvent) -> bool:
        """Return whether it used the key. The focus is shown first, since what the key leads to may hide it again."""
        grip = self.board_scene.grip
        was_shown = grip.shows_focus
        grip.shows_focus = True
        is_used = self.hand.key(event)
        if not is_used:
            grip.shows_focus = was_shown
        return is_used

    def focusInEvent(self, event: QFocusEvent) -> None:
        if event.reason() in (Qt.FocusReason.TabFocusReason, Qt.FocusReason.BacktabFocusReason):
            self.focus_on(self.board_scene.grip.focus)

    def focusOutEvent(self, event: QFocusEvent) -> None:
        self.let_go()
        self.board_scene.grip.shows_focus = False
        self.board_scene.redraw()

    def contextMenuEvent(self, event: QContextMenuEvent) -> None:
        event.accept()

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self._fit_scene()

    def viewportEvent(self, event: QEvent) -> bool:
        if event.type() == QEvent.Type.DevicePixelRatioChange:
            self._fit_scene()
        elif event.type() == QEvent.Type.Leave:
            self._hover(None)
        elif isinstance(event, QHelpEvent):
            cell = self.board_scene.geometry.cell_at(QPointF(event.pos()) / self._scale)
            QToolTip.showText(
                event.globalPos(), "" if cell is None else plain_tooltip(self.board_scene.describe(cell)), self
            )
            return True
        return super().viewportEvent(event)
