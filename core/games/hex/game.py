"""Hex Penguins as one of Floe's games. Its engine and its deals are loaded when they are first used."""

import re
from collections.abc import Iterable, Mapping
from functools import cached_property

from core.errors import ImpossiblePositionError
from core.games.hex import notation
from core.games.hex.grid import CELL_BY_NAME, MOST_PENGUINS, USUAL_PENGUINS, Ice, name_of_cell
from core.games.hex.levels import FIRST_LEVEL, LEVELS
from core.games.hex.position import HexPosition
from core.games.hex.rules import RULES
from core.games.hex.words import HexWords
from core.model.dealer import Dealer
from core.model.evaluation import Outcome
from core.model.fields import Fields, require_int, require_int_in, require_type, wrong_value_error
from core.model.game import Game
from core.model.notation import Notation
from core.model.pattern import Coach
from core.model.solver import Solver
from core.translation import tr, tr_later

_USUAL_SIDES = 2
_MOST_DIGITS_SHOWN = 24
_CHARACTERS_SNIFFED = 1000  # This much of a text is enough to tell its notation.


class HexNotation(Notation[Ice]):
    """The way in which Hex boards and their cells are written in files and in `floe:` lines."""

    deal_keys = ("board", "sides", "penguins")

    def read_deal(self, fields: Fields) -> Ice:
        """Return the deal in a file's "board" (one text, or a list of rows), "sides" and "penguins" fields.

        The last two default to the usual numbers. Raises FileError or ImpossiblePositionError for a bad field.
        """
        sides = require_int(fields.get("sides", _USUAL_SIDES), "sides")
        if sides not in USUAL_PENGUINS:
            shown = str(sides)[:_MOST_DIGITS_SHOWN]
            raise ImpossiblePositionError(tr("Hex Penguins is for 2, 3 or 4 sides, and not {number}.", number=shown))
        penguins = require_int_in(
            fields.get("penguins", USUAL_PENGUINS[sides]), range(1, MOST_PENGUINS + 1), "penguins"
        )
        board = fields.get("board")
        if isinstance(board, str):
            ice = notation.read_board(board)
        else:
            ice = notation.read_rows([require_type(row, str, "board") for row in require_type(board, list, "board")])
        return ice.for_sides(sides, penguins)

    def deal_fields(self, deal: Ice) -> Fields:
        """Return the deal's fields for a file, without the numbers of sides and penguins if they are the usual ones."""
        fields: Fields = {"board": notation.rows_of(deal)}
        if deal.sides != _USUAL_SIDES:
            fields["sides"] = deal.sides
        if deal.penguins != USUAL_PENGUINS[deal.sides]:
            fields["penguins"] = deal.penguins
        return fields

    def parse_deal_words(self, words: list[str]) -> object:
        """Join the words with spaces, as the text of the "board" field."""
        return " ".join(words)

    def deal_text(self, deal: Ice) -> str:
        """Return the board on one line with slashes between its rows, as in "131/21.3/113"."""
        return "/".join(notation.rows_of(deal))

    def plain_text(self, deal: Ice) -> str:
        """Return the board drawn as text, with a line for each row."""
        return notation.draw_board(deal)

    def options_for_typed_deal(self, text: str) -> Fields:
        """Give each side the usual number of penguins, or as many as the board has tiles with one fish for."""
        most_that_fit = text.count("1") // _USUAL_SIDES
        return {"penguins": max(1, min(most_that_fit, USUAL_PENGUINS[_USUAL_SIDES]))}

    def is_own_notation(self, text: str) -> bool:
        """Return whether the text holds anything but plain numbers, which could as well be a row of another game."""
        words = re.split(r"[\s,;\[\]\"']+", text[:_CHARACTERS_SNIFFED])
        return not all(re.fullmatch(r"\d*(\.\d+)?", word) for word in words)

    def cell_names(self, cells: Iterable[int]) -> list[str]:
        return [name_of_cell(cell) for cell in cells]

    def cell_named(self, deal: Ice, name: object, key: str) -> int:
        """Return the cell with a name such as "b2", in either case. If there is none, raise FileError about `key`."""
        cell = CELL_BY_NAME.get(require_type(name, str, key).lower())
        if cell is None:
            raise wrong_value_error(key, name)
        return cell

    def exactness_fields(self, exact: bool) -> Fields:
        """Return the JSON field "exact"."""
        return {"exact": exact}

    def bounds_fields(self, outcome: Outcome) -> Fields:
        """Return the JSON field "bounds": the proved limits of the margin, which are equal for an exact outcome."""
        if outcome.exact:
            return {"bounds": [outcome.margin, outcome.margin]}
        return {"bounds": outcome.bounds}


class HexPenguins(Game[HexPosition, Ice]):
    """The game of Hex Penguins. Its solver, coach and dealer are imported only when they are first used."""

    id = "hex"
    title = tr_later("Hex Penguins")
    short_title = tr_later("Hex")
    rules = RULES
    notation = HexNotation()
    words = HexWords()
    levels = LEVELS
    first_level = FIRST_LEVEL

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
        from core.games.hex.dealing import HexDealer

        return HexDealer()

    def themes(self) -> Mapping[str, str]:
        from core.games.hex.pattern_words import THEMES

        return THEMES
