"""The exact solver: null-window alpha-beta to the end of the game. docs/solving.md has the argument.

It plays three games, told apart by who may wait. Where one side may pass at will, private ice is summed up and dropped.
That gives a lower bound if the waiter is the rival, and an upper bound if it is the mover. Where those two leave the
question open, the written rules decide. Estimates only choose the order of moves.
"""

import cython

if not cython.compiled:
    from core.games.hex.engine.bits import GRAIN, MOST_MOVES, NO_MOVE, around, bit, count, flood, moved
    from core.games.hex.engine.evaluation import Evaluator
    from core.games.hex.engine.moves import HistoryTable, MoveStack, group_of
    from core.games.hex.engine.table import ProofTable
    from core.games.hex.engine.walk import Walker

# The order of moves, in GRAIN parts of a fish. Chosen for the least time on self-play endings with 26 to 28 tiles.
FEWEST_TO_ESTIMATE = 17  # tiles; below it, an estimate of each move costs more than it saves
FOR_EACH_REPLY, FOR_EACH_CELL = 16, 12
FOR_BLOCKING, FOR_BLOCKING_LATE, FOR_A_WAY_ON = 40, 110, 16


class Prover:
    """Values are in the worth of the walker's board. `waiter` is -1 for the rival, 0 for nobody and 1 for the mover."""

    def __init__(self, walker: "Walker", evaluator: "Evaluator", table: "ProofTable") -> None:
        self.walker = walker
        self.board = self.walker.board
        self.meter = self.walker.meter
        self.evaluator = evaluator
        self.history = HistoryTable()
        self.table = table
        self.stack = MoveStack(self.board)

    def test(self, free: int, mine: int, theirs: int, unplaced: int, target: int, waiter: int) -> int:
        """A lower bound that is at least `target`, or else an upper bound that is less; unless the meter stops it."""
        with cython.nogil:
            value = self._test(free, mine, theirs, unplaced, target, waiter, 0)
        return value  # noqa: RET504 (Cython needs the GIL back to return it)

    def _test(self, free: int, mine: int, theirs: int, unplaced: int, target: int, waiter: int, start: int) -> int:
        if self.meter.tick():
            return 0
        if unplaced:
            return self._search(free, mine, theirs, unplaced, target, waiter, start)
        if waiter:
            return self._test_with_waiter(free, mine, theirs, target, waiter, start)
        free = flood(mine | theirs, free)
        hope = GRAIN * target <= self.board.per_fish * self.evaluator.value(free, mine, theirs, 0)
        for attempt in range(2):
            waiter = -1 if hope == (attempt == 0) else 1
            value = self._test_with_waiter(free, mine, theirs, target, waiter, start)
            if (value >= target) == (waiter < 0):
                return value
        return self._search(free, mine & around(free), theirs & around(free), 0, target, 0, start)

    def _test_with_waiter(self, free: int, mine: int, theirs: int, target: int, waiter: int, start: int) -> int:
        my_ice = flood(mine, free)
        their_ice = flood(theirs, free)
        # A side takes at most what it can reach, and at least its best walk through what the other cannot.
        most = self.board.worth(my_ice)
        if most < target:
            return most
        least = -self.board.worth(their_ice)
        if least >= target:
            return least
        fought = group_of(my_ice & their_ice, free, mine | theirs)
        self.table.expect(free & fought, mine & fought, theirs & fought)
        if most - self.board.worth(their_ice & ~my_ice) < target:
            most -= self.walker.best(their_ice & ~my_ice, theirs)
            if most < target:
                return most
        if least + self.board.worth(my_ice & ~their_ice) >= target:
            least += self.walker.best(my_ice & ~their_ice, mine)
            if least >= target:
                return least
        settled = 0
        if my_ice & ~fought:
            settled += self.walker.best(my_ice & ~fought, mine)
        if their_ice & ~fought:
            settled -= self.walker.best(their_ice & ~fought, theirs)
        if not fought or self.meter.is_stopped:
            return settled
        return settled + self._search(free & fought, mine & fought, theirs & fought, 0, target - settled, waiter, start)

    def _search(self, free: int, mine: int, theirs: int, unplaced: int, target: int, waiter: int, start: int) -> int:
        """Both sides can move here."""
        self.table.look_up(free, mine, theirs, unplaced, waiter)
        low = self.table.low
        high = self.table.high
        if low >= target:
            return low
        if high < target:
            return high
        nodes = self.meter.nodes
        end = self.stack.fill(start, free, mine, unplaced)
        ranked = start + self.stack.lead_with(start, end, self.table.move)
        best = -(1 << 19)
        best_move = NO_MOVE
        for index in range(start, end):
            if index == ranked:
                self._rank(free, mine, theirs, unplaced, target, waiter, index, end)
            move = self.stack.pick(index, end) if index >= ranked else self.stack.move(index)
            gain = self.board.values[move & 63]
            left = free & ~bit(move & 63)
            value = gain - self._test(
                left, theirs, moved(mine, move), max(0, unplaced - 1), gain - target + 1, -waiter, start + MOST_MOVES
            )
            if value > best:
                best = value
                best_move = move
            if self.meter.is_stopped:
                return 0
            if best >= target:
                self.history.reward(self.stack, start, index, waiter > 0)
                break
        if best < target and waiter > 0 and not unplaced:
            best = max(best, -self._test(free, theirs, mine, 0, 1 - target, -waiter, start + MOST_MOVES))
        if self.meter.is_stopped:
            return 0
        if best >= target:
            low = best
        else:
            high = best
        self.table.store(free, mine, theirs, unplaced, waiter, low, high, best_move, self.meter.nodes - nodes)
        return best

    def _rank(
        self, free: int, mine: int, theirs: int, unplaced: int, target: int, waiter: int, start: int, end: int
    ) -> None:
        is_large = count(free) >= FEWEST_TO_ESTIMATE
        for index in range(start, end):
            move = self.stack.move(index)
            tile = bit(move & 63)
            gain = self.evaluator.board.values[move & 63]
            if is_large:
                rank = FOR_BLOCKING * count(around(tile) & theirs)
                rank += self._promise(
                    free & ~tile, moved(mine, move), theirs, max(0, unplaced - 1), gain, target, waiter
                )
            else:
                rank = FOR_BLOCKING_LATE * count(around(tile) & theirs) + FOR_A_WAY_ON * min(
                    2, count(around(tile) & free)
                )
                rank += GRAIN * gain + (self.history.score(move, waiter > 0) >> 4)
            self.stack.set_rank(index, rank)

    def _promise(self, free: int, mine: int, theirs: int, unplaced: int, gain: int, target: int, waiter: int) -> int:
        """Of a move that has led here: high if the table says that it is enough, or if it is good and leaves little."""
        lead = GRAIN * gain - self.evaluator.settle(free, theirs, mine, unplaced)
        fought = self.evaluator.fought
        if not fought:
            return lead
        free &= fought
        mine &= fought
        theirs &= fought
        self.table.expect(free, theirs, mine)
        estimate = lead - self.evaluator.judge(free, theirs, mine, unplaced)
        self.table.look_up(free, theirs, mine, unplaced, -waiter)
        if self.board.per_fish * lead >= GRAIN * (target + self.table.high):
            return 1 << 20
        return estimate - FOR_EACH_REPLY * (self.evaluator.features[0] >> 2) - FOR_EACH_CELL * count(fought)
