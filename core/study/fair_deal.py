"""Deals for a game against the computer: the person can win with best play, and cannot by grabbing the most."""

from collections.abc import Generator, Iterator
from random import Random

from core.cancelling import Monitor
from core.model.deal import Deal
from core.model.evaluation import last
from core.model.game import AnyGame
from core.model.level import GREEDY, Level
from core.model.position import Position
from core.study.analysis import analyse
from core.study.opponent import choose_move

_TRIAL_GAMES, _MOST_GREEDY_WINS = 12, 1


def fair_deal(
    game: AnyGame, side: int, level: Level, seed: int, monitor: Monitor
) -> Generator[None, None, Deal | None]:
    """It yields after each deal that it turns down, and finds none in a game whose deals cannot be solved."""
    random = Random(seed)
    deals: Iterator[Deal] = game.dealer.match_candidates(random)
    for deal in deals:
        start = game.rules.start(deal)
        if game.solver.outcome(start, monitor).winner == side and not greed_can_win(game, start, side, monitor):
            # A level that errs can be beaten by luck, but it should take luck.
            wins = sum(_greed_wins(game, start, side, level, random, monitor) for _ in range(_TRIAL_GAMES))
            if wins <= (_MOST_GREEDY_WINS + 1 if level.insight < 0.5 else _MOST_GREEDY_WINS):
                return deal
        yield
    return None


def greed_can_win(game: AnyGame, position: Position, side: int, monitor: Monitor) -> bool:
    """With any choice among the greedy moves, against the suggested replies."""
    analysis = analyse(game, position, monitor)
    if analysis.outcome.winner != side or analysis.best_move is None:
        return analysis.outcome.winner == side
    moves = game.rules.greedy_moves(position) if position.turn == side else [analysis.best_move]
    return any(greed_can_win(game, position.play(move), side, monitor) for move in moves)


def _greed_wins(game: AnyGame, position: Position, side: int, level: Level, random: Random, monitor: Monitor) -> bool:
    while position.turn is not None:
        player = GREEDY if position.turn == side else level
        position = position.play(last(choose_move(game, position, player, random, monitor)))
    return game.rules.final_outcome(position).winner == side
