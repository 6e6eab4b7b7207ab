"""Why a move is a mistake, in a game's own ideas."""

from abc import ABC, abstractmethod
from typing import Any, Generic, NamedTuple

from core.cancelling import Monitor
from core.model.position import P
from core.model.words import Words

LONGEST_LINE = 6


class Pattern(NamedTuple):
    name: str
    line: list[str]  # the moves that show it
    tiles: list[int]  # what it is about, at the end of the line
    at_stake: list[int]  # the cells to shade
    holder: int  # the side that is left with them

    @property
    def is_missed(self) -> bool:
        """It is what the better move would have done to the rival, so its line starts with that move."""
        return self.name.startswith("missed_")


class Telling(NamedTuple):
    """A pattern in words. They point at the board, and name no cell."""

    headline: str
    brief: str  # for a list
    name: str  # for a narrow one
    sentence: str  # with the move that was played in view
    claim: str  # with the pattern's own line in view
    task: str  # what a better move does
    theme: str  # of a puzzle


class Coach(ABC, Generic[P]):
    """Only for two sides."""

    @abstractmethod
    def pattern(
        self, position: P, played: list[str], better: list[str], loss: float, monitor: Monitor
    ) -> Pattern | None:
        """What holds along the one line of play, and not just as much along the other."""

    @abstractmethod
    def tell(self, words: Words[Any, Any], position: P, pattern: Pattern, is_yours: bool) -> Telling:
        """With `is_yours`, the side to move is the reader's."""
