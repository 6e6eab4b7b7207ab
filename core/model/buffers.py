"""How kernels reach into arrays. Cython's own memoryviews would treble the time that a kernel takes to compile.

Compiled, each is a bare pointer from buffers.pxd, so keep the array alive and never resize it.
"""

from array import array


def longs_of(numbers: "array[int]") -> "array[int]":
    return numbers


def ints_of(numbers: "array[int]") -> "array[int]":
    return numbers
