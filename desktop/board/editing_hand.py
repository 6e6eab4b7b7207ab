"""The mouse and the keys in the editor."""

from PySide6.QtCore import QEvent, QObject, QPointF, QRect, Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QLineEdit, QWidget

from core.errors import FloeError
from core.files.reader import read_number
from core.model import editing
from core.translation import tr
from desktop.board.hands import Hand, is_enter
from desktop.board.scene import RowScene
from desktop.state.activities.edit import Edit
from desktop.ui.theme import scaled_font


class ValueField(QLineEdit):
    """Lies over the tile or card whose value is being typed."""

    def __init__(self, view: QWidget) -> None:
        super().__init__(view, alignment=Qt.AlignmentFlag.AlignCenter, maxLength=24)
        self.setFont(scaled_font(1.3, bold=True))
        self.setAccessibleName(tr("Value"))
        self.hide()


class EditingHand(Hand, QObject):
    def __init__(self, scene: RowScene, edit: Edit, view: QWidget) -> None:
        QObject.__init__(self)
        Hand.__init__(self, scene, edit.controller)
        self.edit = edit
        self._view = view
        self._typing_at: int | None = None
        self._field = ValueField(view)
        self._field.installEventFilter(self)

    @property
    def index(self) -> int:
        return self.scene.grip.focus

    def can_grab(self, point: QPointF) -> bool:
        return self.scene.index_at(point) is not None

    def press(self, point: QPointF) -> bool:
        self.finish_typing()
        index = self.scene.index_at(point)
        if index is not None:
            self.scene.grip.focus = self.scene.grip.piece = index
            self.scene.grip.with_cell = not self._is_on_a_mark(point, index)
            self.scene.redraw()
        return index is not None

    def _is_on_a_mark(self, point: QPointF, index: int) -> bool:
        sprite = self.scene.stage.sprites.get(self.scene.piece_key(index))
        return index in self.edit.board.marks and sprite is not None and point.y() < sprite.y + sprite.look.height

    def click(self) -> None:
        self.let_go()

    def double_click(self, point: QPointF) -> bool:
        if self.scene.index_at(point) is not None:
            self.type_value()
        return False

    def drop(self, point: QPointF) -> None:
        origin, places = self.scene.grip.piece, self.scene.places
        if origin is not None:
            nearest = min(places, key=lambda index: abs(places[index] - point.x()))
            self._move(origin, nearest, self.scene.grip.with_cell)
        self.let_go()

    def key(self, event: QKeyEvent) -> bool:
        shift = {Qt.Key.Key_Left.value: -1, Qt.Key.Key_Right.value: 1}.get(event.key())
        if shift and event.modifiers() & Qt.KeyboardModifier.ShiftModifier:
            self._move(self.index, self.index + shift)
        elif is_enter(event) or event.key() == Qt.Key.Key_F2:
            self.type_value()
        elif event.text().isdigit() or event.text() == "-":
            self.type_value(event.text())
        elif event.key() in (Qt.Key.Key_Delete, Qt.Key.Key_Backspace):
            self.remove()
        elif event.key() == Qt.Key.Key_Insert or event.text() == "+":
            self.add()
        else:
            return False
        return True

    def add(self) -> None:
        index = self.index + 1
        self.edit.change(editing.inserted(self.edit.board, index, self.edit.game.usual_values[0]))
        self._focus_on(index)

    def remove(self) -> None:
        if len(self.edit.board.row) > 1:
            self.edit.change(editing.removed(self.edit.board, self.index))
        else:
            self.controller.refused.emit(tr("A row cannot be empty."))

    def _move(self, origin: int, index: int, with_cell: bool = True) -> None:
        if index != origin and index in self.edit.board.span:
            self.edit.change((editing.moved if with_cell else editing.mark_moved)(self.edit.board, origin, index))
            self._focus_on(index)

    def _focus_on(self, index: int) -> None:
        self.scene.grip.focus = index
        self.scene.strip.reveal(index)
        self.scene.redraw()

    def type_value(self, start: str = "") -> None:
        self.finish_typing()
        self._focus_on(self.index)
        width, height = self.scene.cell_size
        box = QRect(0, 0, max(width, 110), max(36, round(height * 0.64)))
        box.moveCenter(QPointF(self.scene.places[self.index], self.scene.top + height * 0.58).toPoint())
        box.moveLeft(max(0, min(box.left(), self._view.width() - box.width())))
        self._typing_at = self.index
        self._field.setGeometry(box)
        self._field.setText(start or str(self.edit.board.row[self.index]))
        self._field.show()
        self._field.setFocus()
        if not start:
            self._field.selectAll()

    def finish_typing(self, keep: bool = True) -> None:
        index, self._typing_at = self._typing_at, None
        if index is None:
            return
        if self._field.hasFocus():
            self._view.setFocus()
        self._field.hide()
        if keep and index in self.edit.board.span:
            try:
                value = read_number(self._field.text(), self.edit.game)
            except FloeError as error:
                self.controller.refused.emit(str(error))
                return
            if value != self.edit.board.row[index]:
                self.edit.change(editing.with_value(self.edit.board, index, value))

    def put_away(self) -> None:
        self.finish_typing(keep=False)
        self._field.deleteLater()

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.FocusOut:
            self.finish_typing()
        elif event.type() == QEvent.Type.KeyPress and isinstance(event, QKeyEvent):
            if event.key() == Qt.Key.Key_Tab:  # straight on to the next value
                self.finish_typing()
                self._focus_on(self.index + 1)
                self.type_value()
                return True
            if is_enter(event) or event.key() == Qt.Key.Key_Escape:
                self.finish_typing(keep=is_enter(event))
                return True
        return False
