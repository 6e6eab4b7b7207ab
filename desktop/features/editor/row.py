"""Editing a row: typing values, and adding, removing and moving cells."""

from PySide6.QtCore import QEvent, QObject, QPointF, QRect, Qt
from PySide6.QtGui import QKeyEvent, QTransform
from PySide6.QtWidgets import QLineEdit, QWidget

from core.model import editing
from core.translation import tr
from desktop.board.scene import BoardScene
from desktop.features.editor.activity import Edit
from desktop.features.editor.hand import EditingHand
from desktop.ui.choice import Choice
from desktop.ui.keys import is_enter
from desktop.ui.theme import magnification, scaled_font

_NEW_VALUE = 1


class RowEditingHand(EditingHand, QObject):
    def __init__(self, scene: BoardScene, edit: Edit, view: QWidget) -> None:
        QObject.__init__(self)
        EditingHand.__init__(self, scene, edit, view)
        self._field = QLineEdit(view, alignment=Qt.AlignmentFlag.AlignCenter, maxLength=24)  # lies over its cell
        self._field.setFont(scaled_font(1.3, bold=True))
        self._field.setAccessibleName(tr("Value"))
        self._field.hide()
        self._field.textEdited.connect(edit.type_value)
        self._field.installEventFilter(self)
        edit.changed.connect(self._hide_field_if_done)

    def instruction(self) -> str:
        return tr("Editing: pick a number and type over it, or drag it elsewhere")

    def spoken_instruction(self) -> str:
        return tr("Editing. Choose with the arrow keys, and type a value")

    def cell_tools(self) -> list[Choice]:
        return [
            Choice(tr("Change value"), self.type_value),
            Choice(tr("Add after"), self.add),
            Choice(tr("Remove"), self.remove),
        ]

    def double_click(self, point: QPointF) -> bool:
        if self.can_grab(point):
            self.type_value()
        return False

    def key(self, event: QKeyEvent) -> bool:
        shift = {Qt.Key.Key_Left.value: -1, Qt.Key.Key_Right.value: 1}.get(event.key())
        if shift and event.modifiers() & Qt.KeyboardModifier.ShiftModifier:
            if (cell := self.cell + shift) in self.edit.board.span:
                self.edit.change(editing.moved(self.edit.board, self.cell, cell))
                self.focus_on(cell)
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
        cell = self.cell + 1
        self.edit.change(editing.inserted(self.edit.board, cell, _NEW_VALUE))
        self.focus_on(cell)

    def remove(self) -> None:
        self.edit.remove(self.cell)

    def move(self, origin: int, cell: int) -> None:
        self.edit.change((editing.moved if self.holds_cell else editing.mark_moved)(self.edit.board, origin, cell))

    def type_value(self, first_key: str = "") -> None:
        self.focus_on(self.cell)
        self.edit.begin_typing(self.cell)
        under = QTransform.fromScale(magnification(), magnification()).mapRect(self.scene.geometry.box(self.cell))
        box = QRect(0, 0, max(round(under.width()), 110), max(36, round(under.height() * 0.64)))
        box.moveCenter(QPointF(under.center().x(), under.top() + under.height() * 0.58).toPoint())
        box.moveLeft(max(0, min(box.left(), self.view.width() - box.width())))
        self._field.setGeometry(box)
        self._field.setText(first_key or str(self.edit.board.deal[self.cell]))
        self._field.show()
        self._field.setFocus()
        if first_key:
            self.edit.type_value(first_key)
        else:
            self._field.selectAll()

    def _hide_field_if_done(self) -> None:
        if self.edit.typing_at is None:
            if self._field.hasFocus():
                self.view.setFocus()
            self._field.hide()

    def put_away(self) -> None:
        self.edit.changed.disconnect(self._hide_field_if_done)
        self._field.removeEventFilter(self)
        self._field.hide()
        self._field.deleteLater()
        self.edit.end_typing()

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.FocusOut:
            self.edit.end_typing()
        elif event.type() == QEvent.Type.KeyPress and isinstance(event, QKeyEvent):
            if event.key() == Qt.Key.Key_Tab:  # straight on to the next value
                self.focus_on(self.cell + 1)
                self.type_value()
                return True
            if is_enter(event) or event.key() == Qt.Key.Key_Escape:
                self.edit.end_typing(keep=is_enter(event))
                return True
        return False
