"""What one job works with: its kernels, their memory, and what is left of its budget."""

import mmap
import sys
from collections.abc import Callable, Generator, Iterator, Sequence
from contextlib import suppress
from functools import cache, cached_property, lru_cache
from itertools import count
from threading import Lock
from time import perf_counter
from typing import NamedTuple, TypeVar

from core.cancelling import Monitor
from core.games.hex.engine.evaluation import Evaluator
from core.games.hex.engine.meter import Meter
from core.games.hex.engine.moves import BoardTables
from core.games.hex.engine.prover import Prover
from core.games.hex.engine.table import ProofTable, TranspositionTable
from core.games.hex.engine.walk import Walker
from core.games.hex.engine.weights import WEIGHTS
from core.model.evaluation import Budget

T = TypeVar("T")
Work = Generator[None, None, T]  # yields after each slice

FISH_IN_TILES = 256  # what a fish is worth where tiles count too: more than any difference in tiles
NODES_A_SECOND = 5_000_000  # measured when compiled; only for planning
SLICE_NODES, SLICE_SECONDS = 60_000, 0.012
LEAST_SLICE = 4_000  # a slice first retraces the last one's path, and must get further than that
SPARE_SECONDS = 0.001  # for the answer

_deal_numbers = count(1)
_slice_lock = Lock()  # a half-written entry in a shared table could pass for a proof


class Memory(NamedTuple):
    transpositions: mmap.mmap
    walks: mmap.mmap
    proofs: mmap.mmap


def _zeros(size: int) -> mmap.mmap:
    """Pages cost nothing until they are touched."""
    if sys.platform == "win32":
        return mmap.mmap(-1, size)
    memory = mmap.mmap(-1, size, flags=mmap.MAP_PRIVATE)
    with suppress(AttributeError, OSError):  # Linux only: far fewer page faults
        memory.madvise(mmap.MADV_HUGEPAGE)
    return memory


@cache
def shared_memory() -> Memory:
    return Memory(_zeros(8 << 20), _zeros(8 << 20), _zeros(64 << 20))


def _own_memory(nodes: int) -> Memory:
    """For a search that must not depend on others. From 96 KiB to 24 MiB."""
    size = 1 << min(max(nodes.bit_length(), 14), 22)
    return Memory(_zeros(size), _zeros(size), _zeros(4 * size))


@lru_cache(maxsize=64)
def _deal_number(fish: tuple[int, ...], counts_tiles: bool) -> int:
    """Never given out twice, so that a table cannot confuse two deals."""
    return next(_deal_numbers)


def forget() -> None:
    """Later searches start with nothing known, as a measurement should."""
    _deal_number.cache_clear()


class SearchContext:
    def __init__(
        self, fish: list[int], monitor: Monitor, budget: Budget, network: Sequence[Sequence[int]] = WEIGHTS
    ) -> None:
        self._started = perf_counter()
        self._speed = 0.0  # in nodes a second, over the last slice
        self._yielded = 0  # the nodes when it last did
        self.fish, self.monitor, self.budget = fish, monitor, budget
        self.is_repeatable = budget.nodes is not None or budget.depth is not None
        if self.is_repeatable:
            self._memory = _own_memory(1 << 19 if budget.nodes is None else budget.nodes)
        else:
            self._memory = shared_memory()
        self.meter = Meter(monitor.signals)
        board, number = BoardTables(fish, 1, 0), self._number(counts_tiles=False)
        self._walker = Walker(board, ProofTable(self._memory.walks, number), self.meter)
        self.evaluator = Evaluator(self._walker, network)
        self.transpositions = TranspositionTable(self._memory.transpositions, number)

    def _number(self, counts_tiles: bool) -> int:
        return 1 + counts_tiles if self.is_repeatable else _deal_number(tuple(self.fish), counts_tiles)

    @cached_property
    def fish_prover(self) -> Prover:
        return Prover(self._walker, self.evaluator, ProofTable(self._memory.proofs, self._number(counts_tiles=False)))

    @cached_property
    def tile_prover(self) -> Prover:
        """Its values are FISH_IN_TILES times the lead in fish, plus the lead in tiles."""
        number = self._number(counts_tiles=True)
        walker = Walker(BoardTables(self.fish, FISH_IN_TILES, 1), ProofTable(self._memory.walks, number), self.meter)
        return Prover(walker, self.evaluator, ProofTable(self._memory.proofs, number))

    def give(self, answer: T) -> Iterator[T]:
        """Yield it. The time until the search is taken up again is not its own."""
        paused = perf_counter()
        yield answer
        self._started += perf_counter() - paused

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

    def run(self, call: Callable[[], T], must_finish: bool = False) -> Work[T]:
        """Call a kernel slice after slice, until the meter has not stopped it."""
        while True:
            allowed = 1 << 60 if must_finish else self._slice()
            self.meter.allow(allowed)
            nodes = self.meter.nodes
            with _slice_lock:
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
