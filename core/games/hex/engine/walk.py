"""The best walk: the most that one side can take from ice that it has to itself."""

import cython

if not cython.compiled:
    from core.games.hex.engine.bits import (
        DIRECTIONS,
        MAX_MOVES,
        NO_MOVE,
        NOBODY_MAY_PASS,
        around,
        bit,
        flood_fill,
        has_several,
        lowest_cell,
        move_origin,
        move_target,
        penguins_after,
        popcount,
        step,
        without_lowest,
    )
    from core.games.hex.engine.meter import Meter
    from core.games.hex.engine.moves import Board, MoveStack, groups_of
    from core.games.hex.engine.transpositions import ProofTranspositions

# An estimate solves walks up to this many tiles. On more ice the upper bound is much quicker, and seldom too high.
MAX_TILES_SOLVED = 10


class Walker:
    """The solver of walks. Values are in the worth of `board`, and mean nothing once `meter` has stopped.

    In the private methods, `start` is the index in the MoveStack from which a search may list its moves.
    """

    def __init__(self, board: "Board", transpositions: "ProofTranspositions", meter: "Meter") -> None:
        self.board = board
        self.transpositions = transpositions
        self.meter = meter
        self.stack = MoveStack(board)

    def best_walk(self, free: int, penguins: int) -> int:
        """Return the worth of the best walk of `penguins` over any `free` tiles. This is the entry point for Python."""
        with cython.nogil:
            value = self.solve(flood_fill(penguins, free), penguins)
        return value  # noqa: RET504 (Cython needs the GIL back to return it)

    def solve(self, ice: int, penguins: int) -> int:
        """Return the worth of the best walk of `penguins` over `ice`, all of which they must be able to reach."""
        return self._solve(ice, penguins, 0)

    def estimate(self, ice: int, penguins: int) -> int:
        """Return the worth of the best walk if `ice` is small, and else an upper bound, which is always quick."""
        if popcount(ice) > MAX_TILES_SOLVED:
            return self._upper_bound(ice, penguins & around(ice))
        return self._solve(ice, penguins, 0)

    def _solve(self, ice: int, penguins: int, start: int) -> int:
        """Return the worth of the best walk, by testing ever lower targets until one is reached."""
        # Asking for everything first, and then for less, prunes each wasteful move at once.
        target = self.board.worth(ice)
        while True:
            value = self._test(ice, penguins, target, start)
            if value >= target or self.meter.is_stopped:
                return value
            target = value

    def _upper_bound(self, ice: int, penguins: int) -> int:
        """Return a worth that no walk exceeds. A lone penguin can collect only the one floe that it steps on."""
        if has_several(penguins):
            return self._worth_less_dead_ends(ice, penguins)
        bound = 0
        while ice:
            floe = bit(lowest_cell(ice))
            floe |= flood_fill(floe, ice)
            ice &= ~floe
            bound = max(bound, self._worth_less_dead_ends(floe, penguins))
        return bound

    def _worth_less_dead_ends(self, ice: int, penguins: int) -> int:
        """Return the worth of `ice` without its poorest dead ends, since each penguin can take only one dead end."""
        dead_ends = _dead_ends(ice, penguins)
        worth = self.board.worth(ice)
        for _ in range(popcount(dead_ends) - popcount(penguins)):
            poorest = self._poorest_cell(dead_ends)
            dead_ends &= ~bit(poorest)
            worth -= self.board.tile_worth[poorest]
        return worth

    def _poorest_cell(self, tiles: int) -> int:
        """Return the cell of `tiles` that is worth the least."""
        poorest = lowest_cell(tiles)
        while tiles:
            cell = lowest_cell(tiles)
            if self.board.tile_worth[cell] < self.board.tile_worth[poorest]:
                poorest = cell
            tiles = without_lowest(tiles)
        return poorest

    def _test(self, free: int, penguins: int, target: int, start: int) -> int:
        """Return a lower bound on the best walk that is at least `target`, or else an upper bound that is less."""
        if target <= 0:
            return 0
        ice = flood_fill(penguins, free)
        ice_worth = self.board.worth(ice)
        if ice_worth < target or not has_several(ice):
            return ice_worth
        self.meter.count_node()
        if self.meter.is_stopped:
            return 0

        # Separate groups add up, so solve one of them and test the rest.
        penguins &= around(ice)
        if has_several(penguins):
            first_floes = flood_fill(bit(lowest_cell(penguins)), ice)
            group = groups_of(first_floes, ice, penguins)
            if ice & ~group:
                value = self._solve(ice & group, penguins & group, start)
                return value + self._test(ice & ~group, penguins & ~group, target - value, start)

        # A walk is stored as a position with no rival and nothing to place.
        self.transpositions.probe(ice, penguins, 0, 0, NOBODY_MAY_PASS)
        low = self.transpositions.low
        high = self.transpositions.high
        if low >= target:
            return low
        if high > ice_worth:
            high = self._upper_bound(ice, penguins)
        if high < target:
            return high

        nodes_before = self.meter.nodes
        value = self._try_moves(ice, penguins, target, start)
        if self.meter.is_stopped:
            return 0
        if value >= target:
            low = value
        else:
            high = value
        nodes = self.meter.nodes - nodes_before
        self.transpositions.store(ice, penguins, 0, 0, NOBODY_MAY_PASS, low, high, NO_MOVE, nodes)
        return value

    def _try_moves(self, ice: int, penguins: int, target: int, start: int) -> int:
        """Test each move until one reaches `target`, and return the best of their bounds."""
        end = self.stack.generate(start, ice, penguins, 0)
        for index in range(start, end):
            self.stack.set_rank(index, _warnsdorff_rank(ice, self.stack.move(index)))
        best = 0
        for index in range(start, end):
            move = self.stack.pick_best(index, end)
            gain = self.board.tile_worth[move_target(move)]
            ice_after = ice & ~bit(move_target(move))
            value = gain + self._test(ice_after, penguins_after(penguins, move), target - gain, start + MAX_MOVES)
            best = max(best, value)
            if best >= target or self.meter.is_stopped:
                break
        return best


def _dead_ends(ice: int, penguins: int) -> int:
    """Return the tiles of `ice` on which a walk must end.

    A tile with one neighbour is no dead end if a penguin can slide to it over that neighbour, and then go back.
    """
    ground = ice | penguins
    has_neighbour = 0
    escapable = 0
    for direction in range(DIRECTIONS):
        beside = step(ground, direction)
        has_second_neighbour = has_neighbour & beside
        reached_by_long_slide = step(beside & ice, direction)
        escapable |= has_second_neighbour | reached_by_long_slide
        has_neighbour |= beside
    return ice & ~escapable


def _warnsdorff_rank(ice: int, move: int) -> int:
    """Rank a move by Warnsdorff's rule: higher for a target with fewer exits, and for a step than for a slide."""
    neighbours = around(bit(move_target(move)))
    step_bonus = 3 * popcount(neighbours & bit(move_origin(move)))
    return step_bonus - 2 * popcount(neighbours & ice)
