"""The hexagonal ice and its penguins."""

import math
from dataclasses import replace
from functools import reduce

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPen

from core.games.hex.grid import name_of
from core.model.position import FIRST, NOBODY, Board, Step
from core.study.analysis import Analysis
from desktop.board.artist import Swatch, Targets, Transition
from desktop.board.looks import Figure, Pill
from desktop.board.stage import Sprite, Sprites
from desktop.games.hex.geometry import HexGeometry
from desktop.games.hex.looks import FishCount, HexRing, HexTile, SlideArrow, hexagon
from desktop.games.penguins import figures
from desktop.games.penguins.looks import Hole
from desktop.state.shown import Picture
from desktop.ui import paint
from desktop.ui.theme import INK, MARKED


class HexArtist(figures.PenguinArtist[HexGeometry]):
    def draw_board(self, picture: Picture, sprites: Sprites) -> None:
        board, geometry = picture.board, self.geometry
        for cell in geometry.cells:
            box, side = geometry.box(cell), board.pieces.get(cell)
            x = box.center().x()
            if cell in board.holes or not board.deal[cell]:
                sprites["water", cell] = Sprite(Hole(*geometry.cell_size), x, box.top(), 0, 0.55)
            else:
                sprites["cell", cell] = Sprite(self._tile(picture, cell), x, box.top(), 1)
            if side is not None:
                sprites[self.piece_key(cell)] = self.penguin(side, cell)
                size = max(14, round(geometry.pitch * 0.21))
                count = FishCount(round(size * 3.4), size, board.deal[cell], name_of(cell))
                sprites["count", cell] = Sprite(count, x, box.bottom() - box.height() * 0.12 - size, 7)
        self.draw_trays(picture, sprites)
        for end in picture.last_move[1:] if picture.last_move else ():
            if isinstance(end, int):
                sprites["last", end] = self.ring(end, MARKED)
        if picture.suggestion:
            self._draw_suggestion(board.turn or FIRST, picture.suggestion, sprites)

    def _tile(self, picture: Picture, cell: int) -> HexTile:
        sure = picture.sure_owners[cell] if picture.sure_owners else NOBODY
        owner = self.owner_style(picture, cell) if sure == NOBODY else self.styles[sure]
        is_sure = picture.sure_owners is None or sure != NOBODY
        look = HexTile(*self.geometry.cell_size, picture.board.deal[cell], name_of(cell), owner, is_sure)
        return replace(look, is_stood_on=cell in picture.board.pieces)

    def penguin(self, side: int, cell: int, opacity: float = 1) -> Sprite:
        pitch, centre = self.geometry.pitch, self.geometry.box(cell).center()
        look = Figure(round(pitch * 0.58), round(pitch * 0.84), self.styles[side].art)
        return Sprite(look, centre.x(), centre.y() - pitch * 0.57, 5, opacity)

    def _draw_suggestion(self, side: int, step: Step, sprites: Sprites) -> None:
        if step.origin is None:
            sprites["ghost"] = self.penguin(side, step.target, opacity=0.4)._replace(z=3)
            return
        pitch = self.geometry.pitch
        start, end = (self.geometry.box(cell).center() for cell in (step.origin, step.target))
        heading = (end - start) / math.hypot(end.x() - start.x(), end.y() - start.y())
        start, end = start + heading * pitch * 0.36, end - heading * pitch * 0.2
        thickness, run, middle = max(4, round(pitch * 0.075)), (end - start).toPoint(), (start + end) / 2
        look = SlideArrow(abs(run.x()) + 6 * thickness, abs(run.y()) + 6 * thickness, run.x(), run.y(), thickness)
        sprites["arrow"] = Sprite(look, middle.x(), middle.y() - look.height / 2, 6, 0.8)

    def draw_targets(self, picture: Picture, targets: Targets, holding: bool, sprites: Sprites) -> None:
        """All four penguins' labels at once would bury the board, so with none in hand only the best is shown."""
        for cell, steps in targets.items():
            shown = [step for step in steps if holding or step.origin is None or step == picture.suggestion]
            tile = sprites.get(("cell", cell))
            if tile and isinstance(tile.look, HexTile) and picture.position and (holding or steps[0].origin is None):
                sprites["cell", cell] = tile._replace(look=replace(tile.look, is_lit=True))
            for step in steps if picture.position and not holding else ():
                if step.origin is not None:  # a penguin that can be picked up
                    ring = self.ring(step.origin, "#7df0c0")
                    sprites["movable", step.origin] = ring
            if picture.analysis and shown:
                sprites["pill", cell] = self._pill(picture.analysis, shown[0])
        if holding and picture.suggestion and picture.suggestion not in targets.get(picture.suggestion.target, []):
            sprites.pop("arrow", None)  # it is another penguin's

    def _pill(self, analysis: Analysis, step: Step) -> Sprite:
        box, outcome = self.geometry.box(step.target), analysis.outcomes.get(step.move)
        height = max(17, min(24, round(box.width() * 0.25)))
        look = Pill(min(round(box.width()), 104), height, *self.label(outcome), analysis.is_best(step.move), solid=True)
        return Sprite(look, box.center().x(), box.bottom() - box.height() * 0.13 - height, 8)

    def draw_swatches(self, painter: QPainter, room: QRectF, swatches: list[Swatch], frame: str) -> None:
        boxes = {swatch: self.geometry.box(swatch.cell) for swatch in swatches if swatch.value}
        bounds = reduce(QRectF.united, boxes.values())
        scale = min(room.width() / bounds.width(), room.height() / bounds.height(), 0.6)
        painter.translate(room.center())
        painter.scale(scale, scale)
        painter.translate(-bounds.center())
        for swatch, box in boxes.items():
            painter.setBrush(QColor("#e3e7ec" if swatch.owner == NOBODY else self.styles[swatch.owner].bright))
            painter.setPen(QPen(QColor(frame), 2 / scale) if swatch.is_framed else QPen(Qt.PenStyle.NoPen))
            painter.drawPolygon(hexagon(box.adjusted(2, 2, -2, -2)))
            paint.draw_text(painter, box, str(swatch.value), box.width() * 0.55, INK)

    def ring(self, cell: int, colour: str) -> Sprite:
        box = self.geometry.box(cell).adjusted(-4, -5, 4, 3)
        look = HexRing(round(box.width()), round(box.height()), "#ff5fb0" if colour == "white" else colour, 5)
        return Sprite(look, box.center().x(), box.top(), 2)

    def transition(self, before: Board, after: Board, shown: Sprites, sprites: Sprites) -> Transition:
        """The tile that a penguin leaves sinks where it is."""
        origins, departures = figures.transition(before, after, shown, sprites, self.geometry)
        depth = QPointF(0, self.geometry.pitch * 0.3)
        return Transition(origins, [(sprite._replace(z=sprite.z - 1), sprite.at + depth) for sprite, _ in departures])
