"""Puzzles: positions that the side to move wins, with one best first move only, and in which greed falls short.

A puzzle is played out against perfect defence, until the user has no wrong move left to make, or each side has only
its own cells to collect.
"""

from collections import Counter
from collections.abc import Iterator
from itertools import islice
from random import Random
from typing import NamedTuple

from core.cancelling import Monitor
from core.errors import FloeError
from core.model.dealer import ANY_SHAPE, PuzzleShape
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
LONGEST_PUZZLE = 200  # On a deal of more cells than this, a puzzle is only its first move.
_MOST_CANDIDATES = 5000
_FURTHER_CANDIDATES = 400  # Once there is a puzzle, this many more candidates are tried for a better one.
_ATTEMPTS_AT_A_NEW_PUZZLE = 6  # After this many, a set takes a puzzle that it has already.
_SEEDS_PER_SET = 1_000_003  # The seeds of two sets' puzzles lie this far apart.
_THEME_MOVES = 5  # A theme is sought among this many of the richest moves, one of which may be the right one.
_THEME_BUDGET = Budget(nodes=1_000_000)


class Verdict(NamedTuple):
    """What comes of a move that the user tries in a puzzle."""

    outcome: Outcome
    loss: Loss
    replies: list[str]  # These are the defence's moves, up to the user's next turn.
    is_last: bool  # The puzzle ends here.


class _Flaws(NamedTuple):
    """The ways in which a puzzle falls short, with the gravest first, so that the lesser tuple is the better puzzle."""

    lacks_greedy_start: bool
    has_other_winning_move: bool
    lacks_theme: bool


def is_puzzle(analysis: Analysis, monitor: Monitor) -> bool:
    """Return whether exactly one of several moves is best, and playing greedily throughout does worse."""
    if len(analysis.position.moves()) < 2 or len(analysis.best_moves(monitor)) > 1:
        return False
    if not _is_best_move_greedy(analysis):
        return True
    greedy_play = greedy_line(analysis.game, analysis.position, monitor, UNLIMITED, analysis.best_move)
    return Loss.of(greedy_play.outcome, analysis.outcome, analysis.side).is_worse


def _is_best_move_greedy(analysis: Analysis) -> bool:
    """Return whether the best move takes the most. If all moves take as much, greed has nothing to go by."""
    greedy_moves = analysis.game.rules.greedy_moves(analysis.position)
    return analysis.best_move in greedy_moves and len(greedy_moves) < len(analysis.position.moves())


def _has_other_winning_move(analysis: Analysis, monitor: Monitor) -> bool:
    """Return whether any move but the best one wins, even on a tie."""
    other_moves = (move for move in analysis.position.moves() if move != analysis.best_move)
    return any(analysis.outcome_after(move, monitor).winner == analysis.side for move in other_moves)


def theme_of(game: AnyGame, position: Position, monitor: Monitor) -> Pattern | None:
    """Return the pattern that most of the tempting wrong moves overlook, or None if they show no pattern."""
    if game.coach is None or position.turn is None:
        return None
    analysis = analyse(game, position, monitor, _THEME_BUDGET._replace(all_moves=True))
    patterns = []
    for move in game.rules.richest_moves(position, _THEME_MOVES):
        if not analysis.loss(move, monitor, _THEME_BUDGET).is_mistake:
            continue
        assessment = Assessment(analysis.outcomes[move], analysis.outcome, analysis.best_move)
        story = story_of(game, position, move, assessment, monitor, _THEME_BUDGET)
        if story.pattern:
            patterns.append(story.pattern)
    votes = Counter(pattern.name for pattern in patterns)
    return max(patterns, key=lambda pattern: (votes[pattern.name], pattern.is_missed), default=None)


def make_puzzle(
    game: AnyGame,
    seed: int,
    difficulty: int,
    monitor: Monitor,
    shape: PuzzleShape = ANY_SHAPE,
    starts_greedy: bool | None = None,
) -> Position:
    """Return the puzzle for a seed and a difficulty from 1 to HARDEST. Raise FloeError if the shape allows none.

    If the greedy move were always wrong, a puzzle with only two moves would give itself away. So for such a puzzle
    `starts_greedy` says whether the greedy move should be the right one, and None leaves that to the seed.

    An ideal puzzle starts as was asked, has only one winning move, and has a theme. If the search finds no such
    puzzle, the nearest one is returned.
    """
    if shape.size is not None and shape.size > LONGEST_PUZZLE:
        raise FloeError(tr("A puzzle’s size can be at most {most}.", most=LONGEST_PUZZLE))
    if starts_greedy is None:
        starts_greedy = Random(f"greed {seed}").random() < 0.5
    candidates = game.dealer.puzzle_candidates(seed, difficulty, shape, monitor)
    puzzle = _best_puzzle(game, candidates, starts_greedy, monitor)
    if puzzle is None:
        text = tr("No puzzle was found of that size and with those values. Try a greater size, or a wider range.")
        raise FloeError(text)
    return puzzle


def _best_puzzle(
    game: AnyGame, candidates: Iterator[Position], starts_greedy: bool, monitor: Monitor
) -> Position | None:
    """Return the first flawless puzzle among the candidates, or else the least flawed. None if none is a puzzle."""
    best_puzzle = None
    best_flaws = _Flaws(lacks_greedy_start=True, has_other_winning_move=True, lacks_theme=True)
    last_number = _MOST_CANDIDATES
    for number, position in enumerate(islice(candidates, _MOST_CANDIDATES)):
        if number > last_number:
            break
        analysis = analyse(game, position, monitor)
        flaws = _flaws_besides_theme(analysis, starts_greedy, monitor)
        if flaws is None or flaws >= best_flaws or not is_puzzle(analysis, monitor):
            continue
        # Finding a theme is the slowest step, so it is done only for a puzzle that is kept.
        lacks_theme = game.coach is not None and theme_of(game, position, monitor) is None
        best_puzzle = position
        best_flaws = flaws._replace(lacks_theme=lacks_theme)
        if not any(best_flaws):
            break
        last_number = min(last_number, number + _FURTHER_CANDIDATES)
    return best_puzzle


def _flaws_besides_theme(analysis: Analysis, starts_greedy: bool, monitor: Monitor) -> _Flaws | None:
    """Return a candidate's flaws, supposing that it has a theme.

    Return None if the side to move has no lead, or if the best move is the greedy one and that is not wanted.
    """
    if analysis.outcome.lead(analysis.side) <= 0:
        return None  # Finding the best way to lose is no fun.
    is_greedy = _is_best_move_greedy(analysis)
    should_be_greedy = starts_greedy and len(analysis.position.moves()) == 2
    if is_greedy and not should_be_greedy:
        return None
    return _Flaws(
        lacks_greedy_start=should_be_greedy and not is_greedy,
        has_other_winning_move=_has_other_winning_move(analysis, monitor),
        lacks_theme=False,
    )


def make_puzzle_set(
    game: AnyGame, seed: int, count: int, monitor: Monitor, shape: PuzzleShape = ANY_SHAPE
) -> Iterator[Position]:
    """Yield `count` puzzles in rising difficulty, with none twice unless the shape hardly allows that."""
    fingerprints = set()
    for number in range(count):
        difficulty = 1 + number * HARDEST // count
        for attempt in range(_ATTEMPTS_AT_A_NEW_PUZZLE):
            puzzle_seed = seed * _SEEDS_PER_SET + number + attempt * count
            puzzle = make_puzzle(game, puzzle_seed, difficulty, monitor, shape)
            if _fingerprint(puzzle) not in fingerprints:
                break
        fingerprints.add(_fingerprint(puzzle))
        yield puzzle


def _fingerprint(puzzle: Position) -> tuple[object, ...]:
    """Return a value that is equal for two puzzles with the same cells left and the same legal moves."""
    return (*trimmed(puzzle.board()).deal.values, *puzzle.moves())


def judge_try(
    game: AnyGame, position: Position, move: str, assessment: Assessment, plays_on: bool, monitor: Monitor
) -> Verdict:
    """Return the verdict on a tried move, given its assessment.

    With `plays_on`, a move that is proved right gets the defence's replies, and the puzzle goes on while the user can
    still go wrong.
    """
    side = position.turn or 0
    loss = review.loss_of(assessment, side)
    is_proved_right = loss.exact and not loss.is_mistake
    if not (plays_on and is_proved_right) or len(position.deal) > LONGEST_PUZZLE:
        return Verdict(assessment.outcome, loss, replies=[], is_last=True)
    position = position.play(move)
    replies = []
    while position.turn == rival(side) and not game.rules.is_settled(position):
        reply = analyse(game, position, monitor).best_move
        assert reply is not None
        replies.append(reply)
        position = position.play(reply)
    return Verdict(assessment.outcome, loss, replies, is_last=not _has_pitfall(game, position, side, monitor))


def _has_pitfall(game: AnyGame, position: Position, side: int, monitor: Monitor) -> bool:
    """Return whether `side` has a wrong move anywhere along the best line, before only collecting is left."""
    while position.turn is not None and not game.rules.is_settled(position):
        analysis = analyse(game, position, monitor)
        if position.turn == side and len(analysis.best_moves(monitor)) < len(position.moves()):
            return True
        assert analysis.best_move is not None
        position = position.play(analysis.best_move)
    return False
