"""One position's totals: estimated deeper and deeper while ice is contested, and then exact."""

from collections.abc import Collection, Iterator
from functools import partial

from core.games.hex.engine.bits import GRAIN, field, flood, moved
from core.games.hex.engine.context import FISH_IN_TILES, SearchContext, Work
from core.games.hex.engine.deepening import DEEPEST
from core.games.hex.engine.multi.evaluation import MultiEvaluator
from core.games.hex.engine.multi.search import MultiSearch
from core.games.hex.engine.multi.weights import WEIGHTS
from core.games.hex.engine.state import awkwardness, scores_of, sets_of, text_of
from core.games.hex.position import HexPosition
from core.games.hex.rules import RULES
from core.model.forecast import Forecast, Standings
from core.model.position import added

UNBOUNDED = GRAIN * 2000  # beyond any lead
OUT_OF_REACH = 600  # more fish than a board holds
LATE = 6  # from this place in the order, a move is first tried a ply less deep


class MultiRoot:
    """Of a game that is not over. The `wanted` moves get totals too; None wants every move.

    Once made, it has looked one move ahead, whatever the budget.
    """

    def __init__(
        self,
        context: SearchContext,
        position: HexPosition,
        wanted: Collection[int] | None = (),
        biases: dict[int, int] | None = None,
    ) -> None:
        assert position.turn is not None
        self._context, self._position, self._side = context, position, position.turn
        self._biases = biases or {}
        self._free, self._penguins = sets_of(position)
        self._fish, self._tiles = scores_of(position)
        ahead = (max(0, fish - max(self._fish) + OUT_OF_REACH) for fish in self._fish)
        taken = sum(GRAIN * fish << 16 * side for side, fish in enumerate(ahead))
        evaluator = MultiEvaluator(context.walker, WEIGHTS, self._penguins)
        self._search = MultiSearch(evaluator, context.totals_table, self._free, self._side, position.unplaced, taken)
        self.moves = sorted(self._search.moves(), key=partial(awkwardness, self._free))
        self.totals = {move: context.finish(partial(self._search.totals_after, move, 1, 0, 0)) for move in self.moves}
        self.moves.sort(key=self._rank, reverse=True)  # the best first
        self._wanted = set(self.moves if wanted is None else wanted)
        self.depth = 1
        self._exact: dict[int, Standings] = {}  # from when a best move is known, which is the first

    def _rank(self, move: int) -> int:
        return self._search.worth(self.totals[move]) + self._biases.get(move, 0)

    def steps(self, leave: float = 0) -> Iterator[None]:
        """Work until there is no more to find, or until only `leave` nodes of the budget are left."""
        is_settled = RULES.is_settled(self._position) and self._context.budget.depth is None
        work = self._collect() if is_settled else self._deepen()
        while self._context.nodes_left() > leave and not next(work, True):
            yield

    def _deepen(self) -> Work[None]:
        tiles = (self._free if self._position.unplaced else flood(sum(self._penguins), self._free)).bit_count()
        for depth in range(2, min(tiles, DEEPEST, self._context.budget.depth or DEEPEST) + 1):
            for place, move in enumerate(self.moves.copy()):
                if place and move not in self._wanted:
                    alpha = self._rank(self.moves[0]) - self._biases.get(move, 0)
                    yield from self._look(move, depth - (place >= LATE), alpha, alpha + 1)
                    if self._rank(move) > self._rank(self.moves[0]):
                        yield from self._look(move, depth, alpha)
                else:
                    yield from self._look(move, depth)
                if self._rank(move) > self._rank(self.moves[0]):
                    self.moves.remove(move)
                    self.moves.insert(0, move)
            self.moves.sort(key=self._rank, reverse=True)
            self.depth = depth
            yield

    def _look(self, move: int, depth: int, alpha: int = -UNBOUNDED, beta: int = UNBOUNDED) -> Work[None]:
        self.totals[move] = yield from self._context.run(partial(self._search.totals_after, move, depth, alpha, beta))

    def _collect(self) -> Work[None]:
        """Nothing is contested, so each side takes its own best walk: the most fish, and then the most tiles."""
        walks = []
        for penguins in self._penguins:
            walks.append((yield from self._walk(self._free, penguins)))
        best, mine, found = walks[self._side], self._penguins[self._side], {}
        for move in sorted(self.moves, key=partial(_natural_order, self._free)):
            walk = FISH_IN_TILES * self._context.fish[move & 63] + 1
            walk += yield from self._walk(self._free & ~(1 << (move & 63)), moved(mine, move))
            found[move] = self._collected(added(tuple(walks), self._side, walk - best))
            if walk == best and not self._exact:
                self._exact = found
                self.moves.remove(move)
                self.moves.insert(0, move)
                if not self._wanted:
                    return

    def _walk(self, free: int, penguins: int) -> Work[int]:
        return self._context.run(partial(self._context.tile_walker.most, free, penguins))

    def _collected(self, walks: tuple[int, ...]) -> Standings:
        fish = (had + walk // FISH_IN_TILES for had, walk in zip(self._fish, walks, strict=True))
        tiles = (had + walk % FISH_IN_TILES for had, walk in zip(self._tiles, walks, strict=True))
        return Standings(tuple(fish), True, tuple(tiles))

    def _standings(self, move: int) -> Standings:
        if move in self._exact:
            return self._exact[move]
        parts = (field(self.totals[move], 16 * side, 16) for side in range(len(self._fish)))
        tenths = (10 * had + (10 * part + GRAIN // 2) // GRAIN for had, part in zip(self._fish, parts, strict=True))
        return Standings(tuple(each / 10 for each in tenths), exact=False)

    def forecast(self) -> Forecast:
        text, best = partial(text_of, self._position.deal), self.moves[0]
        moves = {text(move): self._standings(move) for move in self.moves if move in self._wanted}
        return Forecast(self._standings(best), text(best), self.depth, moves, is_final=False)


def _natural_order(free: int, move: int) -> tuple[tuple[bool, int], int]:
    return awkwardness(free, move), move
