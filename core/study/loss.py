"""How much worse one move is than another. Review, retry, puzzles and comparisons all ask here."""

from enum import IntEnum
from typing import NamedTuple

from core.model.deal import Deal
from core.model.evaluation import Outcome
from core.model.words import figure
from core.translation import tr

CLEAR_LOSS = 3  # an estimated loss below this is within what estimates get wrong
_INACCURACY_PERCENT = 3  # of the deal's total


class Grade(IntEnum):
    GOOD = 0
    INACCURACY = 1
    MISTAKE = 2
    BLUNDER = 3

    @property
    def id(self) -> str:
        return self.name.lower()

    @property
    def title(self) -> str:
        return (tr("Good move"), tr("Inaccuracy"), tr("Mistake"), tr("Blunder"))[self]


class Loss(NamedTuple):
    amount: float
    exact: bool = True
    spoils: bool = False  # a win becomes a draw or a loss, or a draw a loss

    @classmethod
    def of(cls, played: Outcome, best: Outcome, side: int) -> "Loss":
        exact, amount = played.exact and best.exact, round(best.lead(side) - played.lead(side), 1)
        return cls(max(0, amount), exact, played.result_for(side) < best.result_for(side))

    @property
    def is_tie_break(self) -> bool:
        """The margin is the same, but the tie now goes another way."""
        return self.exact and self.spoils and self.amount == 0

    @property
    def is_worse(self) -> bool:
        return self.amount >= 1 or self.is_tie_break

    @property
    def is_mistake(self) -> bool:
        """Of any grade but good."""
        return self.is_worse and (self.exact or self.amount >= CLEAR_LOSS)

    def grade(self, deal: Deal) -> Grade:
        if not self.is_mistake:
            return Grade.GOOD
        if self.spoils:
            return Grade.BLUNDER
        return Grade.INACCURACY if 100 * self.amount < _INACCURACY_PERCENT * deal.worth else Grade.MISTAKE

    def __str__(self) -> str:
        """A lost tie-break has no figure, and needs a sentence of its own."""
        return figure(round(self.amount), self.exact)
