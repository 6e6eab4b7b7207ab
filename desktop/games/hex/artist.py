"""The hexagonal ice and its penguins."""

import math
from dataclasses import replace
from functools import reduce

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPen

from core.games.hex.grid import name_of
from core.model.evaluation import Outcome
from core.model.position import NOBODY, Board, Step
from core.study.analysis import Analysis
from core.translation import tr_as, tr_count
from desktop.board.artist import Grip, Swatch, Targets, Transition
from desktop.board.looks import Figure
from desktop.board.stage import Sprite, Sprites
from desktop.games.hex.geometry import HexGeometry
from desktop.games.hex.looks import FishCount, HexRing, HexTile, SlideArrow, Tag, TileName, hexagon
from desktop.games.penguins import figures
from desktop.games.penguins.looks import Hole
from desktop.state.shown import NumberedMove, Picture
from desktop.ui import paint
from desktop.ui.theme import GOLD, GOOD_MOVE, INK, NEUTRAL

_LABELLED = 3  # moves, while nothing is in hand. More would bury the board


class HexArtist(figures.PenguinArtist[HexGeometry]):
    follows_pointer = True

    def draw_board(self, picture: Picture, sprites: Sprites) -> None:
        board, geometry = picture.board, self.geometry
        for cell in geometry.cells:
            box, side = geometry.box(cell), board.pieces.get(cell)
            x, is_water = box.center().x(), cell in board.holes or not board.deal[cell]
            name = name_of(cell) if picture.named is None or name_of(cell) in picture.named else ""
            if is_water:
                sprites["water", cell] = Sprite(Hole(*geometry.cell_size), x, box.top(), 0, 0.55)
            else:
                sprites["cell", cell] = Sprite(self._tile(picture, cell), x, box.top(), 1)
            if side is not None:
                sprites[self.piece_key(cell)] = self.penguin(side, cell)
                if picture.is_diagram and (shade := self.owner_style(picture, cell)):  # it hides most of its tile
                    sprites["shaded", cell] = self.ring(cell, shade.bright)
                size = max(14, round(geometry.pitch * 0.21))
                count = FishCount(round(size * (3.4 if name else 2.2)), size, board.deal[cell], name)
                sprites["count", cell] = Sprite(count, x, box.bottom() - box.height() * 0.12 - size, 7)
            elif name and not (is_water and picture.named is None):
                look = TileName(round(box.width()), round(box.height() * 0.2), name, NEUTRAL if is_water else "#44607c")
                sprites["name", cell] = Sprite(look, x, box.top() + box.height() * 0.08, 4)
        self.draw_trays(picture, sprites)
        for move in filter(None, (*picture.earlier_moves, picture.last_move)):
            self._mark(move, board, sprites)
        shows_better = any(arrow.is_good for arrow in picture.arrows)
        for number, arrow in enumerate(picture.arrows, 1):
            self._draw_numbered(number, arrow, number > 2 or (shows_better and arrow.is_good is False), sprites)

    def _draw_numbered(self, number: int, move: NumberedMove, is_minor: bool, sprites: Sprites) -> None:
        """A minor arrow is thin and lies on top, so that both show where two share a line."""
        (_, origin, target), colour, pitch = move.step, self.arrow_colour(move), self.geometry.pitch
        end = self.geometry.box(target).center()
        if origin is None:
            sprites["line ring", number] = self.ring(target, colour)
            places = [end + QPointF(0, pitch * 0.3)]
        else:
            weight, z = (0.055, 10) if is_minor else (0.09, 9)
            sprites["line", number] = self._arrow(origin, target, colour, weight, short_by=-0.06)._replace(z=z)
            start = self.geometry.box(origin).center()
            is_one_step = math.hypot((end - start).x(), (end - start).y()) < 1.5 * pitch  # the head needs the room
            places = [start + (end - start) * share for share in ((0.4,) if is_one_step else (0.5, 0.35, 0.65, 0.2))]
        taken = [sprites["badge", earlier].box for earlier in range(1, number)]
        badges = [self.badge(number, move, place, max(17, round(pitch * 0.32))) for place in places]
        sprites["badge", number] = min(badges, key=lambda badge: any(map(badge.box.intersects, taken)))

    def _tile(self, picture: Picture, cell: int) -> HexTile:
        size, fish = self.geometry.cell_size, picture.board.deal[cell]
        if (side := picture.board.pieces.get(cell)) is not None:  # in a diagram, a tint means shaded ice
            style = self.owner_style(picture, cell) if picture.is_diagram else self.styles[side]
            return HexTile(*size, fish, style, is_stood_on=True)
        sure = picture.sure_owners[cell] if picture.sure_owners else NOBODY
        owner = self.owner_style(picture, cell) if sure == NOBODY else self.styles[sure]
        return HexTile(*size, fish, owner, picture.sure_owners is None or sure != NOBODY)

    def _mark(self, move: Step, board: Board, sprites: Sprites) -> None:
        """In the colour of the side that made it, while its penguin is still there."""
        ends = [end for end in (move.target, move.origin) if end is not None]
        colour = next((self.styles[board.pieces[end]].bright for end in ends if end in board.pieces), NEUTRAL)
        sprites.update((("last", end), self.ring(end, colour)) for end in ends)

    def penguin(self, side: int, cell: int) -> Sprite:
        pitch, centre = self.geometry.pitch, self.geometry.box(cell).center()
        look = Figure(round(pitch * 0.62), round(pitch * 0.9), self.styles[side].art)
        return Sprite(look, centre.x(), centre.y() - pitch * 0.61, 5)

    def draw_targets(self, picture: Picture, targets: Targets, grip: Grip, sprites: Sprites) -> None:
        holding = grip.piece is not None
        for cell, steps in targets.items() if picture.position and (holding or not picture.arrows) else ():
            tile = sprites.get(("cell", cell))
            if tile and isinstance(tile.look, HexTile) and (holding or steps[0].origin is None):
                sprites["cell", cell] = tile._replace(look=replace(tile.look, is_lit=True))
            for origin in {step.origin for step in steps if not holding and step.origin is not None}:
                sprites["movable", origin] = self.ring(origin, GOLD)
        best, analysis = picture.suggestion, picture.analysis
        if best and not (holding and analysis):  # in hand, its label shows it
            # With no label beside it, a gold ring would be lost among the lit tiles.
            self._draw_suggestion(best, GOLD if analysis else GOOD_MOVE, sprites)
        if analysis and holding:
            sprites.update((("tag", cell), self._tag(analysis, steps[0])) for cell, steps in targets.items())
        elif analysis:
            for step in self._worth_a_label(analysis, best, targets, grip.pointed):
                tag = sprites["tag", step.target] = self._tag(analysis, step, clears_arrow=True)
                if (name := sprites.get(("name", step.target))) and name.box.intersects(tag.box):
                    sprites["name", step.target] = name._replace(y=name.y + self.geometry.pitch * 0.62)
                if step.origin is not None and step != best:
                    sprites["arrow", step.target] = self._arrow(step.origin, step.target, "white", 0.035)._replace(z=4)

    def _worth_a_label(
        self, analysis: Analysis, best: Step | None, targets: Targets, pointed: int | None
    ) -> list[Step]:
        """The best move to each of the best few tiles, and to the one that is pointed at."""
        steps = {step.move: step for each in targets.values() for step in each}
        by_tile: dict[int, Step] = {}
        for move in (best and best.move, analysis.best_move, *analysis.runners_up(len(steps))):
            if move and move in steps:
                by_tile.setdefault(steps[move].target, steps[move])
        return [step for rank, step in enumerate(by_tile.values()) if rank < _LABELLED or step.target == pointed]

    def _draw_suggestion(self, step: Step, ring_colour: str, sprites: Sprites) -> None:
        if step.origin is None:
            sprites["suggested"] = self.ring(step.target, ring_colour)
        else:
            sprites["arrow"] = self._arrow(step.origin, step.target, GOLD, 0.075)
            sprites["arrowhead"] = self._arrow(step.origin, step.target, GOLD, 0.075, only_head=True)._replace(z=9)

    def _arrow(
        self, origin: int, target: int, colour: str, weight: float, only_head: bool = False, short_by: float = 0.14
    ) -> Sprite:
        """`weight` and `short_by`, of the target's middle, are shares of a tile's width."""
        pitch = self.geometry.pitch
        start, end = (self.geometry.box(cell).center() for cell in (origin, target))
        heading = (end - start) / math.hypot(end.x() - start.x(), end.y() - start.y())
        thickness, end = max(3, round(pitch * weight)), end - heading * pitch * short_by
        start = end - heading * thickness * 2.6 if only_head else start + heading * pitch * 0.36
        run, middle = (end - start).toPoint(), (start + end) / 2
        size = abs(run.x()) + 6 * thickness, abs(run.y()) + 6 * thickness
        return Sprite(SlideArrow(*size, run.x(), run.y(), thickness, colour), middle.x(), middle.y() - size[1] / 2, 6)

    def _tag(self, analysis: Analysis, step: Step, clears_arrow: bool = False) -> Sprite:
        """On the lower half of its tile, unless its arrow comes from there."""
        box, pitch = self.geometry.box(step.target), self.geometry.pitch
        width, height = min(pitch - 1, max(60, round(pitch * 0.76))), max(25, round(pitch * 0.33))
        look = Tag(
            width, height, *self._label(analysis.outcomes.get(step.move), analysis.side), analysis.is_best(step.move)
        )
        is_above = clears_arrow and step.origin is not None and self.geometry.box(step.origin).top() > box.top() + 1
        gap = pitch * 0.15
        return Sprite(look, box.center().x(), box.center().y() + (-gap - height if is_above else gap), 8)

    def _label(self, outcome: Outcome | None, mover: int) -> tuple[str, str]:
        """Two lines, and their colour."""
        if outcome is None:
            return "…", NEUTRAL
        if outcome.has_totals:
            total, colour = round(outcome.scores[mover]), self.styles[mover].bright
            if outcome.mover_lead is None:
                # Translators: a tag on a tile, in two lines of about ten letters.
                return tr_count("{count} fish\nin the end", "{count} fish\nin the end", total), colour
            return tr_as(
                "tag of ten letters a line", "Lead\nabout {lead}", lead=paint.signed(round(outcome.mover_lead))
            ), colour
        if outcome.winner is None:
            if outcome.exact:
                return tr_as("tag of ten letters a line", "Draw\nproved"), NEUTRAL
            return tr_as("tag of ten letters a line", "Close\nto a draw"), NEUTRAL
        fields = {"side": self.game.words.side(outcome.winner), "lead": round(abs(outcome.margin))}
        if not outcome.exact:
            text = tr_as("tag of ten letters a line: who wins", "{side}\nby about {lead}", **fields)
        elif outcome.margin:
            text = tr_as("tag of ten letters a line: who wins", "{side}\nby {lead}", **fields)
        else:
            text = tr_as("tag of ten letters a line: who wins", "{side}\non tiles", **fields)
        return text, self.styles[outcome.winner].bright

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
