""" "Find the best move" puzzles: positions with one best move, which no greedy move is."""

from collections.abc import Iterator

from core.cancelling import Monitor
from core.model.game import AnyGame
from core.model.position import Position
from core.study.analysis import Analysis, analyse

HARDEST = 5


def is_puzzle(analysis: Analysis, monitor: Monitor) -> bool:
    greedy = analysis.game.greedy_moves(analysis.position)
    return analysis.best_move not in (None, *greedy) and len(analysis.best_moves(monitor)) == 1


def make_puzzle(game: AnyGame, seed: int, difficulty: int, monitor: Monitor) -> Position:
    """The difficulty is from 1 to HARDEST."""
    candidates: Iterator[Position] = game.puzzle_candidates(seed, difficulty, monitor)
    for position in candidates:
        analysis = analyse(game, position, monitor)
        # Finding the best way to lose is no fun.
        if analysis.outcome.lead(position.turn or 0) > 0 and is_puzzle(analysis, monitor):
            return position
    raise AssertionError("the candidates never run out")
