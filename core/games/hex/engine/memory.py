"""The memory that tables lie in. No two threads share any: a half-written entry could pass for a proof."""

import mmap
import sys
import threading
from contextlib import suppress
from functools import lru_cache
from itertools import count
from typing import NamedTuple

Block = mmap.mmap | bytearray
SMALLEST_MAPPED = 1 << 17  # bytes; less is quicker to clear than to map

_deal_numbers = count(1)


class Memory(NamedTuple):
    transpositions: Block
    walks: Block
    proofs: Block


def _zeros(size: int) -> Block:
    """Mapped pages cost nothing until they are touched."""
    if size < SMALLEST_MAPPED:
        return bytearray(size)
    if sys.platform == "win32":
        return mmap.mmap(-1, size)
    memory = mmap.mmap(-1, size, flags=mmap.MAP_PRIVATE)
    with suppress(AttributeError, OSError):  # Linux only: far fewer page faults
        memory.madvise(mmap.MADV_HUGEPAGE)
    return memory


_per_thread = threading.local()


def thread_memory() -> Memory:
    """Kept from search to search, so that each starts with what the last one found."""
    if not hasattr(_per_thread, "memory"):
        _per_thread.memory = Memory(_zeros(8 << 20), _zeros(8 << 20), _zeros(128 << 20))
    memory: Memory = _per_thread.memory
    return memory


def fresh_memory(nodes: int) -> Memory:
    """For a search that must not depend on others. It uses from 96 KiB to 24 MiB."""
    size = 1 << min(max(nodes.bit_length(), 14), 22)
    return Memory(_zeros(size), _zeros(size), _zeros(4 * size))


def tree_memory() -> Block:
    """For one search with three or four sides, which fills it in a few seconds."""
    return _zeros(128 << 20)


@lru_cache(maxsize=64)
def deal_number(fish: tuple[int, ...], counts_tiles: bool) -> int:
    """Never given out twice, so that a table cannot confuse two deals."""
    return next(_deal_numbers)


def forget() -> None:
    """Later searches start with nothing known, as a measurement should."""
    deal_number.cache_clear()
