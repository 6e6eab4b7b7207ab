cimport cython

from core.games.hex.engine.bits cimport bits_t, as_words

@cython.final
cdef class Meter:
    cdef object memory
    cdef bits_t* signals
    cdef long long limit
    cdef readonly long long nodes
    cdef readonly bint is_stopped

    cdef void count_node(self) noexcept nogil
