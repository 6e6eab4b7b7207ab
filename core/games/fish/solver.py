"""Exact answers for Penguins: the placement search while penguins are left to place, then the claim game."""

from itertools import combinations

from core.cancelling import Monitor
from core.games.fish.claims import ClaimGame
from core.games.fish.placement import PlacementSearch
from core.games.fish.rules import FishPosition, Reach, tiles_of, write_move
from core.model.evaluation import BestLine, LazyMoves, joined
from core.model.position import FIRST, SECOND, SIDES, bank, lead

_LONG_ROW = 5000  # beyond it, choosing among the best placements is not worth a second search
_SUGGESTED = 200  # a best line follows the suggestions for this many moves. Each takes a solve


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
    if position.turn is not None and position.placing and len(position.deal) > _LONG_ROW:
        search = _search(position, monitor)
        value = search.value()
        monitor.check()
        banked = position.banked[FIRST] - position.banked[SECOND]
        return banked + lead(position.turn, value), write_move(None, search.best_tile)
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
    owners, moves, moved = position.board().owners(), list[str](), set[int]()
    while position.turn is not None and (len(moves) < _SUGGESTED or not is_settled(position)):
        move = solve(position, monitor)[1] if len(moves) < _SUGGESTED else _fresh_claim(position, moved, monitor)
        assert move is not None
        origin, tile = tiles_of(move)
        if origin is not None:
            moved.add(tile)
        moves.append(move)
        owners[tile] = position.turn
        position = position.play(move)
    if position.turn is None:
        return BestLine(moves, position.banked, bytes(owners))
    walks, totals = [_walks(position, side) for side in SIDES], position.banked
    for side in SIDES:
        totals = bank(totals, side, sum(position.deal[tile] for tile in position.penguins[side]))
        for _, _, gap in walks[side]:
            totals = bank(totals, side, position.deal.total(gap))
            owners[gap.start : gap.stop] = bytes([side]) * len(gap)
    return BestLine(joined(moves, _in_turn(walks[position.turn], walks[1 - position.turn])), totals, bytes(owners))


def _fresh_claim(position: FishPosition, moved: set[int], monitor: Monitor) -> str:
    """A best move, if possible by a penguin that has not chosen its gap yet, so that the contest soon ends."""
    best, claims = margin(position, monitor), sorted(_claims(position), key=lambda move: tiles_of(move)[0] in moved)
    return next(move for move in claims if margin(position.play(move), monitor) == best)


def _walks(position: FishPosition, side: int) -> tuple[Reach, ...]:
    """The gaps that a side sweeps once nothing is contested. It must move while it can, so also those with no fish."""
    reaches = list(position.reaches(side))
    pairs = [(a, b) for a, b in combinations(reaches, 2) if a.penguin != b.penguin and a.gap != b.gap]
    choices: list[tuple[Reach, ...]] = [*pairs, *((reach,) for reach in reaches), ()]
    return max(choices, key=lambda walks: sum(position.deal.total(walk.gap) for walk in walks))


def _in_turn(*walks: tuple[Reach, ...]) -> LazyMoves:
    """The steps of the mover's walks and the rival's, in turn until one side has none left."""
    paths = [[(each.penguin, len(each.gap), each.near - each.penguin) for each in own] for own in walks]
    first, second = (sum(length for _, length, _ in own) for own in paths)
    shared, longer = min(first, second), int(second > first)

    def move(number: int) -> str:
        side, step = (number & 1, number >> 1) if number < 2 * shared else (longer, number - shared)
        for penguin, length, direction in paths[side]:
            if step < length:
                return write_move(penguin + step * direction, penguin + (step + 1) * direction)
            step -= length
        raise IndexError(number)

    return LazyMoves(first + second, move)


def is_settled(position: FishPosition) -> bool:
    return not position.placing and not any(is_contested(position, reach) for reach in position.reaches(FIRST))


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
