"""The estimating search: alpha-beta as a principal-variation search, which gives unpromising moves less depth or none.

Values are the mover's lead in grains. The search fails soft: a value outside the window from `alpha` to `beta` is only
a bound. Below the root, private ice is scored and dropped after each move, so a position holds only its fights.
"""

import cython

if not cython.compiled:
    from core.games.hex.engine.bits import (
        GRAINS_PER_FISH,
        MAX_MOVES,
        MAX_PLIES,
        NO_MOVE,
        around,
        bit,
        flood_fill,
        move_origin,
        move_target,
        penguins_after,
        popcount,
    )
    from core.games.hex.engine.evaluation import Evaluator
    from core.games.hex.engine.moves import MoveHistory, MoveStack, groups_of
    from core.games.hex.engine.transpositions import EstimateTranspositions

BEYOND_ANY_ESTIMATE = 30000  # This still fits the transposition table's 16 bits for a value.

# The pruning was tuned by self-play at equal nodes.
# Futility pruning skips a move whose static estimate is worse than the best value by more than a margin, in grains.
# Twice these margins lost 0.7 fish a game, and half of them gained nothing.
FUTILITY_MARGIN = 40
FUTILITY_MARGIN_PER_PLY = 20
# Late move pruning: the last ply tries only so many moves, unless one of them has improved on alpha.
LAST_PLY_MOVES = 5
# Before the last ply, only a shortlist of slides gets static estimates. It is longer where more depth is left.
SHORTLIST = 10
SHORTLIST_PER_PLY = 4
# Up to this depth, the move that last caused a cut-off at the same ply is tried before any move is ranked.
MOST_DEPTH_FOR_KILLER = 3
# Late move reductions: from these places in the order, counted from 0, a move is first searched less deeply.
REDUCE_ONE_PLY_FROM = 3
REDUCE_TWO_PLIES_FROM = 9

# A move's quick rank has these weights, where a cut-off adds 256 to its history. Their proportions are from a softmax
# regression on which moves have the best static estimates.
QUICK_PER_FISH = 330
QUICK_PER_EXIT_GAINED = 220
QUICK_PER_RIVAL_BESIDE = 550
QUICK_PER_FRIEND_BESIDE = -440

STATIC_ESTIMATE_BYTES = 131072  # This much stays in the processor's cache.


class Search:
    """A search from one position, which can be stopped and taken up again.

    `begin` sets a depth, and `resume` works on it until the meter stops. The next `resume` starts again at the root
    move that was reached, and the transposition table gives back what was finished below that move.
    """

    def __init__(
        self,
        evaluator: "Evaluator",
        transpositions: "EstimateTranspositions",
        free: int,
        mine: int,
        theirs: int,
        unplaced: int,
    ) -> None:
        self.evaluator = evaluator
        self.board = self.evaluator.board
        self.meter = self.evaluator.meter
        self.transpositions = transpositions
        self.stack = MoveStack(self.board)
        self.history = MoveHistory()
        self.killers = [NO_MOVE for _ in range(MAX_PLIES)]
        self.static_estimates = EstimateTranspositions(bytearray(STATIC_ESTIMATE_BYTES), deal_number=1)
        self.free = free
        self.mine = mine
        self.theirs = theirs
        self.unplaced = unplaced
        self.move_count = self.stack.generate(0, free, mine, unplaced)
        self.values = [0 for _ in range(MAX_MOVES)]
        self.biases = [0 for _ in range(MAX_MOVES)]
        self.depth = 0
        self.wanted_count = 0
        self.searched_count = 0
        self.best_index = 0

    def root_moves(self) -> list[int]:
        """Return the packed moves of the root position."""
        return [self.stack.move(index) for index in range(self.move_count)]

    def root_fights(self) -> int:
        """Return the tiles and penguins of every fight in the root position."""
        if self.unplaced:
            return self.free | self.mine | self.theirs
        contested = flood_fill(self.mine, self.free) & flood_fill(self.theirs, self.free)
        return groups_of(contested, self.free, self.mine | self.theirs)

    def begin(self, depth: int, moves: list[int], biases: dict[int, int], wanted_count: int) -> None:
        """Prepare to search `moves` to `depth`, in their order. A move's value will include its bias, if it has one.

        The first `wanted_count` moves get values. Each of the rest gets an upper bound, unless it is the best so far.
        """
        self.move_count = len(moves)
        for index in range(self.move_count):
            self.stack.entries[index] = moves[index]
            self.biases[index] = biases.get(moves[index], 0)
        self.depth = depth
        self.wanted_count = wanted_count
        self.searched_count = 0
        self.best_index = 0

    def resume(self) -> None:
        """Search root moves until all are done or the meter stops, and keep `values` and `best_index` up to date."""
        with cython.nogil:
            while self.searched_count < self.move_count:
                index = self.searched_count
                value = self._search_root_move(index) + self.biases[index]
                if self.meter.is_stopped:
                    break
                self.values[index] = value
                if value > self.values[self.best_index]:
                    self.best_index = index
                self.searched_count += 1

    def _search_root_move(self, index: int) -> int:
        """Return a root move's value without its bias, or only an upper bound if it is neither wanted nor the best."""
        move = self.stack.move(index)
        alpha = -BEYOND_ANY_ESTIMATE
        if index >= self.wanted_count:
            alpha = self.values[self.best_index] - self.biases[index]
            depth = self.depth - _reduction(self.depth, index) // 2
            value = self._search_move(
                self.free, self.mine, self.theirs, self.unplaced, move, depth, alpha, alpha + 1, 0
            )
            if value <= alpha:
                return value
        return self._search_move(
            self.free, self.mine, self.theirs, self.unplaced, move, self.depth, alpha, BEYOND_ANY_ESTIMATE, 0
        )

    def _search_move(
        self, free: int, mine: int, theirs: int, unplaced: int, move: int, depth: int, alpha: int, beta: int, ply: int
    ) -> int:
        """Play `move` and return its value for the side that played it. The move is the first of the `depth` plies."""
        gain = GRAINS_PER_FISH * self.board.tile_worth[move_target(move)]
        free &= ~bit(move_target(move))
        mine = penguins_after(mine, move)
        unplaced = max(0, unplaced - 1)
        gain -= self.evaluator.split_off_private_ice(free, theirs, mine, unplaced)
        fights = self.evaluator.fights
        if not fights or self.meter.is_stopped:
            return gain
        free &= fights
        mine &= fights
        theirs &= fights
        if depth <= 1:
            return gain - self._static_estimate(free, theirs, mine, unplaced)
        return gain - self._alpha_beta(free, theirs, mine, unplaced, depth - 1, gain - beta, gain - alpha, ply + 1)

    def _static_estimate(self, free: int, mine: int, theirs: int, unplaced: int) -> int:
        """Return the estimate of the fights that were just split off. Many recur, so the latest ones are kept."""
        key = self.static_estimates.key(free, mine, theirs, unplaced)
        self.static_estimates.probe(key)
        if self.static_estimates.depth:
            return self.static_estimates.value
        value = self.evaluator.evaluate_fights(free, mine, theirs, unplaced)
        self.static_estimates.store(key, 1, value, -BEYOND_ANY_ESTIMATE, BEYOND_ANY_ESTIMATE, NO_MOVE)
        return value

    def _alpha_beta(
        self, free: int, mine: int, theirs: int, unplaced: int, depth: int, alpha: int, beta: int, ply: int
    ) -> int:
        """Return the value of a position in which the mover can move, searched to a `depth` of at least 1."""
        # Step 1. Probe the transposition table.
        key = self.transpositions.key(free, mine, theirs, unplaced)
        self.transpositions.probe(key)
        if self._probe_cuts_off(depth, alpha, beta):
            return self.transpositions.value

        # Step 2. Generate the moves, with the transposition table's move first, or else the killer move.
        start = MAX_MOVES * ply
        end = self.stack.generate(start, free, mine, unplaced)
        others_start = self.stack.put_first(start, end, self.transpositions.move)
        expects_cutoff = beta == alpha + 1 and 1 < depth <= MOST_DEPTH_FOR_KILLER
        if others_start == start and expects_cutoff:
            others_start = self.stack.put_first(start, end, self.killers[ply])

        best = -BEYOND_ANY_ESTIMATE
        best_move = NO_MOVE
        for index in range(start, end):
            # Step 3. Pick the next move. Ranking is dear, so it waits until the first move has failed to cut off.
            if index == others_start:
                end = self._rank_and_shortlist(free, mine, theirs, unplaced, depth, index, end, ply)
            if index == end:
                break
            move = self.stack.pick_best(index, end) if index >= others_start else self.stack.move(index)
            place = index - start
            to_beat = max(alpha, best)

            # Step 4. Prune this move and all that rank below it, or else search it.
            if depth == 1 and place >= LAST_PLY_MOVES and best <= alpha:
                break
            if depth == 1 or place == 0:
                value = self._search_move(free, mine, theirs, unplaced, move, depth, to_beat, beta, ply)
            elif self.stack.rank(index) + _futility_margin(depth) < to_beat:
                best = max(best, self.stack.rank(index))
                break
            else:
                value = self._search_late_move(free, mine, theirs, unplaced, move, place, depth, to_beat, beta, ply)
            if self.meter.is_stopped:
                return 0

            # Step 5. Keep the best move, and stop at a beta cut-off.
            if value > best:
                best = value
                best_move = move
                if best >= beta:
                    self.history.record_cutoff(self.stack, start, index, ply & 1)
                    self.killers[ply] = move
                    break

        # Step 6. Store the result, unless the search was cut short.
        if self.meter.is_stopped:
            return 0
        self.transpositions.store(key, depth, best, alpha, beta, best_move)
        return best

    def _probe_cuts_off(self, depth: int, alpha: int, beta: int) -> bool:
        """Return whether the entry that was last probed is deep enough, and exact or a bound outside the window."""
        return (
            self.transpositions.depth >= depth
            and (self.transpositions.is_lower_bound or self.transpositions.value <= alpha)
            and (self.transpositions.is_upper_bound or self.transpositions.value >= beta)
        )

    def _search_late_move(
        self,
        free: int,
        mine: int,
        theirs: int,
        unplaced: int,
        move: int,
        place: int,
        depth: int,
        alpha: int,
        beta: int,
        ply: int,
    ) -> int:
        """Return the value of a move that is not first in the order, and so is expected to be no better than `alpha`.

        Cheap null-window searches try to show that, first at a reduced depth. Only if they fail is the window opened.
        """
        reduction = _reduction(depth, place)
        if reduction:
            value = self._search_move(free, mine, theirs, unplaced, move, depth - reduction, alpha, alpha + 1, ply)
            if value <= alpha:
                return value
        if beta > alpha + 1:
            value = self._search_move(free, mine, theirs, unplaced, move, depth, alpha, alpha + 1, ply)
            if value <= alpha:
                return value
        return self._search_move(free, mine, theirs, unplaced, move, depth, alpha, beta, ply)

    def _rank_and_shortlist(
        self, free: int, mine: int, theirs: int, unplaced: int, depth: int, start: int, end: int, ply: int
    ) -> int:
        """Rank the moves from `start` up to `end`, and return the index after the last one that is worth a search.

        The shortlist ranks by static estimates. On the last ply those would be the whole work, so quick ranks serve.
        """
        for index in range(start, end):
            self.stack.set_rank(index, self._quick_rank(free, mine, theirs, self.stack.move(index), ply))
        if depth == 1:
            return end
        shortlist_end = end if unplaced else min(end, start + SHORTLIST + SHORTLIST_PER_PLY * (depth - 2))
        if shortlist_end < end:
            for index in range(start, shortlist_end):
                self.stack.pick_best(index, end)
        for index in range(start, shortlist_end):
            estimate = self._search_move(free, mine, theirs, unplaced, self.stack.move(index), 1, 0, 0, ply)
            self.stack.set_rank(index, estimate)
        return shortlist_end

    def _quick_rank(self, free: int, mine: int, theirs: int, move: int, ply: int) -> int:
        """Rank a move by its history, its fish, and what lies around its origin and its target."""
        origin = bit(move_origin(move))
        near_target = around(bit(move_target(move)))
        exits_gained = popcount(near_target & free) - popcount(around(origin) & free)
        rank = self.history.score(move, ply & 1) + QUICK_PER_FISH * self.board.tile_worth[move_target(move)]
        rank += QUICK_PER_EXIT_GAINED * exits_gained
        rank += QUICK_PER_RIVAL_BESIDE * popcount(near_target & theirs)
        return rank + QUICK_PER_FRIEND_BESIDE * popcount(near_target & mine & ~origin)


def _futility_margin(depth: int) -> int:
    """Return how many grains a search to a `depth` of at least 2 may be hoped to add to a move's static estimate."""
    return FUTILITY_MARGIN + FUTILITY_MARGIN_PER_PLY * (depth - 2)


def _reduction(depth: int, place: int) -> int:
    """Return how many plies to take off `depth` for the move at `place` in the order. At least one ply remains."""
    if place >= REDUCE_TWO_PLIES_FROM:
        return min(depth - 1, 2)
    if place >= REDUCE_ONE_PLY_FROM:
        return min(depth - 1, 1)
    return 0
