"""Alpha-beta over the four placements, discarding whole spans of tiles at once.

A span is judged by a *wide* penguin that stands on all of it: it scores every tile there, and the rival may not land
inside. No real penguin in the span does better, so if the wide one cannot beat alpha, none can.
docs/solving.md has the argument. Tiles count from 0 and spans are half-open.
Compiled by Cython with the types in the .pxd file.
"""

from array import array

import cython

UNBOUNDED = 1 << 60


def _two_largest(x: int, y: int, z: int) -> int:
    return x + y + z - min(x, y, z)


def _claim_value(order: int, a: int, b: int, c: int, d: int, e: int) -> int:
    """The claim game on the gaps a to e, Blue to move. Bit i of `order` is set if the i-th penguin is Orange."""
    if order == 0b0011 or order == 0b0101:
        a, b, d, e = e, d, b, a
        order ^= 0b1111
    if order == 0b1100:  # Blue Blue Orange Orange
        return max(a + b - _two_largest(c, d, e), max(a, b) + c - d - e)
    if order == 0b1010:  # Blue Orange Blue Orange
        return max(min(b - c + d - e, b + c - d), a - b + c - max(d, e), d - e + min(a - b, max(a, b) - c))
    if order == 0b0110:  # Blue Orange Orange Blue
        return max(a + e - _two_largest(b, c, d), b - c - d + e, a - b - c + d)
    return max(min(b + max(c, d) - a - e, b + c - a - d), min(max(b, c) + d - a - e, c + d - b - e))


class PlacementSearch:
    """The search from one position. Values are the mover's lead in the fish still on the ice.

    `sums` are the row's prefix sums, `placed` the tiles taken so far in the order of play, and `signals` a Monitor's.
    """

    def __init__(self, sums: "array[int]", placed: list[int], signals: "array[int]") -> None:
        self.sums = sums
        self.signals = signals
        self.size = len(sums) - 1
        self.root = len(placed)
        # After `ply` placements, gap g runs from gap_starts[5 * ply + g] to gap_ends[5 * ply + g].
        self.gap_starts = [0] * 25
        self.gap_ends = [self.size] * 25
        self.orders = [0] * 5
        self.blue_leads = [0] * 5  # in the fish underfoot
        self.killers = [self.size // 2] * 4
        self.leaves = 0
        for ply, tile in enumerate(placed):
            self._place(ply, self._gap_of(ply, tile), tile, tile + 1)

    def value(self) -> int:
        """Exact, unless the monitor was cancelled meanwhile."""
        with cython.nogil:
            value = self._search(self.root, -UNBOUNDED, UNBOUNDED)
        return value  # noqa: RET504 (Cython needs the GIL back to return it)

    def tiles_worth(self, value: int) -> list[int]:
        """Every tile on which the mover gets at least `value`."""
        found = bytearray(self.size)
        at = 5 * self.root
        with cython.nogil:
            for gap in range(self.root + 1):
                self._mark(gap, self.gap_starts[at + gap], self.gap_ends[at + gap], value, found)
        return [tile for tile in range(self.size) if found[tile]]

    def _mark(self, gap: int, start: int, end: int, value: int, found: bytearray) -> None:
        if start < end and self._beats(self.root, gap, start, end, value - 1):
            if end - start == 1:
                found[start] = 1
            else:
                self._mark(gap, start, (start + end) >> 1, value, found)
                self._mark(gap, (start + end) >> 1, end, value, found)

    def _search(self, ply: int, alpha: int, beta: int) -> int:
        """Fail-hard: a result at or outside either end of the window is only a bound."""
        if ply == 4:
            return self._leaf()
        if self.signals[0]:
            return alpha
        at = 5 * ply
        gap = self._gap_of(ply, self.killers[ply])
        if gap >= 0:
            alpha = self._try_tile(ply, gap, self.killers[ply], alpha, beta)
        # Blocking a penguin from the next tile is the usual refutation.
        for gap in range(ply + 1):
            if self.gap_starts[at + gap] < self.gap_ends[at + gap]:
                if gap > 0 and alpha < beta:
                    alpha = self._try_tile(ply, gap, self.gap_starts[at + gap], alpha, beta)
                if gap < ply and alpha < beta:
                    alpha = self._try_tile(ply, gap, self.gap_ends[at + gap] - 1, alpha, beta)
        for gap in range(ply + 1):
            alpha = self._try_span(ply, gap, self.gap_starts[at + gap], self.gap_ends[at + gap], alpha, beta)
        # The mover's own wide penguin has room for its partner, who then stands on no fish of its own.
        for gap in range(1, ply + 1):
            start = self.gap_starts[at + gap]
            is_own = (self.orders[ply] >> (gap - 1)) & 1 == ply & 1
            if alpha < beta and is_own and start - self.gap_ends[at + gap - 1] > 1:
                self._place(ply, gap, start, start)
                alpha = max(alpha, -self._search(ply + 1, -beta, -alpha))
        return alpha

    def _try_span(
        self,
        ply: int,
        gap: int,
        start: int,
        end: int,
        alpha: int,
        beta: int,
    ) -> int:
        if start >= end or alpha >= beta:
            return alpha
        if end - start > 1 and not self._beats(ply, gap, start, end, alpha):
            if ply == self.root:
                self.signals[1] += end - start
            return alpha
        # The middle first: on a slope it raises alpha enough to discard one half.
        middle = (start + end) >> 1
        alpha = self._try_tile(ply, gap, middle, alpha, beta)
        if ply == self.root:
            self.signals[1] += 1
        alpha = self._try_span(ply, gap, start, middle, alpha, beta)
        return self._try_span(ply, gap, middle + 1, end, alpha, beta)

    def _try_tile(self, ply: int, gap: int, tile: int, alpha: int, beta: int) -> int:
        if not self._beats(ply, gap, tile, tile + 1, alpha):
            return alpha
        self.killers[ply] = tile
        if beta - alpha == 1:
            return beta
        return -self._search(ply + 1, -beta, -alpha)

    def _beats(self, ply: int, gap: int, start: int, end: int, alpha: int) -> bool:
        self._place(ply, gap, start, end)
        return -self._search(ply + 1, -alpha - 1, -alpha) > alpha

    def _place(self, ply: int, gap: int, start: int, end: int) -> None:
        """Make the next ply's gaps, with the mover's penguin on a span inside `gap`."""
        at = 5 * ply
        for other in range(ply + 1):
            self.gap_starts[at + 5 + other + (other > gap)] = self.gap_starts[at + other]
            self.gap_ends[at + 5 + other + (other >= gap)] = self.gap_ends[at + other]
        self.gap_ends[at + 5 + gap] = start
        self.gap_starts[at + 6 + gap] = end
        order = self.orders[ply]
        self.orders[ply + 1] = (order & ((1 << gap) - 1)) | ((ply & 1) << gap) | (order >> gap << (gap + 1))
        fish = self.sums[end] - self.sums[start]
        self.blue_leads[ply + 1] = self.blue_leads[ply] + (-fish if ply & 1 else fish)

    def _gap_of(self, ply: int, tile: int) -> int:
        """-1 if a penguin stands there."""
        for gap in range(ply + 1):
            if self.gap_starts[5 * ply + gap] <= tile < self.gap_ends[5 * ply + gap]:
                return gap
        return -1

    def _leaf(self) -> int:
        self.leaves += 1
        return self.blue_leads[4] + _claim_value(
            self.orders[4],
            self.sums[self.gap_ends[20]],
            self.sums[self.gap_ends[21]] - self.sums[self.gap_starts[21]],
            self.sums[self.gap_ends[22]] - self.sums[self.gap_starts[22]],
            self.sums[self.gap_ends[23]] - self.sums[self.gap_starts[23]],
            self.sums[self.size] - self.sums[self.gap_starts[24]],
        )
