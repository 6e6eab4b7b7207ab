"""A game is its parts. Its names are untranslated."""

from collections.abc import Mapping
from types import MappingProxyType
from typing import Any, Generic

from core.model.deal import D, Row
from core.model.dealer import Dealer, RowDealer
from core.model.level import GREEDY, GREEDY_ID, Level
from core.model.notation import Notation, RowNotation
from core.model.pattern import Coach
from core.model.position import P
from core.model.rules import RowRules, Rules
from core.model.run_table import RunTable
from core.model.solver import RowSolver, Solver
from core.model.words import Words
from core.translation import tr_later

_ROW_LEVELS = {
    "beginner": Level(tr_later("Beginner"), insight=0.0, slip=0.35),
    "casual": Level(tr_later("Casual"), insight=0.3, slip=0.2),
    "strong": Level(tr_later("Strong"), insight=0.7, slip=0.08),
    "perfect": Level(tr_later("Perfect")),
}


class Game(Generic[P, D]):
    id: str
    title: str
    short_title: str
    rules: Rules[P, D]
    solver: Solver[P]
    notation: Notation[D]
    words: Words[P, D]
    dealer: Dealer[P, D]
    levels: Mapping[str, Level]  # weakest first
    first_level: str  # for somebody who has not chosen one
    level_aliases: Mapping[str, str]  # other ids that releases have stored
    run_table: type[RunTable] | None = None
    coach: Coach[P] | None = None  # only in a game whose mistakes have patterns

    @property
    def opponents(self) -> dict[str, Level]:
        """Every way that the computer can play, weakest first, and then again by the other ids."""
        aliases = {alias: self.levels[level] for alias, level in self.level_aliases.items()}
        return {GREEDY_ID: GREEDY, **self.levels, **aliases}

    def has_table(self, position: P) -> bool:
        return self.run_table is not None and 0 < len(position.board().span) <= self.run_table.LONGEST

    def current_id(self, player: str) -> str:
        return self.level_aliases.get(player, player)


class RowGame(Game[P, Row]):
    """Its parts also know the judges' limits and formats."""

    rules: RowRules[P]
    solver: RowSolver[P]
    notation: RowNotation
    dealer: RowDealer[P]
    levels, first_level = _ROW_LEVELS, "casual"
    level_aliases = MappingProxyType({"best": "perfect"})


AnyGame = Game[Any, Any]
AnyRowGame = RowGame[Any]
