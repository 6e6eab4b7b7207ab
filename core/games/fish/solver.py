"""Exact answers for Penguins: the placement search while penguins are left to place, then the claim game."""

from collections.abc import Iterable, Iterator
from typing import TYPE_CHECKING

from core.cancelling import Monitor
from core.games.fish.claiming import best_claim, margin_by_claims, slide_for
from core.games.fish.placement import PlacementSearch
from core.games.fish.position import FishPosition, parse_move, write_move
from core.model.evaluation import Outcome
from core.model.position import lead, margin_of
from core.model.solver import RowSolver

if TYPE_CHECKING:
    from core.model.reason import Reason

_LONG_ROW = 5000  # Beyond this many tiles, choosing among the best placements is not worth a second search.


class FishSolver(RowSolver[FishPosition]):
    """The exact solver of Penguins."""

    def margin(self, position: FishPosition, monitor: Monitor) -> int:
        """Return the final margin with best play: by the placement search while placing, and then by the claim game."""
        monitor.raise_if_cancelled()
        if position.turn is None or not position.is_placing:
            return margin_by_claims(position)
        movers_lead = _placement_search(position, monitor).value()
        monitor.raise_if_cancelled()
        return _margin(position, position.turn, movers_lead)

    def solve(self, position: FishPosition, monitor: Monitor) -> tuple[int, str | None]:
        """Return the margin and the most natural best move, which is None once the game is over."""
        if position.turn is None:
            return self.margin(position, monitor), None
        if position.is_placing:
            return _solve_placement(position, position.turn, monitor)
        return self.margin(position, monitor), slide_for(position, best_claim(position))

    def outcomes_after(self, position: FishPosition, moves: Iterable[str], monitor: Monitor) -> Iterator[Outcome]:
        """Yield the outcome after each move. Placements share one search, since neighbours have like replies."""
        if position.turn is None or not position.is_placing:
            yield from super().outcomes_after(position, moves, monitor)
            return
        search = _placement_search(position, monitor)
        for move in moves:
            _, tile = parse_move(move)
            movers_lead = search.value_of_tile(tile)
            monitor.raise_if_cancelled()
            yield self._rules.outcome(_margin(position, position.turn, movers_lead))

    def reason(self, position: FishPosition, move: str | None, monitor: Monitor) -> "Reason":
        # Late imports keep a plain solve quick.
        from core.games.fish.plan import Plan
        from core.games.fish.reason import ClaimReason

        if position.turn is not None and position.is_placing:
            return ClaimReason(Plan(position, self._placements(position, move, monitor)))
        if move is None or position.turn is None:
            return ClaimReason(Plan(position, []))
        for claim in position.claims(position.turn):
            if slide_for(position, claim) == move:
                return ClaimReason(Plan(position, [], claim))
        return ClaimReason(Plan(position, [move]))

    def _placements(self, position: FishPosition, first_move: str | None, monitor: Monitor) -> list[str]:
        """Return the placements that are still to come: any `first_move`, and then the suggested ones."""
        placements = []
        if first_move:
            placements.append(first_move)
            position = position.play(first_move)
        while position.turn is not None and position.is_placing:
            _, move = _solve_placement(position, position.turn, monitor)
            placements.append(move)
            position = position.play(move)
        return placements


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
    return _margin(position, side, movers_lead), write_move(None, best_tile)


def _margin(position: FishPosition, mover: int, movers_lead: int) -> int:
    """Return the final margin, given the mover's lead in the fish that are still on the ice."""
    return margin_of(position.banked) + lead(mover, movers_lead)


def _placement_search(position: FishPosition, monitor: Monitor) -> PlacementSearch:
    """Return a new search from the position, and reset the monitor's progress."""
    blue, orange = position.penguins
    in_order_of_play = [*blue[:1], *orange, *blue[1:]]
    monitor.set_progress(0, len(position.deal))
    return PlacementSearch(position.deal.prefix_sums, in_order_of_play, monitor.signals)
