"""A whole game of Penguins in a few steps: the placements that are still to come, and then the claims."""

from collections.abc import Callable, Iterator, Sequence
from functools import cached_property
from typing import NamedTuple

from core.games.fish.claiming import after_claim, best_claim, slide_for
from core.games.fish.position import Claim, FishPosition, parse_move, write_move
from core.model.evaluation import LazyMoves, join_moves
from core.model.position import BySide, add_for_side, rival


class ClaimStep(NamedTuple):
    """A claim, with the position in which it is made. The penguins that have claimed already are gone from that."""

    claim: Claim
    position: FishPosition

    @property
    def slide(self) -> str:
        return slide_for(self.position, self.claim)

    @property
    def is_contested(self) -> bool:
        """Whether the rival could have claimed the same gap."""
        return self.position.is_contested(self.claim)

    @property
    def walk(self) -> range:
        """The tiles that the penguin stands on in turn, from where its slide ends to its last."""
        _, target = parse_move(self.slide)
        gap_from_near_end = self.claim.gap[:: self.claim.direction]
        return gap_from_near_end if target == self.claim.nearest_tile else gap_from_near_end[::-1]


def claim_steps(position: FishPosition, first_claim: Claim | None = None) -> Iterator[ClaimStep]:
    """Yield the claims of best play in their order. `first_claim` takes the place of the mover's best one."""
    while position.turn is not None:
        claim = first_claim or best_claim(position)
        first_claim = None
        yield ClaimStep(claim, position)
        position = after_claim(position, claim)


class Plan:
    """Who gets what from a position. The opening is the placements still to come, or a slide that is no claim."""

    def __init__(self, start: FishPosition, opening: list[str], first_claim: Claim | None = None) -> None:
        self.start = start
        self.opening = opening
        self.placements: dict[int, int] = {}  # This has the side by tile, in the order of placing.
        self.standing = dict(start.board().pieces)  # This has the side by tile, once the opening has been played.
        self.taken: BySide = start.banked  # This is what the sides have before the claims, less the fish underfoot.
        position = start
        for move in opening:
            self._note_opening_move(position, move)
            position = position.play(move)
        self.after_opening = position
        self.steps = list(claim_steps(position, first_claim))

    def _note_opening_move(self, position: FishPosition, move: str) -> None:
        """Note where a placement or a slide leaves its penguin, and what it takes."""
        assert position.turn is not None
        origin, target = parse_move(move)
        if origin is None:
            self.placements[target] = position.turn
        else:
            del self.standing[origin]
            self.taken = add_for_side(self.taken, position.turn, position.deal[origin])
        self.standing[target] = position.turn

    @property
    def claims(self) -> list[Claim]:
        return [step.claim for step in self.steps]

    def gap_of(self, penguin: int) -> range:
        """Return the gap that the penguin on a tile claims, which is empty if it claims none."""
        return next((claim.gap for claim in self.claims if claim.penguin == penguin), range(0))

    @cached_property
    def tiles_by_penguin(self) -> dict[int, range]:
        """The tiles that each penguin stands on or claims. A tile that the opening leaves has an entry too."""
        tiles = {}
        for penguin in self.standing.keys() | self.start.all_penguins:
            gap = self.gap_of(penguin) or range(penguin, penguin + 1)
            tiles[penguin] = range(min(penguin, gap.start), max(penguin + 1, gap.stop))
        return tiles

    def side_of(self, penguin: int) -> int:
        """Return the side of the penguin that stands on a tile, at the start or once the opening has been played."""
        return self.standing[penguin] if penguin in self.standing else self.start.board().pieces[penguin]

    def fish_underfoot(self, side: int) -> list[int]:
        """Return the fish under each of the side's penguins, once the opening has been played."""
        return [self.start.deal[tile] for tile, owner in self.standing.items() if owner == side]

    def fish_claimed(self, side: int) -> list[int]:
        """Return the fish in each of the side's claims, in their order."""
        return [self.start.deal.total(claim.gap) for claim in self.claims if claim.side == side]

    def totals(self) -> BySide:
        """Return each side's final total."""
        return tuple(
            taken + sum(self.fish_underfoot(side)) + sum(self.fish_claimed(side))
            for side, taken in enumerate(self.taken)
        )

    def owners(self) -> bytes:
        """Return for each tile the side that gets it, or NOBODY."""
        owners = self.start.board().owners()
        for tile, side in self.standing.items():
            owners[tile] = side
        for side, _, gap in self.claims:
            owners[gap.start : gap.stop] = bytes([side]) * len(gap)
        return bytes(owners)

    def moves(self) -> Sequence[str]:
        """Return every move to the end of the game. Each side makes its claims, and then collects them."""
        mover = self.after_opening.turn
        if mover is None:
            return self.opening
        return join_moves(self.opening, _in_turns(self._slides_of(mover), self._slides_of(rival(mover))))

    def _slides_of(self, side: int) -> LazyMoves:
        """Return one side's slides: one for each of its claims, and then the single steps through each."""
        steps = [step for step in self.steps if step.claim.side == side]
        slides = [step.slide for step in steps]
        walks = [step.walk for step in steps]

        def slide_at(index: int) -> str:
            if index < len(slides):
                return slides[index]
            index -= len(slides)
            for walk in walks:
                if index < len(walk) - 1:
                    return write_move(walk[index], walk[index + 1])
                index -= len(walk) - 1
            raise IndexError(index)

        return LazyMoves(sum(map(len, walks)), slide_at)


def _in_turns(movers_slides: LazyMoves, rivals_slides: LazyMoves) -> LazyMoves:
    """Return both sides' slides in turn, and then the rest of the slides of the side that has more."""
    rounds = min(len(movers_slides), len(rivals_slides))
    longer = max(movers_slides, rivals_slides, key=len)
    slide_by_parity: tuple[Callable[[int], str], ...] = (movers_slides.move_at, rivals_slides.move_at)

    def move_at(ply: int) -> str:
        if ply >= 2 * rounds:
            return longer.move_at(ply - rounds)
        return slide_by_parity[ply % 2](ply // 2)

    return LazyMoves(len(movers_slides) + len(rivals_slides), move_at)
