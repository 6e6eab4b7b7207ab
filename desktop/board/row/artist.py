"""What is drawn the same on every row: the cells with their numbers, and the lights and labels of the moves."""

from typing import TypeVar

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter

from core.model.evaluation import Outcome
from core.model.position import NOBODY, Step
from core.study.analysis import Analysis
from core.translation import tr, tr_as
from desktop.board.artist import Artist, Grip, Swatch, Targets
from desktop.board.looks import Caption, Label, Look, Pill, Ring
from desktop.board.row.geometry import PILL_HEIGHT, SHARED_PILL_HEIGHT, RowGeometry
from desktop.board.stage import Sprite, Sprites
from desktop.state.shown import Picture
from desktop.ui import paint
from desktop.ui.theme import INK, MARKED, NEUTRAL

R = TypeVar("R", bound=RowGeometry)


class RowArtist(Artist[R]):
    def cell_look(self, picture: Picture, cell: int) -> Look:
        raise NotImplementedError

    @property
    def pill_width(self) -> int:
        return max(self.geometry.cell_size[0] + 4, self.geometry.strip.pitch - 4)

    def draw_board(self, picture: Picture, sprites: Sprites) -> None:
        geometry = self.geometry
        under = geometry.top + geometry.cell_size[1] + 5
        marked = picture.last_move[1:] if picture.last_move else ()
        for cell, x in geometry.places.items():
            if cell in picture.board.span:
                sprites["cell", cell] = Sprite(self.cell_look(picture, cell), x, geometry.top, 1)
            number = Caption(geometry.strip.pitch - 4, 16, str(cell + 1), MARKED if cell in marked else "")
            sprites["number", cell] = Sprite(number, x, under)
        for count, move in enumerate(picture.arrows, 1):
            if (place := geometry.places.get(move.step.target)) is not None:
                sprites["line ring", count] = self.ring(move.step.target, self.arrow_colour(move))
                sprites["badge", count] = self.badge(count, move, QPointF(place, under + 32), 24)

    def draw_swatches(self, painter: QPainter, room: QRectF, swatches: list[Swatch], frame: str) -> None:
        pitch = min(room.width() / len(swatches), room.height() * 1.1)
        for number, swatch in enumerate(swatches):
            box = QRectF(room.left() + number * pitch, room.top(), pitch, room.height()).adjusted(1, 1, -1, -1)
            style = None if swatch.owner == NOBODY else self.styles[swatch.owner]
            fill = style.wash if style else "#e3e7ec"
            paint.draw_rounded(painter, box, min(7, pitch / 5), fill, frame if swatch.is_framed else "", 3)
            half = QRectF(box.left() + 3, box.top() + 4, box.width() - 6, box.height() / 2 - 3)
            if style:
                paint.draw_art(painter, style.art, half)
            if pitch > 13:
                paint.draw_text(
                    painter, half.translated(0, half.height()), paint.short(swatch.value, 3), half.height() * 0.7, INK
                )

    def draw_targets(self, picture: Picture, targets: Targets, grip: Grip, sprites: Sprites) -> None:
        (width, height), top, holding = self.geometry.cell_size, self.geometry.top, grip.piece is not None
        for cell, steps in targets.items():
            x = self.geometry.places[cell]
            if picture.position and (holding or not picture.arrows):
                ring = Ring(width + 8, height + 8, "#7df0c0" if holding else "#d07df0c0", 4 if holding else 3)
                sprites["light", cell] = Sprite(ring, x, top - 4)
            for level, step in enumerate(steps):
                if isinstance(picture.analysis, Analysis):
                    y = top + height + 24 + level * (SHARED_PILL_HEIGHT + 2)
                    sprites["pill", step.move] = Sprite(self._pill(picture.analysis, step, len(steps) > 1), x, y)

    def _pill(self, analysis: Analysis, step: Step, shared: bool) -> Pill:
        width, is_best = min(self.pill_width, 128), analysis.is_best(step.move)
        label = self._label(outcome) if (outcome := analysis.outcomes.get(step.move)) else None
        if shared and step.origin is not None:
            heading = 1 if step.target > step.origin else -1
            return Pill(width, SHARED_PILL_HEIGHT, label, is_best, heading, str(step.origin + 1))
        return Pill(width, PILL_HEIGHT, label, is_best)

    def _label(self, outcome: Outcome) -> Label:
        if (winner := outcome.winner) is None:
            return Label(tr("Draw"), ("0",), "", NEUTRAL)
        name, style, lead = self.game.words.side(winner), self.styles[winner], round(abs(outcome.margin))
        if not lead:
            return Label(
                tr("{side} on a tie", side=name),
                (tr_as("after the winner’s picture", "on a tie"), tr_as("shorter for: on a tie", "tie")),
                style.art,
                style.bright,
            )
        leads = paint.signed(lead), paint.signed(lead, 3)
        return Label(f"{name} {leads[0]}", leads, style.art, style.bright)

    def ring(self, cell: int, colour: str) -> Sprite:
        width, height = self.geometry.cell_size
        return Sprite(Ring(width + 12, height + 12, colour, 4), self.geometry.places[cell], self.geometry.top - 6, 2)
