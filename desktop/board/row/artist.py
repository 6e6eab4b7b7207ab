"""What is drawn the same on every row: the cells with their numbers, and the lights and labels of the moves."""

from typing import TypeVar

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter

from core.model.evaluation import Outcome
from core.model.position import NOBODY, Step
from core.study.analysis import Analysis
from core.translation import tr, tr_as
from desktop.board import layers
from desktop.board.artist import UNOWNED_SWATCH_COLOUR, Artist, Grip, Swatch, Targets
from desktop.board.looks import LEFT, RIGHT, Caption, Label, Look, Pill, Ring
from desktop.board.row.geometry import PILL_HEIGHT, STACKED_PILL_HEIGHT, STACKED_PILL_PITCH, RowGeometry
from desktop.board.stage import Sprite, Sprites
from desktop.state.shown import Picture
from desktop.ui import paint
from desktop.ui.theme import INK, MARKED, NEUTRAL

RowGeometryT = TypeVar("RowGeometryT", bound=RowGeometry)

ARROW_WIDTH = 24  # The width of an arrow that points down at a cell.

_LIGHT_COLOUR = "#7df0c0"
_DIM_LIGHT_COLOUR = "#d07df0c0"
_NUMBER_HEIGHT = 16
_BADGE_DIAMETER = 24
_WIDEST_PILL = 128
_NARROWEST_SWATCH_FOR_VALUE = 13

# These are distances below the bottom edge of the cells.
_NUMBER_DROP = 5
_PILL_DROP = 24
_BADGE_DROP = 37


class RowArtist(Artist[RowGeometryT]):
    """The base of the artists whose board is one row. A subclass gives the look of a cell."""

    def cell_look(self, picture: Picture, cell: int) -> Look:
        """Return the look of the tile, hole or card at a cell."""
        raise NotImplementedError

    @property
    def pill_width(self) -> int:
        """The width that there is room for under a cell, for the outcome of a move."""
        cell_width, _ = self.geometry.cell_size
        return max(cell_width + 4, self.geometry.strip.pitch - 4)

    def draw_board(self, picture: Picture, sprites: Sprites) -> None:
        """Add the cells in view with their numbers, and the rings and badges of the picture's line of play."""
        self._draw_cells_and_numbers(picture, sprites)
        self._draw_numbered_moves(picture, sprites)

    def _draw_cells_and_numbers(self, picture: Picture, sprites: Sprites) -> None:
        """Add each cell in view with its number under it. The numbers of the last move's cells are highlighted."""
        geometry = self.geometry
        number_top = geometry.bottom + _NUMBER_DROP
        last_move = picture.last_move
        last_move_cells = (last_move.origin, last_move.target) if last_move else ()
        for cell, x in geometry.places.items():
            if cell in picture.board.span:
                sprites["cell", cell] = Sprite(self.cell_look(picture, cell), x, geometry.top, layers.CELL)
            highlight = MARKED if cell in last_move_cells else ""
            number = Caption(geometry.strip.pitch - 4, _NUMBER_HEIGHT, str(cell + 1), highlight)
            sprites["number", cell] = Sprite(number, x, number_top)

    def _draw_numbered_moves(self, picture: Picture, sprites: Sprites) -> None:
        """Add a ring and a numbered badge at the target of each move of the picture's line that is in view."""
        for number, move in enumerate(picture.arrows, 1):
            x = self.geometry.places.get(move.step.target)
            if x is not None:
                centre = QPointF(x, self.geometry.bottom + _BADGE_DROP)
                sprites["line ring", number] = self.ring(move.step.target, self.arrow_colour(move))
                sprites["badge", number] = self.badge(number, move, centre, _BADGE_DIAMETER)

    def draw_targets(self, picture: Picture, targets: Targets, grip: Grip, sprites: Sprites) -> None:
        """Outline each cell that a move can go to, and add a pill under it for each move if the answers show."""
        is_holding = grip.piece is not None
        shows_lights = picture.position is not None and (is_holding or not picture.arrows)
        light = self._light_look(is_holding)
        pills_top = self.geometry.bottom + _PILL_DROP
        for cell, steps in targets.items():
            x = self.geometry.places[cell]
            if shows_lights:
                sprites["light", cell] = Sprite(light, x, self.geometry.top - 4)
            if picture.analysis:
                for index, step in enumerate(steps):
                    pill = self._pill(picture.analysis, step, is_stacked=len(steps) > 1)
                    sprites["pill", step.move] = Sprite(pill, x, pills_top + index * STACKED_PILL_PITCH)

    def _light_look(self, is_holding: bool) -> Ring:
        """Return the outline of a cell that a move can go to, which is stronger while a piece is in hand."""
        width, height = self.geometry.cell_size
        if is_holding:
            return Ring(width + 8, height + 8, _LIGHT_COLOUR, thickness=4)
        return Ring(width + 8, height + 8, _DIM_LIGHT_COLOUR, thickness=3)

    def _pill(self, analysis: Analysis, step: Step, is_stacked: bool) -> Pill:
        """Return the pill with a move's outcome. A stacked pill is less tall, and says where its move comes from."""
        width = min(self.pill_width, _WIDEST_PILL)
        is_best = analysis.is_best(step.move)
        outcome = analysis.outcomes.get(step.move)
        label = self._outcome_label(outcome) if outcome else None
        if is_stacked and step.origin is not None:
            direction = RIGHT if step.target > step.origin else LEFT
            return Pill(width, STACKED_PILL_HEIGHT, label, is_best, direction, str(step.origin + 1))
        return Pill(width, PILL_HEIGHT, label, is_best)

    def _outcome_label(self, outcome: Outcome) -> Label:
        """Return the words for who wins and by how much, with shorter forms for a narrow pill."""
        winner = outcome.winner
        if winner is None:
            return Label(tr("Draw"), ("0",), "", NEUTRAL)
        name = self.game.words.side_name(winner)
        style = self.styles[winner]
        lead = round(abs(outcome.margin))
        if lead:
            lead_text = paint.signed_number(lead)
            text = f"{name} {lead_text}"
            short_forms = (lead_text, paint.signed_number(lead, digits=3))
        else:
            text = tr("{side} on a tie", side=name)
            short_forms = (tr_as("after the winner’s picture", "on a tie"), tr_as("shorter for: on a tie", "tie"))
        return Label(text, short_forms, style.art, style.bright)

    def ring(self, cell: int, colour: str) -> Sprite:
        """Return a rounded outline that lies a few pixels outside a cell in view."""
        width, height = self.geometry.cell_size
        gap = 6
        look = Ring(width + 2 * gap, height + 2 * gap, colour, thickness=4)
        return Sprite(look, self.geometry.places[cell], self.geometry.top - gap, layers.RING)

    def draw_swatches(self, painter: QPainter, room: QRectF, swatches: list[Swatch], frame_colour: str) -> None:
        """Paint the swatches as a row of boxes, each with its owner's colour and figure, and its value if it fits."""
        pitch = min(room.width() / len(swatches), room.height() * 1.1)
        for index, swatch in enumerate(swatches):
            box = QRectF(room.left() + index * pitch, room.top(), pitch, room.height()).adjusted(1, 1, -1, -1)
            style = None if swatch.owner == NOBODY else self.styles[swatch.owner]
            fill = style.wash if style else UNOWNED_SWATCH_COLOUR
            outline = frame_colour if swatch.is_framed else ""
            paint.draw_rounded_rect(painter, box, min(7, pitch / 5), fill, outline, width=3)
            upper_half = QRectF(box.left() + 3, box.top() + 4, box.width() - 6, box.height() / 2 - 3)
            lower_half = upper_half.translated(0, upper_half.height())
            if style:
                paint.draw_art(painter, style.art, upper_half)
            if pitch > _NARROWEST_SWATCH_FOR_VALUE:
                value_text = paint.short_number(swatch.value, digits=3)
                paint.draw_text(painter, lower_half, value_text, lower_half.height() * 0.7, INK)
