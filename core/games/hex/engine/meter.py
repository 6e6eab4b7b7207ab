"""Counting nodes, and stopping the kernels."""

from array import array

import cython

if not cython.compiled:
    from core.games.hex.engine.bits import as_words

# These speeds were measured. They serve only to plan a search that has a budget in seconds.
NODES_PER_SECOND = 4_000_000 if cython.compiled else 20_000


class Meter:
    """A node counter that stops the kernels at a limit, or when the `Monitor` that owns `signals` is cancelled.

    Once `is_stopped` is set, a kernel's result means nothing, and the kernel stores nothing.
    """

    def __init__(self, signals: "array[int]") -> None:
        self.memory = signals
        self.signals = as_words(signals)
        self.nodes = 0
        self.limit = 0
        self.is_stopped = False

    def allow(self, nodes: int) -> None:
        """Let the kernels run again, for `nodes` more nodes."""
        self.limit = self.nodes + nodes
        self.is_stopped = False

    def charge(self, nodes: int) -> None:
        """Add nodes that were searched under another meter."""
        self.nodes += nodes

    def count_node(self) -> None:
        """Count one node, or set `is_stopped` if the limit is reached or the search is cancelled."""
        is_cancelled = self.signals[0]
        if self.nodes >= self.limit or is_cancelled:
            self.is_stopped = True
        else:
            self.nodes += 1
