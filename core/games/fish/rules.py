"""The rules of Penguins. None of them lists every move of a long row."""

from collections.abc import Collection, Iterator, Sequence
from heapq import nlargest
from itertools import islice

from core.errors import ImpossiblePositionError
from core.games.fish.position import FishPosition, tiles_of, write_move
from core.games.penguins import NAMES, PenguinRules
from core.model.deal import Row
from core.model.evaluation import LazyMoves
from core.model.position import FIRST, Board, BySide, Step
from core.model.rules import Limits, RowRules
from core.translation import sentences, tr, tr_later

_MOST_GREEDY = 10_000


class FishRules(PenguinRules[FishPosition, Row], RowRules[FishPosition]):
    limits = Limits(fewest=4, most=1_000_000, least=0)

    def start(self, deal: Row) -> FishPosition:
        return FishPosition(deal)

    def _set_up(self, deal: Row, board: Board) -> FishPosition:
        penguins = tuple(tuple(board.cells_of(side)) for side in board.sides)
        position = FishPosition(deal, penguins, board.holes, board.banked)
        if min(board.banked) < 0:
            raise ImpossiblePositionError(tr("A side cannot have banked a negative number of fish."))
        if position.placing:
            if board.turn != (side := len(board.pieces) % 2):
                raise ImpossiblePositionError(tr("{side} places next, so must be to move.", side=tr(NAMES[side])))
        elif not board.pieces and board.turn is not None:
            raise ImpossiblePositionError(tr("Holes appear only after the penguins are placed. Add the penguins."))
        else:
            for side, count in enumerate(map(len, penguins)):
                if count not in (0, 2):
                    text = tr_later("{side} needs two penguins (or none, once stuck), not {number}.")
                    why = tr("A hole means that placing is over.") if board.holes else ""
                    raise ImpossiblePositionError(sentences(why, tr(text, side=tr(NAMES[side]), number=count)))
        return position.give_turn(board.turn or FIRST)

    def step(self, position: FishPosition, move: str) -> Step:
        return Step(move, *tiles_of(move))

    def steps_to(self, position: FishPosition, cells: Collection[int]) -> Iterator[Step]:
        for origin, run in position.targets():
            yield from (Step(write_move(origin, tile), origin, tile) for tile in cells if tile in run)

    def move_between(self, position: FishPosition, origin: int | None, target: int) -> str:
        return write_move(origin, target)

    def numbered_moves(self, position: FishPosition) -> Sequence[str]:
        targets = position.targets()

        def move(number: int) -> str:
            for origin, run in targets:
                if number < len(run):
                    return write_move(origin, run[number])
                number -= len(run)
            raise IndexError(number)

        return LazyMoves(sum(len(run) for _, run in targets), move)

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

    def unplaced(self, position: FishPosition) -> BySide:
        return tuple(2 - len(placed) for placed in position.penguins) if position.placing else ()

    def is_settled(self, position: FishPosition) -> bool:
        return not position.placing and not any(map(position.is_contested, position.reaches(FIRST)))
