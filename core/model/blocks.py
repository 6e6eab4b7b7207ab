"""Blocks of memory for the kernels. Making a large one takes no time, so it never holds up another thread."""

import mmap
import sys
from contextlib import suppress

Block = mmap.mmap | bytearray

_LEAST_MAPPED_BYTES = 128 * 1024  # A smaller block is quicker to clear than to map.


def zeroed_block(size: int) -> Block:
    """Return `size` bytes of zeros. A large block is mapped, so its pages cost nothing until they are touched."""
    if size < _LEAST_MAPPED_BYTES:
        return bytearray(size)
    if sys.platform == "win32":
        return mmap.mmap(-1, size)
    block = mmap.mmap(-1, size, flags=mmap.MAP_PRIVATE)
    with suppress(AttributeError, OSError):  # Only Linux has huge pages, which make for far fewer page faults.
        block.madvise(mmap.MADV_HUGEPAGE)
    return block
