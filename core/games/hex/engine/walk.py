"""The most that one side can take from ice that it has to itself."""

import cython

if not cython.compiled:
    from core.games.hex.engine.bits import MOST_MOVES, NO_MOVE, around, bit, count, flood, lowest, moved, step
    from core.games.hex.engine.meter import Meter
    from core.games.hex.engine.moves import BoardTables, MoveStack, group_of
    from core.games.hex.engine.transpositions import ProofTable

LONGEST_WALK = 10  # in tiles; for larger ice the upper bound is much quicker, and seldom too high


class Walker:
    def __init__(self, board: "BoardTables", table: "ProofTable", meter: "Meter") -> None:
        self.board = board
        self.table = table
        self.meter = meter
        self.stack = MoveStack(board)

    def best(self, ice: int, penguins: int) -> int:
        """Exact. Every tile of `ice` must be within the penguins' reach."""
        return self._best(ice, penguins, 0)

    def most(self, free: int, penguins: int) -> int:
        """As `best`, from Python, with any tiles; unless the meter stops it."""
        with cython.nogil:
            value = self._best(flood(penguins, free), penguins, 0)
        return value  # noqa: RET504 (Cython needs the GIL back to return it)

    def estimate(self, ice: int, penguins: int) -> int:
        """As `best`, but always quick."""
        if count(ice) > LONGEST_WALK:
            return self._upper_bound(ice, penguins & around(ice))
        return self._best(ice, penguins, 0)

    def _best(self, ice: int, penguins: int, start: int) -> int:
        # Asking for everything first, and then for less, prunes each wasteful move at once.
        target = self.board.worth(ice)
        while True:
            value = self._test(ice, penguins, target, start)
            if value >= target or self.meter.is_stopped:
                return value
            target = value

    def _upper_bound(self, ice: int, penguins: int) -> int:
        """No walk takes more. A penguin keeps to the floe that it steps on, and ends at the first dead end."""
        if penguins & (penguins - 1):
            return self._less_dead_ends(ice, penguins)
        most = 0
        while ice:
            floe = bit(lowest(ice))
            floe |= flood(floe, ice)
            ice &= ~floe
            most = max(most, self._less_dead_ends(floe, penguins))
        return most

    def _less_dead_ends(self, ice: int, penguins: int) -> int:
        # A tile with one neighbour is no dead end if a penguin can slide to it over that neighbour, and then go back.
        ground = ice | penguins
        touched = 0
        escapable = 0
        for way in range(6):
            beside = step(ground, way)
            escapable |= touched & beside | step(beside & ice, way)
            touched |= beside
        ends = ice & ~escapable
        most = self.board.worth(ice)
        for _ in range(count(ends) - count(penguins)):
            poorest = lowest(ends)
            others = ends
            while others:
                if self.board.values[lowest(others)] < self.board.values[poorest]:
                    poorest = lowest(others)
                others &= others - 1
            ends &= ~bit(poorest)
            most -= self.board.values[poorest]
        return most

    def _test(self, free: int, penguins: int, target: int, start: int) -> int:
        """A lower bound that is at least `target`, or else an upper bound that is less."""
        if target <= 0:
            return 0
        ice = flood(penguins, free)
        most = self.board.worth(ice)
        if most < target or not ice & (ice - 1):
            return most
        if self.meter.tick():
            return 0
        penguins &= around(ice)
        if penguins & (penguins - 1):
            group = group_of(flood(bit(lowest(penguins)), ice), ice, penguins)
            if ice & ~group:
                value = self._best(ice & group, penguins & group, start)
                return value + self._test(ice & ~group, penguins & ~group, target - value, start)
        self.table.look_up(ice, penguins, 0, 0, 0)
        low = self.table.low
        high = self.table.high
        if low >= target:
            return low
        if high > most:
            high = self._upper_bound(ice, penguins)
        if high < target:
            return high
        nodes = self.meter.nodes
        value = self._try_moves(ice, penguins, target, start)
        if self.meter.is_stopped:
            return 0
        if value >= target:
            low = value
        else:
            high = value
        self.table.store(ice, penguins, 0, 0, 0, low, high, NO_MOVE, self.meter.nodes - nodes)
        return value

    def _try_moves(self, ice: int, penguins: int, target: int, start: int) -> int:
        end = self.stack.fill(start, ice, penguins, 0)
        for index in range(start, end):
            # Warnsdorff's rule: first the tile with the fewest ways on, and a step before a slide.
            move = self.stack.move(index)
            near = around(bit(move & 63))
            self.stack.set_rank(index, 3 * count(near & bit(move >> 6)) - 2 * count(near & ice))
        best = 0
        for index in range(start, end):
            move = self.stack.pick(index, end)
            gain = self.board.values[move & 63]
            value = gain + self._test(ice & ~bit(move & 63), moved(penguins, move), target - gain, start + MOST_MOVES)
            best = max(best, value)
            if best >= target or self.meter.is_stopped:
                break
        return best
