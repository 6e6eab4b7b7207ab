"""How long a command may think, from `--time` and `--nodes`."""

import time
from argparse import Namespace

from core.model.evaluation import Budget


class Allowance:
    """Shares one limit between several searches. Time that one leaves unused goes to the rest."""

    def __init__(self, options: Namespace, searches: int) -> None:
        self._nodes = options.nodes and max(1, options.nodes // searches)
        self._deadline = time.monotonic() + options.time
        self._searches = searches

    def next(self, all_moves: bool = False) -> Budget:
        if self._nodes:
            return Budget(nodes=self._nodes, all_moves=all_moves)
        seconds = max(0.0, self._deadline - time.monotonic()) / max(1, self._searches)
        self._searches -= 1
        return Budget(seconds=seconds, all_moves=all_moves)
