"""The exact solver: null-window alpha-beta to the end of the game. docs/solving.md has the argument.

It plays three games, told apart by who may wait. Where one side may pass at will, private ice is summed up and dropped,
and separate fights are bounded by their sum. That gives a lower bound if the waiter is the rival, and an upper bound if
it is the mover. Where those two leave the question open, the written rules decide. Estimates only choose what is tried
first.
"""

import cython

if not cython.compiled:
    from core.games.hex.engine.bits import GRAIN, MOST_MOVES, NO_MOVE, around, bit, count, flood, lowest, moved
    from core.games.hex.engine.evaluation import Evaluator
    from core.games.hex.engine.moves import HistoryTable, MoveStack, ReplyTable, group_of, largest_group, smallest_group
    from core.games.hex.engine.transpositions import ProofTable
    from core.games.hex.engine.walk import Walker

UNDECIDED = 1 << 19  # beyond any value
FEWEST_TO_SPLIT = 6  # free tiles
# A bound from separate fights is tried unless the estimate misses it by so many GRAIN parts of a fish. A bound against
# the waiter saves the most, and is tried more freely.
CEILING_DOUBT, FLOOR_DOUBT, WIDE_DOUBT = 40, 46, 96

# The order of moves, tuned for the least time over endings from self-play. A rank is in GRAIN parts of a fish.
FEWEST_TO_ESTIMATE, FEWEST_TO_COUNT = 22, 11  # free tiles; with fewer, the network or a count of slides does not pay
PER_REPLY, PER_LATE_REPLY, PER_CELL, PER_CELL_OF_LARGEST = 16, 22, 3, 13  # the work that a move leaves
PER_BLOCK, PER_LATE_BLOCK, PER_WAY_ON, PER_OWN_SLIDE = 40, 80, 28, 6


class Prover:
    """Values are in the worth of the walker's board. `waiter` is -1 for the rival, 0 for nobody and 1 for the mover."""

    def __init__(self, walker: "Walker", evaluator: "Evaluator", table: "ProofTable") -> None:
        self.walker = walker
        self.board = self.walker.board
        self.meter = self.walker.meter
        self.evaluator = evaluator
        self.history = HistoryTable()
        self.replies = ReplyTable()
        self.table = table
        self.stack = MoveStack(self.board)
        self.best_move = NO_MOVE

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
        hope = self._excess(free, mine, theirs, target) >= 0
        for attempt in range(2):
            waiter = -1 if hope == (attempt == 0) else 1
            value = self._test_with_waiter(free, mine, theirs, target, waiter, start)
            if (value >= target) == (waiter < 0):
                return value
        return self._search(free, mine & around(free), theirs & around(free), 0, target, 0, start)

    def _excess(self, free: int, mine: int, theirs: int, target: int) -> int:
        """Of the estimate over `target`, in GRAIN parts of a fish."""
        return self.evaluator.value(free, mine, theirs, 0) - GRAIN * target // self.board.per_fish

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
        move = self.table.move
        if low >= target:
            return low
        if high < target:
            return high
        nodes = self.meter.nodes
        value = UNDECIDED
        if waiter and not unplaced and count(free) >= FEWEST_TO_SPLIT:
            value = self._bound_by_fights(free, mine, theirs, target, waiter, start)
        if value == UNDECIDED:
            value = self._try_moves(free, mine, theirs, unplaced, target, waiter, move, start)
            move = self.best_move
        if self.meter.is_stopped:
            return 0
        if value >= target:
            low = value
        else:
            high = value
        self.table.store(free, mine, theirs, unplaced, waiter, low, high, move, self.meter.nodes - nodes)
        return value

    def _bound_by_fights(self, free: int, mine: int, theirs: int, target: int, waiter: int, start: int) -> int:
        """As `_test`, from the smallest fight and the rest apart; or UNDECIDED.

        Either side can answer wherever the other has moved. So the mover gets at most the sum with it first in both,
        and at least the sum with it first in one and second in the other.
        """
        fight = smallest_group(free, mine | theirs)
        if not free & ~fight:
            return UNDECIDED
        first = self._value(free & fight, mine & fight, theirs & fight, waiter, start)
        value = UNDECIDED
        if waiter > 0:
            value = self._ceiling(free & ~fight, mine & ~fight, theirs & ~fight, first, target, waiter, start)
        if value == UNDECIDED:
            second = -self._value(free & fight, theirs & fight, mine & fight, -waiter, start)
            value = self._floor(free & ~fight, mine & ~fight, theirs & ~fight, first, second, target, waiter, start)
        if value == UNDECIDED and waiter < 0:
            value = self._ceiling(free & ~fight, mine & ~fight, theirs & ~fight, first, target, waiter, start)
        return value

    def _ceiling(self, free: int, mine: int, theirs: int, first: int, target: int, waiter: int, start: int) -> int:
        """An upper bound below `target`, or UNDECIDED: the mover is first here, and in a fight then worth `first`."""
        if self._excess(free, mine, theirs, target - first) >= (WIDE_DOUBT if waiter > 0 else CEILING_DOUBT):
            return UNDECIDED
        value = first + self._test(free, mine, theirs, 0, target - first, waiter, start)
        return value if value < target else UNDECIDED

    def _floor(
        self, free: int, mine: int, theirs: int, first: int, second: int, target: int, waiter: int, start: int
    ) -> int:
        """A lower bound that reaches `target`, or UNDECIDED: the mover is first either here or in the other fight."""
        doubt = WIDE_DOUBT if waiter < 0 else FLOOR_DOUBT
        if self._excess(free, mine, theirs, target - second) >= -doubt:
            value = second + self._test(free, mine, theirs, 0, target - second, waiter, start)
            if value >= target:
                return value
            if value - second + first < target:  # it falls short even if the mover is first in both
                return UNDECIDED
        if first <= second or self._excess(free, theirs, mine, first - target) > doubt:
            return UNDECIDED
        value = first - self._test(free, theirs, mine, 0, first - target + 1, -waiter, start)
        return value if value >= target else UNDECIDED

    def _value(self, free: int, mine: int, theirs: int, waiter: int, start: int) -> int:
        """Exact, in that waiter's game."""
        low = -UNDECIDED
        high = UNDECIDED
        target = 0
        while low < high and not self.meter.is_stopped:
            value = self._test(free, mine, theirs, 0, target, waiter, start)
            if value >= target:
                low = value
                target = value + 1
            else:
                high = value
                target = value
        return 0 if self.meter.is_stopped else low

    def _try_moves(
        self, free: int, mine: int, theirs: int, unplaced: int, target: int, waiter: int, likeliest: int, start: int
    ) -> int:
        """As `_test`. It sets `best_move`."""
        end = self.stack.fill(start, free, mine, unplaced)
        ranked = start + self.stack.lead_with(start, end, likeliest)
        best = -UNDECIDED
        best_move = NO_MOVE
        for index in range(start, end):
            if index == ranked:
                self._rank(free, mine, theirs, unplaced, target, waiter, index, end)
            move = self.stack.pick(index, end) if index >= ranked else self.stack.move(index)
            gain = self.board.values[move & 63]
            left = free & ~bit(move & 63)
            self.replies.play(index, move)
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
                self.replies.reward(self.stack, start, index, waiter > 0)
                break
        if best < target and waiter > 0 and not unplaced:
            best = max(best, -self._test(free, theirs, mine, 0, 1 - target, -waiter, start + MOST_MOVES))
        self.best_move = best_move
        return best

    def _rank(
        self, free: int, mine: int, theirs: int, unplaced: int, target: int, waiter: int, start: int, end: int
    ) -> None:
        is_large = count(free) >= FEWEST_TO_ESTIMATE
        is_counted = not is_large and count(free) >= FEWEST_TO_COUNT
        for index in range(start, end):
            move = self.stack.move(index)
            tile = bit(move & 63)
            gain = self.evaluator.board.values[move & 63]
            history = self.history.score(move, waiter > 0)
            reply = self.replies.score(index, move, waiter > 0)
            if is_large:
                rank = PER_BLOCK * count(around(tile) & theirs) + ((4 * history + 3 * reply) >> 8)
                rank += self._promise(
                    free & ~tile, moved(mine, move), theirs, max(0, unplaced - 1), gain, target, waiter
                )
            else:
                rank = PER_LATE_BLOCK * count(around(tile) & theirs) + PER_WAY_ON * min(2, count(around(tile) & free))
                rank += GRAIN * gain + ((16 * history + 5 * reply) >> 8)
            if is_counted:
                slides = self.board.slides(move & 63, free)
                rank += PER_OWN_SLIDE * count(slides) + PER_LATE_REPLY * self._blocked(free, theirs, tile, slides)
            self.stack.set_rank(index, rank)

    def _blocked(self, free: int, penguins: int, tile: int, seen: int) -> int:
        """How many slides they lose with the tile, from which the free tiles `seen` can be slid to."""
        slides = 0
        penguins &= around(seen | tile)
        while penguins:
            cell = lowest(penguins)
            slides += count(self.board.slides(cell, free) & ~self.board.slides(cell, free & ~tile))
            penguins &= penguins - 1
        return slides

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
        effort = PER_REPLY * self.evaluator.features.mover_moves() + PER_CELL * count(fought)
        effort += PER_CELL_OF_LARGEST * count(largest_group(free, mine | theirs))
        self.table.look_up(free, theirs, mine, unplaced, -waiter)
        if self.board.per_fish * lead >= GRAIN * (target + self.table.high):
            return 1 << 20
        return estimate - effort
