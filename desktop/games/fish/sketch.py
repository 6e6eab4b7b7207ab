"""A reason for Penguins, drawn on the row: the order of the placements, and each claim's arrow and sum."""

from dataclasses import replace
from typing import Any

from PySide6.QtCore import QPointF

from core.games.fish.position import Claim
from core.games.fish.reason import ClaimReason
from core.model.position import FIRST, SECOND
from desktop.board import layers
from desktop.board.looks import Arrow, Badge
from desktop.board.row.artist import RowArtist
from desktop.board.row.sketch_looks import Bracket
from desktop.board.stage import Sprite, Sprites
from desktop.state.shown import Sketch
from desktop.ui import paint
from desktop.ui.theme import NEUTRAL

_BADGE_DIAMETER = 26
_BRACKET_DROP = 27
_BRACKET_HEIGHT = 34
_LONGEST_FISH_IN_FULL = 9  # digits

# These are shares of the pitch.
_ARROW_HEIGHT = 0.2
_ARROW_THICKNESS = 0.05
_ARROW_TAIL_GAP = 0.4
_ARROW_OVERSHOOT = 0.32


class ClaimSketch:
    """As much of a plan as a sketch shows."""

    def __init__(self, sketch: Sketch) -> None:
        assert isinstance(sketch.reason, ClaimReason)
        plan = sketch.reason.plan
        self._plan = plan
        steps_shown = len(plan.opening) + len(plan.steps) if sketch.steps_shown is None else sketch.steps_shown
        self._is_opening_shown = steps_shown >= len(plan.opening)
        self.placements = dict(list(plan.placements.items())[:steps_shown])
        self.claims = plan.claims[: max(0, steps_shown - len(plan.opening))]

    def owner_of(self, tile: int) -> int | None:
        """Return the side that gets a tile by the steps that are shown, or None if none does."""
        for side, _, gap in self.claims:
            if tile in gap:
                return side
        if tile in self._plan.placements:
            return self.placements.get(tile)
        for side, tiles in enumerate(self._plan.start.penguins):
            if tile in tiles:
                return side
        return self._plan.standing.get(tile)

    def draw(self, artist: RowArtist[Any], sprites: Sprites) -> None:
        """Add a bracket under each gap, an arrow for each claim, and the numbers that give the order."""
        if self._is_opening_shown:
            position = self._plan.after_opening
            for claim in (*position.claims(FIRST), *position.claims(SECOND)):
                self._draw_bracket(artist, claim.gap, sprites)
        for claim in self.claims:
            _draw_claim_arrow(artist, claim, sprites)
        # While penguins are left to place, that order is the one that the eye needs first.
        numbered = self.placements if self._plan.placements else {claim.penguin: claim.side for claim in self.claims}
        for number, (tile, side) in enumerate(numbered.items(), 1):
            _draw_number(artist, number, tile, side, sprites)

    def _draw_bracket(self, artist: RowArtist[Any], gap: range, sprites: Sprites) -> None:
        """Add a bracket with a gap's fish, in the colour of the side that claims it."""
        box = artist.geometry.box_of_run(gap)
        if box is None:
            return
        owner = self.owner_of(gap.start)
        colour = paint.half_transparent(NEUTRAL) if owner is None else artist.styles[owner].bright
        fish = self._plan.start.deal.total(gap)
        is_short = len(str(fish)) <= _LONGEST_FISH_IN_FULL
        text = artist.game.words.amount_text(fish) if is_short else paint.short_number(fish)
        look = Bracket(round(box.width()), _BRACKET_HEIGHT, text, colour)
        sprites["gap", gap.start] = Sprite(look, box.center().x(), box.bottom() + _BRACKET_DROP)


def _draw_claim_arrow(artist: RowArtist[Any], claim: Claim, sprites: Sprites) -> None:
    """Add an arrow from a penguin to the far end of its gap, if any of that is in view."""
    geometry = artist.geometry
    pitch = geometry.strip.pitch
    y = geometry.top - pitch * _ARROW_HEIGHT
    tail = QPointF(geometry.x_near_view(claim.penguin) + claim.direction * pitch * _ARROW_TAIL_GAP, y)
    tip = QPointF(geometry.x_near_view(claim.farthest_tile) + claim.direction * pitch * _ARROW_OVERSHOOT, y)
    if (tip.x() - tail.x()) * claim.direction > 0:
        thickness = max(3, round(pitch * _ARROW_THICKNESS))
        colour = artist.styles[claim.side].bright
        arrow = artist.arrow(tail, tip, thickness, colour)
        assert isinstance(arrow.look, Arrow)
        sprites["claim", claim.penguin] = arrow._replace(look=replace(arrow.look, outline_colour=colour))


def _draw_number(artist: RowArtist[Any], number: int, tile: int, side: int, sprites: Sprites) -> None:
    """Add a numbered disc above the penguin on a tile."""
    geometry = artist.geometry
    if tile in geometry.cells:
        top = geometry.top - geometry.headroom_share * geometry.strip.pitch - _BADGE_DIAMETER - 2
        look = Badge(_BADGE_DIAMETER, _BADGE_DIAMETER, number, artist.styles[side].deep)
        sprites["order", number] = Sprite(look, geometry.places[tile], top, layers.BADGE)
