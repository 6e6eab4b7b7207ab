"""A game is its parts. Its names are untranslated."""

from collections.abc import Mapping
from typing import Any, Generic, NamedTuple

from core.model.deal import D, Row
from core.model.dealer import Dealer, RowDealer
from core.model.evaluation import UNLIMITED, Budget
from core.model.notation import Notation, RowNotation
from core.model.position import P
from core.model.rules import RowRules, Rules
from core.model.run_table import RunTable
from core.model.solver import RowSolver, Solver
from core.model.words import Words
from core.translation import tr_later


class Level(NamedTuple):
    """How well the computer plays."""

    name: str
    insight: float  # the chance that it plays the best move that it finds
    slip: float  # the chance that it plays just any move; the rest are greedy
    budget: Budget = UNLIMITED


GREEDY_ID, GREEDY = "greedy", Level(tr_later("Greedy"), insight=0, slip=0)  # for teaching, in any game
_ROW_LEVELS = {
    "beginner": Level(tr_later("Beginner"), insight=0.0, slip=0.35),
    "casual": Level(tr_later("Casual"), insight=0.3, slip=0.2),
    "strong": Level(tr_later("Strong"), insight=0.7, slip=0.08),
    "perfect": Level(tr_later("Perfect"), insight=1.0, slip=0.0),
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
    run_table: type[RunTable] | None = None

    @property
    def opponents(self) -> dict[str, Level]:
        """Every way that the computer can play, weakest first."""
        return {GREEDY_ID: GREEDY, **self.levels}


class RowGame(Game[P, Row]):
    """Its parts also know the judges' limits and formats."""

    rules: RowRules[P]
    solver: RowSolver[P]
    notation: RowNotation
    dealer: RowDealer[P]
    levels = _ROW_LEVELS


AnyGame = Game[Any, Any]
AnyRowGame = RowGame[Any]
