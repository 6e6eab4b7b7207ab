"""How much work three ways of solving Penguins take, for a lesson. The counts do not depend on the fish."""

from typing import NamedTuple

from core.cancelling import Monitor
from core.model.game import AnyGame
from core.model.position import Position
from core.study.game_tree import future_key


class WorkCounts(NamedTuple):
    """The work of solving one position."""

    tree_positions: int  # A search that plays every game to its end visits this many positions.
    distinct_positions: int  # A search that remembers each unfinished position works out this many.
    claim_games: int  # This is one for each way that the four penguins can come to stand.


def count_work(game: AnyGame, start: Position, monitor: Monitor) -> WorkCounts:
    """Count the work of solving a position. This visits each distinct position once, so the row must be short."""
    tree_sizes: dict[object, int] = {}
    last_placements: set[object] = set()

    def tree_size(position: Position) -> int:
        if position.turn is None:
            return 1
        key = future_key(position)
        if key not in tree_sizes:
            monitor.raise_if_cancelled()
            children = [position.play(move) for move in position.moves()]
            tree_sizes[key] = 1 + sum(map(tree_size, children))
            if sum(game.rules.unplaced(position)) == 1:
                last_placements.update(_penguins_after(game, position, move) for move in position.moves())
        return tree_sizes[key]

    return WorkCounts(tree_size(start), len(tree_sizes), max(1, len(last_placements)))


def _penguins_after(game: AnyGame, position: Position, placement: str) -> frozenset[tuple[int, int | None]]:
    """Return each penguin's tile and side after a placement, even of a side that the placement leaves stuck."""
    placed = (game.rules.step(position, placement).target, position.turn)
    return frozenset([*position.board().pieces.items(), placed])
