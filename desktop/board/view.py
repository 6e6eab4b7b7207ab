"""The widget that shows a scene, scrolls and zooms it, and passes gestures to a hand."""

from PySide6.QtCore import QEvent, QPointF, Qt, QTimer, Signal
from PySide6.QtGui import QContextMenuEvent, QFocusEvent, QHelpEvent, QKeyEvent, QMouseEvent, QResizeEvent, QWheelEvent
from PySide6.QtWidgets import QApplication, QFrame, QGraphicsView, QToolTip

from core.translation import tr
from desktop.board.hands import Hand
from desktop.board.scene import Picture, RowScene
from desktop.ui.widgets import announce, plain_tooltip

_SCROLL_ZONE = 56  # a drag this near an edge scrolls
ZOOM_STEP = 1.2


class BoardView(QGraphicsView):
    gripped = Signal()  # something may have been picked up or put down

    def __init__(self, scene: RowScene, hand: Hand) -> None:
        super().__init__(scene)
        self.row_scene = scene
        self.hand = hand
        self._pressed_at: QPointF | None = None
        self._held: int | None = None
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
        self.setInteractive(False)
        self.setAcceptDrops(False)  # files dropped here are the window's
        self.viewport().setAcceptDrops(False)
        self.setMouseTracking(True)
        self.setMinimumHeight(200)
        self.setAccessibleName(tr("Board"))

    def _notice_grip(self) -> None:
        if self._held != self.row_scene.grip.piece:
            self._held = self.row_scene.grip.piece
            self.gripped.emit()

    def use(self, hand: Hand) -> None:
        if hand is not self.hand:
            self.let_go()
            self.hand.put_away()
            self.hand = hand

    def show_picture(self, picture: Picture) -> None:
        """Any change to the board ends a drag and a selection."""
        scene = self.row_scene
        if picture.board != scene.board or (picture.position is None) != (scene.picture.position is None):
            self._pressed_at = scene.grip.piece = scene.grip.pointer = None
        scene.show_picture(picture)

    def let_go(self) -> None:
        self._pressed_at = None
        self.hand.let_go()

    def zoom(self, factor: float | None, around: float | None = None) -> None:
        """None goes back to the size that fits."""
        strip = self.row_scene.strip
        window = strip.window()
        anchor = (window.start + window.stop - 1) / 2 if around is None else strip.index_at(around)
        strip.wanted_pitch = None if factor is None else strip.pitch * factor
        self.row_scene.lay_out()
        if anchor is not None:
            strip.centre_on(anchor)
        self.scroll_by(0 if around is None else strip.width / 2 - around)

    def scroll_by(self, pixels: float) -> None:
        self.row_scene.strip.scroll(pixels)
        self.row_scene.redraw()

    def reveal(self, index: int) -> None:
        self.row_scene.strip.reveal(index)
        self.row_scene.redraw()

    def focus_on(self, index: int) -> None:
        scene = self.row_scene
        if span := scene.board.span:
            scene.grip.focus, scene.grip.shows_focus = max(span.start, min(index, span.stop - 1)), True
            self.reveal(scene.grip.focus)
            announce(self, scene.tell_cell(scene.grip.focus))

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if event.button() != Qt.MouseButton.LeftButton:
            self.let_go()
            return
        self.row_scene.grip.shows_focus = False
        press = self.hand.double_click if event.type() == QEvent.Type.MouseButtonDblClick else self.hand.press
        self._pressed_at = event.position() if press(event.position()) else None

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        self.mousePressEvent(event)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        point, grip = event.position(), self.row_scene.grip
        if self._pressed_at is None:
            shape = Qt.CursorShape.OpenHandCursor if self.hand.can_grab(point) else Qt.CursorShape.ArrowCursor
            self.viewport().setCursor(shape)
        elif grip.pointer or (point - self._pressed_at).manhattanLength() >= QApplication.startDragDistance():
            if not self._edge_scroll.isActive():
                self._edge_scroll.start()
                self.viewport().setCursor(Qt.CursorShape.ClosedHandCursor)
            grip.pointer = point
            self.row_scene.redraw()

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        if event.button() != Qt.MouseButton.LeftButton or self._pressed_at is None:
            return
        self._pressed_at = None
        self.viewport().unsetCursor()
        if not self.viewport().rect().contains(event.position().toPoint()):
            self.hand.let_go()
        elif self.row_scene.grip.pointer:
            self.hand.drop(event.position())
        else:
            self.hand.click()

    def _scroll_at_edge(self) -> None:
        pointer = self.row_scene.grip.pointer
        if pointer is None:
            self._edge_scroll.stop()
            return
        depth = min(0, pointer.x() - _SCROLL_ZONE) + max(0, pointer.x() + _SCROLL_ZONE - self.width())
        if depth and self.row_scene.strip.overflow:
            self.scroll_by(max(-80, min(depth * 0.6, 80)))

    def wheelEvent(self, event: QWheelEvent) -> None:
        turn = event.angleDelta().y() or event.angleDelta().x()
        if event.modifiers() & Qt.KeyboardModifier.ControlModifier:
            self.zoom(ZOOM_STEP ** (turn / 120), event.position().x())
        else:
            self.scroll_by(-turn / 60 * self.row_scene.strip.pitch)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        scene, key = self.row_scene, event.key()
        heading = {Qt.Key.Key_Left.value: -1, Qt.Key.Key_Right.value: 1}.get(key)
        if key == Qt.Key.Key_Escape and scene.grip.piece is not None:
            self.let_go()
        elif scene.grip.pointer and key != Qt.Key.Key_Escape:
            return
        elif self.hand.key(event):
            scene.grip.shows_focus = True
            scene.redraw()
            if scene.grip.piece is not None:
                announce(self, tr("Picked up. Choose where to go, and press Enter."))
        elif heading and event.modifiers() & Qt.KeyboardModifier.ControlModifier:
            self.focus_on(scene.grip.focus + heading * max(1, len(scene.strip.window()) - 3))
        elif heading:
            self.focus_on(scene.next_focus(heading))
        elif key in (Qt.Key.Key_Home, Qt.Key.Key_End):
            self.focus_on(0 if key == Qt.Key.Key_Home else len(scene.board.row))
        else:
            event.ignore()

    def focusInEvent(self, event: QFocusEvent) -> None:
        if event.reason() in (Qt.FocusReason.TabFocusReason, Qt.FocusReason.BacktabFocusReason):
            self.focus_on(self.row_scene.grip.focus)

    def focusOutEvent(self, event: QFocusEvent) -> None:
        self.let_go()
        self.row_scene.grip.shows_focus = False
        self.row_scene.redraw()

    def contextMenuEvent(self, event: QContextMenuEvent) -> None:
        event.accept()

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self.row_scene.resize(self.viewport().size(), self.devicePixelRatioF())

    def viewportEvent(self, event: QEvent) -> bool:
        if event.type() == QEvent.Type.DevicePixelRatioChange:
            self.row_scene.resize(self.viewport().size(), self.devicePixelRatioF())
        elif isinstance(event, QHelpEvent):
            index = self.row_scene.index_at(QPointF(event.pos()))
            QToolTip.showText(
                event.globalPos(), "" if index is None else plain_tooltip(self.row_scene.tell_cell(index)), self
            )
            return True
        return super().viewportEvent(event)
