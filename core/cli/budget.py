"""How long `floe solve` may think, from `--time` and `--nodes`."""

import time

from core.model.evaluation import Budget


class SharedBudget:
    """One limit that several searches share: `nodes` if that is given, and otherwise `seconds`."""

    def __init__(self, seconds: float, nodes: int | None, search_count: int) -> None:
        self._nodes_per_search = max(1, nodes // search_count) if nodes else None
        self._deadline = time.monotonic() + seconds
        self._searches_left = search_count

    def take_share(self, all_moves: bool = False) -> Budget:
        """Return the budget for the next search. Time that one search leaves unused goes to the later ones."""
        if self._nodes_per_search:
            return Budget(nodes=self._nodes_per_search, all_moves=all_moves)
        seconds_left = max(0.0, self._deadline - time.monotonic())
        seconds = seconds_left / max(1, self._searches_left)
        self._searches_left -= 1
        return Budget(seconds=seconds, all_moves=all_moves)
