"""Hex Penguins as one of Floe's games. Its engine and its deals are loaded when they are first used."""

import re
from collections.abc import Iterable
from functools import cached_property

from core.errors import ImpossiblePositionError
from core.games.hex import notation
from core.games.hex.grid import CELL_NAMED, MOST_PENGUINS, USUAL_PENGUINS, Ice, name_of
from core.games.hex.levels import ALIASES, FIRST_LEVEL, LEVELS
from core.games.hex.position import HexPosition
from core.games.hex.rules import RULES
from core.games.hex.words import HexWords
from core.model.dealer import Dealer
from core.model.evaluation import Outcome
from core.model.fields import Fields, typed, whole, within, wrong_value
from core.model.game import Game
from core.model.notation import Notation
from core.model.pattern import Coach
from core.model.solver import Solver
from core.translation import tr, tr_later


class HexNotation(Notation[Ice]):
    deal_keys = ("board", "sides", "penguins")

    def read_deal(self, fields: Fields) -> Ice:
        if (sides := whole(fields.get("sides", 2), "sides")) not in USUAL_PENGUINS:
            text = tr("Hex Penguins is for 2, 3 or 4 sides, and not {number}.", number=str(sides)[:24])
            raise ImpossiblePositionError(text)
        count = within(fields.get("penguins", USUAL_PENGUINS[sides]), range(1, MOST_PENGUINS + 1), "penguins")
        if isinstance(board := fields.get("board"), str):
            return notation.read_board(board).for_sides(sides, count)
        rows = [typed(row, str, "board") for row in typed(board, list, "board")]
        return notation.ice_of(rows).for_sides(sides, count)

    def deal_fields(self, deal: Ice) -> Fields:
        sides = {} if deal.sides == 2 else {"sides": deal.sides}
        count = {} if deal.penguins == USUAL_PENGUINS[deal.sides] else {"penguins": deal.penguins}
        return {"board": notation.rows_of(deal), **sides, **count}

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

    def bounds(self, outcome: Outcome) -> Fields:
        return {"bounds": [outcome.margin] * 2 if outcome.exact else outcome.bounds}


class HexPenguins(Game[HexPosition, Ice]):
    id = "hex"
    title, short_title = tr_later("Hex Penguins"), tr_later("Hex")
    rules = RULES
    notation = HexNotation()
    words = HexWords()
    levels, first_level, level_aliases = LEVELS, FIRST_LEVEL, ALIASES

    @cached_property
    def solver(self) -> Solver[HexPosition]:  # type: ignore[override]
        from core.games.hex.solver import HexSolver

        return HexSolver()

    @cached_property
    def coach(self) -> Coach[HexPosition]:  # type: ignore[override]
        from core.games.hex.coach import HexCoach

        return HexCoach()

    @cached_property
    def dealer(self) -> Dealer[HexPosition, Ice]:  # type: ignore[override]
        from core.games.hex.deals import HexDealer

        return HexDealer()
