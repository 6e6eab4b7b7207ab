"""Puzzles: positions that the side to move wins with one first move only, and in which greed falls short.

A puzzle is played out against perfect defence, until nothing is left to get wrong.
"""

from collections.abc import Iterator
from itertools import islice
from random import Random
from typing import NamedTuple

from core.cancelling import Monitor
from core.errors import FloeError
from core.model.evaluation import UNLIMITED, Budget, Loss, Outcome
from core.model.game import ANY_SHAPE, AnyGame, Shape
from core.model.position import Position
from core.study.analysis import Analysis, analyse
from core.study.comparison import contrast, greedy_line
from core.study.review import is_clear
from core.translation import capitalised, tr

HARDEST = 5
_MOST_TRIES = 5000
_LONGEST_PLAYED_OUT = 200  # cells. On a longer row, a puzzle is only its first move


class Verdict(NamedTuple):
    """What comes of a try."""

    outcome: Outcome
    loss: Loss
    is_right: bool
    replies: list[str]  # the defence, up to the solver's next turn
    is_last: bool  # nothing is left to get wrong


def is_puzzle(analysis: Analysis, monitor: Monitor) -> bool:
    side = analysis.position.turn or 0
    if analysis.best_move is None or len(analysis.best_moves(monitor)) > 1:
        return False
    if analysis.best_move not in analysis.game.greedy_moves(analysis.position):
        return True
    first, second = greedy_line(analysis.game, analysis.position, monitor, UNLIMITED).totals
    return Outcome(first - second).lead(side) < analysis.outcome.lead(side)


def make_puzzle(
    game: AnyGame,
    seed: int,
    difficulty: int,
    monitor: Monitor,
    shape: Shape = ANY_SHAPE,
    starts_greedy: bool | None = None,
) -> Position:
    """The difficulty is from 1 to HARDEST.

    Where there are only two moves, "never the greedy one" would be the answer. So there the seed decides, unless
    `starts_greedy` does, whether the greedy move is the right first one.
    """
    if (shape.size or 0) > _LONGEST_PLAYED_OUT:
        raise FloeError(tr("A puzzle can have at most {cells}.", cells=game.cells_in_words(_LONGEST_PLAYED_OUT)))
    starts_greedy = Random(f"greed {seed}").random() < 0.5 if starts_greedy is None else starts_greedy
    candidates: Iterator[Position] = game.puzzle_candidates(seed, difficulty, shape, monitor)
    for position in islice(candidates, _MOST_TRIES):
        analysis = analyse(game, position, monitor)
        is_greedy = analysis.best_move in game.greedy_moves(position)
        is_won = analysis.outcome.lead(position.turn or 0) > 0  # finding the best way to lose is no fun
        if is_won and is_greedy == (starts_greedy and len(position.moves()) == 2) and is_puzzle(analysis, monitor):
            return position
    raise FloeError(tr("No puzzle was found of that size and with those values. Try a greater size, or a wider range."))


def make_set(game: AnyGame, seed: int, count: int, monitor: Monitor, shape: Shape = ANY_SHAPE) -> Iterator[Position]:
    """In rising difficulty."""
    for number in range(count):
        yield make_puzzle(game, seed * 1_000_003 + number, 1 + number * HARDEST // count, monitor, shape)


def judge(game: AnyGame, position: Position, move: str, plays_on: bool, monitor: Monitor, budget: Budget) -> Verdict:
    side, after = position.turn or 0, position.play(move)
    *_, assessment = game.assessments(position, move, monitor, budget)
    assert assessment is not None
    played, best = assessment.outcome, assessment.best or game.outcome(position, monitor, budget)
    loss = Loss(max(0, best.lead(side) - played.lead(side)), best.exact and played.exact)
    is_right = played.rank(side) == best.rank(side) if loss.exact else not is_clear(loss)
    if not (is_right and plays_on and loss.exact) or len(position.deal) > _LONGEST_PLAYED_OUT:
        return Verdict(played, loss, is_right, [], True)
    replies = []
    while after.turn == 1 - side and not game.is_settled(after):
        replies.append(analyse(game, after, monitor).best_move or "")
        after = after.play(replies[-1])
    return Verdict(played, loss, True, replies, not _has_pitfall(game, after, side, monitor))


def _has_pitfall(game: AnyGame, position: Position, side: int, monitor: Monitor) -> bool:
    """Whether `side` has a wrong move anywhere along the best line, before only collecting is left."""
    while position.turn is not None and not game.is_settled(position):
        analysis = analyse(game, position, monitor)
        if position.turn == side and len(analysis.best_moves(monitor)) < len(position.moves()):
            return True
        position = position.play(analysis.best_move or "")
    return False


def answer_key(game: AnyGame, position: Position, monitor: Monitor, budget: Budget) -> list[str]:
    """A puzzle's answer, in sentences."""
    analysis = analyse(game, position, monitor, budget)
    if analysis.best_move is None:
        return [tr("The game is over. {result}.", result=game.result(analysis.outcome))]
    line = analysis.best_line(monitor, budget)
    moves = " ".join(line.moves[:40]) + " …" * (len(line.moves) > 40)
    text = tr("Best line: {moves}, for {first:,} to {second:,}.") if line.exact else tr("A likely line: {moves}.")
    return [
        f"{capitalised(game.describe(position, analysis.best_move))}. {game.result(analysis.outcome)}.",
        f"{analysis.reason()} {contrast(analysis, monitor, budget)}".strip(),
        text.format(moves=moves, first=line.totals[0], second=line.totals[1]),
    ]
