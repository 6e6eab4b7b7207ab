"""Exact answers for Penguins: the placement search while penguins are left to place, then the claim game."""

from collections.abc import Callable, Sequence
from itertools import combinations

from core.cancelling import Monitor
from core.games.fish.claims import ClaimGame
from core.games.fish.placement import PlacementSearch
from core.games.fish.position import Claim, FishPosition, parse_move, write_move
from core.model.evaluation import UNLIMITED, BestLine, Budget, LazyMoves, join_moves
from core.model.position import FIRST, SECOND, BySide, lead, margin_of, rival
from core.model.solver import RowSolver

_LONG_ROW = 5000  # Beyond this many tiles, choosing among the best placements is not worth a second search.
_MOST_SUGGESTED_MOVES = 200  # A best line follows the suggestions only this far, since each takes a solve.


class FishSolver(RowSolver[FishPosition]):
    """The exact solver of Penguins."""

    def margin(self, position: FishPosition, monitor: Monitor) -> int:
        """Return the final margin with best play: by the placement search while placing, and then by the claim game."""
        monitor.raise_if_cancelled()
        banked_margin = margin_of(position.banked)
        if position.turn is None:
            return banked_margin
        if position.is_placing:
            movers_lead = _placement_search(position, monitor).value()
            monitor.raise_if_cancelled()
            return banked_margin + lead(position.turn, movers_lead)
        movers_lead = _claim_game(position).value(position.turn)
        return banked_margin + margin_of(_fish_underfoot(position)) + lead(position.turn, movers_lead)

    def solve(self, position: FishPosition, monitor: Monitor) -> tuple[int, str | None]:
        """Return the margin and the most natural best move, which is None once the game is over."""
        if position.turn is None:
            return self.margin(position, monitor), None
        if position.is_placing:
            return _solve_placement(position, position.turn, monitor)
        margin = self.margin(position, monitor)
        return margin, self._first_move_with_margin(margin, position, _candidate_slides(position), monitor)

    def _first_move_with_margin(self, margin: int, position: FishPosition, moves: list[str], monitor: Monitor) -> str:
        """Return the first of `moves` after which the margin is `margin`. There must be one."""
        return next(move for move in moves if self.margin(position.play(move), monitor) == margin)

    def best_line(self, position: FishPosition, monitor: Monitor, budget: Budget = UNLIMITED) -> BestLine:
        """Return a best line to the end of the game. A long one ends in walks that need no solving."""
        owners = position.board().owners()
        moves, position = self._play_until_settled(position, owners, monitor)

        walks = [_best_walks(position, side) for side in (FIRST, SECOND)]
        totals = list(position.banked)
        for side, fish in enumerate(_fish_underfoot(position)):
            totals[side] += fish + _fish_claimed(position, walks[side])
            for walk in walks[side]:
                owners[walk.gap.start : walk.gap.stop] = bytes([side]) * len(walk.gap)

        line: Sequence[str] = moves
        if position.turn is not None:
            line = join_moves(moves, _alternate_steps(walks[position.turn], walks[rival(position.turn)]))
        return BestLine(line, tuple(totals), bytes(owners), self._rules.outcome(margin_of(tuple(totals))))

    def _play_until_settled(
        self, position: FishPosition, owners: bytearray, monitor: Monitor
    ) -> tuple[list[str], FishPosition]:
        """Play the suggested moves, and past their limit, best moves until no gap is contested.

        Return the moves and the position after them. The side that lands on each tile is written into `owners`.
        """
        moves: list[str] = []
        tiles_slid_to: set[int] = set()
        while position.turn is not None:
            if len(moves) < _MOST_SUGGESTED_MOVES:
                _, move = self.solve(position, monitor)
                assert move is not None
            elif self._rules.is_settled(position):
                break
            else:
                move = self._settling_move(position, tiles_slid_to, monitor)
            origin, target = parse_move(move)
            if origin is not None:
                tiles_slid_to.add(target)
            moves.append(move)
            owners[target] = position.turn
            position = position.play(move)
        return moves, position

    def _settling_move(self, position: FishPosition, tiles_slid_to: set[int], monitor: Monitor) -> str:
        """Return a best slide, if possible by a penguin that has yet to choose its gap, so that contests soon end."""

        def has_slid_before(slide: str) -> bool:
            origin, _ = parse_move(slide)
            return origin in tiles_slid_to

        slides = sorted(_candidate_slides(position), key=has_slid_before)
        return self._first_move_with_margin(self.margin(position, monitor), position, slides, monitor)


def _solve_placement(position: FishPosition, side: int, monitor: Monitor) -> tuple[int, str]:
    """Return the margin, and a best placement for `side`, which is to move."""
    monitor.raise_if_cancelled()
    deal = position.deal
    search = _placement_search(position, monitor)
    movers_lead = search.value()
    monitor.raise_if_cancelled()
    if len(deal) > _LONG_ROW:
        best_tile = search.best_tile
    else:
        best_tiles = _placement_search(position, monitor).tiles_worth_at_least(movers_lead)
        monitor.raise_if_cancelled()
        middle = (len(deal) - 1) / 2
        # People reach for the most fish, and then for the middle.
        best_tile = min(best_tiles, key=lambda tile: (-deal[tile], abs(tile - middle)))
    return margin_of(position.banked) + lead(side, movers_lead), write_move(None, best_tile)


def _placement_search(position: FishPosition, monitor: Monitor) -> PlacementSearch:
    """Return a new search from the position, and reset the monitor's progress."""
    blue, orange = position.penguins
    in_order_of_play = [*blue[:1], *orange, *blue[1:]]
    monitor.set_progress(0, len(position.deal))
    return PlacementSearch(position.deal.prefix_sums, in_order_of_play, monitor.signals)


def _claim_game(position: FishPosition) -> ClaimGame:
    """Return the ClaimGame of a position after placement, with its penguins and gaps numbered."""
    claims = [*position.claims(FIRST), *position.claims(SECOND)]
    gaps = list(dict.fromkeys(claim.gap for claim in claims))
    penguins = position.all_penguins
    numbered_claims = [(claim.side, penguins.index(claim.penguin), gaps.index(claim.gap)) for claim in claims]
    return ClaimGame([position.deal.total(gap) for gap in gaps], numbered_claims)


def _candidate_slides(position: FishPosition) -> list[str]:
    """Return a slide for each of the mover's claims, the most natural first. At least one of them is a best move.

    Slides that seal a contested gap come before steps into a safe gap, and richer gaps before poorer ones.
    """
    assert position.turn is not None
    sealing_slides = []
    safe_steps = []
    for claim in sorted(position.claims(position.turn), key=lambda claim: -position.deal.total(claim.gap)):
        if position.is_contested(claim):
            sealing_slides.append(write_move(claim.penguin, claim.farthest_tile))
        else:
            safe_steps.append(write_move(claim.penguin, claim.nearest_tile))
    return sealing_slides + safe_steps


def _fish_underfoot(position: FishPosition) -> BySide:
    """Return for each side the fish on the tiles that its penguins stand on."""
    return tuple(sum(position.deal[tile] for tile in tiles) for tiles in position.penguins)


def _fish_claimed(position: FishPosition, claims: list[Claim]) -> int:
    """Return the total of the fish in the claims' gaps."""
    return sum(position.deal.total(claim.gap) for claim in claims)


def _best_walks(position: FishPosition, side: int) -> list[Claim]:
    """Return the gaps that the side does best to walk through once nothing is contested, at most one for a penguin.

    A side must move while it can, so among equal choices the one with more gaps wins, even if they hold no fish.
    """
    claims = list(position.claims(side))
    choices = [
        [one, other] for one, other in combinations(claims, 2) if one.penguin != other.penguin and one.gap != other.gap
    ]
    choices += [[claim] for claim in claims]
    return max(choices, key=lambda walks: _fish_claimed(position, walks), default=[])


def _alternate_steps(movers_walks: list[Claim], rivals_walks: list[Claim]) -> LazyMoves:
    """Return the steps of both sides' walks in turn, and then the rest of the steps of the side that has more."""
    movers_steps = _steps_of(movers_walks)
    rivals_steps = _steps_of(rivals_walks)
    movers_count = sum(len(walk.gap) for walk in movers_walks)
    rivals_count = sum(len(walk.gap) for walk in rivals_walks)
    rounds = min(movers_count, rivals_count)
    longer_steps = rivals_steps if rivals_count > movers_count else movers_steps

    def move_at(ply: int) -> str:
        if ply >= 2 * rounds:
            return longer_steps(ply - rounds)
        if ply % 2 == 0:
            return movers_steps(ply // 2)
        return rivals_steps(ply // 2)

    return LazyMoves(movers_count + rivals_count, move_at)


def _steps_of(walks: list[Claim]) -> Callable[[int], str]:
    """Return a function that gives one side's step by its index, through each of the walks in order."""
    paths = [(walk.penguin, len(walk.gap), walk.direction) for walk in walks]

    def step_at(index: int) -> str:
        for start, length, direction in paths:
            if index < length:
                origin = start + index * direction
                return write_move(origin, origin + direction)
            index -= length
        raise IndexError(index)

    return step_at
