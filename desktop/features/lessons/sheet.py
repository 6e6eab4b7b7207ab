"""A sheet is the widget for one of a lesson's pictures: a title, a drawing that fills the room, and a legend."""

from collections.abc import Callable

from PySide6.QtCore import QPointF, QRectF, QSizeF, Qt
from PySide6.QtGui import QColor, QKeyEvent, QMouseEvent, QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QSizePolicy, QWidget

from desktop.ui import paint, theme
from desktop.ui.keys import has_no_modifiers
from desktop.ui.speech import Canvas
from desktop.ui.theme import Theme

_ACROSS_AND_DOWN_BY_KEY = {
    Qt.Key.Key_Left.value: (-1, 0),
    Qt.Key.Key_Right.value: (1, 0),
    Qt.Key.Key_Up.value: (0, -1),
    Qt.Key.Key_Down.value: (0, 1),
}
_SMALLEST_DIGIT_PIXELS = 11  # A number that would have to be smaller is shortened, as in 1.23M.
_COMFORTABLE_TEXT_PIXELS = 16
_COMFORTABLE_PADDING = 20
_CORNER_RADIUS = 10
_SIDE_MARGIN = 12
_TALLEST_TITLE = 28
_TITLES_IN_A_FRAME = 14  # A title's height is at most the sheet's height divided by this.


class Sheet(QWidget, Canvas):
    """The base of the widgets that draw one of a lesson's pictures between a title and a legend."""

    file_name: str  # This goes into the name of an exported picture.
    title = ""
    legend = ""

    def __init__(self, accessible_name: str) -> None:
        super().__init__()
        self.setAccessibleName(accessible_name)
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)
        self.setMouseTracking(True)

    def show_texts(self, title: str, legend: str) -> None:
        """Take a new picture's title and legend, and repaint."""
        self.title = title
        self.legend = legend
        self.update()

    def draw_picture(self, painter: QPainter, room: QRectF, colours: Theme) -> None:
        """Draw the picture itself, without the title and the legend."""
        raise NotImplementedError

    def click_action_at(self, point: QPointF) -> Callable[[], object] | None:
        """Return what a click at `point` would do, or None if nothing there can be clicked."""
        return None

    def on_arrow_key(self, across: int, down: int) -> None:
        """Choose the neighbouring node or entry. One of the two steps is 1 or -1, and the other is 0."""

    def size_for_export(self) -> QSizeF:
        """Return a size at which the sheet has room for every number in full."""
        raise NotImplementedError

    @property
    def room(self) -> QRectF:
        """The part of the widget that lies between the title and the legend."""
        return _room_within(QRectF(self.rect()))

    def draw(self, painter: QPainter, frame: QRectF, colours: Theme) -> None:
        """Draw the title, the legend and the picture into `frame`."""
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        room = _room_within(frame)
        height = _title_height(frame)
        title_box = QRectF(room.left(), frame.top() + 6, room.width(), height)
        legend_box = QRectF(room.left(), room.bottom() + 2, room.width(), height)
        paint.draw_text(painter, title_box, self.title, height * 0.66, colours.muted)
        paint.draw_text(painter, legend_box, self.legend, height * 0.56, colours.muted, bold=False)
        self.draw_picture(painter, room, colours)

    def paintEvent(self, event: QPaintEvent) -> None:
        """Draw a rounded card in the theme's colours, with the title, the legend and the picture on it."""
        colours = theme.current()
        frame = QRectF(self.rect())
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            paint.draw_rounded_rect(painter, frame, _CORNER_RADIUS, colours.card, colours.border)
            self.draw(painter, frame, colours)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        """Run the action of the node or entry under a press of the left button, if there is one."""
        if event.button() != Qt.MouseButton.LeftButton:
            return
        if action := self.click_action_at(event.position()):
            action()

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        """Ignore the second press of a double-click, which would close the branch that the first has opened."""

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        """Show a pointing hand while the mouse is over something that can be clicked."""
        can_click = self.click_action_at(event.position()) is not None
        self.setCursor(Qt.CursorShape.PointingHandCursor if can_click else Qt.CursorShape.ArrowCursor)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """Hand a plain arrow key to `on_arrow_key`, and pass any other key on."""
        if has_no_modifiers(event) and event.key() in _ACROSS_AND_DOWN_BY_KEY:
            self.on_arrow_key(*_ACROSS_AND_DOWN_BY_KEY[event.key()])
        else:
            event.ignore()


def _title_height(frame: QRectF) -> float:
    """Return the height of a sheet's title, which is also that of its legend."""
    return min(frame.height() / _TITLES_IN_A_FRAME, _TALLEST_TITLE * max(1, theme.magnification()))


def _room_within(frame: QRectF) -> QRectF:
    """Return what is left of a sheet's frame without the margins, the title and the legend."""
    title_height = _title_height(frame)
    return frame.adjusted(_SIDE_MARGIN, title_height + 8, -_SIDE_MARGIN, -title_height - 6)


def draw_asked_frame(painter: QPainter, place: QRectF, colours: Theme) -> None:
    """Draw a dashed outline around the node or the entry that a class is being asked about."""
    painter.setPen(QPen(QColor(colours.text), 2, Qt.PenStyle.DashLine))
    painter.setBrush(Qt.BrushStyle.NoBrush)
    painter.drawRoundedRect(place.adjusted(-2, -2, 2, 2), _CORNER_RADIUS, _CORNER_RADIUS)


def digits_that_fit(width: float) -> int:
    """Return how many digits of the smallest legible size fit into `width` beside a sign."""
    return int(width / paint.text_width("0", _SMALLEST_DIGIT_PIXELS)) - 1


def comfortable_width(text: str) -> float:
    """Return the width of a box in which `text` is easy to read."""
    return paint.text_width(text, _COMFORTABLE_TEXT_PIXELS) + _COMFORTABLE_PADDING
