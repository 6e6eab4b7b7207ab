"""Penguins as one of Floe's games."""

from collections.abc import Collection, Iterator, Sequence
from heapq import nlargest
from itertools import islice

from core.cancelling import Monitor
from core.games import penguins
from core.games.fish import rules, solver, words
from core.games.fish.rules import FishPosition, tiles_of, write_move
from core.model.deal import Row
from core.model.evaluation import UNLIMITED, BestLine, Budget, LazyMoves
from core.model.position import FIRST, HOLE, SECOND, Board, Step
from core.model.row_game import Limits, RowGame
from core.translation import tr, tr_later

_MOST_GREEDY = 10_000


class Penguins(RowGame[FishPosition]):
    id = "fish"
    title = short_title = tr_later("Penguins")
    rules_in_brief = tr_later(
        "Blue wears a scarf and Orange a hat. Each places two penguins. Then slide one left or right, never across a "
        "hole or a penguin, and take the tile that it left. A side that is stuck takes the tiles that it stands on."
    )
    sides = penguins.NAMES
    cell, cells = tr_later("tile"), tr_later("tiles")
    marks = penguins.PENGUIN_MARKS | {HOLE: tr_later("Hole")}
    default_print = "margin"
    limits = Limits(fewest=4, most=1_000_000, least=0)
    usual_size, usual_values = 11, (1, 3)
    usual_check_size = 10
    sample = (1, 3, 2, 2, 3, 2, 1)
    judge_has_cases = False

    def start(self, deal: Row) -> FishPosition:
        return FishPosition(deal)

    def set_up(self, board: Board) -> FishPosition:
        return rules.set_up(board)

    def step(self, position: FishPosition, move: str) -> Step:
        return Step(move, *tiles_of(move))

    def steps_to(self, position: FishPosition, cells: Collection[int]) -> Iterator[Step]:
        """Without listing every move of a long row."""
        if position.placing:
            taken = position.penguins[FIRST] + position.penguins[SECOND]
            yield from (Step(write_move(None, tile), None, tile) for tile in cells if tile not in taken)
        elif position.turn is not None:
            for _, penguin, gap in position.reaches(position.turn):
                yield from (Step(write_move(penguin, tile), penguin, tile) for tile in cells if tile in gap)

    def move_between(self, position: FishPosition, origin: int | None, target: int) -> str:
        return write_move(origin, target)

    def unplaced(self, position: FishPosition) -> tuple[int, int]:
        first, second = position.penguins
        return (2 - len(first), 2 - len(second)) if position.placing else (0, 0)

    def greedy_moves(self, position: FishPosition) -> list[str]:
        """Of a great many, only the first."""
        values, targets = position.deal.values, position.targets()
        most = max((max(values[run.start : run.stop]) for _, run in targets), default=0)
        moves = (write_move(origin, tile) for origin, run in targets for tile in run if values[tile] == most)
        return list(islice(moves, _MOST_GREEDY))

    def richest_moves(self, position: FishPosition, count: int) -> list[str]:
        fish = position.deal.values.__getitem__
        rich = [(origin, tile) for origin, run in position.targets() for tile in nlargest(count, run, key=fish)]
        return [write_move(*move) for move in nlargest(count, rich, key=lambda move: fish(move[1]))]

    def numbered_moves(self, position: FishPosition) -> Sequence[str]:
        targets = position.targets()

        def move(number: int) -> str:
            for origin, run in targets:
                if number < len(run):
                    return write_move(origin, run[number])
                number -= len(run)
            raise IndexError(number)

        return LazyMoves(sum(len(run) for _, run in targets), move)

    def is_settled(self, position: FishPosition) -> bool:
        return solver.is_settled(position)

    def stuck_sides(self, position: FishPosition, move: str) -> dict[int, int]:
        after, origin = position.play(move), tiles_of(move)[0]
        stuck = [side for side in (FIRST, SECOND) if position.penguins[side] and not after.penguins[side]]
        return penguins.last_takings(position, after, origin, stuck)

    def margin(self, position: FishPosition, monitor: Monitor) -> int:
        return solver.margin(position, monitor)

    def solve(self, position: FishPosition, monitor: Monitor) -> tuple[int, str | None]:
        return solver.solve(position, monitor)

    def best_line(self, position: FishPosition, monitor: Monitor, budget: Budget = UNLIMITED) -> BestLine:
        return solver.best_line(position, monitor)

    def describe(self, position: FishPosition, move: str) -> str:
        return words.describe(position, move)

    def explain(self, position: FishPosition, move: str) -> str:
        return words.explain(position, move)

    def name_move(self, position: FishPosition, move: str) -> str:
        origin, tile = tiles_of(move)
        return tr("tile {tile}", tile=tile + 1) if origin is None else tr("the slide {move}", move=move)

    def name_cells(self, deal: Row, cells: list[int]) -> str:
        return words.name_tiles(deal, cells)

    def describe_cell(self, board: Board, cell: int) -> str:
        return penguins.describe_tile(board, cell, cell + 1)

    def remark(self, board: Board) -> str:
        return penguins.stuck_remark(board)
