"""One of a lesson's pictures: a title, a drawing that fills the room, and a legend."""

from collections.abc import Callable

from PySide6.QtCore import QPointF, QRectF, QSizeF, Qt
from PySide6.QtGui import QKeyEvent, QMouseEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from desktop.ui import paint, theme
from desktop.ui.keys import is_plain
from desktop.ui.speech import Canvas
from desktop.ui.theme import Theme

_ARROWS = {
    Qt.Key.Key_Left.value: (-1, 0),
    Qt.Key.Key_Right.value: (1, 0),
    Qt.Key.Key_Up.value: (0, -1),
    Qt.Key.Key_Down.value: (0, 1),
}
_SMALLEST_DIGITS = 11  # pixels. A number that would be smaller is shortened, as in 1.23M


class Sheet(QWidget, Canvas):
    file_name: str
    title = legend = ""
    go: Callable[[int, int], object]

    def __init__(self, name: str) -> None:
        super().__init__()
        self.setAccessibleName(name)
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)
        self.setMouseTracking(True)

    def draw_inside(self, painter: QPainter, room: QRectF, colours: Theme) -> None:
        raise NotImplementedError

    def act_at(self, point: QPointF) -> Callable[[], object] | None:
        """What a click there does."""
        raise NotImplementedError

    def size_for_export(self) -> QSizeF:
        """With room for every number in full."""
        raise NotImplementedError

    @property
    def room(self) -> QRectF:
        return _inside(QRectF(self.rect()))

    def draw(self, painter: QPainter, frame: QRectF, colours: Theme) -> None:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        room, line = _inside(frame), _line(frame)
        above, below = (QRectF(room.left(), top, room.width(), line) for top in (frame.top() + 6, room.bottom() + 2))
        paint.draw_text(painter, above, self.title, line * 0.66, colours.muted)
        paint.draw_text(painter, below, self.legend, line * 0.56, colours.muted, bold=False)
        self.draw_inside(painter, room, colours)

    def paintEvent(self, event: QPaintEvent) -> None:
        colours = theme.current()
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            paint.draw_rounded(painter, QRectF(self.rect()), 10, colours.card, colours.border)
            self.draw(painter, QRectF(self.rect()), colours)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if event.button() == Qt.MouseButton.LeftButton and (act := self.act_at(event.position())):
            act()

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        """Or its second press would close the branch that its first has opened."""

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        is_live = self.act_at(event.position()) is not None
        self.setCursor(Qt.CursorShape.PointingHandCursor if is_live else Qt.CursorShape.ArrowCursor)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if is_plain(event) and event.key() in _ARROWS:
            self.go(*_ARROWS[event.key()])
        else:
            event.ignore()


def _line(frame: QRectF) -> float:
    return min(frame.height() / 14, 28 * max(1, theme.magnification()))


def _inside(frame: QRectF) -> QRectF:
    return frame.adjusted(12, _line(frame) + 8, -12, -_line(frame) - 6)


def digits_within(width: float) -> int:
    """How many can be read there, beside a sign."""
    return int(width / paint.text_width("0", _SMALLEST_DIGITS)) - 1


def width_for(text: str) -> float:
    """That it is easy to read in."""
    return paint.text_width(text, 16) + 20
