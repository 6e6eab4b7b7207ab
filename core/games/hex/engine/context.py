"""What one job works with: its kernels, their memory, and what is left of its budget."""

from collections.abc import Callable, Generator, Iterator
from functools import cached_property
from threading import get_ident
from time import perf_counter
from typing import TypeVar

from core.cancelling import Monitor
from core.games.hex.engine.evaluation import Evaluator
from core.games.hex.engine.memory import deal_number, fresh_memory, thread_memory
from core.games.hex.engine.meter import NODES_A_SECOND, Meter
from core.games.hex.engine.moves import BoardTables
from core.games.hex.engine.prover import Prover
from core.games.hex.engine.transpositions import ProofTable, TranspositionTable
from core.games.hex.engine.walk import Walker
from core.games.hex.engine.weights import WEIGHTS
from core.model.evaluation import Budget

T = TypeVar("T")
Work = Generator[None, None, T]  # yields after each slice

FISH_IN_TILES = 256  # what a fish is worth where tiles count too: more than any difference in tiles
SLICE_NODES, SLICE_SECONDS = 60_000, 0.012
LEAST_SLICE = 4_000  # a slice first retraces the last one's path, and must get further than that
SPARE_SECONDS = 0.001  # for the answer


class SearchContext:
    """It must stay in the thread that made it."""

    def __init__(self, fish: list[int], monitor: Monitor, budget: Budget) -> None:
        self._started, self._thread = perf_counter(), get_ident()
        self._speed = 0.0  # in nodes a second, over the last slice
        self._yielded = 0  # the nodes when it last did
        self.fish, self.monitor, self.budget = fish, monitor, budget
        self.is_repeatable = budget.nodes is not None or budget.depth is not None
        if self.is_repeatable:
            self._memory = fresh_memory(1 << 19 if budget.nodes is None else budget.nodes)
        else:
            self._memory = thread_memory()
        self.meter = Meter(monitor.signals)
        self._number, self._tile_number = (
            1 + counts_tiles if self.is_repeatable else deal_number(tuple(fish), counts_tiles)
            for counts_tiles in (False, True)
        )
        self.board = BoardTables(fish, 1, 0)
        self.walker = Walker(self.board, ProofTable(self._memory.walks, self._number), self.meter)
        self.transpositions = TranspositionTable(self._memory.transpositions, self._number)

    @cached_property
    def evaluator(self) -> Evaluator:
        return Evaluator(self.walker, WEIGHTS)

    @cached_property
    def fish_prover(self) -> Prover:
        return Prover(self.walker, self.evaluator, ProofTable(self._memory.proofs, self._number))

    @cached_property
    def tile_walker(self) -> Walker:
        """Its values are FISH_IN_TILES times the fish, plus the tiles."""
        board = BoardTables(self.fish, FISH_IN_TILES, 1)
        return Walker(board, ProofTable(self._memory.walks, self._tile_number), self.meter)

    @cached_property
    def tile_prover(self) -> Prover:
        return Prover(self.tile_walker, self.evaluator, ProofTable(self._memory.proofs, self._tile_number))

    def give(self, answer: T) -> Iterator[T]:
        """Yield it. The time until the search is taken up again is not its own."""
        paused = perf_counter()
        yield answer
        self._started += perf_counter() - paused

    def changes(self, steps: Iterator[None], answer: Callable[[], T], latest: T | None = None) -> Iterator[T | None]:
        """Give the answer after each step, or None if it is still the `latest`."""
        for _ in steps:
            earlier, latest = latest, answer()
            yield from self.give(None if latest == earlier else latest)

    def _seconds_left(self) -> float:
        if self.budget.seconds is None:
            return float("inf")
        return self.budget.seconds - SPARE_SECONDS - (perf_counter() - self._started)

    def nodes_left(self) -> float:
        """Roughly, where the budget is in seconds."""
        nodes = float("inf") if self.budget.nodes is None else min(self.budget.nodes, 1 << 62) - self.meter.nodes
        return min(nodes, self._seconds_left() * NODES_A_SECOND)

    def _slice(self) -> int:
        if self.budget.nodes is not None:
            return min(SLICE_NODES, self.budget.nodes - self.meter.nodes)
        if self.is_repeatable:
            return SLICE_NODES
        if not self._speed:
            return LEAST_SLICE // 8
        # The speed varies, so a slice takes at most half of the time that is left.
        nodes = max(LEAST_SLICE, self._speed * SLICE_SECONDS)
        return int(max(LEAST_SLICE // 40, min(nodes, self._speed * self._seconds_left() / 2)))

    def run(self, call: Callable[[], T]) -> Work[T]:
        """Call a kernel slice after slice, until the meter has not stopped it."""
        while True:
            allowed = self._slice()
            self.meter.allow(allowed)
            nodes = self.meter.nodes
            assert get_ident() == self._thread
            started = perf_counter()
            result = call()
            seconds = perf_counter() - started
            self.monitor.check()
            is_done = not self.meter.is_stopped
            if not is_done:
                self._speed = (self.meter.nodes - nodes) / max(seconds, 1e-6)
            if not is_done or self.meter.nodes - self._yielded > allowed // 2:
                self._yielded = self.meter.nodes
                yield
            if is_done:
                return result

    def finish(self, call: Callable[[], T]) -> T:
        """Call a kernel that has little to do, whatever is left of the budget."""
        self.meter.allow(1 << 60)
        result = call()
        self.monitor.check()
        return result
