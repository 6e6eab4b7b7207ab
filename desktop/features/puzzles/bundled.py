"""The lists of puzzles that come with Floe: the numbered ones, and one for each day.

A list is a puzzle set in `resources/puzzles`. Each line ends in a comment with the puzzle's grade and its theme.
"""

import os
import zlib
from datetime import date
from functools import cache
from typing import NamedTuple

import resources
from core.files import position_line
from core.model.position import Position

_COMMENT_START = "  # "


class ListedPuzzle(NamedTuple):
    """One line of a list."""

    line: str  # This is the position, as a `floe:` line.
    grade: int
    theme: str = ""  # This is the name of the idea that the puzzle is about, if it has one.

    @classmethod
    def from_text(cls, text: str) -> "ListedPuzzle":
        line, comment = text.split(_COMMENT_START)
        grade, *theme = comment.split()
        return cls(line, int(grade), *theme)

    def as_text(self) -> str:
        return f"{self.line}{_COMMENT_START}{self.grade} {self.theme}".rstrip()

    @property
    def id(self) -> str:
        return puzzle_id_of(self.line)

    @property
    def position(self) -> Position:
        return position_line.load(self.line).record.position


def puzzle_id_of(line: str) -> str:
    """Return a puzzle's id, which is made from its `floe:` line so that progress outlives a reordering."""
    return f"{zlib.crc32(line.encode()):08x}"


def numbered_puzzles(game_id: str) -> list[ListedPuzzle]:
    """Return a game's numbered puzzles, the easiest first."""
    return _read_list(game_id)


def retired_puzzles(game_id: str) -> list[ListedPuzzle]:
    """Return the puzzles that an earlier Floe had. They are shown only to those who have solved them."""
    return _read_list(f"{game_id}-retired")


def daily_puzzle(game_id: str, day: date) -> ListedPuzzle:
    """Return the puzzle for a date. The list has whole weeks from a Monday, and starts again at its end."""
    puzzles = _read_list(f"{game_id}-daily")
    days_since_a_monday = day.toordinal() - date.min.toordinal()
    return puzzles[days_since_a_monday % len(puzzles)]


def path_of_list(name: str) -> str:
    return resources.path("puzzles", f"{name}.txt")


@cache
def _read_list(name: str) -> list[ListedPuzzle]:
    """Return the puzzles of a list, or none if Floe has no list of that name."""
    path = path_of_list(name)
    if not os.path.exists(path):
        return []
    with open(path, encoding="utf-8") as file:
        return [ListedPuzzle.from_text(text) for text in file.read().splitlines()]
