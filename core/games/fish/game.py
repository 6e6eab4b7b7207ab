"""Penguins as one of Floe's games."""

from bisect import bisect_left
from collections.abc import Mapping
from math import perm

from core.games.fish.position import FishPosition
from core.games.fish.rules import FishRules
from core.games.fish.solver import FishSolver
from core.games.fish.words import FishWords
from core.model.deal import Row
from core.model.dealer import RowDealer
from core.model.game import RowGame
from core.model.notation import RowNotation
from core.translation import tr_later

_MOST_WAYS_TO_PLACE_BY_GRADE = (1, 10, 60)


class FishDealer(RowDealer[FishPosition]):
    """The maker of random rows for Penguins."""

    usual_size = 11
    usual_values = (1, 3)
    usual_check_size = 10
    suggested_check_limits = (10, 1, 10**6)
    sample = (1, 3, 2, 2, 3, 2, 1)
    puzzle_sizes = range(6, 41)
    graded_sizes = range(8, 12)
    grade_meanings = (
        tr_later("all four penguins stand"),
        tr_later("up to 10 ways to place the rest"),
        tr_later("up to 60 ways to place the rest"),
        tr_later("too many ways to try on paper"),
    )

    def lesson_position(self) -> FishPosition:
        """Return a position with two contested gaps, in which the richest tile on offer is a trap."""
        return FishPosition(Row((3, 1, 2, 2, 1, 2, 1, 3)), penguins=((1, 5), (4, 7)))

    def grade_of(self, position: FishPosition) -> int:
        """Return a grade by the number of ways to place the remaining penguins, since each way has its own claims."""
        free_tiles = len(position.deal) - len(position.all_penguins)
        ways_to_place = perm(free_tiles, sum(self._rules.unplaced(position)))
        return 1 + bisect_left(_MOST_WAYS_TO_PLACE_BY_GRADE, ways_to_place)


class Penguins(RowGame[FishPosition]):
    """The game of Penguins, with its rules, solver, notation, words and dealer."""

    id = "fish"
    title = tr_later("Penguins")
    short_title = title
    words = FishWords()
    rules = FishRules(title, words)
    solver = FishSolver(rules)
    notation = RowNotation(default_print="margin", has_cases=False)
    dealer = FishDealer(rules)

    def themes(self) -> Mapping[str, str]:
        from core.games.fish.faults import THEMES

        return THEMES
