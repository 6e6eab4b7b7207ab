"""Alpha-beta over the four placements, discarding whole spans of tiles at once.

A span is judged by a *wide* penguin that stands on all of it: it scores every tile there, and the rival may not land
inside. No real penguin in the span does better, so if the wide one cannot beat alpha, none can.
docs/solving.md has the argument. Tiles count from 0 and spans are half-open.
Compiled by Cython with the types in the .pxd file.
"""

from array import array

import cython

if not cython.compiled:
    from core.model.buffers import longs_of

UNBOUNDED = 1 << 60  # above the 10^18 fish of the richest row
# A hasty search looks at each of this many blocks of the row, but at only so many spans inside one.
_BLOCKS = 16
_SPANS_A_BLOCK = 48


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
        self.memory = sums, signals
        self.sums = longs_of(sums)
        self.signals = longs_of(signals)
        self.size = len(sums) - 1
        self.root = len(placed)
        # After `ply` placements, gap g runs from gap_starts[5 * ply + g] to gap_ends[5 * ply + g].
        self.gap_starts = [0] * 25
        self.gap_ends = [self.size] * 25
        self.orders = [0] * 5
        self.blue_leads = [0] * 5  # in the fish underfoot
        self.killers = [self.size // 2] * 4
        self.habits = [-1] * 4  # the edge that last refuted at each ply, or -1 for the killer
        self.last_gaps = [0] * 5  # the fish in each gap, while the last penguin is tried in one
        self.last_order = 0
        self.is_hasty = False
        self.block = self.size // _BLOCKS + _SPANS_A_BLOCK
        self.spans_left = 0
        self.best_tile = -1
        self.leaves = 0
        for ply, tile in enumerate(placed):
            self._place(ply, self._gap_of(ply, tile), tile, tile + 1)

    def value(self) -> int:
        """Exact, unless the monitor was cancelled meanwhile. `best_tile` then has that value."""
        with cython.nogil:
            if self.root < 2 and self.size > _BLOCKS * _SPANS_A_BLOCK:
                # Each tile that raises alpha needs a costly proof, so guess the best one first.
                self.is_hasty = True
                self._search(self.root, -UNBOUNDED, UNBOUNDED)
                self.is_hasty = False
                self.signals[1] = 0
            value = self._search(self.root, -UNBOUNDED, UNBOUNDED)
        if self.root < 4:
            self.best_tile = self.killers[self.root]
        return value

    def tiles_worth(self, value: int) -> list[int]:
        """Every tile on which the mover gets at least `value`."""
        flags = bytearray(self.size)
        found = flags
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
        if ply == 3 and self.root < 3:
            return self._search_last(alpha, beta)
        if self.signals[0]:
            return alpha
        at = 5 * ply
        # Blocking a penguin from the next tile is the usual refutation, and the same block tends to work again.
        habit = self.habits[ply] if ply > self.root else -1
        if habit >= 0:
            alpha = self._try_edge(ply, habit, alpha, beta)
        gap = self._gap_of(ply, self.killers[ply])
        if gap >= 0 and alpha < beta:
            alpha = self._try_tile(ply, gap, self.killers[ply], alpha, beta)
            if alpha >= beta:
                self.habits[ply] = -1
        for edge in range(1, 2 * ply + 1):
            if alpha < beta and edge != habit:
                alpha = self._try_edge(ply, edge, alpha, beta)
        if alpha >= beta:
            return alpha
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

    def _try_edge(self, ply: int, edge: int, alpha: int, beta: int) -> int:
        """Edges 2g and 2g + 1 are the first and last tiles of gap g."""
        gap = edge >> 1
        start = self.gap_starts[5 * ply + gap]
        end = self.gap_ends[5 * ply + gap]
        if start >= end:
            return alpha
        killer = self.killers[ply]
        alpha = self._try_tile(ply, gap, end - 1 if edge & 1 else start, alpha, beta)
        if alpha >= beta:
            self.habits[ply] = edge
            self.killers[ply] = killer
        return alpha

    def _search_last(self, alpha: int, beta: int) -> int:
        """The last ply, where nearly all the time goes. Only the gap that Orange lands in changes."""
        order = self.orders[3]
        first = self.habits[3] & 3
        for turn in range(4):
            gap = (first + turn) & 3
            start = self.gap_starts[15 + gap]
            end = self.gap_ends[15 + gap]
            has_room = gap > 0 and (order >> (gap - 1)) & 1 == 1 and start - self.gap_ends[14 + gap] > 1
            if start == end and not has_room:
                continue
            for other in range(4):
                fish = self.sums[self.gap_ends[15 + other]] - self.sums[self.gap_starts[15 + other]]
                self.last_gaps[other + (other > gap)] = fish
            self.last_order = (order & ((1 << gap) - 1)) | (1 << gap) | (order >> gap << (gap + 1))
            if self._last_value(gap, start, end) <= alpha:
                continue
            if has_room:
                alpha = max(alpha, self._last_value(gap, start, start))
            if start < end:
                alpha = max(alpha, self._last_value(gap, start, start + 1), self._last_value(gap, end - 1, end))
                killer = self.killers[3]
                if alpha < beta and start <= killer < end:
                    alpha = max(alpha, self._last_value(gap, killer, killer + 1))
                alpha = self._try_last(gap, start + 1, end - 1, alpha, beta)
            if alpha >= beta:
                self.habits[3] = gap
                return beta
        return alpha

    def _try_last(self, gap: int, start: int, end: int, alpha: int, beta: int) -> int:
        while start < end and alpha < beta and self._last_value(gap, start, end) > alpha:
            middle = (start + end) >> 1
            value = self._last_value(gap, middle, middle + 1)
            if value > alpha:
                alpha = value
                self.killers[3] = middle
            alpha = self._try_last(gap, start, middle, alpha, beta)
            start = middle + 1
        return alpha

    def _last_value(self, gap: int, start: int, end: int) -> int:
        """Orange's lead with its last penguin on that span."""
        self.leaves += 1
        self.last_gaps[gap] = self.sums[start] - self.sums[self.gap_starts[15 + gap]]
        self.last_gaps[gap + 1] = self.sums[self.gap_ends[15 + gap]] - self.sums[end]
        claims = _claim_value(
            self.last_order,
            self.last_gaps[0],
            self.last_gaps[1],
            self.last_gaps[2],
            self.last_gaps[3],
            self.last_gaps[4],
        )
        return self.sums[end] - self.sums[start] - self.blue_leads[3] - claims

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
        if ply == 1 and self.is_hasty:
            if 2 * (end - start) >= self.block:
                self.spans_left = _SPANS_A_BLOCK
            elif self.spans_left == 0:
                return alpha
            self.spans_left -= 1
        # Where many first tiles tie, a short span is never discarded, and finding that out costs more than its tiles.
        shortest = 1 + (self.size >> 12 if ply == 0 else 0)
        if end - start > shortest and not self._may_beat(ply, gap, start, end, alpha):
            if ply == self.root:
                self.signals[1] += end - start
            return alpha
        # The middle first: on a slope it raises alpha enough to discard one half.
        middle = (start + end) >> 1
        alpha = self._try_tile(ply, gap, middle, alpha, beta)
        if ply == self.root:
            self.signals[1] += 1
        alpha = self._try_span(ply, gap, start, middle, alpha, beta)
        if ply == 1 and end - start >= self.block:
            self.spans_left = _SPANS_A_BLOCK
        return self._try_span(ply, gap, middle + 1, end, alpha, beta)

    def _try_tile(self, ply: int, gap: int, tile: int, alpha: int, beta: int) -> int:
        if not self._beats(ply, gap, tile, tile + 1, alpha):
            return alpha
        self.killers[ply] = tile
        if beta - alpha == 1:
            return beta
        return -self._search(ply + 1, -beta, -alpha)

    def _may_beat(self, ply: int, gap: int, start: int, end: int, alpha: int) -> bool:
        """Against a wide first penguin Orange may be hasty: a reply that it misses only has the span halved."""
        if ply > 0 or self.is_hasty:
            return self._beats(ply, gap, start, end, alpha)
        self.is_hasty = True
        beats = self._beats(ply, gap, start, end, alpha)
        self.is_hasty = False
        return beats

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
