"""Penguins in words."""

from itertools import pairwise

from core.games.fish.position import FishPosition, tiles_of
from core.games.penguins import NAMES, PenguinWords, Way, penguin_marks
from core.model.deal import Row
from core.model.position import HOLE, Board, rival
from core.translation import listed, tr, tr_as, tr_later

_MOST_RUNS = 4


class FishWords(PenguinWords[FishPosition, Row]):
    rules_in_brief = tr_later(
        "Blue wears a scarf and Orange a hat. They take turns, first to place two penguins each on free tiles (@4), "
        "and then to slide one left or right (4-6), any distance but never across a hole or a penguin. The tile that "
        "it left is yours, and leaves a hole. You must move if you can. A side that is stuck takes the tiles that it "
        "stands on, and the other plays on alone. The number on a tile is its fish. More fish wins, and level "
        "fish is a draw."
    )
    sides = NAMES[:2]
    marks = penguin_marks(len(sides)) | {HOLE: tr_later("Hole")}

    def describe(self, position: FishPosition, move: str) -> str:
        origin, tile = tiles_of(move)
        if origin is None:
            return tr("place on tile {tile}", tile=tile + 1)
        return tr("slide from tile {origin} to tile {tile}", origin=origin + 1, tile=tile + 1)

    def name_move(self, position: FishPosition, move: str) -> str:
        origin, tile = tiles_of(move)
        if origin is None:
            return tr("tile {tile}", tile=tile + 1)
        return tr("the slide from {origin} to {tile}", origin=origin + 1, tile=tile + 1)

    def list_move(self, position: FishPosition, move: str) -> str:
        origin, tile = tiles_of(move)
        if origin is None:
            return tr("Place on {tile}", tile=tile + 1)
        return tr("Slide {origin} to {tile}", origin=origin + 1, tile=tile + 1)

    def explain(self, position: FishPosition, move: str) -> str:
        assert position.turn is not None
        (origin, tile), other = tiles_of(move), rival(position.turn)
        rival_name = self.side(other)
        if origin is None:
            left, right = position.gaps_beside(tile)
            has_one_to_place = len(position.penguins[other]) < 2  # which could go there
            for neighbour, beyond in ((tile - 1, right), (tile + 1, left)):
                if beyond and neighbour in position.penguins[other] and not has_one_to_place:
                    text = tr_later("It shuts {rival}’s penguin on tile {tile} out of the ice ({stretch}).")
                    return tr(text, rival=rival_name, tile=neighbour + 1, stretch=self._stretch(position.deal, beyond))
            return ""
        reach = next(each for each in position.reaches(position.turn) if each.penguin == origin and tile in each.gap)
        text = tr_later("{rival} cannot reach this ice ({stretch}), so single steps collect every fish there.")
        if position.is_contested(reach):
            text = tr_later("It seals off this ice ({stretch}) before {rival} can slide in.")
        return tr(text, stretch=self._stretch(position.deal, reach.gap), rival=rival_name)

    def _stretch(self, row: Row, run: range) -> str:
        text = tr_later("tile {tile}, {amount}") if len(run) == 1 else tr_later("tiles {tile}, {amount}")
        return tr(text, tile=_numbers(run), amount=self.amount(row.total(run)))

    def describe_cell(self, board: Board, cell: int) -> str:
        if cell in board.holes:
            return tr("Tile {tile}: a hole.", tile=cell + 1)
        return self._describe_tile(board, cell)

    def _ways(self, board: Board, cell: int) -> list[Way]:
        assert isinstance(board.deal, Row)
        left, right = FishPosition(board.deal, (tuple(board.pieces), ()), board.holes).gaps_beside(cell)
        return [
            Way(tr("To the left"), left[::-1], left.start - 1 if left.start else None),
            Way(tr("To the right"), right, right.stop if right.stop in board.span else None),
        ]

    def name_cells(self, deal: Row, cells: list[int]) -> str:
        breaks = [number for number, tile in enumerate(cells) if not number or tile != cells[number - 1] + 1]
        runs = [range(cells[start], cells[stop - 1] + 1) for start, stop in pairwise([*breaks, len(cells)])]
        fish = sum(map(deal.total, runs))
        if len(runs) > _MOST_RUNS:
            return self._counted_tiles(len(cells), fish)
        fields = {"tiles": listed([_numbers(run) for run in runs]), "amount": self.amount(fish)}
        if len(cells) == 1:
            return tr_as("what a side loses or gains", "tile {tiles} ({amount})", **fields)
        return tr_as("what a side loses or gains", "tiles {tiles} ({amount})", **fields)


def _numbers(run: range) -> str:
    return f"{run.stop}" if len(run) == 1 else f"{run.start + 1}–{run.stop}"
