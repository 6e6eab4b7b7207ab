"""Counting nodes, and stopping the kernels."""

from array import array

import cython

if not cython.compiled:
    from core.games.hex.engine.bits import words_of

NODES_A_SECOND = 4_000_000 if cython.compiled else 20_000  # measured; only for planning


class Meter:
    """Once `is_stopped`, what a kernel returns means nothing, and it stores nothing. `signals` are a Monitor's."""

    def __init__(self, signals: "array[int]") -> None:
        self.memory = signals
        self.signals = words_of(signals)
        self.nodes = 0
        self.limit = 0
        self.is_stopped = False

    def allow(self, nodes: int) -> None:
        self.limit = self.nodes + nodes
        self.is_stopped = False

    def charge(self, nodes: int) -> None:
        """Count nodes that another meter has counted first."""
        self.nodes += nodes

    def tick(self) -> bool:
        """Count a node, unless it is time to stop; and say whether it is."""
        if self.nodes >= self.limit or self.signals[0]:
            self.is_stopped = True
        else:
            self.nodes += 1
        return self.is_stopped
