"""Alpha-beta over the four placements, discarding whole spans of tiles at once.

A span is judged by a *wide* penguin that stands on all of it: it scores every tile there, and the rival may not land
inside. No real penguin in the span does better, so if the wide one cannot beat alpha, none can.
docs/solving.md has the argument.

Tiles count from 0, and a span runs from `start` up to but not including `end`. At each ply, that many penguins are
placed, and they split the row into `ply + 1` gaps, some of which may be empty. An *order* gives the penguins' colours
from the left: bit i is set if the i-th penguin is Orange.

Compiled by Cython with the types in the .pxd file.
"""

from array import array

import cython

if not cython.compiled:
    from core.model.buffers import longs_of

    # Compiled, these come from the .pxd file, since the search is faster if C knows them as constants.
    _PENGUINS = 4
    _LAST_PLY = 3
    _NONE = -1  # This stands in for a tile, a gap or an edge.
    _CANCELLED = 0  # This and the next are indices into a Monitor's signals.
    _TILES_DONE = 1
    _ALL_GAPS = 0b1111  # A set of the gaps at the last ply has a bit for each.

_INFINITY = 1 << 60  # This is above the 10^18 fish of the richest row.
# A hasty search looks at every block of the row, but at only a few spans inside each.
_BLOCKS = 16
_SPANS_PER_BLOCK = 48
# At the first ply, spans of up to a 4,096th of the row are not judged.
_SHORT_SPAN_SHIFT = 12


def _sum_of_two_largest(x: int, y: int, z: int) -> int:
    return x + y + z - min(x, y, z)


def _claim_value(order: int, a: int, b: int, c: int, d: int, e: int) -> int:
    """Return Blue's lead in the claim game with Blue to move. `a` to `e` are the fish in the gaps, from the left."""
    if order == 0b0011 or order == 0b0101:  # These are the mirror images of the next two orders.
        a, e = e, a
        b, d = d, b
        order ^= 0b1111
    if order == 0b1100:  # Blue Blue Orange Orange
        return max(a + b - _sum_of_two_largest(c, d, e), max(a, b) + c - d - e)
    if order == 0b1010:  # Blue Orange Blue Orange
        return max(min(b - c + d - e, b + c - d), a - b + c - max(d, e), d - e + min(a - b, max(a, b) - c))
    if order == 0b0110:  # Blue Orange Orange Blue
        return max(a + e - _sum_of_two_largest(b, c, d), b - c - d + e, a - b - c + d)
    # Orange Blue Blue Orange
    return max(min(b + max(c, d) - a - e, b + c - a - d), min(max(b, c) + d - a - e, c + d - b - e))


def _order_with_penguin(order: int, gap: int, side: int) -> int:
    """Return the order after `side` has placed a penguin in `gap`."""
    on_left = order & ((1 << gap) - 1)
    on_right = order >> gap
    return on_left | (side << gap) | (on_right << (gap + 1))


class PlacementSearch:
    """The search from one position. Values are the mover's lead in the fish still on the ice.

    `sums` are the row's prefix sums, `placed` the tiles taken so far in the order of play, and `signals` a Monitor's.
    """

    def __init__(self, sums: "array[int]", placed: list[int], signals: "array[int]") -> None:
        self.kept_alive = (sums, signals)  # Compiled, the next two are bare pointers.
        self.sums = longs_of(sums)
        self.signals = longs_of(signals)
        self.size = len(sums) - 1
        self.root_ply = len(placed)
        self.best_tile = _NONE
        self.leaves = 0

        if not cython.compiled:  # Compiled, these are C arrays, which start as zeros.
            # These hold the position at each ply. The gaps are indexed by the ply and then by the gap.
            self.gap_starts = [[0] * (ply + 1) for ply in range(_PENGUINS + 1)]
            self.gap_ends = [[0] * (ply + 1) for ply in range(_PENGUINS + 1)]
            self.orders = [0] * (_PENGUINS + 1)
            self.margins_underfoot = [0] * (_PENGUINS + 1)
            # This holds the fish in each gap, while the last penguin is being tried.
            self.final_gap_fish = [0] * (_PENGUINS + 1)
        self.final_order = 0

        # What worked last at a ply is tried first.
        self.killer_tiles = [self.size // 2] * 4  # Cython needs a literal length here.
        self.killer_edges = [_NONE] * 4
        self.last_ply_killer_gap = _LAST_PLY

        self.most_fish = _NONE  # This is the most on any one tile, once that has been needed.
        self.is_hasty = False
        self.is_refuting_first_tile = False
        self.block_size = self.size // _BLOCKS + _SPANS_PER_BLOCK
        self.spans_left_in_block = [0] * 2  # Each of the first two plies has its own count.

        self.gap_ends[0][0] = self.size
        for ply, tile in enumerate(placed):
            self._place(ply, self._gap_of(ply, tile), tile, tile + 1)

    def value(self) -> int:
        """Return the mover's lead with best play, and set `best_tile` to a placement that gets that lead.

        Neither means anything if the monitor was cancelled meanwhile.
        """
        with cython.nogil:
            if self.root_ply < 2 and self.size > _BLOCKS * _SPANS_PER_BLOCK:
                self._guess_best_tile()
            value = self._search(self.root_ply, -_INFINITY, _INFINITY)
        if self.root_ply < _PENGUINS:
            self.best_tile = self.killer_tiles[self.root_ply]
        return value

    def value_of_tile(self, tile: int) -> int:
        """Return the mover's lead if it places on `tile`. The replies to the last tile that was valued are tried first.

        So this is quickest for one tile after another. It means nothing if the monitor was cancelled meanwhile.
        """
        ply = self.root_ply
        with cython.nogil:
            self._place(ply, self._gap_of(ply, tile), tile, tile + 1)
            value = -self._search(ply + 1, -_INFINITY, _INFINITY)
        return value  # noqa: RET504 (Cython needs the GIL back to return it)

    def _guess_best_tile(self) -> None:
        """Search hastily for a killer tile to start with, since each tile that raises alpha needs a costly proof."""
        self.is_hasty = True
        self._search(self.root_ply, -_INFINITY, _INFINITY)
        self.is_hasty = False
        self.signals[_TILES_DONE] = 0

    def tiles_worth_at_least(self, value: int) -> list[int]:
        """Return every tile on which the mover can place and get a lead of at least `value`."""
        buffer = bytearray(self.size)
        flags = buffer  # Compiled, this is a bare pointer, which needs no GIL.
        ply = self.root_ply
        with cython.nogil:
            for gap in range(ply + 1):
                self._flag_tiles(gap, self.gap_starts[ply][gap], self.gap_ends[ply][gap], value, flags)
        return [tile for tile in range(self.size) if flags[tile]]

    def _flag_tiles(self, gap: int, start: int, end: int, value: int, flags: bytearray) -> None:
        """Set the flag of each tile in the span that is worth at least `value`."""
        if start >= end or not self._beats(self.root_ply, gap, start, end, value - 1):
            return
        if end - start == 1:
            flags[start] = 1
            return
        middle = (start + end) >> 1
        self._flag_tiles(gap, start, middle, value, flags)
        self._flag_tiles(gap, middle, end, value, flags)

    # Each `_try` method tries some placements, and returns alpha, raised to the value of the best of them.

    def _search(self, ply: int, alpha: int, beta: int) -> int:
        """Return the mover's lead at `ply`. A result at or outside either end of the window is only a bound."""
        if ply == _PENGUINS:
            return self._leaf_value()
        if ply == _LAST_PLY and self.root_ply < _LAST_PLY:
            return self._search_last_ply(_ALL_GAPS, alpha, beta)
        if self.signals[_CANCELLED]:
            return alpha
        alpha = self._try_likely_tiles(ply, alpha, beta)
        if alpha >= beta:
            return alpha
        for gap in range(ply + 1):
            alpha = self._try_span(ply, gap, self.gap_starts[ply][gap], self.gap_ends[ply][gap], alpha, beta)
        return self._try_inside_partner(ply, alpha, beta)

    def _try_likely_tiles(self, ply: int, alpha: int, beta: int) -> int:
        """Try the killer edge, the killer tile, and then the other tiles beside the penguins."""
        # Blocking a penguin from the next tile is the usual refutation, and the same block tends to work again.
        killer_edge = self.killer_edges[ply] if ply > self.root_ply else _NONE
        if killer_edge != _NONE:
            alpha = self._try_edge(ply, killer_edge, alpha, beta)
        gap = self._gap_of(ply, self.killer_tiles[ply])
        if gap != _NONE and alpha < beta:
            alpha = self._try_tile(ply, gap, self.killer_tiles[ply], alpha, beta)
            if alpha >= beta:
                self.killer_edges[ply] = _NONE
        for edge in range(1, 2 * ply + 1):
            if alpha < beta and edge != killer_edge:
                alpha = self._try_edge(ply, edge, alpha, beta)
        return alpha

    def _try_edge(self, ply: int, edge: int, alpha: int, beta: int) -> int:
        """Try the tile at one end of a gap. Edges 2g and 2g + 1 are the first and last tiles of gap g."""
        gap = edge >> 1
        start = self.gap_starts[ply][gap]
        end = self.gap_ends[ply][gap]
        if start >= end:
            return alpha
        tile = end - 1 if edge & 1 else start
        killer_tile = self.killer_tiles[ply]
        alpha = self._try_tile(ply, gap, tile, alpha, beta)
        if alpha >= beta:
            self.killer_edges[ply] = edge
            self.killer_tiles[ply] = killer_tile
        return alpha

    def _try_inside_partner(self, ply: int, alpha: int, beta: int) -> int:
        """Try placing inside the mover's own wide penguin, where the new one stands on no fish of its own."""
        for gap in range(1, ply + 1):
            if alpha < beta and self._follows_wide_partner(ply, gap):
                start = self.gap_starts[ply][gap]
                self._place(ply, gap, start, start)
                alpha = max(alpha, -self._search(ply + 1, -beta, -alpha))
        return alpha

    def _follows_wide_partner(self, ply: int, gap: int) -> bool:
        """Return whether the penguin to the left of `gap` is the mover's own, and is wider than one tile."""
        if gap == 0:
            return False
        owner = (self.orders[ply] >> (gap - 1)) & 1
        return owner == (ply & 1) and self.gap_starts[ply][gap] - self.gap_ends[ply][gap - 1] > 1

    def _try_span(self, ply: int, gap: int, start: int, end: int, alpha: int, beta: int) -> int:
        """Try the tiles of a span by halves, skipping each part on which a wide penguin cannot beat alpha."""
        if start >= end or alpha >= beta:
            return alpha
        width = end - start
        if ply <= 1 and self.is_hasty and not self._spend_span(ply, width):
            return alpha
        # Where many first tiles tie, a short span is never discarded, and finding that out costs more than its tiles.
        widest_unjudged = 1 + (self.size >> _SHORT_SPAN_SHIFT) if ply == 0 else 1
        if width > widest_unjudged and not self._may_beat(ply, gap, start, end, alpha):
            self._count_progress(ply, width)
            return alpha
        middle = (start + end) >> 1
        # Where many first tiles tie, nearly all the time goes into seeing each of Blue's second placements fail.
        if ply == 2 and width > 1 and self.is_refuting_first_tile:
            alpha = self._try_span(ply, gap, start, middle, alpha, beta)
            return self._try_span(ply, gap, middle, end, alpha, beta)
        # Otherwise the middle comes first, since on a slope it raises alpha enough to discard one half.
        alpha = self._try_tile(ply, gap, middle, alpha, beta)
        self._count_progress(ply, 1)
        alpha = self._try_span(ply, gap, start, middle, alpha, beta)
        if ply <= 1 and width >= self.block_size:
            self.spans_left_in_block[ply] = _SPANS_PER_BLOCK
        return self._try_span(ply, gap, middle + 1, end, alpha, beta)

    def _spend_span(self, ply: int, width: int) -> bool:
        """Count a span against a hasty search's allowance for the block. Return False if none was left."""
        if 2 * width >= self.block_size:
            self.spans_left_in_block[ply] = _SPANS_PER_BLOCK
        elif self.spans_left_in_block[ply] == 0:
            return False
        self.spans_left_in_block[ply] -= 1
        return True

    def _count_progress(self, ply: int, tiles: int) -> None:
        """Tell the monitor that more tiles are done, if `ply` is the root."""
        if ply == self.root_ply:
            self.signals[_TILES_DONE] += tiles

    def _try_tile(self, ply: int, gap: int, tile: int, alpha: int, beta: int) -> int:
        """Try one tile with a null window, and search it in full only if it beats alpha."""
        # A hasty search looks all over the row for a refutation, where a full one may be held up among near misses.
        if ply == 0 and not self.is_hasty and not self._may_beat(ply, gap, tile, tile + 1, alpha):
            return alpha
        if not self._beats(ply, gap, tile, tile + 1, alpha):
            return alpha
        self.killer_tiles[ply] = tile
        if beta - alpha == 1:
            return beta
        return -self._search(ply + 1, -beta, -alpha)

    def _may_beat(self, ply: int, gap: int, start: int, end: int, alpha: int) -> bool:
        """Return False only if no tile of the span can beat alpha.

        At the first ply, Orange's replies are searched hastily. That is safe, since a missed reply only means that
        the span is split in two instead of being discarded.
        """
        if ply == 1 and self._is_refuted_by_a_block(gap, start, end, alpha):
            return False
        if ply > 0 or self.is_hasty:
            return self._beats(ply, gap, start, end, alpha)
        self.is_hasty = True
        self.is_refuting_first_tile = True
        beats = self._beats(ply, gap, start, end, alpha)
        self.is_hasty = False
        self.is_refuting_first_tile = False
        return beats

    def _is_refuted_by_a_block(self, gap: int, start: int, end: int, alpha: int) -> bool:
        """Return whether Blue holds Orange to alpha on every tile of a span, by placing right beside it."""
        if start > self.gap_starts[1][gap] and self._is_refuted_from_side(gap, start, end, True, alpha):
            return True
        return end < self.gap_ends[1][gap] and self._is_refuted_from_side(gap, start, end, False, alpha)

    def _is_refuted_from_side(self, gap: int, start: int, end: int, on_left: bool, alpha: int) -> bool:
        """Return whether Blue holds Orange to alpha on every tile of a span, by placing beside it on the one side.

        A penguin on an empty span stands on no fish. docs/solving.md has the argument.
        """
        edge = start if on_left else end
        blocker_gap = gap if on_left else gap + 1
        behind_blocker = 1 << (gap if on_left else gap + 2)

        # If Orange's last penguin goes anywhere but behind the blocker, the first gains at most the tile under it.
        self._place(1, gap, edge, edge)
        self._place(2, blocker_gap, edge, edge)
        safe_lead = alpha - 2 * self._most_fish_on_a_tile()
        lead = self._search_last_ply(_ALL_GAPS ^ behind_blocker, safe_lead, alpha + 1)
        if lead > alpha:
            return False

        # If it goes behind the blocker, the first is judged as a wide penguin.
        self._place(1, gap, start, end)
        self._place(2, blocker_gap, edge, edge)
        if self._search_last_ply(behind_blocker, alpha, alpha + 1) > alpha:
            return False
        return lead == safe_lead or not self._has_tile_above(start, end, (alpha - lead) >> 1)

    def _most_fish_on_a_tile(self) -> int:
        if self.most_fish == _NONE:
            for tile in range(self.size):
                self.most_fish = max(self.most_fish, self.sums[tile + 1] - self.sums[tile])
        return self.most_fish

    def _has_tile_above(self, start: int, end: int, fish: int) -> bool:
        """Return whether a tile of the span has more than so many fish."""
        while start < end and self.sums[start + 1] - self.sums[start] <= fish:
            start += 1
        return start < end

    def _beats(self, ply: int, gap: int, start: int, end: int, alpha: int) -> bool:
        """Place the mover's penguin on the span, and return whether its lead is then above alpha."""
        self._place(ply, gap, start, end)
        return -self._search(ply + 1, -alpha - 1, -alpha) > alpha

    def _search_last_ply(self, gaps: int, alpha: int, beta: int) -> int:
        """Return Orange's lead with its last penguin to place in one of `gaps`, as `_search` would but faster.

        Nearly all the time goes here, so only the gap that Orange lands in is worked out again for each tile.
        """
        for offset in range(_PENGUINS):
            gap = (self.last_ply_killer_gap + offset) & 0b11  # This wraps round the four gaps.
            start = self.gap_starts[_LAST_PLY][gap]
            end = self.gap_ends[_LAST_PLY][gap]
            fits_inside_partner = self._follows_wide_partner(_LAST_PLY, gap)
            has_room = start < end or fits_inside_partner
            if not has_room or not gaps & (1 << gap):
                continue
            self._prepare_last_gap(gap)
            if self._last_value(gap, start, end) <= alpha:
                continue
            if fits_inside_partner:
                alpha = max(alpha, self._last_value(gap, start, start))
            if start < end:
                alpha = self._try_last_gap(gap, start, end, alpha, beta)
            if alpha >= beta:
                self.last_ply_killer_gap = gap
                return beta
        return alpha

    def _prepare_last_gap(self, gap: int) -> None:
        """Work out the order and the other gaps' fish, which are the same wherever in `gap` the last penguin lands."""
        for other in range(_PENGUINS):
            shifted = other + 1 if other > gap else other
            self.final_gap_fish[shifted] = self._fish_in_gap(_LAST_PLY, other)
        self.final_order = _order_with_penguin(self.orders[_LAST_PLY], gap, 1)

    def _try_last_gap(self, gap: int, start: int, end: int, alpha: int, beta: int) -> int:
        """Try the last penguin on both ends of a gap, on the killer tile, and then between the ends."""
        alpha = max(alpha, self._last_value(gap, start, start + 1), self._last_value(gap, end - 1, end))
        killer_tile = self.killer_tiles[_LAST_PLY]
        if alpha < beta and start <= killer_tile < end:
            alpha = max(alpha, self._last_value(gap, killer_tile, killer_tile + 1))
        return self._try_last_span(gap, start + 1, end - 1, alpha, beta)

    def _try_last_span(self, gap: int, start: int, end: int, alpha: int, beta: int) -> int:
        """Try the last penguin on a span by halves, skipping each part on which a wide penguin cannot beat alpha."""
        while start < end and alpha < beta and self._last_value(gap, start, end) > alpha:
            middle = (start + end) >> 1
            value = self._last_value(gap, middle, middle + 1)
            if value > alpha:
                alpha = value
                self.killer_tiles[_LAST_PLY] = middle
            alpha = self._try_last_span(gap, start, middle, alpha, beta)
            start = middle + 1
        return alpha

    def _last_value(self, gap: int, start: int, end: int) -> int:
        """Return Orange's lead with its last penguin on the span. `_prepare_last_gap` must have been called."""
        self.leaves += 1
        self.final_gap_fish[gap] = self.sums[start] - self.sums[self.gap_starts[_LAST_PLY][gap]]
        self.final_gap_fish[gap + 1] = self.sums[self.gap_ends[_LAST_PLY][gap]] - self.sums[end]
        margin_in_gaps = _claim_value(
            self.final_order,
            self.final_gap_fish[0],
            self.final_gap_fish[1],
            self.final_gap_fish[2],
            self.final_gap_fish[3],
            self.final_gap_fish[4],
        )
        return self.sums[end] - self.sums[start] - self.margins_underfoot[_LAST_PLY] - margin_in_gaps

    def _leaf_value(self) -> int:
        """Return Blue's lead once all four penguins are placed."""
        self.leaves += 1
        return self.margins_underfoot[_PENGUINS] + _claim_value(
            self.orders[_PENGUINS],
            self._fish_in_gap(_PENGUINS, 0),
            self._fish_in_gap(_PENGUINS, 1),
            self._fish_in_gap(_PENGUINS, 2),
            self._fish_in_gap(_PENGUINS, 3),
            self._fish_in_gap(_PENGUINS, 4),
        )

    def _place(self, ply: int, gap: int, start: int, end: int) -> None:
        """Write the next ply's position, with the mover's penguin on a span inside `gap`."""
        for other in range(ply + 1):
            shifted = other + 1 if other > gap else other
            self.gap_starts[ply + 1][shifted] = self.gap_starts[ply][other]
            self.gap_ends[ply + 1][shifted] = self.gap_ends[ply][other]
        self.gap_ends[ply + 1][gap] = start
        self.gap_starts[ply + 1][gap + 1] = end
        self.gap_ends[ply + 1][gap + 1] = self.gap_ends[ply][gap]
        side = ply & 1
        self.orders[ply + 1] = _order_with_penguin(self.orders[ply], gap, side)
        fish = self.sums[end] - self.sums[start]
        self.margins_underfoot[ply + 1] = self.margins_underfoot[ply] + (fish if side == 0 else -fish)

    def _fish_in_gap(self, ply: int, gap: int) -> int:
        return self.sums[self.gap_ends[ply][gap]] - self.sums[self.gap_starts[ply][gap]]

    def _gap_of(self, ply: int, tile: int) -> int:
        """Return the gap that holds `tile`, or _NONE if a penguin stands there."""
        for gap in range(ply + 1):
            if self.gap_starts[ply][gap] <= tile < self.gap_ends[ply][gap]:
                return gap
        return _NONE
