"""How kernels reach into arrays. Cython's own memoryviews would treble the time that a kernel takes to compile.

A compiled kernel uses the functions of the same names in buffers.pxd, which return a bare pointer. So the caller must
keep the array alive, and never resize it. An uncompiled kernel uses these, and indexes the array itself.
"""

from array import array
from typing import TypeVar

Numbers = TypeVar("Numbers", "array[int]", "memoryview[int]")


def longs_of(numbers: Numbers) -> Numbers:
    """Give a kernel access by index to the items of an array of type "q"."""
    return numbers


def ints_of(numbers: Numbers) -> Numbers:
    """Give a kernel access by index to the items of an array of type "i"."""
    return numbers


def shorts_of(numbers: Numbers) -> Numbers:
    """Give a kernel access by index to the items of an array of type "h"."""
    return numbers
