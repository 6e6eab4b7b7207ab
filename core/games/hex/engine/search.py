"""Estimates by looking ahead: principal-variation search that gives unpromising moves less depth."""

import cython

if not cython.compiled:
    from core.games.hex.engine.bits import GRAIN, MOST_MOVES, NO_MOVE, around, bit, count, flood, moved
    from core.games.hex.engine.evaluation import Evaluator
    from core.games.hex.engine.moves import HistoryTable, MoveStack, group_of
    from core.games.hex.engine.transpositions import TranspositionTable

BEYOND = 30000  # any estimate
# From self-play at equal nodes. Twice these margins lost 0.7 fish a game, and half of them gained nothing.
MARGIN, MARGIN_A_PLY = 40, 20  # a move that looks worse than the best by more is not searched
LAST_MOVES = 5  # on the last ply, only so many are tried, unless one has improved on alpha
LATE, LATER = 3, 9  # from these places in the order, a move gets one and two plies less


class Search:
    """The search from one position, in GRAIN parts of a fish.

    `begin` sets a depth, and `resume` works on it until the meter stops it. It then starts again at the move that it
    had reached, and the table gives back what was finished below.
    """

    def __init__(
        self, evaluator: "Evaluator", table: "TranspositionTable", free: int, mine: int, theirs: int, unplaced: int
    ) -> None:
        self.evaluator = evaluator
        self.board = self.evaluator.board
        self.meter = self.evaluator.meter
        self.table = table
        self.stack = MoveStack(self.board)
        self.free = free
        self.mine = mine
        self.theirs = theirs
        self.unplaced = unplaced
        self.history = HistoryTable()
        self.values = [0 for _ in range(MOST_MOVES)]
        self.biases = [0 for _ in range(MOST_MOVES)]
        self.size = self.stack.fill(0, free, mine, unplaced)
        self.wanted = self.depth = self.done = self.best = 0

    def moves(self) -> list[int]:
        return [self.stack.move(index) for index in range(self.size)]

    def fought(self) -> int:
        """The tiles and penguins that are not one side's alone."""
        if self.unplaced:
            return self.free | self.mine | self.theirs
        shared = flood(self.mine, self.free) & flood(self.theirs, self.free)
        return group_of(shared, self.free, self.mine | self.theirs)

    def begin(self, depth: int, moves: list[int], biases: dict[int, int], wanted: int) -> None:
        """The first `wanted` of the moves get values. The rest get upper bounds, unless they are better.

        A move's value includes its bias, if it has one.
        """
        self.size = len(moves)
        for index in range(self.size):
            self.stack.words[index] = moves[index]
            self.biases[index] = biases.get(moves[index], 0)
        self.depth = depth
        self.wanted = wanted
        self.done = self.best = 0

    def resume(self) -> None:
        """The first `done` moves then have their `values`, and `best` is the index of the best of them."""
        with cython.nogil:
            while self.done < self.size:
                value = self._root_value(self.done) + self.biases[self.done]
                if self.meter.is_stopped:
                    break
                self.values[self.done] = value
                if value > self.values[self.best]:
                    self.best = self.done
                self.done += 1

    def _root_value(self, index: int) -> int:
        move = self.stack.move(index)
        alpha = -BEYOND
        if index >= self.wanted:
            alpha = self.values[self.best] - self.biases[index]
            less = self._reduction(self.depth, index) >> 1
            value = self._after(
                self.free, self.mine, self.theirs, self.unplaced, move, self.depth - less, alpha, alpha + 1, 0
            )
            if value <= alpha:
                return value
        return self._after(self.free, self.mine, self.theirs, self.unplaced, move, self.depth, alpha, BEYOND, 0)

    def _after(
        self, free: int, mine: int, theirs: int, unplaced: int, move: int, depth: int, alpha: int, beta: int, ply: int
    ) -> int:
        """The value of a move, which counts as the first of `depth`. Outside the window it is only a bound."""
        gain = GRAIN * self.board.values[move & 63]
        free &= ~bit(move & 63)
        mine = moved(mine, move)
        unplaced = max(0, unplaced - 1)
        gain -= self.evaluator.settle(free, theirs, mine, unplaced)
        fought = self.evaluator.fought
        if not fought or self.meter.is_stopped:
            return gain
        if depth <= 1:
            return gain - self.evaluator.judge(free & fought, theirs & fought, mine & fought, unplaced)
        return gain - self._search(
            free & fought, theirs & fought, mine & fought, unplaced, depth - 1, gain - beta, gain - alpha, ply + 1
        )

    def _search(
        self, free: int, mine: int, theirs: int, unplaced: int, depth: int, alpha: int, beta: int, ply: int
    ) -> int:
        key = self.table.key(free, mine, theirs, unplaced)
        self.table.look_up(key)
        value = self.table.value
        if (
            self.table.depth >= depth
            and (self.table.is_lower_bound or value <= alpha)
            and (self.table.is_upper_bound or value >= beta)
        ):
            return value
        start = MOST_MOVES * ply
        end = self.stack.fill(start, free, mine, unplaced)
        ranked = start + self.stack.lead_with(start, end, self.table.move)
        best = -BEYOND
        best_move = NO_MOVE
        for index in range(start, end):
            if index == ranked:
                self._rank(free, mine, theirs, unplaced, depth, index, end, ply)
            move = self.stack.pick(index, end) if index >= ranked else self.stack.move(index)
            lower = max(alpha, best)
            value = lower + 1
            if depth == 1:
                if index - start >= LAST_MOVES and best <= alpha:
                    break
            elif index > start:
                if self.stack.rank(index) + MARGIN + MARGIN_A_PLY * (depth - 2) < lower:
                    best = max(best, self.stack.rank(index))
                    break
                less = self._reduction(depth, index - start)
                if less:
                    value = self._after(free, mine, theirs, unplaced, move, depth - less, lower, lower + 1, ply)
                if value > lower and beta > lower + 1:
                    value = self._after(free, mine, theirs, unplaced, move, depth, lower, lower + 1, ply)
            if value > lower:
                value = self._after(free, mine, theirs, unplaced, move, depth, lower, beta, ply)
            if self.meter.is_stopped:
                return 0
            if value > best:
                best = value
                best_move = move
                if best >= beta:
                    self.history.reward(self.stack, start, index, ply & 1)
                    break
        if self.meter.is_stopped:
            return 0
        self.table.store(key, depth, best, alpha, beta, best_move)
        return best

    def _reduction(self, depth: int, place: int) -> int:
        return min(depth - 1, 2 if place >= LATER else 1 if place >= LATE else 0)

    def _rank(
        self, free: int, mine: int, theirs: int, unplaced: int, depth: int, start: int, end: int, ply: int
    ) -> None:
        """By the estimate after each move; but on the last ply that would be the whole work, so there by history."""
        for index in range(start, end):
            move = self.stack.move(index)
            if depth > 1:
                self.stack.set_rank(index, self._after(free, mine, theirs, unplaced, move, 1, 0, 0, ply))
            else:
                appeal = self.board.values[move & 63] + count(around(bit(move & 63)) & theirs)
                self.stack.set_rank(index, 256 * appeal + self.history.score(move, ply & 1))
