"""Moves of Penguins in words."""

from itertools import pairwise

from core.games.fish.rules import FishPosition, tiles_of
from core.games.fish.solver import is_contested
from core.games.penguins import NAMES
from core.model.deal import Row
from core.translation import listed, tr, tr_count

_MOST_RUNS = 4


def describe(position: FishPosition, move: str) -> str:
    origin, tile = tiles_of(move)
    if origin is None:
        return tr("place on tile {tile}", tile=tile + 1)
    return tr("slide from tile {origin} to tile {tile}", origin=origin + 1, tile=tile + 1)


def explain(position: FishPosition, move: str) -> str:
    assert position.turn is not None
    origin, tile = tiles_of(move)
    rival = tr(NAMES[1 - position.turn])
    if origin is None:
        return _explain_placement(position, tile, rival)
    reach = next(reach for reach in position.reaches(position.turn) if reach.penguin == origin and tile in reach.gap)
    gap = _gap_in_words(position, reach.gap)
    if is_contested(position, reach):
        return tr("It seals off {gap} before {rival} can slide in.", gap=gap, rival=rival)
    return tr("{rival} cannot reach {gap}, so single steps collect every fish there.", gap=gap, rival=rival)


def _explain_placement(position: FishPosition, tile: int, rival: str) -> str:
    assert position.turn is not None
    left, right = position.gaps_beside(tile)
    for neighbour, beyond in ((tile - 1, right), (tile + 1, left)):
        if beyond and neighbour in position.penguins[1 - position.turn]:
            text = tr("It shuts {rival}’s penguin on tile {tile} out of {gap}.")
            return text.format(rival=rival, tile=neighbour + 1, gap=_gap_in_words(position, beyond))
    return ""


def _gap_in_words(position: FishPosition, gap: range) -> str:
    return _runs_in_words([gap], position.deal.total(gap))


def name_tiles(row: Row, tiles: list[int]) -> str:
    breaks = [number for number, tile in enumerate(tiles) if not number or tile != tiles[number - 1] + 1]
    runs = [range(tiles[start], tiles[stop - 1] + 1) for start, stop in pairwise([*breaks, len(tiles)])]
    return _runs_in_words(runs, sum(map(row.total, runs)))


def _runs_in_words(runs: list[range], fish: int) -> str:
    count = sum(map(len, runs))
    names = [f"{run.stop}" if len(run) == 1 else f"{run.start + 1}–{run.stop}" for run in runs[:_MOST_RUNS]]
    if len(runs) > _MOST_RUNS:
        return tr_count("{count:,} tile ({fish:,} fish)", "{count:,} tiles ({fish:,} fish)", count, fish=fish)
    return tr_count(
        "tile {tiles} ({fish:,} fish)", "tiles {tiles} ({fish:,} fish)", count, tiles=listed(names), fish=fish
    )
