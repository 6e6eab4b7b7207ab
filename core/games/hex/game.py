"""Hex Penguins as one of Floe's games. Its engine and its deals are loaded when they are first used."""

import re
from collections.abc import Iterator

from core.cancelling import Monitor
from core.errors import ImpossiblePositionError
from core.games import penguins
from core.games.hex import notation, rules, words
from core.games.hex.grid import CELL_NAMED, MOST_FISH, MOST_PENGUINS, Ice, bits_of, name_of
from core.games.hex.levels import LEVELS
from core.games.hex.rules import HexPosition, tiles_of, write_move
from core.model.evaluation import UNLIMITED, Assessment, BestLine, Budget, Evaluation, Outcome, last
from core.model.fields import Fields, typed, within, wrong_value
from core.model.game import Game, Shape
from core.model.position import HOLE, SIDES, Board, Step
from core.translation import tr, tr_later


class HexPenguins(Game[HexPosition, Ice]):
    id = "hex"
    title, short_title = tr_later("Hex Penguins"), tr_later("Hex")
    rules_in_brief = tr_later(
        "Blue wears a scarf and Orange a hat. Slide a penguin in a straight line, never across water or a penguin, and "
        "take the tile that it left. A side that is stuck takes the tiles that it stands on. More fish wins."
    )
    sides = penguins.NAMES
    cell, cells = tr_later("tile"), tr_later("tiles")
    marks = penguins.PENGUIN_MARKS | {HOLE: tr_later("Water")}
    levels = LEVELS
    deal_keys = ("board", "penguins")
    default_print = "margin"
    is_always_exact = False
    counts_tiles = True

    def random_deal(self, seed: int | None, size: int | None = None) -> Ice:
        from core.games.hex import deals

        return deals.shuffled(seed, deals.BOXED_TILES if size is None else size)

    def deal_again(self, deal: Ice, seed: int | None) -> Ice:
        from core.games.hex import deals

        if seed is None and deal.singles.bit_count() >= 2 * deal.penguins:
            return deal.with_values(deal.values)
        is_quick = (deal.tiles.bit_count(), deal.penguins) == (deals.QUICK_TILES, deals.QUICK_PENGUINS)
        return deals.shuffled(seed, deals.QUICK_TILES, deals.QUICK_PENGUINS) if is_quick else deals.shuffled(seed)

    def puzzle_candidates(self, seed: int, difficulty: int, shape: Shape, monitor: Monitor) -> Iterator[HexPosition]:
        from core.games.hex import endings

        return endings.endings(seed, difficulty, shape.size, monitor)

    def check_deal(self, deal: Ice) -> None:
        if not deal.tiles:
            raise ImpossiblePositionError(tr("The board is all water. It needs some tiles."))

    def value_fault(self, value: int) -> str:
        return "" if 0 <= value <= MOST_FISH else tr("is outside the limits of 0 (water) to 9 fish")

    def start(self, deal: Ice) -> HexPosition:
        return rules.start(deal)

    def set_up(self, board: Board) -> HexPosition:
        return rules.set_up(board)

    def step(self, position: HexPosition, move: str) -> Step:
        return Step(move, *tiles_of(move))

    def move_between(self, position: HexPosition, origin: int | None, target: int) -> str:
        return write_move(origin, target)

    def unplaced(self, position: HexPosition) -> tuple[int, int]:
        return position.unplaced // 2, (position.unplaced + 1) // 2

    def is_settled(self, position: HexPosition) -> bool:
        blue, orange = (position.deal.reach(tiles, position.free) for tiles in position.penguins)
        return not position.unplaced and not blue & orange

    def stuck_sides(self, position: HexPosition, move: str) -> dict[int, int]:
        after = position.play(move)
        stuck = [side for side in SIDES if position.penguins[side] and not after.penguins[side]]
        return penguins.last_takings(position, after, tiles_of(move)[0], stuck)

    # Solving

    def evaluations(self, position: HexPosition, monitor: Monitor, budget: Budget) -> Iterator[Evaluation | None]:
        from core.games.hex import solver

        return solver.evaluations(position, monitor, budget)

    def outcome(self, position: HexPosition, monitor: Monitor, budget: Budget = UNLIMITED) -> Outcome:
        return last(self.evaluations(position, monitor, budget)).outcome

    def assessments(
        self, position: HexPosition, move: str | None, monitor: Monitor, budget: Budget
    ) -> Iterator[Assessment | None]:
        from core.games.hex import solver

        return solver.assessments(position, move, monitor, budget)

    def best_line(self, position: HexPosition, monitor: Monitor, budget: Budget = UNLIMITED) -> BestLine:
        from core.games.hex import solver

        return solver.best_line(position, monitor, budget)

    def sure_owners(self, position: HexPosition) -> bytes:
        from core.games.hex import solver

        return solver.sure_owners(position)

    def final_outcome(self, position: HexPosition) -> Outcome:
        return rules.final_outcome(position)

    # Words

    def describe(self, position: HexPosition, move: str) -> str:
        return words.describe(position, move)

    def explain(self, position: HexPosition, move: str) -> str:
        return words.explain(position, move)

    def name_move(self, position: HexPosition, move: str) -> str:
        origin, tile = tiles_of(move)
        return tr("tile {tile}", tile=name_of(tile)) if origin is None else move

    def name_cells(self, deal: Ice, cells: list[int]) -> str:
        return words.ice_in_words(deal, bits_of(cells))

    def describe_cell(self, board: Board, cell: int) -> str:
        if board.marks.get(cell) == HOLE or not board.deal[cell]:
            return tr("{tile}: water.", tile=name_of(cell))
        return penguins.describe_tile(board, cell, name_of(cell))

    def count_cells(self, deal: Ice) -> str:
        return self.cells_in_words(deal.tiles.bit_count())

    def remark(self, board: Board) -> str:
        return penguins.stuck_remark(board)

    # Files

    def read_deal(self, fields: Fields) -> Ice:
        count = fields.get("penguins", MOST_PENGUINS)
        count, board = within(count, range(1, MOST_PENGUINS + 1), "penguins"), fields.get("board")
        if isinstance(board, str):
            return notation.read_board(board, count)
        return notation.ice_of([typed(row, str, "board") for row in typed(board, list, "board")], count)

    def is_own_notation(self, text: str) -> bool:
        words = re.split(r"[\s,;\[\]\"']+", text[:1000])
        return not all(re.fullmatch(r"\d*(\.\d+)?", word) for word in words)

    def deal_fields(self, deal: Ice) -> Fields:
        count = {} if deal.penguins == MOST_PENGUINS else {"penguins": deal.penguins}
        return {"board": notation.rows_of(deal), **count}

    def deal_of_words(self, words: list[str]) -> object:
        return " ".join(words)

    def deal_text(self, deal: Ice) -> str:
        return "/".join(notation.rows_of(deal))

    def plain_text(self, deal: Ice) -> str:
        return notation.drawing(deal)

    def cell_name(self, deal: Ice, cell: int) -> str:
        return name_of(cell)

    def cell_named(self, deal: Ice, name: object, key: str) -> int:
        if (cell := CELL_NAMED.get(typed(name, str, key).lower())) is None:
            raise wrong_value(key, name)
        return cell
