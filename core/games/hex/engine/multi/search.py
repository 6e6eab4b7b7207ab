"""Totals by looking ahead: alpha-beta on the lead of the side that searches.

Rivals look after themselves first. So each gets only the few moves that look nearly best for it, and plays the one of
those that is worst for the searching side.
"""

import cython

if not cython.compiled:
    from core.games.hex.engine.bits import (
        GRAIN,
        MOST_MOVES,
        NO_MOVE,
        around,
        bit,
        count,
        field,
        moved,
        placed,
        scramble,
    )
    from core.games.hex.engine.moves import HistoryTable, MoveStack
    from core.games.hex.engine.multi.evaluation import MultiEvaluator
    from core.games.hex.engine.table import TotalsTable

BEYOND = 1 << 20  # any lead
# From matches at equal nodes. A move that looks worse than the best by more than the margin is not searched.
MARGIN, MARGIN_A_PLY, OWN_MOVES = 48, 12, 12
RIVAL_MARGIN, RIVAL_MOVES = 32, 6  # for each of two rivals; three get half as much
LAST_MOVES = 8  # of its own on the last ply, unless one has improved on alpha
LATE, LATER = 2, 4  # from these places in the order, a move gets one and two plies less


class MultiSearch:
    """From one position. `taken` are packed totals too: those so far, or any that differ from each other as they do.

    A window is of `_value`, to the side that moves. Totals whose value lies outside it are only a bound.
    """

    def __init__(
        self, evaluator: "MultiEvaluator", table: "TotalsTable", free: int, side: int, unplaced: int, taken: int
    ) -> None:
        self.evaluator = evaluator
        self.board = self.evaluator.board
        self.meter = self.evaluator.meter
        self.table = table
        self.stack = MoveStack(self.board)
        self.history = HistoryTable()
        self.free = free
        self.side = side
        self.unplaced = unplaced
        self.taken = taken

    def moves(self) -> list[int]:
        end = self.stack.fill(0, self.free, self.evaluator.penguins[self.side], self.unplaced)
        return [self.stack.move(index) for index in range(end)]

    def totals_after(self, move: int, depth: int, alpha: int, beta: int) -> int:
        """The move counts as the first of `depth`. If the meter stops it, the table keeps what was finished."""
        with cython.nogil:
            totals = self._after(self.free, self.side, self.unplaced, self.taken, move, depth, alpha, beta, 0)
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

    def _after(
        self, free: int, side: int, unplaced: int, taken: int, move: int, depth: int, alpha: int, beta: int, ply: int
    ) -> int:
        """The totals still to be taken, the move's included."""
        before = self.evaluator.penguins[side]
        self.evaluator.penguins[side] = moved(before, move)
        free &= ~bit(move & 63)
        unplaced = max(0, unplaced - 1)
        totals = placed(GRAIN * self.board.values[move & 63], 16 * side)
        totals += self.evaluator.settle(free, side + 1 if side + 1 < self.evaluator.sides else 0, unplaced)
        free &= self.evaluator.fought
        if free and not self.meter.is_stopped:
            mover = self.evaluator.order[0]
            if depth <= 1 or not self.evaluator.ice[self.side] & free:
                totals += self.evaluator.judge(free, unplaced)
            elif (mover == self.side) == (side == self.side):
                totals += self._search(free, mover, unplaced, taken + totals, depth - 1, alpha, beta, ply + 1)
            else:
                totals += self._search(free, mover, unplaced, taken + totals, depth - 1, -beta, -alpha, ply + 1)
        self.evaluator.penguins[side] = before
        return totals

    def _value(self, totals: int, side: int) -> int:
        """To `side`: the searching side wants a lead, and its rivals want it to have none."""
        return self._lead(totals, side) if side == self.side else -self._lead(totals, self.side)

    def _search(
        self, free: int, side: int, unplaced: int, taken: int, depth: int, alpha: int, beta: int, ply: int
    ) -> int:
        key = self._key(free, side, unplaced)
        self.table.look_up(key)
        value = self._value(taken + self.table.totals, side)
        if (
            self.table.depth >= depth
            and (self.table.is_lower_bound or value <= alpha)
            and (self.table.is_upper_bound or value >= beta)
        ):
            return self.table.totals
        start = MOST_MOVES * ply
        end = self.stack.fill(start, free, self.evaluator.penguins[side], unplaced)
        ranked = start + self.stack.lead_with(start, end, self.table.move)
        best = floor = -BEYOND
        best_totals = 0
        best_move = NO_MOVE
        for index in range(start, end):
            if index == ranked and depth == 1 and side == self.side:
                self._rank_by_history(index, end)
            elif index == ranked:
                floor = self._rank(free, side, unplaced, taken, index, end, ply) - self._margin(side, depth)
            move = self.stack.pick(index, end) if index >= ranked else self.stack.move(index)
            place = index - start
            if place and (self.stack.rank(index) < floor or place >= self._width(side, depth, best > alpha)):
                break
            lower = max(alpha, best)
            value = lower + 1
            less = min(depth - 1, 2 if place >= LATER else 1 if place >= LATE else 0)
            if less or (place and depth > 1 and beta > lower + 1):
                totals = self._after(free, side, unplaced, taken, move, depth - less, lower, lower + 1, ply)
                value = self._value(taken + totals, side)
            if value > lower:
                totals = self._after(free, side, unplaced, taken, move, depth, lower, beta, ply)
                value = self._value(taken + totals, side)
            if self.meter.is_stopped:
                return 0
            if value > best:
                best = value
                best_totals = totals
                best_move = move
                if best >= beta:
                    self.history.reward(self.stack, start, index, side == self.side)
                    break
        if self.meter.is_stopped:
            return 0
        self.table.store(key, depth, best_totals, best > alpha, best < beta, best_move)
        return best_totals

    def _margin(self, side: int, depth: int) -> int:
        return MARGIN + MARGIN_A_PLY * depth if side == self.side else RIVAL_MARGIN >> self.evaluator.sides - 3

    def _width(self, side: int, depth: int, has_improved: bool) -> int:
        """The most moves to try."""
        if side != self.side:
            return RIVAL_MOVES >> self.evaluator.sides - 3
        return OWN_MOVES if depth > 1 else MOST_MOVES if has_improved else LAST_MOVES

    def _rank(self, free: int, side: int, unplaced: int, taken: int, start: int, end: int, ply: int) -> int:
        """By that side's own lead after each move. Returns the highest."""
        highest = -BEYOND
        for index in range(start, end):
            totals = self._after(free, side, unplaced, taken, self.stack.move(index), 1, 0, 0, ply)
            self.stack.set_rank(index, self._lead(taken + totals, side))
            highest = max(highest, self.stack.rank(index))
        return highest

    def _rank_by_history(self, start: int, end: int) -> None:
        """For the searching side's last ply, where estimates would be the whole work."""
        rivals = 0
        for side in range(self.evaluator.sides):
            if side != self.side:
                rivals |= self.evaluator.penguins[side]
        for index in range(start, end):
            move = self.stack.move(index)
            appeal = self.board.values[move & 63] + count(around(bit(move & 63)) & rivals)
            self.stack.set_rank(index, 256 * appeal + self.history.score(move, 1))

    def _key(self, free: int, side: int, unplaced: int) -> int:
        seats = self.evaluator.sides << 4 | self.side << 2 | side
        key = scramble(free, self.table.deal << 12 | placed(unplaced << 7 | seats, 0))
        near = free | around(free)
        for each in range(self.evaluator.sides):
            key = scramble(key, self.evaluator.penguins[each] & near)
        return key
