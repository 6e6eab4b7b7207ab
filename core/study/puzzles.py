""" "Find the best move" puzzles: positions with one best move, which no greedy move is."""

from random import Random

from core.cancelling import Monitor
from core.games.catalog import AnyGame
from core.model.game import Position, lead
from core.study.analysis import Analysis
from core.study.generate import random_rows

HARDEST = 5


def is_puzzle(analysis: Analysis, monitor: Monitor) -> bool:
    greedy = analysis.game.greedy_moves(analysis.position)
    return analysis.best_move not in (None, *greedy) and len(analysis.best_moves(monitor)) == 1


def make_puzzle(game: AnyGame, seed: int, difficulty: int, monitor: Monitor) -> Position:
    """From difficulty 1 to HARDEST the row grows and fewer moves are played, so there is more to see ahead."""
    random = Random(seed)
    least, most = game.usual_values
    size = game.usual_size + difficulty - 3
    played = max(0, 6 - difficulty)
    for row in random_rows(game, size, least, most + difficulty - 1, seed):
        position: Position = game.start(row)
        for _ in range(played - int(random.random() * 2)):
            if moves := position.moves():
                position = position.play(moves[int(random.random() * len(moves))])
        analysis = Analysis(game, position, monitor)
        # Finding the best way to lose is no fun.
        if is_puzzle(analysis, monitor) and lead(position.turn or 0, analysis.margin) > 0:
            return position
    raise AssertionError("random rows never run out")
