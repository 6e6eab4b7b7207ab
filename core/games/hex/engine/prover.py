"""The exact solver: null-window alpha-beta to the end of the game. docs/solving.md has the argument.

To test a position against a `target` is to return a lower bound on its value that is at least the target, or else an
upper bound that is less.

The prover plays three games, and `passer` says which. Where one side may pass at will, private ice is summed up and
dropped, and separate fights are bounded by their sum. That gives a lower bound on the real game if the rival may pass,
and an upper bound if the mover may. Where those two leave the question open, the written rules decide, in which nobody
may pass. Estimates only choose what is tried first.
"""

import cython

if not cython.compiled:
    from core.games.hex.engine.bits import (
        GRAINS_PER_FISH,
        MAX_MOVES,
        MOVER_MAY_PASS,
        NO_MOVE,
        NOBODY_MAY_PASS,
        RIVAL_MAY_PASS,
        UNBOUNDED,
        around,
        bit,
        flood_fill,
        lowest_cell,
        move_target,
        penguins_after,
        popcount,
        without_lowest,
    )
    from core.games.hex.engine.evaluation import Evaluator
    from core.games.hex.engine.moves import (
        ContinuationHistory,
        MoveHistory,
        MoveStack,
        groups_of,
        smallest_group,
    )
    from core.games.hex.engine.transpositions import ProofTranspositions
    from core.games.hex.engine.walk import Walker

UNDECIDED = UNBOUNDED  # A short cut returns this when it does not settle the test.
MIN_TILES_TO_SPLIT = 6  # With fewer free tiles, separate fights are not looked for.

# A bound from separate fights is tried unless the estimate misses it by so many grains.
UPPER_BOUND_SLACK = 40
LOWER_BOUND_SLACK = 46
WIDE_SLACK = 96  # A bound against the side that may pass saves the most, so it is tried more freely.

# The order of moves was tuned for the least time over endings from self-play. A rank is in grains.
MIN_TILES_FOR_NETWORK = 24  # With fewer free tiles, ranking by the network does not pay.
MIN_TILES_FOR_MOBILITY = 11  # With fewer free tiles, counting slides does not pay either.
PROVED_RANK = 1 << 20  # A move that is already proved to reach the target comes before all others.

# In a large position, a move ranks by its estimate, less what the rest of its proof is expected to cost.
LARGE_PER_EXIT_TAKEN = 40  # This counts for each of the rival's penguins next to the target.
FISH_PER_DOUBLING = 3  # A move whose proof is half as long ranks with one that is so many fish better.
AMPLE_SURPLUS = 96  # The part of an estimate that clears the target by more than this counts only half.

# In a small position, a move ranks by its fish and by these.
SMALL_PER_EXIT_TAKEN = 80
SMALL_PER_OWN_EXIT = 28  # This counts for each free tile next to the target, up to two.
SMALL_PER_OWN_SLIDE = 6
SMALL_PER_SLIDE_BLOCKED = 22


class Prover:
    """The exact solver for two sides. Values are in the worth of the walker's board.

    In the private methods, `start` is the index in the MoveStack from which a search may list its moves.
    """

    def __init__(self, walker: "Walker", evaluator: "Evaluator", transpositions: "ProofTranspositions") -> None:
        self.walker = walker
        self.board = self.walker.board
        self.meter = self.walker.meter
        self.evaluator = evaluator
        self.transpositions = transpositions
        self.stack = MoveStack(self.board)
        self.history = MoveHistory()
        self.continuations = ContinuationHistory()
        self.best_move = NO_MOVE

    def test(self, free: int, mine: int, theirs: int, unplaced: int, target: int, passer: int) -> int:
        """Return a lower bound on the mover's lead that is at least `target`, or else an upper bound that is less.

        The result means nothing if the meter has stopped.
        """
        with cython.nogil:
            value = self._test(free, mine, theirs, unplaced, target, passer, 0)
        return value  # noqa: RET504 (Cython needs the GIL back to return it)

    def _test(self, free: int, mine: int, theirs: int, unplaced: int, target: int, passer: int, start: int) -> int:
        """Count a node, and test any position against `target` by the method that suits its phase and `passer`."""
        self.meter.count_node()
        if self.meter.is_stopped:
            return 0
        if unplaced:
            return self._search(free, mine, theirs, unplaced, target, passer, start)
        if passer == NOBODY_MAY_PASS:
            return self._test_written_rules(free, mine, theirs, target, start)
        return self._test_with_passes(free, mine, theirs, target, passer, start)

    def _test_written_rules(self, free: int, mine: int, theirs: int, target: int, start: int) -> int:
        """Test a position in which nobody may pass. The two cheaper games with passes are tried first."""
        free = flood_fill(mine | theirs, free)
        is_likely = self._estimated_surplus(free, mine, theirs, target) >= 0
        passer = RIVAL_MAY_PASS if is_likely else MOVER_MAY_PASS
        for _ in range(2):
            value = self._test_with_passes(free, mine, theirs, target, passer, start)
            if passer == RIVAL_MAY_PASS and value >= target:
                return value
            if passer == MOVER_MAY_PASS and value < target:
                return value
            passer = -passer
        return self._search(free, mine & around(free), theirs & around(free), 0, target, NOBODY_MAY_PASS, start)

    def _estimated_surplus(self, free: int, mine: int, theirs: int, target: int) -> int:
        """Return by how many grains the static estimate of a position exceeds `target`."""
        return self.evaluator.evaluate(free, mine, theirs, 0) - self._in_grains(target)

    def _in_grains(self, value: int) -> int:
        return GRAINS_PER_FISH * value // self.board.per_fish

    def _test_with_passes(self, free: int, mine: int, theirs: int, target: int, passer: int, start: int) -> int:
        """Test a position in which one side may pass: by bounds from reach, or else by searching only its fights."""
        # Step 1. A side takes at most what it can reach.
        my_reach = flood_fill(mine, free)
        their_reach = flood_fill(theirs, free)
        high = self.board.worth(my_reach)
        if high < target:
            return high
        low = -self.board.worth(their_reach)
        if low >= target:
            return low
        fights = groups_of(my_reach & their_reach, free, mine | theirs)
        self.transpositions.prefetch_bucket(free & fights, mine & fights, theirs & fights)

        # Step 2. A side takes at least its best walk through what the other cannot reach.
        only_theirs = their_reach & ~my_reach
        if high - self.board.worth(only_theirs) < target:
            high -= self.walker.solve(only_theirs, theirs)
            if high < target:
                return high
        only_mine = my_reach & ~their_reach
        if low + self.board.worth(only_mine) >= target:
            low += self.walker.solve(only_mine, mine)
            if low >= target:
                return low

        # Step 3. Sum up the private ice, and search the fights for the rest of the target, if they can decide it.
        private_lead = 0
        if my_reach & ~fights:
            private_lead += self.walker.solve(my_reach & ~fights, mine)
        if their_reach & ~fights:
            private_lead -= self.walker.solve(their_reach & ~fights, theirs)
        if not fights or self.meter.is_stopped:
            return private_lead
        at_stake = self.board.worth(free & fights)
        if private_lead + at_stake < target:
            return private_lead + at_stake
        if private_lead - at_stake >= target:
            return private_lead - at_stake
        value = self._search(free & fights, mine & fights, theirs & fights, 0, target - private_lead, passer, start)
        return private_lead + value

    def _search(self, free: int, mine: int, theirs: int, unplaced: int, target: int, passer: int, start: int) -> int:
        """Test a position in which both sides can move, and store the bound in the transposition table."""
        # Step 1. Probe the transposition table.
        self.transpositions.probe(free, mine, theirs, unplaced, passer)
        low = self.transpositions.low
        high = self.transpositions.high
        move = self.transpositions.move
        if low >= target:
            return low
        if high < target:
            return high

        # Step 2. Try to bound separate fights apart, which is sound only where a side may pass.
        nodes_before = self.meter.nodes
        value = UNDECIDED
        if passer != NOBODY_MAY_PASS and not unplaced and popcount(free) >= MIN_TILES_TO_SPLIT:
            value = self._test_fights_apart(free, mine, theirs, target, passer, start)

        # Step 3. Try the moves.
        if value == UNDECIDED:
            value = self._try_moves(free, mine, theirs, unplaced, target, passer, move, start)
            move = self.best_move

        # Step 4. Store the new bound, unless the search was cut short.
        if self.meter.is_stopped:
            return 0
        if value >= target:
            low = value
        else:
            high = value
        nodes = self.meter.nodes - nodes_before
        self.transpositions.store(free, mine, theirs, unplaced, passer, low, high, move, nodes)
        return value

    def _test_fights_apart(self, free: int, mine: int, theirs: int, target: int, passer: int, start: int) -> int:
        """Test a position by solving its smallest fight apart from the rest. Return UNDECIDED if that settles nothing.

        Either side can answer wherever the other has moved. So the mover gets at most the sum of the two parts with it
        moving first in both, and at least the sum with it moving first in one and second in the other.
        """
        fight = smallest_group(free, mine | theirs)
        rest = ~fight
        if not free & rest:
            return UNDECIDED
        as_first = self._solve(free & fight, mine & fight, theirs & fight, passer, start)
        if passer == MOVER_MAY_PASS:
            value = self._upper_bound_of_sum(free & rest, mine & rest, theirs & rest, as_first, target, passer, start)
            if value != UNDECIDED:
                return value
        as_second = -self._solve(free & fight, theirs & fight, mine & fight, -passer, start)
        value = self._lower_bound_of_sum(
            free & rest, mine & rest, theirs & rest, as_first, as_second, target, passer, start
        )
        if value == UNDECIDED and passer == RIVAL_MAY_PASS:
            return self._upper_bound_of_sum(free & rest, mine & rest, theirs & rest, as_first, target, passer, start)
        return value

    def _upper_bound_of_sum(
        self, free: int, mine: int, theirs: int, as_first: int, target: int, passer: int, start: int
    ) -> int:
        """Return an upper bound below `target` for a position plus a separate fight, or else UNDECIDED.

        The separate fight is worth `as_first` to the mover if the mover moves first there.
        """
        slack = WIDE_SLACK if passer == MOVER_MAY_PASS else UPPER_BOUND_SLACK
        if self._estimated_surplus(free, mine, theirs, target - as_first) >= slack:
            return UNDECIDED
        value = as_first + self._test(free, mine, theirs, 0, target - as_first, passer, start)
        return value if value < target else UNDECIDED

    def _lower_bound_of_sum(
        self, free: int, mine: int, theirs: int, as_first: int, as_second: int, target: int, passer: int, start: int
    ) -> int:
        """Return a lower bound of at least `target` for a position plus a separate fight, or else UNDECIDED.

        The separate fight is worth `as_first` to the mover if the mover moves first there, and else `as_second`.
        """
        slack = WIDE_SLACK if passer == RIVAL_MAY_PASS else LOWER_BOUND_SLACK

        # The mover may move first here, and second in the separate fight.
        if self._estimated_surplus(free, mine, theirs, target - as_second) >= -slack:
            value_here = self._test(free, mine, theirs, 0, target - as_second, passer, start)
            if as_second + value_here >= target:
                return as_second + value_here
            if as_first + value_here < target:  # The sum falls short even if the mover is first in both.
                return UNDECIDED

        # Or the mover may move first in the separate fight, and second here.
        if as_first <= as_second or self._estimated_surplus(free, theirs, mine, as_first - target) > slack:
            return UNDECIDED
        value = as_first - self._test(free, theirs, mine, 0, as_first - target + 1, -passer, start)
        return value if value >= target else UNDECIDED

    def _solve(self, free: int, mine: int, theirs: int, passer: int, start: int) -> int:
        """Return a fight's exact value in the game of `passer`, by testing until the bounds meet, as MTD(f) does."""
        self.transpositions.probe(free, mine, theirs, 0, passer)  # Most small fights have been solved before.
        low = self.transpositions.low
        high = self.transpositions.high
        target = max(low + 1, min(high, 0))
        while low < high and not self.meter.is_stopped:
            value = self._test(free, mine, theirs, 0, target, passer, start)
            if value >= target:
                low = value
                target = value + 1
            else:
                high = value
                target = value
        return 0 if self.meter.is_stopped else low

    def _try_moves(
        self, free: int, mine: int, theirs: int, unplaced: int, target: int, passer: int, stored_move: int, start: int
    ) -> int:
        """Test a position move by move, from `stored_move` to a pass if one is allowed, and set `best_move`."""
        end = self.stack.generate(start, free, mine, unplaced)
        others_start = self.stack.put_first(start, end, stored_move)
        unplaced_after = max(0, unplaced - 1)
        best = -UNBOUNDED
        best_move = NO_MOVE
        for index in range(start, end):
            if index == others_start:  # Ranking is dear, so it waits until the stored move has failed.
                self._rank_moves(free, mine, theirs, unplaced, target, passer, index, end)
            move = self.stack.pick_best(index, end) if index >= others_start else self.stack.move(index)
            self.continuations.record_move(index, move)
            if index == start + 1:  # Once the first move has failed, the rest nearly always fail too.
                self._prefetch_after_moves(free, mine, theirs, index + 1, end)
            gain = self.board.tile_worth[move_target(move)]
            free_after = free & ~bit(move_target(move))
            value = gain - self._test(
                free_after,
                theirs,
                penguins_after(mine, move),
                unplaced_after,
                gain - target + 1,
                -passer,
                start + MAX_MOVES,
            )
            if value > best:
                best = value
                best_move = move
            if self.meter.is_stopped:
                return 0
            if best >= target:
                self.history.record_cutoff(self.stack, start, index, _history_side(passer))
                self.continuations.record_cutoff(self.stack, start, index, _history_side(passer))
                break
        if best < target and passer == MOVER_MAY_PASS and not unplaced:
            after_pass = -self._test(free, theirs, mine, 0, 1 - target, -passer, start + MAX_MOVES)
            best = max(best, after_pass)
        self.best_move = best_move
        return best

    def _prefetch_after_moves(self, free: int, mine: int, theirs: int, start: int, end: int) -> None:
        """Start loading the entries of the positions after the moves from `start` up to `end`, if no ice splits off."""
        for index in range(start, end):
            move = self.stack.move(index)
            free_after = free & ~bit(move_target(move))
            shore = around(free_after)
            self.transpositions.prefetch_bucket(free_after, theirs & shore, penguins_after(mine, move) & shore)

    def _rank_moves(
        self, free: int, mine: int, theirs: int, unplaced: int, target: int, passer: int, start: int, end: int
    ) -> None:
        """Rank the moves from `start` up to `end`, with more care the larger the position is."""
        tiles = popcount(free)
        for index in range(start, end):
            move = self.stack.move(index)
            cell = move_target(move)
            exits_taken = popcount(around(bit(cell)) & theirs)
            # The weights of these two scores are in 256ths of a grain.
            history = self.history.score(move, _history_side(passer))
            continuation = self.continuations.score(index, move, _history_side(passer))
            if tiles >= MIN_TILES_FOR_NETWORK:
                rank = LARGE_PER_EXIT_TAKEN * exits_taken + ((4 * history + 3 * continuation) >> 8)
                rank += self._network_rank(free, mine, theirs, unplaced, move, target, passer)
            else:
                rank = SMALL_PER_EXIT_TAKEN * exits_taken + ((16 * history + 5 * continuation) >> 8)
                rank += GRAINS_PER_FISH * self.evaluator.board.tile_worth[cell]
                rank += SMALL_PER_OWN_EXIT * min(2, popcount(around(bit(cell)) & free))
                if tiles >= MIN_TILES_FOR_MOBILITY:
                    rank += self._mobility_rank(free, theirs, cell)
            self.stack.set_rank(index, rank)

    def _mobility_rank(self, free: int, theirs: int, cell: int) -> int:
        """Rank a move to `cell` by the slides that its penguin then has, and by those that it takes from the rival."""
        own_slides = self.board.slides(cell, free)
        rivals_in_line = theirs & around(own_slides | bit(cell))  # No other penguin can slide to the cell.
        slides_blocked = 0
        while rivals_in_line:
            rival = lowest_cell(rivals_in_line)
            slides_blocked += popcount(self.board.slides(rival, free) & ~self.board.slides(rival, free & ~bit(cell)))
            rivals_in_line = without_lowest(rivals_in_line)
        return SMALL_PER_OWN_SLIDE * popcount(own_slides) + SMALL_PER_SLIDE_BLOCKED * slides_blocked

    def _network_rank(
        self, free: int, mine: int, theirs: int, unplaced: int, move: int, target: int, passer: int
    ) -> int:
        """Rank a move by its static estimate less the cost of its proof, or first if it is proved to be enough."""
        lead = GRAINS_PER_FISH * self.evaluator.board.tile_worth[move_target(move)]
        free &= ~bit(move_target(move))
        mine = penguins_after(mine, move)
        unplaced = max(0, unplaced - 1)
        lead -= self.evaluator.split_off_private_ice(free, theirs, mine, unplaced)
        fights = self.evaluator.fights
        if not fights:
            return lead
        free &= fights
        mine &= fights
        theirs &= fights
        self.transpositions.prefetch_bucket(free, theirs, mine)
        estimate = lead - self.evaluator.evaluate_fights(free, theirs, mine, unplaced)
        self.transpositions.probe(free, theirs, mine, unplaced, -passer)
        if self.board.per_fish * lead >= GRAINS_PER_FISH * (target + self.transpositions.high):
            return PROVED_RANK
        surplus = estimate - self._in_grains(target)
        cost = self.evaluator.proof_cost(free, mine | theirs, surplus)
        return estimate - (max(0, surplus - AMPLE_SURPLUS) >> 1) - FISH_PER_DOUBLING * cost


def _history_side(passer: int) -> int:
    """Return whose history scores a mover uses: 1 for the side that may pass, and 0 for any other."""
    return 1 if passer == MOVER_MAY_PASS else 0
