"""The minimax tree, drawn from the top down."""

import math
from collections.abc import Callable
from functools import partial
from itertools import groupby, pairwise

from PySide6.QtCore import QLineF, QPointF, QRectF, QSize, QSizeF
from PySide6.QtGui import QColor, QPainter, QPen

from core.model.position import FIRST
from core.study.game_tree import Node
from core.translation import tr, tr_count
from desktop.board import export
from desktop.board.row.geometry import RowGeometry
from desktop.board.scene import BoardScene
from desktop.features.lessons.pictures import TreeBox, TreePicture
from desktop.features.lessons.sheet import Sheet, digits_within, width_for
from desktop.state.shown import Picture
from desktop.ui import paint
from desktop.ui.theme import Theme

_BEST = "#e0a100"  # gold that shows on white
_UNUSED_HEIGHT = 60  # that a board keeps for the labels of moves, and that is cropped away here


class TreeSheet(Sheet):
    file_name = "tree"

    def __init__(self, scene: BoardScene) -> None:
        """`scene` is for the board of the chosen node."""
        super().__init__(tr("Minimax tree. The arrow keys choose a position, and Down opens a closed one."))
        self.picture: TreePicture | None = None
        self._scene = scene
        scene.geometry.header = 0
        self.go = lambda across, down: None

    def refresh(self, picture: TreePicture) -> None:
        self.picture, self.title, self.legend, self.go = picture, picture.title, picture.legend, picture.go
        self.update()

    def _divide(self, room: QRectF) -> tuple[QRectF, QRectF]:
        """The board's part and the tree's: a row lies above the tree, and a taller board beside it."""
        if not (self.picture and self.picture.board):
            return QRectF(), room
        if isinstance(self._scene.geometry, RowGeometry):
            height = room.height() * 0.25
            return room.adjusted(0, 0, 0, height - room.height()), room.adjusted(0, height + 4, 0, 0)
        width = room.width() * 0.3
        return room.adjusted(0, 0, width - room.width(), 0), room.adjusted(width + 8, 0, 0, 0)

    def places(self, room: QRectF) -> dict[Node, QRectF]:
        """Children lie under their parent, as nearly as their row allows."""
        rows, room = self.picture.rows if self.picture else [], self._divide(room)[1]
        pitch = room.height() / max(3, len(rows))
        height, slot = min(pitch * 0.58, room.width() / 14), math.inf
        step = (room.height() - height * 1.25) / max(2, len(rows) - 1)
        places: dict[Node, QRectF] = {}
        for level, row in enumerate(rows):
            slot, wanted = min(room.width() / len(row), max(slot / 2, room.width() / 6)), list[float]()
            for parent, boxes in groupby(row, key=lambda box: box.node.parent):
                middle, count = (places[parent] if parent and level else room).center().x(), len(list(boxes))
                wanted += (middle + slot * (number - (count - 1) / 2) for number in range(count))
            for box, x in zip(row, _spread(wanted, slot, room.left(), room.right()), strict=True):
                needed = max(paint.text_width(text, height * 0.34) for text in (box.names[0], f"−{box.value}"))
                width = min(slot * 0.92, max(height * 1.7, needed + 20))
                places[box.node] = QRectF(x - width / 2, room.top() + 2 + level * step, width, height)
        return places

    def act_at(self, point: QPointF) -> Callable[[], object] | None:
        node = next((node for node, place in self.places(self.room).items() if place.contains(point)), None)
        return partial(self.picture.click, node) if self.picture and node else None

    def size_for_export(self) -> QSizeF:
        rows = self.picture.rows if self.picture else []
        widths = (len(row) * width_for(max(box.names[-1], f"−{box.value}", key=len)) for row in rows for box in row)
        for_board = 400 if self.picture and self.picture.board else 0
        return QSizeF(max(1000, 1.1 * max(widths, default=0)) + for_board, 620)

    def draw_inside(self, painter: QPainter, room: QRectF, colours: Theme) -> None:
        if self.picture is None:
            return
        if self.picture.board:
            self._draw_board(painter, self._divide(room)[0], self.picture.board)
        places, boxes = self.places(room), [box for row in self.picture.rows for box in row]
        top = boxes[0].node
        if top.parent:
            _draw_way_up(painter, places[top], len(top.ancestry()) - 1, colours)
        for row in self.picture.rows[1:]:
            ends = [(places[box.node.parent or top], places[box.node], box) for box in row]
            lines = [(QLineF(up.center().x(), up.bottom(), own.center().x(), own.top()), box) for up, own, box in ends]
            _draw_branches(painter, lines, places[top].height() * 0.27, colours)
        for box in boxes:
            _draw_box(painter, places[box.node], box, colours, self.picture.shows_margins)
            if self.picture.shows_margins and (side := box.node.position.turn) is not None:
                self._draw_mover(painter, places[box.node], side, colours)

    def _draw_board(self, painter: QPainter, room: QRectF, picture: Picture) -> None:
        scene = self._scene
        scene.resize(QSize(round(room.width()), round(room.height()) + _UNUSED_HEIGHT), 1)
        scene.show_picture(picture)
        if picture.last_move:
            scene.geometry.reveal(picture.last_move.target)
            scene.redraw()
        place = QRectF(QPointF(), export.cropped(scene).size())
        place.setSize(place.size() * min(1, room.height() / place.height()))
        place.moveCenter(room.center())
        paint.draw_rounded(painter, place, 8, "white")
        export.draw_on_white(painter, scene, place)

    def _draw_mover(self, painter: QPainter, place: QRectF, side: int, colours: Theme) -> None:
        """Where its branches part: pointing up for the side that wants the highest value."""
        size, heading = place.height() * 0.3, -1 if side == FIRST else 1
        tip = QPointF(place.center().x(), place.bottom() + size * (0.2 + heading * 0.44))
        paint.draw_arrowhead(painter, tip, heading * math.pi / 2, size, self._scene.artist.styles[side].ink_on(colours))


def _draw_box(painter: QPainter, place: QRectF, box: TreeBox, colours: Theme, shows_margins: bool) -> None:
    height, edge, ground, width = place.height(), colours.disabled, colours.card, 1.3
    if box.is_repeat:
        edge, ground = colours.repeat
    if box.is_chosen:
        edge, width = colours.link, 3.5
    elif box.is_best and shows_margins:  # in a wide fan its line is hard to follow
        edge, width = _BEST, 3
    if box.has_more:
        _draw_stubs(painter, place, colours)
    paint.draw_rounded(painter, place, height / 7, ground, edge, width)
    upper = QRectF(place.left() + 4, place.top() + height * 0.06, place.width() - 8, height * 0.42)
    fitting = (name for name in box.names if paint.text_width(name, height * 0.24, False) <= upper.width())
    paint.draw_text(painter, upper, next(fitting, box.names[-1]), height * 0.32, colours.text, bold=False)
    lower, text = upper.translated(0, height * 0.42), "?"
    if box.value is not None:
        written = paint.signed if shows_margins and not box.is_estimate else paint.short
        text = written(box.value, digits_within(lower.width()))
    paint.draw_text(painter, lower, f"≈{text}" if box.is_estimate else text, height * 0.38, colours.link)


def _spread(wanted: list[float], gap: float, left: float, right: float) -> list[float]:
    """As near to those as they can be, in order, that far apart and between the edges."""
    places: list[float] = []
    for number, x in enumerate(wanted):
        least = places[-1] + gap if places else left + gap / 2
        places.append(max(least, min(x, right - gap * (len(wanted) - number - 0.5))))
    return places


def _draw_branches(painter: QPainter, lines: list[tuple[QLineF, TreeBox]], pixels: float, colours: Theme) -> None:
    """Those of one row. Their labels are all alike, and as long and as large as the tightest can be."""
    for line, box in sorted(lines, key=lambda each: each[1].is_best):
        painter.setPen(QPen(QColor(_BEST), 4) if box.is_best else QPen(QColor(colours.disabled), 1.3))
        painter.drawLine(line)
    labelled = [(line.pointAt(0.62), box.branch_names) for line, box in lines if box.branch_names]
    room = min((right.x() - left.x() for (left, _), (right, _) in pairwise(labelled)), default=math.inf) - 6
    is_tight = any(paint.text_width(names[0], pixels * 0.8, False) > room for _, names in labelled)
    labels = [(spot, names[-1 if is_tight else 0]) for spot, names in labelled]
    pixels *= min([1, *(room / paint.text_width(text, pixels, False) for _, text in labels)])
    for spot, text in labels:
        place = QRectF(0, 0, paint.text_width(text, pixels, False) + 6, pixels * 1.3)
        place.moveCenter(spot)
        paint.draw_rounded(painter, place, 4, colours.card)
        paint.draw_text(painter, place, text, pixels, colours.muted, bold=False)


def _draw_way_up(painter: QPainter, place: QRectF, levels: int, colours: Theme) -> None:
    """Beside the top box, where that is not the root."""
    text = tr_count("↑ {count} level above", "↑ {count} levels above", levels)
    pixels = place.height() * 0.3
    beside = QRectF(place.right() + 10, place.top(), paint.text_width(text, pixels) + 4, place.height())
    paint.draw_text(painter, beside, text, pixels, colours.link)


def _draw_stubs(painter: QPainter, place: QRectF, colours: Theme) -> None:
    """The start of the branches that are not drawn."""
    length, start = place.height() * 0.2, QPointF(place.center().x(), place.bottom())
    painter.setPen(QPen(QColor(colours.disabled), 1.3))
    for across in (-length, 0, length):
        painter.drawLine(start, start + QPointF(across, length))
