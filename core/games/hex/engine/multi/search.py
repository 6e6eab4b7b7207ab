"""The search for three and four sides: Monte Carlo tree search, with the network in place of random play.

Each visit goes down by moves that look good for the side that makes them, and gives the leaf an estimate for every
move. A node's totals are the mean of its children's, by their visits, since nobody knows just what a rival will choose.
"""

from typing import Any

import cython

if not cython.compiled:
    from core.games.hex.engine.bits import (
        GRAINS_PER_FISH,
        MAX_MOVES,
        as_words,
        bit,
        bit_field,
        move_target,
        pack_total,
        penguins_after,
        side_total,
    )
    from core.games.hex.engine.moves import MoveStack
    from core.games.hex.engine.multi.evaluation import MultiEvaluator

    # A node is known by its offset in `words`, and has a word for each of these. search.pxd repeats them for C.
    MOVE = 0  # This move leads to the node.
    TOTALS = 1  # These packed totals are what each side takes with that move and after it.
    VISITS = 2
    PRIOR = 3
    FIRST_CHILD = 4  # A node's children lie side by side.
    CHILDREN_END = 5  # This is 0 until the node is expanded.
    IS_COMPLETE = 6  # This is 1 if every line from the node runs to the end of the fights.
    NODE_WORDS = 7
    ROOT = 0

BELOW_ANY_SCORE = -(1 << 30)

# These were tuned by matches at equal nodes.
PRIOR_HALVING_GAP = 16  # A move whose estimate is this many grains worse than another's has half its prior.
LEAD_WEIGHT = 128  # In the choice of what to visit, a grain of a move's lead counts this much against its prior.
PRIOR_TOTAL = 4096  # A node's children share this much prior.
PRIOR_FLOOR_TOTAL = 512  # Each child has at least an equal part of this, so that no move is ruled out.


class MultiSearch:
    """A search tree from one position, in `memory` that is all zeros.

    `taken` are the packed totals of what the sides have taken so far. Only the differences between them matter.
    """

    def __init__(
        self, evaluator: "MultiEvaluator", memory: Any, free: int, side: int, unplaced: int, taken: int
    ) -> None:
        self.evaluator = evaluator
        self.board = self.evaluator.board
        self.meter = self.evaluator.meter
        self.stack = MoveStack(self.board)
        self.memory = memory
        self.words = as_words(memory)
        self.words_used = NODE_WORDS
        self.words_limit = len(memory) // 8 - NODE_WORDS * MAX_MOVES  # This leaves room for one more expansion.
        self.free = free
        self.side = side
        self.unplaced = unplaced
        self.taken = taken
        self.biases = [0 for _ in range(MAX_MOVES)]

    def expand_root(self, moves: list[int], biases: list[int]) -> None:
        """Expand the root with an estimate for each of `moves`. Among equal moves, the first is preferred.

        The other public methods know a root move by its index in `moves`.
        """
        for index in range(len(moves)):
            self.words[_root_child(index) + MOVE] = moves[index]
            self.biases[index] = biases[index]
        self._expand(ROOT, len(moves), self.free, self.side, self.unplaced, self.taken)
        self._record_visit(ROOT)

    def totals(self, index: int) -> int:
        """Return the packed totals that the sides are expected to take with a root move, the move's own included."""
        return self._totals(_root_child(index))

    def visits(self, index: int) -> int:
        """Return how many visits a root move has had."""
        return self._read(_root_child(index), VISITS)

    def is_complete(self, index: int) -> bool:
        """Return whether every line after a root move has been followed to the end of the fights."""
        return self._read(_root_child(index), IS_COMPLETE) != 0

    def root_move_lead(self, index: int) -> int:
        """Return the mover's expected lead after a root move, in grains, with the move's bias."""
        return self._child_lead(ROOT, _root_child(index), self.side, self.taken)

    def is_finished(self) -> bool:
        """Return whether the tree can grow no more, because it is complete or its memory is full."""
        return self._is_full() or self._read(ROOT, IS_COMPLETE) != 0

    def grow(self, visits: int) -> None:
        """Grow the tree until the root has had `visits` visits. If the meter stops, the finished visits are kept."""
        with cython.nogil:
            while self._read(ROOT, VISITS) < visits and self._can_visit(ROOT):
                self._visit_root_child(self._select_child(ROOT, self.side, self.taken))

    def grow_root_move(self, index: int, visits: int) -> None:
        """Grow the tree below one root move until that move has had `visits` visits, or the meter stops."""
        with cython.nogil:
            while self.visits(index) < visits and self._can_visit(_root_child(index)):
                self._visit_root_child(_root_child(index))

    def _read(self, node: int, word: int) -> int:
        """Return any word of a node but its TOTALS, as a C int."""
        return bit_field(self.words[node + word], 0, 30)

    def _totals(self, node: int) -> int:
        """Return the packed totals that are stored in a node."""
        totals: int = self.words[node + TOTALS]
        return totals

    def _is_full(self) -> bool:
        """Return whether the tree's memory has no room for another expansion."""
        return self.words_used > self.words_limit

    def _can_visit(self, node: int) -> bool:
        """Return whether the meter is still running, the node is incomplete and the tree has room to grow."""
        return not (self.meter.is_stopped or self._read(node, IS_COMPLETE) or self._is_full())

    def _lead(self, totals: int, side: int) -> int:
        """Return a side's lead over a rival halfway between the average one and the best.

        Only the best rival can deny a side the win, but any rival may turn out to be the best.
        """
        best_rival = 0
        all_rivals = 0
        for rival in range(self.evaluator.sides):
            if rival != side:
                best_rival = max(best_rival, side_total(totals, rival))
                all_rivals += side_total(totals, rival)
        # Dividing by a constant is much quicker than dividing by the number of rivals.
        average_rival = all_rivals >> 1 if self.evaluator.sides == 3 else all_rivals // 3
        return side_total(totals, side) - ((best_rival + average_rival) >> 1)

    def _child_lead(self, node: int, child: int, side: int, taken: int) -> int:
        """Return the lead that `side` expects if it moves from `node` to `child`. A root move's bias is included."""
        lead = self._lead(taken + self._totals(child), side)
        if node == ROOT:
            return lead + self.biases[child // NODE_WORDS - 1]
        return lead

    def _select_child(self, node: int, side: int, taken: int) -> int:
        """Return the incomplete child to visit, by the PUCT rule.

        The rule favours a child that looks good, or that looked good at first and has had few visits.
        """
        exploration = _square_root(16 * self._read(node, VISITS))
        child = self._read(node, FIRST_CHILD)
        selected = child
        best_score = BELOW_ANY_SCORE
        while child < self._read(node, CHILDREN_END):
            score = LEAD_WEIGHT * self._child_lead(node, child, side, taken)
            score += exploration * self._read(child, PRIOR) // (1 + self._read(child, VISITS))
            if score > best_score and not self._read(child, IS_COMPLETE):
                best_score = score
                selected = child
            child += NODE_WORDS
        return selected

    def _play(self, free: int, side: int, unplaced: int, move: int) -> int:
        """Move a penguin in the evaluator, and return the packed totals of its tile and of the ice that is private.

        The caller must put the penguin back.
        """
        self.evaluator.penguins[side] = penguins_after(self.evaluator.penguins[side], move)
        next_side = side + 1 if side + 1 < self.evaluator.sides else 0
        cell = move_target(move)
        private_totals = self.evaluator.split_off_private_ice(free & ~bit(cell), next_side, max(0, unplaced - 1))
        return private_totals + pack_total(GRAINS_PER_FISH * self.board.tile_worth[cell], side)

    def _visit_root_child(self, child: int) -> None:
        """Make one visit that starts with the move of `child`, and count it for the root too."""
        self._visit(child, self.free, self.side, self.unplaced, self.taken)
        if not self.meter.is_stopped:
            self._record_visit(ROOT)

    def _visit(self, node: int, free: int, side: int, unplaced: int, taken: int) -> None:
        """Go down from `node` to a leaf, expand the leaf, and update the totals on the way back.

        The arguments give the position before the node's move.
        """
        # Step 1. Play the node's move.
        penguins_before = self.evaluator.penguins[side]
        move = self._read(node, MOVE)
        gained = self._play(free, side, unplaced, move)
        free &= self.evaluator.fights & ~bit(move_target(move))
        mover = self.evaluator.fighters[0]
        unplaced = max(0, unplaced - 1)
        taken += gained

        # Step 2. Go on to a child, or expand the node if it is a leaf.
        if self._read(node, CHILDREN_END):
            self._visit(self._select_child(node, mover, taken), free, mover, unplaced, taken)
        else:
            move_count = self._list_moves(free, mover, unplaced)
            self._expand(node, move_count, free, mover, unplaced, taken)

        # Step 3. Take the move back, and back up the children's totals.
        self.evaluator.penguins[side] = penguins_before
        if not self.meter.is_stopped:
            self.words[node + TOTALS] = gained + self._mean_totals(node, mover, taken)
            self._record_visit(node)

    def _record_visit(self, node: int) -> None:
        """Count a visit to an expanded node, and mark the node complete if all its children are."""
        self.words[node + VISITS] += 1
        child = self._read(node, FIRST_CHILD)
        while child < self._read(node, CHILDREN_END) and self._read(child, IS_COMPLETE):
            child += NODE_WORDS
        if child == self._read(node, CHILDREN_END):
            self.words[node + IS_COMPLETE] = 1

    def _list_moves(self, free: int, side: int, unplaced: int) -> int:
        """Write a side's legal moves into new nodes after the end of the tree, and return how many there are."""
        move_count = self.stack.generate(0, free, self.evaluator.penguins[side], unplaced)
        for index in range(move_count):
            self.words[self.words_used + NODE_WORDS * index + MOVE] = self.stack.move(index)
        return move_count

    def _expand(self, node: int, move_count: int, free: int, side: int, unplaced: int, taken: int) -> None:
        """Estimate the moves that are listed after the end of the tree, and make them the children of `node`.

        If the meter stops, `node` stays a leaf.
        """
        penguins_before = self.evaluator.penguins[side]
        for index in range(move_count):
            child = self.words_used + NODE_WORDS * index
            move = self._read(child, MOVE)
            self.words[child + TOTALS] = self._play(free, side, unplaced, move)
            fight_tiles = free & self.evaluator.fights & ~bit(move_target(move))
            self.words[child + IS_COMPLETE] = 0 if fight_tiles else 1
            if fight_tiles:
                self.words[child + TOTALS] += self.evaluator.evaluate_fights(fight_tiles, max(0, unplaced - 1))
            self.evaluator.penguins[side] = penguins_before
            if self.meter.is_stopped:
                return
        self.words[node + FIRST_CHILD] = self.words_used
        self.words_used += NODE_WORDS * move_count
        self.words[node + CHILDREN_END] = self.words_used
        self._set_priors(node, move_count, side, taken)

    def _set_priors(self, node: int, move_count: int, side: int, taken: int) -> None:
        """Share PRIOR_TOTAL among the new children of `node`, with less for each the further it is behind the best."""
        best_lead = self._child_lead(node, self._best_child(node, side, taken), side, taken)
        first_child = self._read(node, FIRST_CHILD)
        all_weights = 0
        for index in range(move_count):
            child = first_child + NODE_WORDS * index
            weight = _prior_weight(best_lead - self._child_lead(node, child, side, taken))
            self.words[child + PRIOR] = weight
            all_weights += weight
        for index in range(move_count):
            child = first_child + NODE_WORDS * index
            prior = PRIOR_TOTAL * self._read(child, PRIOR) // all_weights
            self.words[child + PRIOR] = max(PRIOR_FLOOR_TOTAL // move_count, prior)

    def _best_child(self, node: int, side: int, taken: int) -> int:
        """Return the first child of `node` that gives `side` the greatest lead."""
        child = self._read(node, FIRST_CHILD)
        best_child = child
        best_lead = BELOW_ANY_SCORE
        while child < self._read(node, CHILDREN_END):
            lead = self._child_lead(node, child, side, taken)
            if lead > best_lead:
                best_lead = lead
                best_child = child
            child += NODE_WORDS
        return best_child

    def _mean_totals(self, node: int, mover: int, taken: int) -> int:
        """Return the mean of the children's packed totals, weighted by their visits.

        The mover's best child counts one visit more, so a node that has just been expanded gets that child's totals.
        """
        best_child = self._best_child(node, mover, taken)
        if self._read(best_child, IS_COMPLETE):  # A complete child gets no more visits, so its visits say nothing.
            return self._totals(best_child)
        mean = 0
        for side in range(self.evaluator.sides):
            weighted_sum = side_total(self._totals(best_child), side)
            visits = 1
            child = self._read(node, FIRST_CHILD)
            while child < self._read(node, CHILDREN_END):
                weighted_sum += self.words[child + VISITS] * side_total(self._totals(child), side)
                visits += self.words[child + VISITS]
                child += NODE_WORDS
            mean += pack_total((weighted_sum + visits // 2) // visits, side)
        return mean


def _root_child(index: int) -> int:
    """Return the node of the root move at `index`. The root's children come straight after the root."""
    return NODE_WORDS * (1 + index)


def _prior_weight(gap: int) -> int:
    """Return the weight of a move that is `gap` grains behind the best.

    The weight halves with each PRIOR_HALVING_GAP, and falls in a straight line from one halving to the next.
    """
    halvings = min(30, gap // PRIOR_HALVING_GAP + 1)  # C cannot shift an int much further.
    return (PRIOR_TOTAL * (2 * PRIOR_HALVING_GAP - gap % PRIOR_HALVING_GAP)) >> halvings


def _square_root(number: int) -> int:
    """Return the square root, rounded down, of a number below 2 ** 30."""
    root = 0
    for shift in range(14, -1, -1):
        candidate = root + (1 << shift)
        if candidate * candidate <= number:
            root = candidate
    return root
