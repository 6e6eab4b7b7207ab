"""Moves of Penguins in words."""

from core.games.fish.rules import FishPosition, tiles_of
from core.games.fish.solver import is_contested
from core.games.penguins import NAMES
from core.translation import tr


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
    fish = position.deal[tile]
    gaps = [_gap_in_words(position, gap) for gap in (left, right) if gap]
    if len(gaps) == 2:
        return tr("It takes {fish:,} fish and can go on to {left} or {right}.", fish=fish, left=gaps[0], right=gaps[1])
    if gaps:
        return tr("It takes {fish:,} fish and can go on to {gap}.", fish=fish, gap=gaps[0])
    return tr("It keeps the {fish:,} fish on this tile from {rival}.", fish=fish, rival=rival)


def _gap_in_words(position: FishPosition, gap: range) -> str:
    fish = position.deal.total(gap)
    if len(gap) == 1:
        return tr("tile {tile} ({fish:,} fish)", tile=gap.stop, fish=fish)
    return tr("tiles {first}–{last} ({fish:,} fish)", first=gap.start + 1, last=gap.stop, fish=fish)
