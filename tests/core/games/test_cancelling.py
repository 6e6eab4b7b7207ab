"""A search that is cancelled midway."""

import pytest

from core.cancelling import CancelledError, Monitor
from core.games.catalog import GAMES

FISH = GAMES["fish"]


class CancellingMonitor(Monitor):
    """A monitor that cancels itself at a chosen progress report.

    A search reports its size after its first look at the flag and before its kernel runs, so the kernel must notice.
    """

    def __init__(self, reports_left):
        super().__init__()
        self.reports_left = reports_left

    def set_progress(self, done, total):
        self.reports_left -= 1
        if self.reports_left == 0:
            self.cancel()


@pytest.mark.parametrize(("method", "reports"), [("outcome", 1), ("solve", 1), ("solve", 2), ("best_line", 3)])
def test_a_search_cancelled_midway_gives_no_answer(method, reports):
    row = next(FISH.dealer.random_rows(300, 1, 1000, seed=1))
    search = getattr(FISH.solver, method)
    with pytest.raises(CancelledError):
        search(FISH.rules.start(row), CancellingMonitor(reports))
