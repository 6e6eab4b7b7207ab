"""The toolbar's field, which shows the numbers on the board and takes new ones."""

from PySide6.QtCore import QPoint, QRect, Qt, Signal
from PySide6.QtGui import (
    QAction,
    QClipboard,
    QColor,
    QContextMenuEvent,
    QFocusEvent,
    QFont,
    QFontMetrics,
    QGuiApplication,
    QKeyEvent,
    QKeySequence,
    QMouseEvent,
    QPainter,
    QPaintEvent,
    QResizeEvent,
)
from PySide6.QtWidgets import QHBoxLayout, QWidget

from desktop.ui import paint, theme
from desktop.ui.keys import has_no_modifiers, is_enter
from desktop.ui.widgets import TextField, label, set_style_flag

LONGEST_TEXT = 20_000  # characters. A longer text could not be checked at each keystroke.

_UNDERLINE_HEIGHT = 3
_MESSAGE_GAP = 3
_TEXT_GAP = 4
_FONT_SCALES = (1.25, 1.1, 0.95)
_PADDING = 20  # The border and the style sheet's padding take this much of the width.


def _font_at(scale: float) -> QFont:
    """Return a font for the field, whose wide spaces keep the numbers apart."""
    font = theme.scaled_font(scale)
    font.setWordSpacing(QFontMetrics(font).horizontalAdvance(" "))
    return font


class RowField(TextField):
    """A line edit with a caption at its left, a button at its right, and under it a message on what is typed.

    It knows nothing of games. `RowEntry` fills it, and acts on its signals.
    """

    entered = Signal()
    cancelled = Signal()
    bulk_pasted = Signal(object)  # It carries the QMimeData of a paste that is more than a short line.

    def __init__(self, button: QWidget, window: QWidget) -> None:
        super().__init__()
        self.setObjectName("row")
        self.setAcceptDrops(False)  # Whatever is dropped goes to the window.
        self.setLayoutDirection(Qt.LayoutDirection.LeftToRight)
        self.setFont(_font_at(_FONT_SCALES[0]))
        self.setFixedHeight(self.sizeHint().height())
        self.textChanged.connect(self._fit_font)
        self.caption = label(name="muted")
        self.caption.setFont(theme.scaled_font(1))
        self._button = button
        self._marked = range(0)
        self._selects_on_release = False
        # The message reaches out of the toolbar, so it belongs to the window.
        self.message = label(name="message", wrap=True)
        self.message.setParent(window)
        self.message.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        self.message.hide()
        self.destroyed.connect(self.message.deleteLater)

        row = QHBoxLayout(self)
        row.setContentsMargins(9, 0, 2, 0)
        row.addWidget(self.caption)
        row.addStretch()
        row.addWidget(button)

    def set_caption(self, caption: str) -> None:
        """Name the field, and keep its text clear of the name and the button."""
        self.caption.setText(caption)
        self.setAccessibleName(caption)
        self.setTextMargins(self.caption.sizeHint().width() + 2 * _TEXT_GAP, 0, self._button.sizeHint().width(), 0)

    def replace_text(self, text: str) -> None:
        """Put a text in place of what is typed, in such a way that the field's own Undo brings that back."""
        self.blockSignals(True)
        self.selectAll()
        self.insert(text)
        self.blockSignals(False)
        self._fit_font()

    def _fit_font(self) -> None:
        """Use the largest type in which the whole text can be seen, or else the smallest."""
        room = self.rect().marginsRemoved(self.textMargins()).width() - _PADDING
        text = self.text() or self.placeholderText()
        self.setFont(paint.first_font_that_fits(map(_font_at, _FONT_SCALES), text, room))

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._fit_font()

    # The message

    def show_message(self, text: str, is_fault: bool = False, marked: range = range(0)) -> None:
        """Show a text under the field, or none if it is empty, and underline the `marked` characters."""
        self._marked = marked
        self.message.setText(text)
        self.message.setVisible(bool(text))
        for widget in (self, self.message):
            set_style_flag(widget, "alarm", is_fault)
        self.place_message()
        self.update()

    def place_message(self) -> None:
        """Lay the message under the field, as wide as the field."""
        corner = self.mapTo(self.window(), QPoint(0, self.height() + _MESSAGE_GAP))
        self.message.setGeometry(corner.x(), corner.y(), self.width(), self.message.heightForWidth(self.width()))
        self.message.raise_()

    def paintEvent(self, event: QPaintEvent) -> None:
        """Draw the field, and a line under any marked characters."""
        super().paintEvent(event)
        if not self._marked:
            return
        margins = self.textMargins()
        left = self._x_of(self._marked.start)
        line = QRect(left, self.cursorRect().bottom() - 1, self._x_of(self._marked.stop) - left, _UNDERLINE_HEIGHT)
        with QPainter(self) as painter:
            painter.setClipRect(self.rect().marginsRemoved(margins))
            painter.fillRect(line, QColor(theme.current().mistake))

    def _x_of(self, place: int) -> int:
        """Return the x of a place in the text. It is measured from the cursor, since the text may have scrolled."""
        metrics = self.fontMetrics()
        to_place = metrics.horizontalAdvance(self.text()[:place])
        to_cursor = metrics.horizontalAdvance(self.text()[: self.cursorPosition()])
        return self.cursorRect().center().x() + to_place - to_cursor

    # Keys and the focus

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """Signal Enter and Esc, see to a paste, and edit the text for any other key."""
        if is_enter(event) and has_no_modifiers(event):
            self.entered.emit()
        elif event.key() == Qt.Key.Key_Escape:
            self.cancelled.emit()
        elif event.matches(QKeySequence.StandardKey.Paste):
            self._paste(QClipboard.Mode.Clipboard)
        else:
            super().keyPressEvent(event)

    def leaves_to_commands(self, event: QKeyEvent) -> bool:
        """Return whether a key is for the game. Undo and Redo are, while the field has nothing to undo or redo."""
        if event.matches(QKeySequence.StandardKey.Undo):
            return not self.isUndoAvailable()
        if event.matches(QKeySequence.StandardKey.Redo):
            return not self.isRedoAvailable()
        return super().leaves_to_commands(event)

    def focusInEvent(self, event: QFocusEvent) -> None:
        """Have the click that brings the focus select the board's numbers, so that typing replaces them."""
        super().focusInEvent(event)
        self._selects_on_release = event.reason() == Qt.FocusReason.MouseFocusReason and self.message.isHidden()

    # Pasting

    def _paste(self, mode: QClipboard.Mode) -> None:
        """Insert a short line as if it were typed, and signal anything else, which the field could not show."""
        data = QGuiApplication.clipboard().mimeData(mode)
        if data is None:
            return
        text = data.text()
        room = LONGEST_TEXT - len(self.text()) + self.selectionLength()
        if data.hasUrls() or len(text) > room or len(text.strip().splitlines()) > 1:
            self.bulk_pasted.emit(data)
        else:
            self.insert(text.strip("\r\n").replace("\t", " "))

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        """Paste the selection for the middle button, and select all after the click that has brought the focus."""
        selects_all = self._selects_on_release and not self.hasSelectedText()
        self._selects_on_release = False
        if selects_all:
            self.selectAll()
        if event.button() == Qt.MouseButton.MiddleButton and QGuiApplication.clipboard().supportsSelection():
            self._paste(QClipboard.Mode.Selection)
        else:
            super().mouseReleaseEvent(event)

    def contextMenuEvent(self, event: QContextMenuEvent) -> None:
        """Show the usual menu, whose Paste does what the keys do."""
        if self._selects_on_release:
            self.selectAll()
        menu = self.createStandardContextMenu()
        menu.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        paste = menu.findChild(QAction, "edit-paste")
        assert paste is not None
        paste.triggered.disconnect()
        paste.triggered.connect(lambda: self._paste(QClipboard.Mode.Clipboard))
        menu.popup(event.globalPos())
