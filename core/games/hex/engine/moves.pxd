cimport cython

from core.games.hex.engine.bits cimport *

cdef bits_t group_of(bits_t seeds, bits_t free, bits_t penguins) noexcept nogil
@cython.locals(found=bits_t)
cdef bits_t _first_group(bits_t free, bits_t penguins) noexcept nogil
cdef bits_t smallest_group(bits_t free, bits_t penguins) noexcept nogil
@cython.locals(largest=bits_t)
cpdef bits_t largest_group(bits_t free, bits_t penguins) noexcept nogil

@cython.final
cdef class BoardTables:
    cdef int per_fish, per_tile
    cdef int[64] values
    cdef bits_t singles
    cdef bits_t[4] digits
    cdef bits_t[64] falling, rising
    cdef unsigned char[2048] in_row

    cdef bits_t _ray(self, int cell, int way) noexcept nogil
    cpdef int worth(self, bits_t tiles) noexcept nogil
    cdef bits_t slides(self, int cell, bits_t free) noexcept nogil

@cython.final
cdef class MoveStack:
    cdef BoardTables board
    cdef object memory
    cdef bits_t* words

    cdef int fill(self, int start, bits_t free, bits_t mine, int unplaced) noexcept nogil
    cdef int move(self, int index) noexcept nogil
    cdef int rank(self, int index) noexcept nogil
    cdef void set_rank(self, int index, int rank) noexcept nogil
    cdef int pick(self, int index, int end) noexcept nogil
    cdef bint lead_with(self, int start, int end, int move) noexcept nogil

@cython.final
cdef class HistoryTable:
    cdef short[8192] scores

    cdef int score(self, int move, int side) noexcept nogil
    cdef void reward(self, MoveStack stack, int start, int index, int side) noexcept nogil

@cython.final
cdef class ReplyTable:
    cdef short[16384] scores
    cdef int[MOST_PLIES + 2] tiles

    cdef void play(self, unsigned int index, int move) noexcept nogil
    cdef inline int _entry(self, unsigned int index, int plies_back, int move, int side) noexcept nogil
    cdef int score(self, int index, int move, int side) noexcept nogil
    @cython.locals(tried=int, plies_back=int)
    cdef void reward(self, MoveStack stack, int start, int index, int side) noexcept nogil

cdef int _rewarded(int score, bint was_enough) noexcept nogil
