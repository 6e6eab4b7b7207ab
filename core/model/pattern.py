"""Why a move is a mistake, in a game's own ideas."""

from abc import ABC, abstractmethod
from typing import Any, Generic, NamedTuple

from core.cancelling import Monitor
from core.model.position import P
from core.model.words import Words

LONGEST_PATTERN_LINE = 6  # the most moves that are used to show a pattern


class Pattern(NamedTuple):
    """A known kind of mistake, such as a trap or a cut, as it appears after one move."""

    name: str
    line: list[str]  # the moves that show the pattern
    tiles: list[int]  # the tiles that the pattern is about, at the end of the line
    at_stake: list[int]  # the cells to shade
    holder: int  # the side that is left with the shaded cells

    @property
    def is_missed(self) -> bool:
        """Whether the pattern is what the better move would have done to the rival. Then that move starts `line`."""
        return self.name.startswith("missed_")


class PatternTexts(NamedTuple):
    """The texts that describe a pattern, or a fault on a row."""

    headline: str
    brief: str  # for a list
    name: str  # for a narrow list
    sentence: str  # shown with the move that was played
    lead_in: str  # points at the first arrows of the pattern's own line
    claim: str  # what holds at the end of that line
    task: str  # what a better move does
    theme: str  # the theme of a puzzle that has this pattern


class Coach(ABC, Generic[P]):
    """The part of a game that finds and describes the patterns of mistakes. It works only with two sides."""

    @abstractmethod
    def find_pattern(
        self, position: P, played: list[str], better: list[str], loss: float, monitor: Monitor
    ) -> Pattern | None:
        """Return the pattern that explains why the line `played` is worse by `loss` than the line `better`.

        A pattern counts only if it holds along one line, and not just as much along the other. Return None if no
        pattern fits.
        """

    @abstractmethod
    def describe_pattern(self, words: Words[Any, Any], position: P, pattern: Pattern, is_yours: bool) -> PatternTexts:
        """Return the texts that describe a pattern. With `is_yours`, they address the side to move as "you"."""
