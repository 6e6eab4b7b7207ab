"""Draws the minimax tree from the top down, with the chosen node's board beside it."""

import math
from collections.abc import Callable
from functools import partial
from itertools import groupby, pairwise
from typing import NamedTuple

from PySide6.QtCore import QLineF, QPointF, QRectF, QSize, QSizeF
from PySide6.QtGui import QColor, QPainter, QPen

from core.model.position import FIRST, BySide
from core.study.game_tree import Node
from core.translation import tr, tr_count
from desktop.board import export
from desktop.board.row.geometry import RowGeometry
from desktop.board.scene import BoardScene
from desktop.features.lessons.pictures import TreeBox, TreePicture
from desktop.features.lessons.sheet import Sheet, comfortable_width, digits_that_fit, draw_asked_frame
from desktop.state.shown import Picture
from desktop.ui import paint
from desktop.ui.theme import Theme

_BEST_COLOUR = "#e0a100"  # This gold shows on white.
_BOARD_SHARE_OF_HEIGHT = 0.25
_BOARD_SHARE_OF_WIDTH = 0.3
_FEWEST_LEVELS_SPACED = 3  # A shallower tree is spaced as if it had this many levels.
_LABEL_SHARE_OF_BRANCH = 0.62  # A branch's label lies this far down from the parent.

# These are pixels.
_CROPPED_BOARD_HEIGHT = 60  # A board keeps this height for the labels of moves, and it is cropped away here.
_PLAIN_STROKE = 1.3
_BEST_BRANCH_STROKE = 4
_BEST_BOX_STROKE = 3
_CHOSEN_BOX_STROKE = 3.5
_LABEL_PADDING = 6
_SMALLEST_EXPORT = QSizeF(1000, 620)
_EXPORTED_BOARD_WIDTH = 400


class _Branch(NamedTuple):
    """The stroke from a parent's box to a child's, with that child."""

    segment: QLineF
    child: TreeBox


class TreeSheet(Sheet):
    """The widget that draws the minimax tree, and any board of the chosen node."""

    file_name = "tree"

    def __init__(self, scene: BoardScene) -> None:
        """Make an empty sheet. It takes over `scene`, to draw the chosen node's board."""
        super().__init__(tr("Minimax tree. The arrow keys choose a position, and Down opens a closed one."))
        self.picture: TreePicture | None = None
        self._scene = scene
        scene.geometry.header_height = 0

    def refresh(self, picture: TreePicture) -> None:
        """Keep a new picture with its title and legend, and repaint."""
        self.picture = picture
        self.show_texts(picture.title, picture.legend)

    def click_action_at(self, point: QPointF) -> Callable[[], object] | None:
        """Return a function that clicks the node at the point, or None if no node is there."""
        if self.picture is None or self.picture.on_click is None:
            return None
        for node, place in self.places(self.room).items():
            if place.contains(point):
                return partial(self.picture.on_click, node)
        return None

    def on_arrow_key(self, across: int, down: int) -> None:
        """Pass the steps on to the picture's handler for arrow keys, if there is a picture yet."""
        if self.picture and self.picture.on_arrow_key:
            self.picture.on_arrow_key(across, down)

    # Layout

    @property
    def _rows(self) -> list[list[TreeBox]]:
        return self.picture.rows if self.picture else []

    @property
    def _has_board(self) -> bool:
        return self.picture is not None and self.picture.board is not None

    def _split_room(self, room: QRectF) -> tuple[QRectF, QRectF]:
        """Return the board's part of `room`, and the tree's. A row lies above the tree, and a taller board beside."""
        if not self._has_board:
            return QRectF(), room
        if isinstance(self._scene.geometry, RowGeometry):
            height = room.height() * _BOARD_SHARE_OF_HEIGHT
            return room.adjusted(0, 0, 0, height - room.height()), room.adjusted(0, height + 4, 0, 0)
        width = room.width() * _BOARD_SHARE_OF_WIDTH
        return room.adjusted(0, 0, width - room.width(), 0), room.adjusted(width + 8, 0, 0, 0)

    def places(self, room: QRectF) -> dict[Node, QRectF]:
        """Return the rectangle of each node's box, when the tree and its board are drawn in `room`."""
        _, tree_room = self._split_room(room)
        return _lay_out_boxes(self._rows, tree_room)

    def size_for_export(self) -> QSizeF:
        """Return a size that has room for the widest row of boxes, and for any board."""
        row_widths = [len(row) * max(map(_exported_box_width, row)) for row in self._rows]
        width = max(_SMALLEST_EXPORT.width(), 1.1 * max(row_widths, default=0))
        if self._has_board:
            width += _EXPORTED_BOARD_WIDTH
        return QSizeF(width, _SMALLEST_EXPORT.height())

    # Drawing

    def draw_picture(self, painter: QPainter, room: QRectF, colours: Theme) -> None:
        """Draw any board, then the branches with their labels, and then the boxes with any mover's triangle."""
        picture = self.picture
        if picture is None:
            return
        if picture.board:
            board_room, _ = self._split_room(room)
            self._draw_board(painter, board_room, picture.board)
        places = self.places(room)
        boxes = [box for row in picture.rows for box in row]
        top_node = boxes[0].node
        if top_node.parent:
            _draw_count_of_levels_above(painter, places[top_node], len(top_node.ancestry()) - 1, colours)
        label_pixels = places[top_node].height() * 0.27
        for row in picture.rows[1:]:
            branches = [_branch_to(box, places) for box in row]
            _draw_branches(painter, branches, colours)
            _draw_branch_labels(painter, branches, label_pixels, colours)
        for box in boxes:
            _draw_box(painter, places[box.node], box, colours, picture.shows_margins)
            mover = box.node.position.turn
            if mover is None:
                _draw_final_score(painter, places[box.node], box.node.position.banked, colours)
            elif picture.shows_margins:
                self._draw_mover_triangle(painter, places[box.node], mover, colours)

    def _draw_board(self, painter: QPainter, room: QRectF, picture: Picture) -> None:
        """Draw a board on white, in the middle of `room`, scrolled so that its last move shows."""
        scene = self._scene
        scene.resize(QSize(round(room.width()), round(room.height()) + _CROPPED_BOARD_HEIGHT), 1)
        scene.show_picture(picture)
        if picture.last_move:
            scene.geometry.reveal(picture.last_move.target)
            scene.redraw()
        place = QRectF(QPointF(), export.content_bounds(scene).size())
        place.setSize(place.size() * min(1, room.height() / place.height()))
        place.moveCenter(room.center())
        paint.draw_rounded_rect(painter, place, 8, "white")
        export.draw_on_white(painter, scene, place)

    def _draw_mover_triangle(self, painter: QPainter, place: QRectF, side: int, colours: Theme) -> None:
        """Draw a triangle in the mover's colour under a box. It points up for the side that wants the highest value."""
        size = place.height() * 0.3
        direction = -1 if side == FIRST else 1
        tip = QPointF(place.center().x(), place.bottom() + size * (0.2 + direction * 0.44))
        ink = self._scene.artist.styles[side].ink_on(colours)
        paint.draw_arrowhead(painter, tip, direction * math.pi / 2, size, ink)


def _exported_box_width(box: TreeBox) -> float:
    """Return the width that a box needs for its shortest name and for its whole value."""
    return comfortable_width(max(box.names[-1], f"−{box.value}", key=len))


def _lay_out_boxes(rows: list[list[TreeBox]], room: QRectF) -> dict[Node, QRectF]:
    """Return a rectangle for each node, with children as nearly under their parent as their row allows."""
    levels = max(_FEWEST_LEVELS_SPACED, len(rows))
    height = min(room.height() / levels * 0.58, room.width() / 14)
    level_distance = (room.height() - height * 1.4) / (levels - 1)
    spacing = math.inf
    places: dict[Node, QRectF] = {}
    for level, row in enumerate(rows):
        wanted_spacing = min(spacing, max(spacing / 2, room.width() / 6))
        spacing = min(room.width() / len(row), wanted_spacing)
        wanted_centres = _centres_under_parents(row, places, spacing, room)
        centres = _spread_out(wanted_centres, spacing, room.left(), room.right())
        top = room.top() + 2 + level * level_distance
        for box, centre in zip(row, centres, strict=True):
            width = min(spacing * 0.92, _wanted_box_width(box, height))
            places[box.node] = QRectF(centre - width / 2, top, width, height)
    return places


def _wanted_box_width(box: TreeBox, height: float) -> float:
    """Return the width that a box of that height needs for its longest name and for its whole value."""
    text_width = max(paint.text_width(text, height * 0.34) for text in (box.names[0], f"−{box.value}"))
    return max(height * 1.7, text_width + 20)


def _centres_under_parents(
    row: list[TreeBox], parent_places: dict[Node, QRectF], spacing: float, room: QRectF
) -> list[float]:
    """Return the x for each box of a row that centres each family under its parent, even if families then overlap."""
    centres = []
    for parent, children in groupby(row, key=lambda box: box.node.parent):
        above = parent_places.get(parent, room) if parent else room  # The top node is centred in the room.
        count = len(list(children))
        centres += [above.center().x() + spacing * (index - (count - 1) / 2) for index in range(count)]
    return centres


def _spread_out(wanted_centres: list[float], spacing: float, left: float, right: float) -> list[float]:
    """Return centres near the wanted ones that keep their order, lie `spacing` apart, and stay between the edges."""
    centres: list[float] = []
    for index, wanted in enumerate(wanted_centres):
        leftmost = centres[-1] + spacing if centres else left + spacing / 2
        rightmost = right - spacing * (len(wanted_centres) - index - 0.5)
        centres.append(max(leftmost, min(wanted, rightmost)))
    return centres


def _branch_to(child: TreeBox, places: dict[Node, QRectF]) -> _Branch:
    """Return the branch from the bottom of a parent's box to the top of its child's."""
    assert child.node.parent is not None
    above = places[child.node.parent]
    below = places[child.node]
    return _Branch(QLineF(above.center().x(), above.bottom(), below.center().x(), below.top()), child)


def _draw_branches(painter: QPainter, branches: list[_Branch], colours: Theme) -> None:
    """Draw the branches that lead to one row, with those of the best moves in gold and on top."""
    for branch in sorted(branches, key=lambda branch: branch.child.is_best):
        if branch.child.is_best:
            painter.setPen(QPen(QColor(_BEST_COLOUR), _BEST_BRANCH_STROKE))
        else:
            painter.setPen(QPen(QColor(colours.disabled), _PLAIN_STROKE))
        painter.drawLine(branch.segment)


def _draw_branch_labels(painter: QPainter, branches: list[_Branch], pixels: float, colours: Theme) -> None:
    """Label the branches that lead to one row, all as long and as large as the most crowded label can be."""
    labelled = [branch for branch in branches if branch.child.branch_names]
    centres = [branch.segment.pointAt(_LABEL_SHARE_OF_BRANCH) for branch in labelled]
    distances = [right.x() - left.x() for left, right in pairwise(centres)]
    widest_allowed = min(distances, default=math.inf) - _LABEL_PADDING

    texts = [branch.child.branch_names[0] for branch in labelled]
    if any(paint.text_width(text, pixels * 0.8, bold=False) > widest_allowed for text in texts):
        texts = [branch.child.branch_names[-1] for branch in labelled]
    scales = [widest_allowed / paint.text_width(text, pixels, bold=False) for text in texts]
    pixels *= min([1, *scales])

    for centre, text in zip(centres, texts, strict=True):
        place = QRectF(0, 0, paint.text_width(text, pixels, bold=False) + _LABEL_PADDING, pixels * 1.3)
        place.moveCenter(centre)
        paint.draw_rounded_rect(painter, place, 4, colours.card)
        paint.draw_text(painter, place, text, pixels, colours.muted, bold=False)


def _draw_box(painter: QPainter, place: QRectF, box: TreeBox, colours: Theme, shows_margins: bool) -> None:
    """Draw a node's box, with its name in the upper half and its value in the lower."""
    if box.has_hidden_children:
        _draw_branch_stubs(painter, place, colours)
    _draw_box_frame(painter, place, box, colours, shows_margins)
    if box.is_asked:
        draw_asked_frame(painter, place, colours)
    height = place.height()
    name_box = QRectF(place.left() + 4, place.top() + height * 0.06, place.width() - 8, height * 0.42)
    name = _longest_that_fits(box.names, height * 0.24, name_box.width())
    paint.draw_text(painter, name_box, name, height * 0.32, colours.text, bold=False)
    value_box = name_box.translated(0, name_box.height())
    value = _value_text(box, digits_that_fit(value_box.width()), shows_margins)
    paint.draw_text(painter, value_box, value, height * 0.38, colours.link)


def _draw_final_score(painter: QPainter, place: QRectF, totals: BySide, colours: Theme) -> None:
    """Write the two totals under the box of a game that is over."""
    score = " : ".join(paint.short_number(total, digits=3) for total in totals)
    under_box = QRectF(place.left(), place.bottom(), place.width(), place.height() * 0.36)
    paint.draw_text(painter, under_box, score, under_box.height() * 0.85, colours.text)


def _draw_box_frame(painter: QPainter, place: QRectF, box: TreeBox, colours: Theme, shows_margins: bool) -> None:
    """Draw a node's rounded box, in colours that say whether it is chosen, best or met before."""
    edge = colours.disabled
    fill = colours.card
    stroke = _PLAIN_STROKE
    if box.is_repeat:
        edge, fill = colours.repeated_position
    if box.is_chosen:
        edge = colours.link
        stroke = _CHOSEN_BOX_STROKE
    elif box.is_best and shows_margins:  # In a wide fan of branches, the gold one is hard to follow.
        edge = _BEST_COLOUR
        stroke = _BEST_BOX_STROKE
    paint.draw_rounded_rect(painter, place, place.height() / 7, fill, edge, stroke)


def _longest_that_fits(names: tuple[str, ...], pixels: float, width: float) -> str:
    """Return the first of `names` that fits into `width` in type of that size, or else the last."""
    for name in names:
        if paint.text_width(name, pixels, bold=False) <= width:
            return name
    return names[-1]


def _value_text(box: TreeBox, digits: int, shows_margins: bool) -> str:
    """Return a box's value, shortened if it has more than `digits`, or "?" if it has no value yet."""
    if box.value is None:
        return "?"
    if box.is_estimate:
        return f"≈{paint.short_number(box.value, digits)}"
    if shows_margins:
        return paint.signed_number(box.value, digits)
    return paint.short_number(box.value, digits)


def _draw_count_of_levels_above(painter: QPainter, top_place: QRectF, levels: int, colours: Theme) -> None:
    """Write beside the top box how many levels of the tree lie above it, out of sight."""
    text = tr_count("↑ {count} level above", "↑ {count} levels above", levels)
    pixels = top_place.height() * 0.3
    beside = QRectF(top_place.right() + 10, top_place.top(), paint.text_width(text, pixels) + 4, top_place.height())
    paint.draw_text(painter, beside, text, pixels, colours.link)


def _draw_branch_stubs(painter: QPainter, place: QRectF, colours: Theme) -> None:
    """Draw three short strokes under a box, which stand for the branches that are not drawn."""
    length = place.height() * 0.2
    start = QPointF(place.center().x(), place.bottom())
    painter.setPen(QPen(QColor(colours.disabled), _PLAIN_STROKE))
    for across in (-length, 0, length):
        painter.drawLine(start, start + QPointF(across, length))
