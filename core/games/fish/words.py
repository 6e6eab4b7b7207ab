"""Penguins in words."""

from typing import Any

from core.games.fish.position import FishPosition, parse_move
from core.games.penguins import SIDE_NAMES, PenguinWords, Ray, penguin_marks
from core.model.deal import Row
from core.model.position import HOLE, Board
from core.model.words import Words
from core.translation import tr, tr_as, tr_later


class FishWords(PenguinWords[FishPosition, Row]):
    rules_in_brief = tr_later(
        "Blue wears a scarf and Orange a hat. They take turns, first to place two penguins each on free tiles (@4), "
        "and then to slide one left or right (4-6), any distance but never across a hole or a penguin. The tile that "
        "it left is yours, and leaves a hole. You must move if you can. A side that is stuck takes the tiles that it "
        "stands on, and the other plays on alone. The number on a tile is its fish. More fish wins, and level "
        "fish is a draw."
    )
    method_in_brief = tr_later(
        "Each penguin gets the tile under it, and one whole stretch of free tiles beside it. Once all four stand, the "
        "sides take turns to claim a stretch. For a penguin that is still to be placed, try each likely tile."
    )
    gist = tr_later(
        "Place two penguins each, then take turns to slide one along the ice. You keep the fish on the tile that you "
        "leave, and nobody can cross the hole."
    )
    sides = SIDE_NAMES[:2]
    marks = penguin_marks(len(sides)) | {HOLE: tr_later("Hole")}

    def move_as_action(self, position: FishPosition, move: str) -> str:
        """Return a phrase such as "place on tile 4" or "slide from tile 4 to tile 6"."""
        origin, target = parse_move(move)
        if origin is None:
            return tr("place on tile {tile}", tile=target + 1)
        return tr("slide from tile {origin} to tile {tile}", origin=origin + 1, tile=target + 1)

    def move_as_noun(self, position: FishPosition, move: str) -> str:
        """Return a phrase such as "tile 4" or "the slide from 4 to 6"."""
        origin, target = parse_move(move)
        if origin is None:
            return tr("tile {tile}", tile=target + 1)
        return tr("the slide from {origin} to {tile}", origin=origin + 1, tile=target + 1)

    def move_as_list_entry(self, position: FishPosition, move: str) -> str:
        """Return a label such as "Place on 4" or "Slide 4 to 6"."""
        origin, target = parse_move(move)
        if origin is None:
            return tr("Place on {tile}", tile=target + 1)
        return tr("Slide {origin} to {tile}", origin=origin + 1, tile=target + 1)

    def describe_cell(self, board: Board, cell: int) -> str:
        """Say that a tile is a hole, or else give its fish and any penguin on it."""
        if cell in board.holes:
            return tr("Tile {tile}: a hole.", tile=cell + 1)
        return self._describe_tile(board, cell)

    def _rays(self, board: Board, cell: int) -> list[Ray]:
        """Return the rays to the left and to the right of `cell`, each with its free tiles and its obstacle."""
        assert isinstance(board.deal, Row)
        # A penguin of either colour ends a gap, so they can all be given to one side.
        position = FishPosition(board.deal, (tuple(board.pieces), ()), board.holes)
        left_gap, right_gap = position.gaps_beside(cell)
        left_obstacle = left_gap.start - 1 if left_gap.start > 0 else None
        right_obstacle = right_gap.stop if right_gap.stop in board.span else None
        return [
            Ray(tr("To the left"), left_gap[::-1], left_obstacle),
            Ray(tr("To the right"), right_gap, right_obstacle),
        ]


def name_stretch(words: Words[Any, Any], deal: Row, tiles: range) -> str:
    """Return a run of tiles with its fish, as the object of a verb: "tiles 3–5 (7 fish)"."""
    amount = words.amount_text(deal.total(tiles))
    if len(tiles) == 1:
        return tr_as("the object of a verb", "tile {tile} ({amount})", tile=tiles.stop, amount=amount)
    first_and_last = f"{tiles.start + 1}–{tiles.stop}"
    return tr_as("the object of a verb", "tiles {tiles} ({amount})", tiles=first_and_last, amount=amount)
