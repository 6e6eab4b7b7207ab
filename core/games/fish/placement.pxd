cimport cython

from core.model.buffers cimport longs_of

ctypedef long long fish_t

cdef enum:  # These must agree with placement.py.
    _PENGUINS = 4
    _LAST_PLY = 3
    _NONE = -1
    _CANCELLED = 0
    _TILES_DONE = 1
    _ALL_GAPS = 0b1111

cdef fish_t _INFINITY
cdef int _BLOCKS, _SPANS_PER_BLOCK, _SHORT_SPAN_SHIFT

cdef fish_t _sum_of_two_largest(fish_t x, fish_t y, fish_t z) noexcept nogil
cdef fish_t _claim_value(int order, fish_t a, fish_t b, fish_t c, fish_t d, fish_t e) noexcept nogil
cdef int _order_with_penguin(int order, int gap, int side) noexcept nogil

@cython.final
cdef class PlacementSearch:
    cdef object kept_alive
    cdef fish_t* sums
    cdef fish_t* signals
    cdef int size, root_ply
    cdef readonly int best_tile
    cdef readonly long long leaves
    cdef int[5][5] gap_starts, gap_ends
    cdef int[5] orders
    cdef fish_t[5] margins_underfoot, final_gap_fish
    cdef int final_order
    cdef int[4] killer_tiles, killer_edges
    cdef int last_ply_killer_gap
    cdef fish_t most_fish
    cdef bint is_hasty, is_refuting_first_tile
    cdef int block_size
    cdef int[2] spans_left_in_block

    cpdef fish_t value_of_tile(self, int tile)
    cdef void _guess_best_tile(self) noexcept nogil
    @cython.locals(flags=cython.p_uchar)
    cpdef list tiles_worth_at_least(self, fish_t value)
    cdef void _flag_tiles(self, int gap, int start, int end, fish_t value, unsigned char* flags) noexcept nogil
    cdef fish_t _search(self, int ply, fish_t alpha, fish_t beta) noexcept nogil
    @cython.locals(killer_edge=cython.int, edge=cython.int)
    cdef inline fish_t _try_likely_tiles(self, int ply, fish_t alpha, fish_t beta) noexcept nogil
    cdef inline fish_t _try_edge(self, int ply, int edge, fish_t alpha, fish_t beta) noexcept nogil
    cdef inline fish_t _try_inside_partner(self, int ply, fish_t alpha, fish_t beta) noexcept nogil
    cdef inline bint _follows_wide_partner(self, int ply, int gap) noexcept nogil
    @cython.locals(widest_unjudged=cython.int)
    cdef fish_t _try_span(self, int ply, int gap, int start, int end, fish_t alpha, fish_t beta) noexcept nogil
    cdef inline bint _spend_span(self, int ply, int width) noexcept nogil
    cdef inline void _count_progress(self, int ply, int tiles) noexcept nogil
    cdef fish_t _try_tile(self, int ply, int gap, int tile, fish_t alpha, fish_t beta) noexcept nogil
    cdef inline bint _may_beat(self, int ply, int gap, int start, int end, fish_t alpha) noexcept nogil
    cdef inline bint _is_refuted_by_a_block(self, int gap, int start, int end, fish_t alpha) noexcept nogil
    @cython.locals(edge=cython.int, blocker_gap=cython.int, behind_blocker=cython.int)
    cdef bint _is_refuted_from_side(self, int gap, int start, int end, bint on_left, fish_t alpha) noexcept nogil
    cdef fish_t _most_fish_on_a_tile(self) noexcept nogil
    cdef bint _has_tile_above(self, int start, int end, fish_t fish) noexcept nogil
    cdef inline bint _beats(self, int ply, int gap, int start, int end, fish_t alpha) noexcept nogil
    @cython.locals(fits_inside_partner=cython.bint, has_room=cython.bint, offset=cython.int, gap=cython.int)
    cdef fish_t _search_last_ply(self, int gaps, fish_t alpha, fish_t beta) noexcept nogil
    @cython.locals(other=cython.int, shifted=cython.int)
    cdef inline void _prepare_last_gap(self, int gap) noexcept nogil
    cdef inline fish_t _try_last_gap(self, int gap, int start, int end, fish_t alpha, fish_t beta) noexcept nogil
    cdef fish_t _try_last_span(self, int gap, int start, int end, fish_t alpha, fish_t beta) noexcept nogil
    cdef inline fish_t _last_value(self, int gap, int start, int end) noexcept nogil
    cdef inline fish_t _leaf_value(self) noexcept nogil
    @cython.locals(other=cython.int, shifted=cython.int)
    cdef inline void _place(self, int ply, int gap, int start, int end) noexcept nogil
    cdef inline fish_t _fish_in_gap(self, int ply, int gap) noexcept nogil
    cdef inline int _gap_of(self, int ply, int tile) noexcept nogil
