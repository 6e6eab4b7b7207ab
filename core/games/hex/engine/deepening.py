"""Iterative deepening from one position."""

from collections.abc import Collection

from core.games.hex.engine.bits import GRAIN
from core.games.hex.engine.context import SearchContext, Work
from core.games.hex.engine.search import Search
from core.games.hex.engine.state import State, awkwardness

DEEPEST = 60  # the table has six bits for a depth


class Deepening:
    """Once made, it has looked one move ahead, whatever the budget. Values are in GRAIN parts of a fish."""

    def __init__(self, context: SearchContext, state: State, biases: dict[int, int] | None = None) -> None:
        self._context, self._biases = context, biases or {}
        self._search = Search(context.evaluator, context.transpositions, *state)
        unplaced, fought = state.unplaced, self._search.fought()
        self.fought = fought & state.free  # the tiles that both sides have a stake in
        self.tiles = self.fought.bit_count()
        self._deepest = min(self.tiles, DEEPEST, DEEPEST if context.budget.depth is None else context.budget.depth)
        moves = self._search.moves()
        # A move in private ice only waits, and the estimate can miss what it wastes, so it comes later.
        self._waits = {move for move in moves if not unplaced and not fought >> (move >> 6) & 1}
        moves.sort(key=lambda move: awkwardness(state.free, move))
        self._search.begin(1, moves, self._biases, len(moves))
        context.finish(self._search.resume)
        self.depth = 1
        self.values = dict(zip(moves, self._search.values, strict=False))  # as deep as `depth` for the wanted moves
        self.moves = sorted(moves, key=lambda move: (-self.values[move], move in self._waits))  # the best first
        self.natural_order = sorted(moves, key=lambda move: GRAIN * (move in self._waits) - self.values[move])

    @property
    def value(self) -> int:
        return self.values[self.moves[0]]

    @property
    def is_finished(self) -> bool:
        return self.depth >= self._deepest

    def steps(self, wanted: Collection[int] = ()) -> Work[None]:
        """Deeper and deeper."""
        while not self.is_finished:
            yield from self.deepen(wanted)
            yield

    def deepen(self, wanted: Collection[int] = ()) -> Work[None]:
        """One move deeper. The `wanted` moves get values too, and then nothing changes until all have them."""
        search, best = self._search, self.moves[0]
        moves = sorted(self.moves, key=lambda move: move != best and move not in wanted)
        search.begin(self.depth + 1, moves, self._biases, len({best, *wanted}))
        for _ in self._context.run(search.resume):
            if search.best and not wanted:
                self._lead_with(moves[search.best], search.values[search.best])
            yield
        self.depth += 1
        self.values = dict(zip(moves, search.values, strict=False))
        self.moves = sorted(moves, key=lambda move: -self.values[move])
        self._lead_with(moves[search.best], search.values[search.best])

    def _lead_with(self, move: int, value: int) -> None:
        self.moves.remove(move)
        self.moves.insert(0, move)
        self.values[move] = value
