"""How much worse one move is than another. Review, retry, puzzles and comparisons all ask here."""

from typing import NamedTuple

from core.model.evaluation import Outcome
from core.translation import tr

CLEAR_LOSS = 3  # an estimated loss below this is within what estimates get wrong


class Loss(NamedTuple):
    amount: float
    exact: bool = True
    is_tie_break: bool = False  # the margin is the same, but the tie now goes another way

    @classmethod
    def of(cls, played: Outcome, best: Outcome, side: int) -> "Loss":
        exact, amount = played.exact and best.exact, round(best.lead(side) - played.lead(side), 1)
        return cls(max(0, amount), exact, exact and amount == 0 and played.rank(side) < best.rank(side))

    @property
    def is_worse(self) -> bool:
        return self.amount >= 1 or self.is_tie_break

    @property
    def is_mistake(self) -> bool:
        return self.is_worse and (self.exact or self.amount >= CLEAR_LOSS)

    def __str__(self) -> str:
        if self.is_tie_break:
            return tr("the tie-break")
        return f"{self.amount:,}" if self.exact else tr("about {amount:,}", amount=round(self.amount))
