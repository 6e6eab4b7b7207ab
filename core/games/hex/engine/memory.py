"""The memory that transposition tables and search trees lie in.

No two threads share any, because a half-written entry could pass for a proof.
"""

import threading
from functools import lru_cache
from itertools import count
from typing import NamedTuple

from core.model.blocks import Block, zeroed_block

KIB = 1 << 10
MIB = 1 << 20

_deal_numbers = count(1)
_per_thread = threading.local()


class TranspositionMemory(NamedTuple):
    """A block of memory for each of a search's three transposition tables."""

    estimates: Block
    walks: Block
    proofs: Block


def thread_memory() -> TranspositionMemory:
    """Return the memory that this thread keeps, so that each search starts with what the earlier ones found."""
    if not hasattr(_per_thread, "memory"):
        _per_thread.memory = TranspositionMemory(
            estimates=zeroed_block(8 * MIB), walks=zeroed_block(8 * MIB), proofs=zeroed_block(128 * MIB)
        )
    memory: TranspositionMemory = _per_thread.memory
    return memory


def fresh_memory(nodes: int) -> TranspositionMemory:
    """Return new memory, from 96 KiB to 24 MiB, for a search of `nodes` nodes that must not depend on any other."""
    next_power_of_two = 1 << nodes.bit_length()
    size = min(max(next_power_of_two, 16 * KIB), 4 * MIB)
    return TranspositionMemory(estimates=zeroed_block(size), walks=zeroed_block(size), proofs=zeroed_block(4 * size))


def tree_memory() -> Block:
    """Return new memory for the tree of one search with three or four sides, which fills it in a few seconds."""
    return zeroed_block(128 * MIB)


@lru_cache(maxsize=64)
def deal_number(fish: tuple[int, ...], counts_tiles: bool) -> int:
    """Return the number that marks a deal's entries in a transposition table, with or without the tie-break by tiles.

    No number is ever given to a second deal, so a transposition table cannot confuse two.
    """
    return next(_deal_numbers)


def forget_searches() -> None:
    """Make later searches start with nothing known, as a measurement should, by giving every deal a new number."""
    deal_number.cache_clear()
