"""Deals for a game against the computer: the person can win with best play, and cannot by grabbing the most."""

from collections.abc import Generator, Iterator
from random import Random

from core.cancelling import Monitor
from core.model.deal import Deal
from core.model.evaluation import run_to_end
from core.model.game import AnyGame
from core.model.level import GREEDY, Level
from core.model.position import Position
from core.study.analysis import analyse
from core.study.opponent import choose_move

# A level that errs can be beaten by luck, but it should take luck. So greed may win only a few trial games.
_TRIAL_GAMES = 12
_MOST_GREEDY_WINS = 1
_MOST_GREEDY_WINS_OVER_WEAK_LEVEL = 2
_WEAK_LEVEL_CHANCE = 0.5  # A level is weak if its chance of playing the best move is below this.


def fair_deal(
    game: AnyGame, side: int, level: Level, seed: int, monitor: Monitor
) -> Generator[None, None, Deal | None]:
    """Find a deal that `side` wins with best play and seldom with greed, against `level`.

    Yield after each deal that is turned down, and return the fair one. Return None if there is none, as in a game
    whose deals cannot be solved.
    """
    random = Random(seed)
    deals: Iterator[Deal] = game.dealer.match_candidates(random)
    for deal in deals:
        if _is_fair(game, game.rules.start(deal), side, level, random, monitor):
            return deal
        yield
    return None


def _is_fair(game: AnyGame, start: Position, side: int, level: Level, random: Random, monitor: Monitor) -> bool:
    """Return whether `side` wins with best play, while greed never beats best play and seldom beats `level`."""
    if game.solver.outcome(start, monitor).winner != side:
        return False
    if greed_can_win(game, start, side, monitor):
        return False
    wins = sum(_greed_wins_trial(game, start, side, level, random, monitor) for _ in range(_TRIAL_GAMES))
    if level.best_move_chance < _WEAK_LEVEL_CHANCE:
        return wins <= _MOST_GREEDY_WINS_OVER_WEAK_LEVEL
    return wins <= _MOST_GREEDY_WINS


def greed_can_win(game: AnyGame, position: Position, side: int, monitor: Monitor) -> bool:
    """Return whether `side` can win with nothing but greedy moves, against the solver's suggested replies."""
    analysis = analyse(game, position, monitor)
    if analysis.outcome.winner != side:
        return False
    if analysis.best_move is None:
        return True
    moves = game.rules.greedy_moves(position) if position.turn == side else [analysis.best_move]
    return any(greed_can_win(game, position.play(move), side, monitor) for move in moves)


def _greed_wins_trial(
    game: AnyGame, position: Position, side: int, level: Level, random: Random, monitor: Monitor
) -> bool:
    """Play one game in which `side` is greedy and its rival plays at `level`, and return whether `side` wins."""
    while position.turn is not None:
        mover_level = GREEDY if position.turn == side else level
        move = run_to_end(choose_move(game, position, mover_level, random, monitor))
        position = position.play(move)
    return game.rules.final_outcome(position).winner == side
