"""Totals by looking ahead, with each side choosing what is best for itself: max-n.

Max-n allows next to no cut-offs, so it follows only the few moves that look best, and the later ones less deeply.
"""

import cython

if not cython.compiled:
    from core.games.hex.engine.bits import GRAIN, MOST_MOVES, around, bit, field, moved, placed, scramble
    from core.games.hex.engine.moves import MoveStack
    from core.games.hex.engine.multi.evaluation import MultiEvaluator
    from core.games.hex.engine.table import TotalsTable

MARGIN, MARGIN_A_PLY = 32, 12  # a move that looks worse than the first by more is not searched


def reduction(place: int) -> int:
    """The plies that a move loses by its place in the order."""
    return (place + 1) >> 1


class MultiSearch:
    """From one position. `taken` are packed totals too: those so far, or any that differ from each other as they do."""

    def __init__(
        self, evaluator: "MultiEvaluator", table: "TotalsTable", free: int, side: int, unplaced: int, taken: int
    ) -> None:
        self.evaluator = evaluator
        self.board = self.evaluator.board
        self.meter = self.evaluator.meter
        self.table = table
        self.stack = MoveStack(self.board)
        self.free = free
        self.side = side
        self.unplaced = unplaced
        self.taken = taken

    def moves(self) -> list[int]:
        end = self.stack.fill(0, self.free, self.evaluator.penguins[self.side], self.unplaced)
        return [self.stack.move(index) for index in range(end)]

    def totals_after(self, move: int, depth: int) -> int:
        """The move counts as the first of `depth`. If the meter stops it, the table keeps what was finished."""
        with cython.nogil:
            totals = self._after(self.free, self.side, self.unplaced, self.taken, move, depth, 0)
        return totals  # noqa: RET504 (Cython needs the GIL back to return it)

    def worth(self, totals: int) -> int:
        """To the side that moves here."""
        return self._lead(self.taken + totals, self.side)

    def _lead(self, totals: int, side: int) -> int:
        """Over a rival halfway between the average and the best: only the best can deny it the win, but any may be."""
        best = together = 0
        for rival in range(self.evaluator.sides):
            if rival != side:
                best = max(best, field(totals, 16 * rival, 16))
                together += field(totals, 16 * rival, 16)
        average = together >> 1 if self.evaluator.sides == 3 else together // 3
        return field(totals, 16 * side, 16) - (best + average >> 1)

    def _after(self, free: int, side: int, unplaced: int, taken: int, move: int, depth: int, ply: int) -> int:
        before = self.evaluator.penguins[side]
        self.evaluator.penguins[side] = moved(before, move)
        free &= ~bit(move & 63)
        unplaced = max(0, unplaced - 1)
        totals = placed(GRAIN * self.board.values[move & 63], 16 * side)
        totals += self.evaluator.settle(free, side + 1 if side + 1 < self.evaluator.sides else 0, unplaced)
        free &= self.evaluator.fought
        if free and not self.meter.is_stopped:
            if depth <= 1:
                totals += self.evaluator.judge(free, unplaced)
            else:
                totals += self._search(free, self.evaluator.order[0], unplaced, taken + totals, depth - 1, ply + 1)
        self.evaluator.penguins[side] = before
        return totals

    def _search(self, free: int, side: int, unplaced: int, taken: int, depth: int, ply: int) -> int:
        key = self._key(free, side, unplaced)
        if self.table.look_up(key, depth):
            return self.table.totals
        start = MOST_MOVES * ply
        end = self.stack.fill(start, free, self.evaluator.penguins[side], unplaced)
        best = 0
        first_lead = -(1 << 20)
        for index in range(start, end):
            totals = self._after(free, side, unplaced, taken, self.stack.move(index), 1, ply)
            self.stack.set_rank(index, self._lead(taken + totals, side))
            if self.stack.rank(index) > first_lead:
                best = totals
                first_lead = self.stack.rank(index)
        for index in range(start, end):
            move = self.stack.pick(index, end)
            less = reduction(index - start)
            if depth - less <= 1 or self.stack.rank(index) + MARGIN + MARGIN_A_PLY * depth < first_lead:
                break
            totals = self._after(free, side, unplaced, taken, move, depth - less, ply)
            if less and self._lead(taken + totals, side) > self._lead(taken + best, side):
                totals = self._after(free, side, unplaced, taken, move, depth, ply)
            if index == start or self._lead(taken + totals, side) > self._lead(taken + best, side):
                best = totals
        if self.meter.is_stopped:
            return 0
        self.table.store(key, depth, best)
        return best

    def _key(self, free: int, side: int, unplaced: int) -> int:
        key = scramble(free, self.table.deal << 12 | placed(unplaced << 6 | self.evaluator.sides << 2 | side, 0))
        near = free | around(free)
        for each in range(self.evaluator.sides):
            key = scramble(key, self.evaluator.penguins[each] & near)
        return key
