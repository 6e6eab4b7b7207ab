"""Exact answers for Penguins: the placement search while penguins are left to place, then the claim game."""

from itertools import combinations

from core.cancelling import Monitor
from core.games.fish.claims import ClaimGame
from core.games.fish.placement import PlacementSearch
from core.games.fish.position import FishPosition, Reach, tiles_of, write_move
from core.model.evaluation import UNLIMITED, BestLine, Budget, LazyMoves, joined
from core.model.position import FIRST, SECOND, BySide, added, lead, margin_of, rival
from core.model.solver import RowSolver

_LONG_ROW = 5000  # beyond it, choosing among the best placements is not worth a second search
_SUGGESTED = 200  # a best line follows the suggestions for this many moves. Each takes a solve


class FishSolver(RowSolver[FishPosition]):
    def margin(self, position: FishPosition, monitor: Monitor) -> int:
        monitor.check()
        if position.turn is None:
            return margin_of(position.banked)
        if position.placing:
            value = _search(position, monitor).value()
            monitor.check()
        else:
            value = _claim_game(position).value(position.turn) + lead(position.turn, margin_of(_underfoot(position)))
        return margin_of(position.banked) + lead(position.turn, value)

    def solve(self, position: FishPosition, monitor: Monitor) -> tuple[int, str | None]:
        deal, banked = position.deal, margin_of(position.banked)
        if position.turn is not None and position.placing and len(deal) > _LONG_ROW:
            search = _search(position, monitor)
            value = search.value()
            monitor.check()
            return banked + lead(position.turn, value), write_move(None, search.best_tile)
        best = self.margin(position, monitor)
        if position.turn is None:
            return best, None
        if not position.placing:
            return best, self._first_to_keep(best, position, _claims(position), monitor)
        tiles = _search(position, monitor).tiles_worth(lead(position.turn, best - banked))
        monitor.check()
        # People reach for the most fish, and then for the middle.
        return best, write_move(None, min(tiles, key=lambda tile: (-deal[tile], abs(2 * tile + 1 - len(deal)))))

    def _first_to_keep(self, margin: int, position: FishPosition, moves: list[str], monitor: Monitor) -> str:
        return next(move for move in moves if self.margin(position.play(move), monitor) == margin)

    def best_line(self, position: FishPosition, monitor: Monitor, budget: Budget = UNLIMITED) -> BestLine:
        owners, moves, moved = position.board().owners(), list[str](), set[int]()
        while position.turn is not None and (len(moves) < _SUGGESTED or not self._rules.is_settled(position)):
            if len(moves) < _SUGGESTED:
                move = self.solve(position, monitor)[1] or ""
            else:  # if possible by a penguin that has not chosen its gap yet, so that the contest soon ends
                claims = sorted(_claims(position), key=lambda claim: tiles_of(claim)[0] in moved)
                move = self._first_to_keep(self.margin(position, monitor), position, claims, monitor)
            origin, tile = tiles_of(move)
            if origin is not None:
                moved.add(tile)
            moves.append(move)
            owners[tile] = position.turn
            position = position.play(move)
        totals, turn = position.banked, position.turn or FIRST
        walks = [_walks(position, side) for side in (FIRST, SECOND)]
        for side, fish in enumerate(_underfoot(position)):
            totals = added(totals, side, fish + sum(position.deal.total(walk.gap) for walk in walks[side]))
            for _, _, gap in walks[side]:
                owners[gap.start : gap.stop] = bytes([side]) * len(gap)
        line = moves if position.turn is None else joined(moves, _in_turn(walks[turn], walks[rival(turn)]))
        return BestLine(line, totals, bytes(owners), self._rules.outcome(margin_of(totals)))


def _underfoot(position: FishPosition) -> BySide:
    return tuple(sum(position.deal[tile] for tile in tiles) for tiles in position.penguins)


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


def _claims(position: FishPosition) -> list[str]:
    """One slide for each claim, most natural first: seal a contested gap, or step into a safe one. One is best."""
    assert position.turn is not None
    reaches = [(position.is_contested(reach), reach) for reach in position.reaches(position.turn)]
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
