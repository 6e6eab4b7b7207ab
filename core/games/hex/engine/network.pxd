cimport cython

from core.games.hex.engine.bits cimport *
from core.games.hex.engine.features cimport Features

@cython.final
cdef class Network:
    cdef Features features
    cdef int outputs
    cdef short[MOST_FEATURES * (NEURONS + MOST_SIDES)] weights
    cdef int[NEURONS + MOST_SIDES] biases, levels
    cdef int[NEURONS * MOST_SIDES] shares

    cdef void feed(self) noexcept nogil
    @cython.locals(level=int, feature=Py_ssize_t, unit=Py_ssize_t)
    cdef inline void _feed(self, Py_ssize_t inputs, Py_ssize_t units) noexcept nogil
    @cython.locals(total=int, fish=cython.longlong, neuron=Py_ssize_t)
    cdef int output(self, Py_ssize_t number) noexcept nogil
