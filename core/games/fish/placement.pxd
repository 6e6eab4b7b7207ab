cimport cython

from core.model.buffers cimport longs_of

ctypedef long long fish_t

cdef fish_t UNBOUNDED
cdef int _BLOCKS, _SPANS_A_BLOCK

cdef fish_t _two_largest(fish_t x, fish_t y, fish_t z) noexcept nogil
cdef fish_t _claim_value(int order, fish_t a, fish_t b, fish_t c, fish_t d, fish_t e) noexcept nogil

@cython.final
cdef class PlacementSearch:
    cdef object memory
    cdef fish_t* sums
    cdef fish_t* signals
    cdef int size, root
    cdef int[25] gap_starts, gap_ends
    cdef int[5] orders
    cdef fish_t[5] blue_leads
    cdef int[4] killers, habits
    cdef fish_t[5] last_gaps
    cdef int last_order, block, spans_left
    cdef bint is_hasty
    cdef readonly int best_tile
    cdef readonly long long leaves

    @cython.locals(found=cython.p_uchar)
    cpdef list tiles_worth(self, fish_t value)
    cdef void _mark(self, int gap, int start, int end, fish_t value, unsigned char* found) noexcept nogil
    @cython.locals(is_own=cython.bint, habit=cython.int, edge=cython.int)
    cdef fish_t _search(self, int ply, fish_t alpha, fish_t beta) noexcept nogil
    cdef inline fish_t _try_edge(self, int ply, int edge, fish_t alpha, fish_t beta) noexcept nogil
    @cython.locals(has_room=cython.bint, first=cython.int, turn=cython.int, gap=cython.int, other=cython.int)
    cdef fish_t _search_last(self, fish_t alpha, fish_t beta) noexcept nogil
    cdef fish_t _try_last(self, int gap, int start, int end, fish_t alpha, fish_t beta) noexcept nogil
    cdef inline fish_t _last_value(self, int gap, int start, int end) noexcept nogil
    cdef inline bint _may_beat(self, int ply, int gap, int start, int end, fish_t alpha) noexcept nogil
    @cython.locals(shortest=cython.int)
    cdef fish_t _try_span(self, int ply, int gap, int start, int end, fish_t alpha, fish_t beta) noexcept nogil
    cdef fish_t _try_tile(self, int ply, int gap, int tile, fish_t alpha, fish_t beta) noexcept nogil
    cdef inline bint _beats(self, int ply, int gap, int start, int end, fish_t alpha) noexcept nogil
    cdef inline void _place(self, int ply, int gap, int start, int end) noexcept nogil
    cdef inline int _gap_of(self, int ply, int tile) noexcept nogil
    cdef inline fish_t _leaf(self) noexcept nogil
