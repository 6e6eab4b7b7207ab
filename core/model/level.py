"""How well the computer plays."""

from typing import NamedTuple

from core.model.evaluation import UNLIMITED, Budget
from core.translation import tr, tr_later


class Level(NamedTuple):
    """Where a solver is always right, a level uses it only at times. Where it estimates, a level misjudges."""

    name: str  # untranslated
    insight: float = 1  # the chance that it plays the best move that it finds
    slip: float = 0  # the chance that it plays just any move; the rest are greedy
    budget: Budget = UNLIMITED
    noise: float = 0  # the standard deviation of its error in each move's estimate
    greed: float = 0  # how many times too much it counts what a move takes at once
    number: int = 0  # for its name

    @property
    def title(self) -> str:
        return tr(self.name, number=self.number)


GREEDY_ID, GREEDY = "greedy", Level(tr_later("Greedy"), insight=0)  # for teaching, in any game
