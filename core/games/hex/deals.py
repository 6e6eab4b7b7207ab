"""Shuffled tiles, for games and for puzzles."""

from collections.abc import Iterator
from random import Random

from core.cancelling import Monitor
from core.errors import ImpossiblePositionError
from core.games.hex.grid import CELLS, MOST_PENGUINS, SIZE, USUAL_PENGUINS, Ice
from core.games.hex.position import HexPosition
from core.games.hex.rules import RULES
from core.model.dealer import Dealer, Shape
from core.model.evaluation import Budget, Evaluation, last
from core.model.position import added, rival
from core.translation import tr, tr_later

BOXED_TILES = 60
QUICK_TILES, QUICK_PENGUINS = 27, 2
FEWEST_TILES = 4
_PLAYERS = Budget(nodes=2000, depth=2)
_EVERY_MOVE = Budget(all_moves=True)
_MOST_GAMES = 3000  # a tiny board may have no puzzle
_SLIPS = 0.15  # the share of random moves, which makes the games differ


class HexDealer(Dealer[HexPosition, Ice]):
    puzzle_sizes = range(12, BOXED_TILES + 1)

    def random_deal(self, seed: int | None, size: int | None = None) -> Ice:
        return shuffled(seed, BOXED_TILES if size is None else size)

    def deal_again(self, deal: Ice, seed: int | None) -> Ice:
        if seed is None and deal.singles.bit_count() >= deal.sides * deal.penguins:
            return deal.with_values(deal.values)
        is_quick = (deal.tiles.bit_count(), deal.penguins) == (QUICK_TILES, QUICK_PENGUINS)
        penguins = QUICK_PENGUINS if is_quick else USUAL_PENGUINS[deal.sides]
        return shuffled(seed, QUICK_TILES if is_quick else BOXED_TILES).for_sides(deal.sides, penguins)

    def puzzle_candidates(self, seed: int, difficulty: int, shape: Shape, monitor: Monitor) -> Iterator[HexPosition]:
        """Endings of plausible games that one move alone wins. With the difficulty, more tiles are left."""
        from core.games.hex.solver import HexSolver  # kept off start-up

        tiles = BOXED_TILES if shape.size is None else shape.size
        random, penguins = Random(seed), max(1, min(MOST_PENGUINS, tiles // 13))
        most = min(7 + 3 * difficulty, tiles - 2 * penguins)
        for _ in range(_MOST_GAMES):
            position = RULES.start(shuffled(int(random.random() * 2**32), tiles, penguins))
            while position.turn is not None and not RULES.is_settled(position):
                left = position.deal.reach(sum(position.penguins), position.free).bit_count()
                if not position.unplaced and most - 3 <= left <= most and len(position.moves()) > 1:
                    yield from _on_a_knife_edge(position, last(HexSolver().evaluations(position, monitor, _EVERY_MOVE)))
                moves = position.moves()
                move = moves[int(random.random() * len(moves))]
                if random.random() >= _SLIPS:
                    move = last(HexSolver().evaluations(position, monitor, _PLAYERS)).best_move or move
                position = position.play(move)


def _on_a_knife_edge(position: HexPosition, evaluation: Evaluation) -> Iterator[HexPosition]:
    """The position, if banked fish can change sides so that its best move wins and the next best loses."""
    side = position.turn or 0
    best, second, *_ = sorted((round(outcome.lead(side)) for outcome in evaluation.moves.values()), reverse=True)
    for given in sorted(range(-best // 2 + 1, -((second + 2) // 2) + 1), key=abs)[:1]:  # each fish counts twice
        banked = added(added(position.banked, side, given), rival(side), -given)
        if all(tiles <= fish <= 3 * tiles for fish, tiles in zip(banked, position.tiles_taken, strict=True)):
            yield position._replace(banked=banked)


def shuffled(seed: int | None, tiles: int = BOXED_TILES, penguins: int = MOST_PENGUINS) -> Ice:
    """In the box's proportions: half have one fish, a third two, and a sixth three."""
    widths = widths_for(tiles)
    fish = [3] * (tiles // 6) + [2] * (tiles // 3)
    fish += [1] * (tiles - len(fish))
    # Of Random's methods, Python promises only of random() that a seed gives the same numbers in every version.
    draw = Random(seed).random
    return Ice.of_rows([[fish.pop(int(draw() * len(fish))) for _ in range(width)] for width in widths], penguins)


def widths_for(tiles: int) -> list[int]:
    """Short and long rows in turn, about as many as they are long. The last may be cut short."""
    if not FEWEST_TILES <= tiles <= CELLS:
        text = tr_later("A board can be dealt with {fewest} to {most} tiles, and not {number:,}.")
        raise ImpossiblePositionError(tr(text, fewest=FEWEST_TILES, most=CELLS, number=tiles))
    long = next(width for width in range(3, SIZE + 1) if width == SIZE or width * (width - 1) >= tiles)
    widths: list[int] = []
    while sum(widths) < tiles:
        is_short = len(widths) % 2 == 0 and tiles <= BOXED_TILES
        widths.append(min(long - is_short, tiles - sum(widths)))
    return widths
