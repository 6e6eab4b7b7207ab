"""The exact solver: null-window alpha-beta to the end of the game. docs/solving.md has the argument.

It plays three games, told apart by who may wait. Where one side may pass at will, private ice is summed up and dropped.
That gives a lower bound if the waiter is the rival, and an upper bound if it is the mover. Where those two leave the
question open, the written rules decide. Estimates only choose the order of moves.
"""

import cython

if not cython.compiled:
    from core.games.hex.engine.bits import GRAIN, MOST_MOVES, NO_MOVE, around, bit, count, flood, moved
    from core.games.hex.engine.search import Search
    from core.games.hex.engine.moves import MoveStack, group_of
    from core.games.hex.engine.table import ProofTable
    from core.games.hex.engine.walk import Walker

TUNE = [13, 16, 8, 99, 2, 1, 16, 0, 64, 32, 2, 0]


class Prover:
    """Values are in the worth of the walker's chart."""

    def __init__(self, walker: "Walker", search: "Search", table: "ProofTable") -> None:
        self.walker = walker
        self.chart = self.walker.chart
        self.meter = self.walker.meter
        self.search = search
        self.evaluator = self.search.evaluator
        self.history = [0] * 8192
        self.table = table
        self.stack = MoveStack(self.chart)
        self.tune = TUNE
        self.shift = 8 if self.chart.per_tile else 0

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
        hope = GRAIN * target <= self.chart.per_fish * self.evaluator.value(free, mine, theirs, 0)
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
        most = self.chart.worth(my_ice)
        if most < target:
            return most
        least = -self.chart.worth(their_ice)
        if least >= target:
            return least
        fought = group_of(my_ice & their_ice, free, mine | theirs)
        self.table.expect(free & fought, mine & fought, theirs & fought)
        if most - self.chart.worth(their_ice & ~my_ice) < target:
            most -= self.walker.best(their_ice & ~my_ice, theirs)
            if most < target:
                return most
        if least + self.chart.worth(my_ice & ~their_ice) >= target:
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
        move = self.table.move
        if move == NO_MOVE and count(free) >= self.tune[3] and not unplaced:
            depth = self.tune[4] + (count(free) - self.tune[3] >> 1)
            move = self.search.suggest(free, mine, theirs, depth, GRAIN * target >> self.shift)
        ranked = start + self.stack.lead_with(start, end, move)
        best = -(1 << 19)
        best_move = NO_MOVE
        for index in range(start, end):
            if index == ranked:
                self._rank(free, mine, theirs, unplaced, target, waiter, index, end)
            move = self.stack.pick(index, end) if index >= ranked else self.stack.move(index)
            gain = self.chart.values[move & 63]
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
                for tried in range(start, index + 1):
                    at = (waiter > 0) << 12 | self.stack.move(tried)
                    self.history[at] += (256 if tried == index else -128) - (self.history[at] >> 4)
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
        """Good moves first, and of those the ones that leave few answers. Near the end an estimate costs too much."""
        is_large = count(free) >= self.tune[0]
        for index in range(start, end):
            move = self.stack.move(index)
            tile = bit(move & 63)
            rank = GRAIN * self.evaluator.chart.values[move & 63]
            if is_large:
                left = free & ~tile
                after = moved(mine, move)
                rank -= self.evaluator.settle(left, theirs, after, max(0, unplaced - 1))
                fought = self.evaluator.fought
                if fought:
                    self.table.expect(left & fought, theirs & fought, after & fought)
                    sure = rank
                    rank -= self.evaluator.judge(left & fought, theirs & fought, after & fought, max(0, unplaced - 1))
                    rank -= self.tune[1] * (self.evaluator.features[0] >> 2) + self.tune[2] * count(fought)
                    if self.tune[5]:
                        self.table.look_up(left & fought, theirs & fought, after & fought, max(0, unplaced - 1), -waiter)
                        if (sure >> 5 << self.shift) - self.table.high >= target:
                            self.stack.set_rank(index, 1 << 20)
                            continue
                rank += self.history[(waiter > 0) << 12 | move] * self.tune[11] >> 8
            else:
                rank += self.tune[8] * count(around(tile) & theirs) + self.tune[9] * min(self.tune[10], count(around(tile) & free))
                rank += self.history[(waiter > 0) << 12 | move] * self.tune[6] >> 8
            self.stack.set_rank(index, rank)
