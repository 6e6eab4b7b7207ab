"""Rows for a game against the computer: the person can win with best play, and cannot by grabbing the most."""

from collections.abc import Iterator
from random import Random

from core.cancelling import Monitor
from core.model.deal import Row
from core.model.evaluation import last
from core.model.game import GREEDY, Level
from core.model.position import Position
from core.model.row_game import AnyRowGame
from core.study.opponent import choose_move

_TRIAL_GAMES, _MOST_GREEDY_WINS = 12, 1


def fair_row(game: AnyRowGame, side: int, level: Level, seed: int, monitor: Monitor) -> Iterator[Row | None]:
    """Yields None for each row that it turns down."""
    random = Random(seed)
    while True:
        # The length varies, since with an even number of cards the first player cannot lose.
        row = game.random_deal(random.getrandbits(40), game.usual_size + random.randrange(2))
        start = game.start(row)
        if game.winner(game.outcome(start, monitor)) == side and not greed_can_win(game, start, side, monitor):
            # A level that errs can be beaten by luck, but it should take luck.
            wins = sum(_greed_wins(game, start, side, level, random, monitor) for _ in range(_TRIAL_GAMES))
            if wins <= _MOST_GREEDY_WINS + (level.insight < 0.5):
                yield row
                return
        yield None


def greed_can_win(game: AnyRowGame, position: Position, side: int, monitor: Monitor) -> bool:
    """With any choice among the greedy moves, against the suggested replies."""
    if game.winner(game.outcome(position, monitor)) != side or position.turn is None:
        return position.turn is None and game.winner(game.final_outcome(position)) == side
    moves = game.greedy_moves(position) if position.turn == side else [game.solve(position, monitor)[1] or ""]
    return any(greed_can_win(game, position.play(move), side, monitor) for move in moves)


def _greed_wins(
    game: AnyRowGame, position: Position, side: int, level: Level, random: Random, monitor: Monitor
) -> bool:
    while position.turn is not None:
        player = GREEDY if position.turn == side else level
        position = position.play(last(choose_move(game, position, player, random, monitor)))
    return game.winner(game.final_outcome(position)) == side
