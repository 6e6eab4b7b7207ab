"""One position's totals: estimated by a growing tree while ice is contested, and then exact."""

from collections.abc import Collection, Iterator
from functools import partial

from core.games.hex.engine.bits import GRAIN, field, moved
from core.games.hex.engine.context import FISH_IN_TILES, SearchContext, Work
from core.games.hex.engine.memory import tree_memory
from core.games.hex.engine.multi.evaluation import MultiEvaluator
from core.games.hex.engine.multi.search import MultiSearch
from core.games.hex.engine.multi.weights import WEIGHTS
from core.games.hex.engine.state import awkwardness, move_of, scores_of, sets_of, tenths_of, text_of
from core.games.hex.position import HexPosition
from core.games.hex.rules import RULES
from core.model.evaluation import Evaluation, Outcome
from core.model.position import added

OUT_OF_REACH = 600  # more fish than a board holds
FIRST_VISITS = 16
LINE_SHARE = 12  # each move of a line gets this part of what is left
TRUST = 6  # GRAIN parts of a fish for each doubling of a move's visits, since a little-tried one may only look good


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
        self._free, self._penguins = sets_of(position)
        self._fish, self._tiles = scores_of(position)
        ahead = (max(0, fish - max(self._fish) + OUT_OF_REACH) for fish in self._fish)
        taken = sum(GRAIN * fish << 16 * side for side, fish in enumerate(ahead))
        evaluator = MultiEvaluator(context.walker, WEIGHTS, self._penguins)
        self._search = MultiSearch(evaluator, tree_memory(), self._free, self._side, position.unplaced, taken)
        legal = (move_of(position.deal, text) for text in position.moves())
        self._moves = sorted(legal, key=lambda move: (awkwardness(self._free, move), move))
        context.finish(partial(self._search.start, self._moves, [(biases or {}).get(move, 0) for move in self._moves]))
        self._wanted = [index for index, move in enumerate(self._moves) if wanted is None or move in wanted]
        self._exact: dict[int, Outcome] = {}
        self._exact_best: int | None = None

    def steps(self, leave: float = 0) -> Iterator[None]:
        """Work until there is no more to find, or until only `leave` nodes of the budget are left."""
        is_settled = RULES.is_settled(self._position) and self._context.budget.depth is None
        work = self._collect() if is_settled else self._grow()
        while self._context.nodes_left() > leave and not next(work, True):
            yield

    def reserve(self, is_proved_so_far: bool) -> float:
        """Return how many nodes of the budget to leave for the later moves of a line."""
        left = self._context.nodes_left()
        if RULES.is_settled(self._position) or left == float("inf"):
            return 0
        return left - left // LINE_SHARE

    def _grow(self) -> Work[None]:
        run, search, depth = self._context.run, self._search, self._context.budget.depth
        if depth is not None:  # each visit to a move looks a move further
            for index in range(len(self._moves)):
                yield from run(partial(search.examine, index, depth - 1))
            return
        visits = FIRST_VISITS
        while not search.is_finished():
            for index in self._wanted:  # half of the visits are theirs, however poor they look
                yield from run(partial(search.examine, index, visits // 2 // len(self._wanted)))
            yield from run(partial(search.grow, visits))
            visits += visits // 4

    def _collect(self) -> Work[None]:
        """Nothing is contested, so each side takes its own best walk: the most fish, and then the most tiles."""
        walks = []
        for penguins in self._penguins:
            walks.append((yield from self._walk(self._free, penguins)))
        best, mine = walks[self._side], self._penguins[self._side]
        for index, move in enumerate(self._moves):
            walk = FISH_IN_TILES * self._context.fish[move & 63] + 1
            walk += yield from self._walk(self._free & ~(1 << (move & 63)), moved(mine, move))
            self._exact[index] = self._collected(added(tuple(walks), self._side, walk - best))
            if walk == best and self._exact_best is None:
                self._exact_best = index
                if not self._wanted:
                    return

    def _walk(self, free: int, penguins: int) -> Work[int]:
        return self._context.run(partial(self._context.tile_walker.most, free, penguins))

    def _collected(self, walks: tuple[int, ...]) -> Outcome:
        fish = (had + walk // FISH_IN_TILES for had, walk in zip(self._fish, walks, strict=True))
        tiles = (had + walk % FISH_IN_TILES for had, walk in zip(self._tiles, walks, strict=True))
        return Outcome(tuple(fish), True, tuple(tiles))

    def _standings(self, index: int, lead: int) -> Outcome:
        if index in self._exact and self._exact_best is not None:
            return self._exact[index]
        parts = (field(self._search.totals(index), 16 * side, 16) for side in range(len(self._fish)))
        totals = tuple(tenths / 10 for tenths in map(tenths_of, self._fish, parts))
        return Outcome(totals, exact=False, mover_lead=tenths_of(0, lead) / 10)

    def _leads(self) -> list[int]:
        """Return the mover's lead after each move, in GRAIN parts, less a little where it has been tried less."""
        search = self._search
        indices = range(len(self._moves))
        most = max(map(search.visits, indices))

        def lead(index: int) -> int:
            visits = most if search.is_complete(index) else search.visits(index)
            return search.worth(index) - TRUST * (most.bit_length() - visits.bit_length())

        return [lead(index) for index in indices]

    def evaluation(self) -> Evaluation:
        leads = self._leads()
        best = leads.index(max(leads)) if self._exact_best is None else self._exact_best
        text = partial(text_of, self._position.deal)
        moves = {text(self._moves[index]): self._standings(index, leads[index]) for index in self._wanted}
        return Evaluation(self._standings(best, leads[best]), text(self._moves[best]), 0, moves, is_final=False)
