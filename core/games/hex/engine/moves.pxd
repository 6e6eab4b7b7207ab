cimport cython

from core.games.hex.engine.bits cimport *

cdef enum:
    RANK_BITS = 30
    RANK_OFFSET = 536870912
    CUTOFF_BONUS = 256
    FAILURE_PENALTY = 96
    DECAY_SHIFT = 4

cdef bits_t groups_of(bits_t floes, bits_t free, bits_t penguins) noexcept nogil
@cython.locals(group=bits_t)
cdef bits_t _first_group(bits_t free, bits_t penguins) noexcept nogil
cdef bits_t smallest_group(bits_t free, bits_t penguins) noexcept nogil
@cython.locals(largest=bits_t)
cpdef bits_t largest_group(bits_t free, bits_t penguins) noexcept nogil
cdef bits_t _ray(int cell, int direction) noexcept nogil

@cython.final
cdef class Board:
    cdef int per_fish, per_tile
    cdef int[64] tile_worth
    cdef bits_t tiles, one_fish_tiles
    cdef bits_t[4] fish_planes
    cdef bits_t[64] falling_diagonals, rising_diagonals
    cdef unsigned char[2048] row_slides

    cpdef int worth(self, bits_t tiles) noexcept nogil
    cdef bits_t slides(self, int cell, bits_t free) noexcept nogil

@cython.final
cdef class MoveStack:
    cdef Board board
    cdef object memory
    cdef bits_t* entries

    cdef int generate(self, int start, bits_t free, bits_t mine, int unplaced) noexcept nogil
    cdef int move(self, int index) noexcept nogil
    cdef int rank(self, int index) noexcept nogil
    cdef void set_rank(self, int index, int rank) noexcept nogil
    cdef int pick_best(self, int index, int end) noexcept nogil
    cdef int put_first(self, int start, int end, int move) noexcept nogil

@cython.final
cdef class MoveHistory:
    cdef short[8192] scores

    cdef int score(self, int move, int side) noexcept nogil
    cdef void record_cutoff(self, MoveStack stack, int start, int cutoff_index, int side) noexcept nogil

@cython.final
cdef class ContinuationHistory:
    cdef short[16384] scores
    cdef int[MAX_PLIES + 2] targets

    cdef void record_move(self, unsigned int index, int move) noexcept nogil
    cdef inline int _slot(self, unsigned int index, int plies_back, int move, int side) noexcept nogil
    cdef int score(self, int index, int move, int side) noexcept nogil
    @cython.locals(index=int, plies_back=int)
    cdef void record_cutoff(self, MoveStack stack, int start, int cutoff_index, int side) noexcept nogil

@cython.locals(change=int)
cdef int _updated_score(int score, bint caused_cutoff) noexcept nogil
