"""Exact answers for Penguins: the placement search while penguins are left to place, then the claim game."""

from core.cancelling import Monitor
from core.games.fish.claims import ClaimGame
from core.games.fish.placement import PlacementSearch
from core.games.fish.rules import FishPosition, Reach, tiles_of, write_move
from core.model.evaluation import BestLine
from core.model.position import FIRST, NOBODY, SECOND, lead


def margin(position: FishPosition, monitor: Monitor) -> int:
    monitor.check()
    banked = position.banked[FIRST] - position.banked[SECOND]
    if position.turn is None:
        return banked
    if position.placing:
        value = _search(position, monitor).value()
        monitor.check()
        return banked + lead(position.turn, value)
    underfoot = sum(lead(side, position.deal[tile]) for side in (FIRST, SECOND) for tile in position.penguins[side])
    return banked + underfoot + lead(position.turn, _claim_game(position).value(position.turn))


def solve(position: FishPosition, monitor: Monitor) -> tuple[int, str | None]:
    best = margin(position, monitor)
    if position.turn is None:
        return best, None
    if position.placing:
        value = lead(position.turn, best - position.banked[FIRST] + position.banked[SECOND])
        tiles = _search(position, monitor).tiles_worth(value)
        monitor.check()
        # People reach for the most fish, and then for the middle.
        return best, write_move(
            None, min(tiles, key=lambda t: (-position.deal[t], abs(2 * t + 1 - len(position.deal))))
        )
    return best, next(move for move in _claims(position) if margin(position.play(move), monitor) == best)


def best_line(position: FishPosition, monitor: Monitor) -> BestLine:
    owners = bytearray([NOBODY]) * len(position.deal)
    for side in (FIRST, SECOND):
        for tile in position.penguins[side]:
            owners[tile] = side
    moves = []
    while position.turn is not None and (move := solve(position, monitor)[1]):
        moves.append(move)
        owners[tiles_of(move)[1]] = position.turn
        position = position.play(move)
    return BestLine(moves, position.banked, bytes(owners))


def is_contested(position: FishPosition, reach: Reach) -> bool:
    return any(rival.gap == reach.gap for rival in position.reaches(1 - reach.side))


def _claims(position: FishPosition) -> list[str]:
    """One slide for each claim, most natural first: seal a contested gap, or step into a safe one. One is best."""
    assert position.turn is not None
    reaches = [(is_contested(position, reach), reach) for reach in position.reaches(position.turn)]
    reaches.sort(key=lambda pair: (not pair[0], -position.deal.total(pair[1].gap)))
    return [write_move(reach.penguin, reach.far if contested else reach.near) for contested, reach in reaches]


def _claim_game(position: FishPosition) -> ClaimGame:
    reaches = [*position.reaches(FIRST), *position.reaches(SECOND)]
    gaps = list(dict.fromkeys(reach.gap for reach in reaches))
    penguins = position.penguins[FIRST] + position.penguins[SECOND]
    claims = [(reach.side, penguins.index(reach.penguin), gaps.index(reach.gap)) for reach in reaches]
    return ClaimGame([position.deal.total(gap) for gap in gaps], claims)


def _search(position: FishPosition, monitor: Monitor) -> PlacementSearch:
    blue, orange = position.penguins
    monitor.report(0, len(position.deal))
    return PlacementSearch(position.deal.sums, [*blue[:1], *orange, *blue[1:]], monitor.signals)
