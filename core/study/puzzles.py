"""Puzzles: positions that the side to move wins, with one best first move only, and in which greed falls short.

A puzzle is played out against perfect defence, until nothing is left to get wrong but the collecting.
"""

from collections import Counter
from collections.abc import Iterator
from itertools import islice
from random import Random
from typing import NamedTuple

from core.cancelling import Monitor
from core.errors import FloeError
from core.model.dealer import ANY_SHAPE, Shape
from core.model.editing import trimmed
from core.model.evaluation import UNLIMITED, Assessment, Budget, Outcome
from core.model.game import AnyGame
from core.model.pattern import Pattern
from core.model.position import Position, rival
from core.study import review
from core.study.analysis import Analysis, analyse
from core.study.comparison import greedy_line
from core.study.loss import Loss
from core.study.story import story_of
from core.translation import tr

HARDEST = 5
_MOST_TRIES = 5000
_FURTHER_TRIES = 400  # for a better puzzle, once there is one
_TRIES_FOR_ANOTHER = 6  # in place of a puzzle that a set has already
_THEME_TRIES = 4  # wrong moves
_THEME_BUDGET = Budget(nodes=1_000_000)
LONGEST_PUZZLE = 200  # cells. On a longer row, a puzzle is only its first move


class Verdict(NamedTuple):
    """What comes of a try."""

    outcome: Outcome
    loss: Loss
    replies: list[str]  # the defence, up to the solver's next turn
    is_last: bool  # the puzzle ends here


def is_puzzle(analysis: Analysis, monitor: Monitor) -> bool:
    if len(analysis.position.moves()) < 2 or len(analysis.best_moves(monitor)) > 1:
        return False
    if not _starts_greedy(analysis):
        return True
    greed = greedy_line(analysis.game, analysis.position, monitor, UNLIMITED, analysis.best_move)
    return Loss.of(greed.outcome, analysis.outcome, analysis.side).is_worse


def _starts_greedy(analysis: Analysis) -> bool:
    """Between moves that all take as much, greed has nothing to go by."""
    greedy = analysis.game.rules.greedy_moves(analysis.position)
    return analysis.best_move in greedy and len(greedy) < len(analysis.position.moves())


def is_decisive(analysis: Analysis, monitor: Monitor) -> bool:
    """Whether no move but the best one wins, even on a tie."""
    others = (move for move in analysis.position.moves() if move != analysis.best_move)
    return all(analysis.outcome_after(move, monitor).result_for(analysis.side) < 1 for move in others)


def theme_of(game: AnyGame, position: Position, monitor: Monitor) -> Pattern | None:
    """What most of the tempting wrong moves overlook."""
    if game.coach is None or position.turn is None:
        return None
    analysis = analyse(game, position, monitor, _THEME_BUDGET._replace(all_moves=True))
    patterns: list[Pattern] = []
    for move in game.rules.richest_moves(position, _THEME_TRIES + 1):
        if analysis.loss(move, monitor, _THEME_BUDGET).is_mistake:
            found = Assessment(analysis.outcomes[move], analysis.outcome, analysis.best_move)
            patterns += filter(None, [story_of(game, position, move, found, monitor, _THEME_BUDGET).pattern])
    votes = Counter(pattern.name for pattern in patterns)
    return max(patterns, key=lambda pattern: (votes[pattern.name], pattern.is_missed), default=None)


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
    `starts_greedy` does, whether the greedy move is the right first one. That, a win that hangs on the first move, and
    a theme are each given up if the shape hardly allows them.
    """
    if (shape.size or 0) > LONGEST_PUZZLE:
        raise FloeError(tr("A puzzle’s size can be at most {most}.", most=LONGEST_PUZZLE))
    starts_greedy = Random(f"greed {seed}").random() < 0.5 if starts_greedy is None else starts_greedy
    candidates: Iterator[Position] = game.dealer.puzzle_candidates(seed, difficulty, shape, monitor)
    best, best_faults, last_try = None, (True, True, True), _MOST_TRIES
    for tries, position in enumerate(islice(candidates, _MOST_TRIES)):
        if tries > last_try:
            break
        analysis = analyse(game, position, monitor)
        is_won = analysis.outcome.lead(analysis.side) > 0  # finding the best way to lose is no fun
        is_greedy, has_two_moves = _starts_greedy(analysis), len(position.moves()) == 2
        if not is_won or (is_greedy and not (starts_greedy and has_two_moves)):
            continue
        faults = starts_greedy and has_two_moves and not is_greedy, not is_decisive(analysis, monitor)
        if (*faults, False) < best_faults and is_puzzle(analysis, monitor):
            lacks_theme = bool(game.coach) and theme_of(game, position, monitor) is None
            best, best_faults, last_try = position, (*faults, lacks_theme), min(last_try, tries + _FURTHER_TRIES)
            if not any(best_faults):
                break
    if best is None:
        text = tr("No puzzle was found of that size and with those values. Try a greater size, or a wider range.")
        raise FloeError(text)
    return best


def make_set(game: AnyGame, seed: int, count: int, monitor: Monitor, shape: Shape = ANY_SHAPE) -> Iterator[Position]:
    """In rising difficulty, and with none twice unless the shape hardly allows that."""
    made: set[object] = set()
    for number in range(count):
        for attempt in range(_TRIES_FOR_ANOTHER):
            own_seed = seed * 1_000_003 + number + attempt * count
            position = make_puzzle(game, own_seed, 1 + number * HARDEST // count, monitor, shape)
            if (likeness := (*trimmed(position.board()).deal.values, *position.moves())) not in made:
                break
        made.add(likeness)
        yield position


def judge(game: AnyGame, position: Position, move: str, found: Assessment, plays_on: bool, monitor: Monitor) -> Verdict:
    """`found` is the try's assessment."""
    side, after = position.turn or 0, position.play(move)
    played, loss = found.outcome, review.loss_of(found, side)
    if loss.is_mistake or not (plays_on and loss.exact) or len(position.deal) > LONGEST_PUZZLE:
        return Verdict(played, loss, [], True)
    replies = []
    while after.turn == rival(side) and not game.rules.is_settled(after):
        replies.append(analyse(game, after, monitor).best_move or "")
        after = after.play(replies[-1])
    return Verdict(played, loss, replies, not _has_pitfall(game, after, side, monitor))


def _has_pitfall(game: AnyGame, position: Position, side: int, monitor: Monitor) -> bool:
    """Whether `side` has a wrong move anywhere along the best line, before only collecting is left."""
    while position.turn is not None and not game.rules.is_settled(position):
        analysis = analyse(game, position, monitor)
        if position.turn == side and len(analysis.best_moves(monitor)) < len(position.moves()):
            return True
        position = position.play(analysis.best_move or "")
    return False
