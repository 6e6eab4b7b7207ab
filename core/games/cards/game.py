"""Cards as one of Floe's games."""

from collections.abc import Mapping, Sequence
from types import MappingProxyType

from core.cancelling import Monitor
from core.games.cards import rules, solver, words
from core.games.cards.rules import CardPosition
from core.model.deal import LARGEST, Row
from core.model.evaluation import UNLIMITED, BestLine, Budget
from core.model.position import SECOND, Board, Step
from core.model.row_game import Limits, RowGame
from core.translation import tr, tr_count, tr_later


class Cards(RowGame[CardPosition]):
    id = "cards"
    title = short_title = tr_later("Cards")
    rules_in_brief = tr_later(
        "Kaneki and Touka take turns to take the card at either end. The greater sum wins, and a tie goes to Touka."
    )
    sides = rules.NAMES
    cell, cells = tr_later("card"), tr_later("cards")
    marks: Mapping[str, str] = MappingProxyType({})
    default_print = "winner"
    tie_winner = SECOND
    limits = Limits(fewest=1, most=1_000_000, least=-LARGEST)
    usual_size, usual_values = 10, (1, 20)
    usual_check_size = 12
    sample = (5, 3, 4, 5)
    judge_has_cases = True
    takes_ends = True

    def start(self, deal: Row) -> CardPosition:
        return CardPosition(deal, 0, len(deal))

    def set_up(self, board: Board) -> CardPosition:
        return rules.set_up(board)

    def step(self, position: CardPosition, move: str) -> Step:
        return Step(move, position.card_of(move), position.card_of(move))

    def move_between(self, position: CardPosition, origin: int | None, target: int) -> str:
        return rules.LEFT if target == position.start else rules.RIGHT

    def margin(self, position: CardPosition, monitor: Monitor) -> int:
        return solver.margin(position, monitor)

    def solve(self, position: CardPosition, monitor: Monitor) -> tuple[int, str | None]:
        return solver.solve(position, monitor)

    def margins_along(self, position: CardPosition, moves: Sequence[str], monitor: Monitor) -> list[int]:
        return solver.margins_along(position, moves, monitor)

    def best_line(self, position: CardPosition, monitor: Monitor, budget: Budget = UNLIMITED) -> BestLine:
        return solver.best_line(position, monitor)

    def describe(self, position: CardPosition, move: str) -> str:
        return words.describe(position, move)

    def explain(self, position: CardPosition, move: str) -> str:
        return ""  # what a card gains and uncovers can argue for either end, so only a comparison says why

    def name_move(self, position: CardPosition, move: str) -> str:
        return words.name_move(position, move)

    def name_cells(self, deal: Row, cells: list[int]) -> str:
        return words.name_cards(deal, cells)

    def cells_in_words(self, count: int) -> str:
        return tr_count("{count:,} card", "{count:,} cards", count)

    def describe_cell(self, board: Board, cell: int) -> str:
        return tr("Card {number:,}: {value:,}.", number=cell + 1, value=board.deal[cell])
