"""Editing a row: typing values, and adding, removing and moving cells."""

from PySide6.QtCore import QEvent, QObject, QPointF, QRect, Qt
from PySide6.QtGui import QKeyEvent, QTransform
from PySide6.QtWidgets import QLineEdit, QWidget

from core.model import editing
from core.translation import tr
from desktop.board.scene import BoardScene
from desktop.features.editor.activity import Editor
from desktop.features.editor.hand import EditingHand
from desktop.ui.choice import Choice
from desktop.ui.keys import is_enter
from desktop.ui.theme import magnification, scaled_font

_VALUE_OF_NEW_CELL = 1
_DIRECTION_BY_KEY = {Qt.Key.Key_Left.value: -1, Qt.Key.Key_Right.value: 1}
_LONGEST_TYPED_VALUE = 24
_LEAST_FIELD_WIDTH = 110
_LEAST_FIELD_HEIGHT = 36
_FIELD_SHARE_OF_CELL_HEIGHT = 0.64
_FIELD_CENTRE_FROM_CELL_TOP = 0.58  # This too is a share of the cell's height.


class RowEditingHand(EditingHand, QObject):
    """The editor's hand on a row. A value is typed into a text field that lies over its cell."""

    def __init__(self, scene: BoardScene, editor: Editor, view: QWidget) -> None:
        QObject.__init__(self)
        EditingHand.__init__(self, scene, editor, view)
        self._field = QLineEdit(view, alignment=Qt.AlignmentFlag.AlignCenter, maxLength=_LONGEST_TYPED_VALUE)
        self._field.setFont(scaled_font(1.3, bold=True))
        self._field.setAccessibleName(tr("Value"))
        self._field.hide()
        self._field.textEdited.connect(editor.set_typed_text)
        self._field.installEventFilter(self)
        editor.changed.connect(self._hide_field_unless_typing)

    def deactivate(self) -> None:
        """Disconnect and delete the text field, and end any typing, keeping the value."""
        self.editor.changed.disconnect(self._hide_field_unless_typing)
        self._field.removeEventFilter(self)
        self._field.hide()
        self._field.deleteLater()
        self.editor.end_typing()

    def instruction(self) -> str:
        return tr("Editing: pick a number and type over it, or drag it elsewhere")

    def spoken_instruction(self) -> str:
        return tr("Editing. Choose with the arrow keys, and type a value")

    def cell_tools(self) -> list[Choice]:
        """Return the buttons that change the chosen cell's value, add a cell after it, and remove it."""
        return [
            Choice(tr("Change value"), self._open_field),
            Choice(tr("Add after"), self._add_cell_after_chosen),
            Choice(tr("Remove"), self._remove_chosen_cell),
        ]

    # The mouse

    def picks_up_whole_cell(self, point: QPointF, cell: int) -> bool:
        """Return True unless the cell has a piece and the press is above that piece's bottom edge."""
        sprite = self.scene.stage.sprites.get(self.scene.artist.piece_key(cell))
        if cell not in self.editor.board.pieces or sprite is None:
            return True
        bottom_of_piece = sprite.y + sprite.look.height
        return point.y() >= bottom_of_piece

    def move_held(self, origin: int, target: int) -> None:
        """Move a held cell to its new place in the row, or for a held piece swap what stands on the two cells."""
        if self.holds_whole_cell:
            self.editor.set_board(editing.with_cell_moved(self.editor.board, origin, target))
        else:
            self.editor.set_board(editing.with_marks_swapped(self.editor.board, origin, target))

    def double_click(self, point: QPointF) -> bool:
        """Open the text field if the point is on a cell. Return False, since nothing is picked up."""
        if self.can_grab(point):
            self._open_field()
        return False

    # The keys

    def handle_key(self, event: QKeyEvent) -> bool:
        """Move, retype, remove or add a cell, for Shift and an arrow, Enter or a digit, Delete, or Insert."""
        has_shift = bool(event.modifiers() & Qt.KeyboardModifier.ShiftModifier)
        if has_shift and event.key() in _DIRECTION_BY_KEY:
            self._move_chosen_cell(_DIRECTION_BY_KEY[event.key()])
        elif is_enter(event) or event.key() == Qt.Key.Key_F2:
            self._open_field()
        elif event.text().isdigit() or event.text() == "-":
            self._open_field(first_character=event.text())
        elif event.key() in (Qt.Key.Key_Delete, Qt.Key.Key_Backspace):
            self._remove_chosen_cell()
        elif event.key() == Qt.Key.Key_Insert or event.text() == "+":
            self._add_cell_after_chosen()
        else:
            return False
        return True

    def _move_chosen_cell(self, direction: int) -> None:
        """Move the chosen cell one place to the left (-1) or the right (1), unless it is at that end of the row."""
        target = self.chosen_cell + direction
        if target in self.editor.board.span:
            self.editor.set_board(editing.with_cell_moved(self.editor.board, self.chosen_cell, target))
            self.choose_cell(target)

    def _add_cell_after_chosen(self) -> None:
        new_cell = self.chosen_cell + 1
        self.editor.set_board(editing.with_cell_inserted(self.editor.board, new_cell, _VALUE_OF_NEW_CELL))
        self.choose_cell(new_cell)

    def _remove_chosen_cell(self) -> None:
        self.editor.remove_cell(self.chosen_cell)

    # The text field

    def _open_field(self, first_character: str = "") -> None:
        """Begin typing the chosen cell's value: with `first_character`, or else with the old value selected."""
        self.choose_cell(self.chosen_cell)  # This scrolls it into view.
        self.editor.begin_typing(self.chosen_cell)
        self._field.setGeometry(self._field_place())
        self._field.setText(first_character or str(self.editor.board.deal[self.chosen_cell]))
        self._field.show()
        self._field.setFocus()
        if first_character:
            self.editor.set_typed_text(first_character)
        else:
            self._field.selectAll()

    def _field_place(self) -> QRect:
        """Return the rectangle in the view where the field covers the chosen cell's number and is wholly in sight."""
        scene_to_view = QTransform.fromScale(magnification(), magnification())
        cell_box = scene_to_view.mapRect(self.scene.geometry.box(self.chosen_cell))
        width = max(_LEAST_FIELD_WIDTH, round(cell_box.width()))
        height = max(_LEAST_FIELD_HEIGHT, round(cell_box.height() * _FIELD_SHARE_OF_CELL_HEIGHT))
        centre = QPointF(cell_box.center().x(), cell_box.top() + cell_box.height() * _FIELD_CENTRE_FROM_CELL_TOP)
        place = QRect(0, 0, width, height)
        place.moveCenter(centre.toPoint())
        place.moveLeft(max(0, min(place.left(), self.view.width() - width)))
        return place

    def _hide_field_unless_typing(self) -> None:
        if self.editor.is_typing:
            return
        if self._field.hasFocus():
            self.view.setFocus()
        self._field.hide()

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        """End the typing when the field loses the focus, and take Tab, Enter and Esc before the field gets them."""
        if event.type() == QEvent.Type.FocusOut:
            self.editor.end_typing()
        elif event.type() == QEvent.Type.KeyPress and isinstance(event, QKeyEvent):
            return self._handle_key_in_field(event)
        return False

    def _handle_key_in_field(self, event: QKeyEvent) -> bool:
        """Go on to the next value for Tab, keep the value for Enter, and drop it for Esc. Return False for others."""
        if event.key() == Qt.Key.Key_Tab:
            self.choose_cell(self.chosen_cell + 1)
            self._open_field()
        elif is_enter(event):
            self.editor.end_typing()
        elif event.key() == Qt.Key.Key_Escape:
            self.editor.end_typing(keep=False)
        else:
            return False
        return True
