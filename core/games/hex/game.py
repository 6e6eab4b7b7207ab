"""Hex Penguins as one of Floe's games. Its engine and its deals are loaded when they are first used."""

import re
from collections.abc import Iterable
from functools import cached_property

from core.games.hex import notation
from core.games.hex.grid import CELL_NAMED, MOST_PENGUINS, Ice, name_of
from core.games.hex.position import HexPosition
from core.games.hex.rules import RULES
from core.games.hex.words import HexWords
from core.model.dealer import Dealer
from core.model.evaluation import Budget
from core.model.fields import Fields, typed, within, wrong_value
from core.model.game import Game, Level
from core.model.notation import Notation
from core.model.solver import Solver
from core.translation import tr_later

# docs/performance.md has each one's results against the one below.
LEVELS = {
    "beginner": Level(tr_later("Beginner"), insight=0.0, slip=0.5, budget=Budget(depth=1)),
    "casual": Level(tr_later("Casual"), insight=0.6, slip=0.05, budget=Budget(depth=1)),
    "strong": Level(tr_later("Strong"), insight=1.0, slip=0.0, budget=Budget(depth=2)),
    "best": Level(tr_later("Full strength"), insight=1.0, slip=0.0, budget=Budget(seconds=1.5)),
}


class HexNotation(Notation[Ice]):
    deal_keys = ("board", "penguins")

    def read_deal(self, fields: Fields) -> Ice:
        count = fields.get("penguins", MOST_PENGUINS)
        count, board = within(count, range(1, MOST_PENGUINS + 1), "penguins"), fields.get("board")
        if isinstance(board, str):
            return notation.read_board(board, count)
        return notation.ice_of([typed(row, str, "board") for row in typed(board, list, "board")], count)

    def deal_fields(self, deal: Ice) -> Fields:
        count = {} if deal.penguins == MOST_PENGUINS else {"penguins": deal.penguins}
        return {"board": notation.rows_of(deal), **count}

    def deal_of_words(self, words: list[str]) -> object:
        return " ".join(words)

    def deal_text(self, deal: Ice) -> str:
        return "/".join(notation.rows_of(deal))

    def plain_text(self, deal: Ice) -> str:
        return notation.drawing(deal)

    def is_own_notation(self, text: str) -> bool:
        words = re.split(r"[\s,;\[\]\"']+", text[:1000])
        return not all(re.fullmatch(r"\d*(\.\d+)?", word) for word in words)

    def cell_names(self, cells: Iterable[int]) -> list[str]:
        return list(map(name_of, cells))

    def cell_named(self, deal: Ice, name: object, key: str) -> int:
        if (cell := CELL_NAMED.get(typed(name, str, key).lower())) is None:
            raise wrong_value(key, name)
        return cell

    def exactness(self, exact: bool) -> Fields:
        return {"exact": exact}


class HexPenguins(Game[HexPosition, Ice]):
    id = "hex"
    title, short_title = tr_later("Hex Penguins"), tr_later("Hex")
    rules = RULES
    notation = HexNotation()
    words = HexWords()
    levels = LEVELS

    @cached_property
    def solver(self) -> Solver[HexPosition]:  # type: ignore[override]
        from core.games.hex.solver import HexSolver

        return HexSolver()

    @cached_property
    def dealer(self) -> Dealer[HexPosition, Ice]:  # type: ignore[override]
        from core.games.hex.deals import HexDealer

        return HexDealer()
