"""Endings of plausible games, small enough to be solved at once. Puzzles are picked from them."""

from collections.abc import Iterator
from random import Random

from core.cancelling import Monitor
from core.games.hex import deals, rules, solver
from core.games.hex.rules import HexPosition
from core.model.evaluation import Budget, last
from core.model.position import FIRST, SECOND

_PLAYERS = Budget(nodes=2000, depth=2)
_SLIPS = 0.15  # the share of random moves, which makes the games differ


def endings(seed: int, difficulty: int, tiles: int | None, monitor: Monitor) -> Iterator[HexPosition]:
    """With the difficulty, more tiles are left. Both sides can still reach some of them."""
    tiles = deals.BOXED_TILES if tiles is None else tiles
    random, most = Random(seed), min(7 + 3 * difficulty, tiles - 2 * min(4, tiles // 13 or 1))
    while True:
        position = rules.start(deals.shuffled(int(random.random() * 2**32), tiles, max(1, min(4, tiles // 13))))
        while position.turn is not None:
            blue, orange = (position.deal.reach(position.penguins[side], position.free) for side in (FIRST, SECOND))
            left = (blue | orange).bit_count()
            if not position.unplaced and not blue & orange:
                break
            if not position.unplaced and most - 3 <= left <= most:
                yield position
            moves = position.moves()
            move = moves[int(random.random() * len(moves))]
            if random.random() >= _SLIPS:
                move = last(solver.evaluations(position, monitor, _PLAYERS)).best_move or move
            position = position.play(move)
