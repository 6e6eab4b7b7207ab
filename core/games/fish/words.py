"""Penguins in words."""

from core.games.fish.position import PENGUINS_PER_SIDE, FishPosition, parse_move
from core.games.penguins import SIDE_NAMES, PenguinWords, Ray, penguin_marks
from core.model.cell_group import CellGroup
from core.model.deal import Row
from core.model.position import HOLE, Board, rival
from core.translation import join_with_and, tr, tr_as, tr_later

_MOST_RUNS_NAMED = 4


class FishWords(PenguinWords[FishPosition, Row]):
    rules_in_brief = tr_later(
        "Blue wears a scarf and Orange a hat. They take turns, first to place two penguins each on free tiles (@4), "
        "and then to slide one left or right (4-6), any distance but never across a hole or a penguin. The tile that "
        "it left is yours, and leaves a hole. You must move if you can. A side that is stuck takes the tiles that it "
        "stands on, and the other plays on alone. The number on a tile is its fish. More fish wins, and level "
        "fish is a draw."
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

    def explain_move(self, position: FishPosition, move: str) -> str:
        """Return a sentence on what ice a placement or a slide keeps from the rival, or "" if there is none to tell."""
        assert position.turn is not None
        origin, target = parse_move(move)
        if origin is None:
            return self._explain_placement(position, position.turn, target)
        return self._explain_slide(position, position.turn, origin, target)

    def _explain_placement(self, position: FishPosition, side: int, target: int) -> str:
        """Say which rival penguin the placement shuts out of a gap. Return "" if it shuts out none."""
        rivals_penguins = position.penguins[rival(side)]
        if len(rivals_penguins) < PENGUINS_PER_SIDE:  # The rival could still place a penguin in the gap.
            return ""
        left_gap, right_gap = position.gaps_beside(target)
        for neighbour, gap_beyond in ((target - 1, right_gap), (target + 1, left_gap)):
            if gap_beyond and neighbour in rivals_penguins:
                return tr(
                    "It shuts {rival}’s penguin on tile {tile} out of the ice ({stretch}).",
                    rival=self.side_name(rival(side)),
                    tile=neighbour + 1,
                    stretch=self._describe_gap(position.deal, gap_beyond),
                )
        return ""

    def _explain_slide(self, position: FishPosition, side: int, origin: int, target: int) -> str:
        """Say whether the slide seals off a contested gap, or enters one that the rival cannot reach."""
        claim = next(claim for claim in position.claims(side) if claim.penguin == origin and target in claim.gap)
        if position.is_contested(claim):
            text = tr_later("It seals off this ice ({stretch}) before {rival} can slide in.")
        else:
            text = tr_later("{rival} cannot reach this ice ({stretch}), so single steps collect every fish there.")
        return tr(text, stretch=self._describe_gap(position.deal, claim.gap), rival=self.side_name(rival(side)))

    def _describe_gap(self, deal: Row, gap: range) -> str:
        """Return a phrase such as "tiles 3–5, 7 fish"."""
        text = tr_later("tile {tile}, {amount}") if len(gap) == 1 else tr_later("tiles {tile}, {amount}")
        return tr(text, tile=_write_run(gap), amount=self.amount_text(deal.total(gap)))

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

    def name_cells(self, deal: Row, group: CellGroup) -> str:
        """Name tiles by their runs, as in "tiles 3–5 and 8 (7 fish)". For many runs, give the count and the fish."""
        fish = group.total
        if len(group.runs) > _MOST_RUNS_NAMED:
            return self._summarise_tiles(group.size, fish)
        tiles = join_with_and([_write_run(run) for run in group.runs])
        if group.size == 1:
            return tr_as(
                "what a side loses or gains", "tile {tiles} ({amount})", tiles=tiles, amount=self.amount_text(fish)
            )
        return tr_as(
            "what a side loses or gains", "tiles {tiles} ({amount})", tiles=tiles, amount=self.amount_text(fish)
        )


def _write_run(run: range) -> str:
    """Return a run of tiles as a player counts them: "3" or "3–5"."""
    if len(run) == 1:
        return str(run.start + 1)
    return f"{run.start + 1}–{run.stop}"
