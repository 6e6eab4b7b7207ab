cimport cython

from core.games.hex.engine.bits cimport bits_t, words_of

@cython.final
cdef class Meter:
    cdef object memory
    cdef bits_t* signals
    cdef long long limit
    cdef readonly long long nodes
    cdef readonly bint is_stopped

    cdef bint tick(self) noexcept nogil
