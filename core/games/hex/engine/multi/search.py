"""Totals by looking ahead: a tree that grows where the sides are likely to play.

Each visit goes down by moves that look good for the side that makes them, and gives the leaf an estimate for every
move. A node's totals are the mean of its moves', by their visits, since nobody knows just what a rival will choose.
"""

from typing import Any

import cython

if not cython.compiled:
    from core.games.hex.engine.bits import GRAIN, MOST_MOVES, bit, field, moved, placed, words_of
    from core.games.hex.engine.moves import MoveStack
    from core.games.hex.engine.multi.evaluation import MultiEvaluator

# A node is known by its offset in `words`, and has these fields. Its children lie side by side, from FIRST to END.
# Its totals include those of its own move. It is complete once every line from it runs to the end of the fight.
MOVE, TOTALS, VISITS, PRIOR, FIRST, END, IS_COMPLETE, FIELDS = 0, 1, 2, 3, 4, 5, 6, 7
ROOT = 0
# From matches at equal nodes.
HALVING = 16  # a move whose estimate is this much worse than another's has half its prior
LEAD_WEIGHT = 128  # of a move's lead, against its prior, in the choice of what to visit
CERTAIN, DOUBT = 4096, 512  # priors are shared out of the first, and each move has at least its part of the second


class MultiSearch:
    """From one position, in `memory` that is all zeros.

    `taken` are packed totals too: those so far, or any that differ from each other as they do.
    """

    def __init__(
        self, evaluator: "MultiEvaluator", memory: Any, free: int, side: int, unplaced: int, taken: int
    ) -> None:
        self.evaluator = evaluator
        self.board = self.evaluator.board
        self.meter = self.evaluator.meter
        self.stack = MoveStack(self.board)
        self.memory = memory
        self.words = words_of(memory)
        self.room = len(memory) // 8 - FIELDS * MOST_MOVES
        self.size = FIELDS
        self.free = free
        self.side = side
        self.unplaced = unplaced
        self.taken = taken
        self.biases = [0 for _ in range(MOST_MOVES)]

    def start(self, moves: list[int], biases: list[int]) -> None:
        """Estimate every move. From here on they are known by their index, and of equals the first is preferred."""
        for index in range(len(moves)):
            self.words[self.size + FIELDS * index + MOVE] = moves[index]
            self.biases[index] = biases[index]
        self._expand(ROOT, len(moves), self.free, self.side, self.unplaced, self.taken)
        self._count_visit(ROOT)

    def totals(self, index: int) -> int:
        return self._totals(FIELDS * (1 + index))

    def visits(self, index: int) -> int:
        return self._field(FIELDS * (1 + index), VISITS)

    def is_complete(self, index: int) -> bool:
        return self._field(FIELDS * (1 + index), IS_COMPLETE) != 0

    def worth(self, index: int) -> int:
        """To the side that moves here, with its bias."""
        return self._worth(ROOT, FIELDS * (1 + index), self.side, self.taken)

    def is_finished(self) -> bool:
        return self.size > self.room or self._field(ROOT, IS_COMPLETE) != 0

    def grow(self, visits: int) -> None:
        """Until there have been that many in all. If the meter stops it, the tree keeps what was finished."""
        with cython.nogil:
            while self._field(ROOT, VISITS) < visits and self._can_visit(ROOT):
                self._visit_from_root(self._choose(ROOT, self.side, self.taken))

    def examine(self, index: int, visits: int) -> None:
        """As `grow`, until one move has had that many."""
        with cython.nogil:
            while self.visits(index) < visits and self._can_visit(FIELDS * (1 + index)):
                self._visit_from_root(FIELDS * (1 + index))

    def _field(self, node: int, name: int) -> int:
        return field(self.words[node + name], 0, 30)

    def _totals(self, node: int) -> int:
        totals: int = self.words[node + TOTALS]
        return totals

    def _can_visit(self, node: int) -> bool:
        return not (self.meter.is_stopped or self._field(node, IS_COMPLETE) or self.size > self.room)

    def _lead(self, totals: int, side: int) -> int:
        """Over a rival halfway between the average and the best: only the best can deny it the win, but any may be."""
        best = together = 0
        for rival in range(self.evaluator.sides):
            if rival != side:
                best = max(best, field(totals, 16 * rival, 16))
                together += field(totals, 16 * rival, 16)
        average = together >> 1 if self.evaluator.sides == 3 else together // 3
        return field(totals, 16 * side, 16) - (best + average >> 1)

    def _worth(self, node: int, child: int, side: int, taken: int) -> int:
        lead = self._lead(taken + self.words[child + TOTALS], side)
        return lead + self.biases[child // FIELDS - 1] if node == ROOT else lead

    def _choose(self, node: int, side: int, taken: int) -> int:
        """The child to visit: one that looks good now, or that looked good at first and has had few visits (PUCT)."""
        urge = _square_root(16 * self._field(node, VISITS))
        chosen = child = self._field(node, FIRST)
        highest = -(1 << 30)
        while child < self._field(node, END):
            appeal = LEAD_WEIGHT * self._worth(node, child, side, taken)
            appeal += urge * self._field(child, PRIOR) // (1 + self._field(child, VISITS))
            if appeal > highest and not self._field(child, IS_COMPLETE):
                highest = appeal
                chosen = child
            child += FIELDS
        return chosen

    def _play(self, free: int, side: int, unplaced: int, move: int) -> int:
        """The totals of the move and of the ice that it makes private. The caller must put the penguin back."""
        self.evaluator.penguins[side] = moved(self.evaluator.penguins[side], move)
        following = side + 1 if side + 1 < self.evaluator.sides else 0
        private = self.evaluator.settle(free & ~bit(move & 63), following, max(0, unplaced - 1))
        return private + placed(GRAIN * self.board.values[move & 63], 16 * side)

    def _visit_from_root(self, child: int) -> None:
        self._visit(child, self.free, self.side, self.unplaced, self.taken)
        if not self.meter.is_stopped:
            self._count_visit(ROOT)

    def _visit(self, node: int, free: int, side: int, unplaced: int, taken: int) -> None:
        """The position is that before its move."""
        before = self.evaluator.penguins[side]
        move = self._field(node, MOVE)
        gained = self._play(free, side, unplaced, move)
        free &= self.evaluator.fought & ~bit(move & 63)
        mover = self.evaluator.order[0]
        unplaced = max(0, unplaced - 1)
        taken += gained
        if self._field(node, END):
            self._visit(self._choose(node, mover, taken), free, mover, unplaced, taken)
        else:
            self._expand(node, self._list_moves(free, mover, unplaced), free, mover, unplaced, taken)
        self.evaluator.penguins[side] = before
        if not self.meter.is_stopped:
            self.words[node + TOTALS] = gained + self._mean(node, mover, taken)
            self._count_visit(node)

    def _count_visit(self, node: int) -> None:
        self.words[node + VISITS] += 1
        child = self._field(node, FIRST)
        while child < self._field(node, END) and self._field(child, IS_COMPLETE):
            child += FIELDS
        self.words[node + IS_COMPLETE] = child == self._field(node, END)

    def _list_moves(self, free: int, side: int, unplaced: int) -> int:
        """In new nodes at the end of the tree. Returns how many."""
        moves = self.stack.fill(0, free, self.evaluator.penguins[side], unplaced)
        for index in range(moves):
            self.words[self.size + FIELDS * index + MOVE] = self.stack.move(index)
        return moves

    def _expand(self, node: int, moves: int, free: int, side: int, unplaced: int, taken: int) -> None:
        """Estimate the moves that have been listed, and make them its children."""
        before = self.evaluator.penguins[side]
        for index in range(moves):
            child = self.size + FIELDS * index
            move = self._field(child, MOVE)
            self.words[child + TOTALS] = self._play(free, side, unplaced, move)
            left = free & self.evaluator.fought & ~bit(move & 63)
            self.words[child + IS_COMPLETE] = not left
            if left:
                self.words[child + TOTALS] += self.evaluator.judge(left, max(0, unplaced - 1))
            self.evaluator.penguins[side] = before
            if self.meter.is_stopped:
                return
        self.words[node + FIRST] = self.size
        self.size += FIELDS * moves
        self.words[node + END] = self.size
        self._set_priors(node, moves, side, taken)

    def _set_priors(self, node: int, moves: int, side: int, taken: int) -> None:
        best = self._worth(node, self._best(node, side, taken), side, taken)
        first = self._field(node, FIRST)
        together = 0
        for index in range(moves):
            gap = best - self._worth(node, first + FIELDS * index, side, taken)
            weight = CERTAIN * (2 * HALVING - gap % HALVING) >> min(30, gap // HALVING + 1)
            self.words[first + FIELDS * index + PRIOR] = weight
            together += weight
        for index in range(moves):
            weight = self._field(first + FIELDS * index, PRIOR)
            self.words[first + FIELDS * index + PRIOR] = max(DOUBT // moves, CERTAIN * weight // together)

    def _best(self, node: int, side: int, taken: int) -> int:
        best = child = self._field(node, FIRST)
        highest = -(1 << 30)
        while child < self._field(node, END):
            worth = self._worth(node, child, side, taken)
            if worth > highest:
                highest = worth
                best = child
            child += FIELDS
        return best

    def _mean(self, node: int, side: int, taken: int) -> int:
        """Of its children's totals by their visits, with one more for the best. So a new node has its best move's."""
        best = self._best(node, side, taken)
        if self._field(best, IS_COMPLETE):  # it gets no more visits, so they say nothing
            return self._totals(best)
        mean = 0
        for each in range(self.evaluator.sides):
            together = placed(field(self.words[best + TOTALS], 16 * each, 16), 0)
            visits = 1
            child = self._field(node, FIRST)
            while child < self._field(node, END):
                together += self.words[child + VISITS] * field(self.words[child + TOTALS], 16 * each, 16)
                visits += self.words[child + VISITS]
                child += FIELDS
            mean += (together + visits // 2) // visits << 16 * each
        return mean


def _square_root(number: int) -> int:
    """Rounded down, of less than 2 ** 30."""
    root = 0
    for shift in range(14, -1, -1):
        if (root + (1 << shift)) * (root + (1 << shift)) <= number:
            root += 1 << shift
    return root
