"""The best move beside another, each with its reason or pattern, and each played to the end."""

from collections.abc import Sequence
from itertools import islice
from typing import Any, NamedTuple

from core.cancelling import Monitor
from core.model.evaluation import Assessment, BestLine, Budget, Outcome
from core.model.game import AnyGame
from core.model.pattern import Pattern
from core.model.position import NOBODY, Position
from core.model.reason import Reason
from core.model.runs import runs_that_fare_alike
from core.model.words import Words
from core.study.analysis import Analysis, analyse
from core.study.loss import Loss
from core.study.rationale import QUICK_SHARE
from core.study.result_words import both_results, result_clause
from core.study.story import Story, story_of, story_of_reasons
from core.translation import capitalised, tr_as

_MOST_RUNS = 32
_PROVED_LINE_BUDGET = Budget(seconds=10)  # A line whose result is proved seldom needs more than a moment of this.


class Branch(NamedTuple):
    """One way to play a position to its end."""

    line: BestLine
    outcome: Outcome  # This is what the first move is worth. A line that is only likely may end otherwise.
    reason: Reason | None = None
    pattern: Pattern | None = None  # The line starts with the moves that show it.
    is_greedy: bool = False  # The side to move takes the most on offer throughout.

    @property
    def move(self) -> str:
        return self.line.moves[0]


class Comparison(NamedTuple):
    """The best way to play a position, and one other once that is known."""

    position: Position
    best: Branch
    tried: Branch | None = None
    story: Story | None = None  # This is of the tried move.

    @property
    def side(self) -> int:
        """The side that has the choice."""
        return self.position.turn or 0

    @property
    def branches(self) -> list[Branch]:
        return [self.best, self.tried] if self.tried else [self.best]

    def name_of(self, branch: Branch, words: Words[Any, Any]) -> str:
        """Return a branch's name for use in a sentence, such as "tile 7" or "greed"."""
        if branch.is_greedy:
            return tr_as("a way to play", "greed")
        if self.tried and self.tried.is_greedy:
            return tr_as("a way to play", "best play")
        return words.move_as_noun(self.position, branch.move)

    def result_of(self, branch: Branch, words: Words[Any, Any]) -> str:
        """Return a branch's name and result: "Tile 9 wins by 1"."""
        return capitalised(result_clause(self.name_of(branch, words), branch.outcome, self.side))

    def both_results(self, words: Words[Any, Any]) -> str:
        """Return "Tile 1 loses by 3; tile 9 wins by 1". There must be a tried branch."""
        assert self.tried is not None
        tried_name = self.name_of(self.tried, words)
        best_name = self.name_of(self.best, words)
        return both_results(tried_name, self.tried.outcome, self.best.outcome, self.side, best_name)

    @property
    def is_tried_worse(self) -> bool:
        return self.tried is not None and Loss.of(self.tried.outcome, self.best.outcome, self.side).is_worse

    def runs(self, most_cells: int) -> list[range]:
        """Return the cells one by one, or if they are more than `most_cells`, the runs that fare alike in both endings.

        If those are too many as well, only the cells at the two ends are returned, with an empty run between.
        """
        board = self.position.board()
        span = board.span
        if len(span) <= most_cells:
            return _one_by_one([cell for cell in span if cell not in board.holes])
        endings = [branch.line.owners for branch in self.branches]
        endings.append(self._marks_on_key_cells())
        runs = list(islice(runs_that_fare_alike(board, endings), _MOST_RUNS + 1))
        if len(runs) <= _MOST_RUNS:
            return runs
        at_each_end = _MOST_RUNS // 4
        return [*_one_by_one(span[:at_each_end]), range(0), *_one_by_one(span[-at_each_end:])]

    def _marks_on_key_cells(self) -> bytes:
        """Return a byte for each cell that sets every key cell of the reasons apart from its neighbours."""
        marks = bytearray([NOBODY]) * len(self.position.deal)
        for branch in self.branches:
            for cell in branch.reason.key_cells if branch.reason else ():
                marks[cell] = cell % 2
        return bytes(marks)


def _one_by_one(cells: Sequence[int]) -> list[range]:
    return [range(cell, cell + 1) for cell in cells]


def best_branch(analysis: Analysis, monitor: Monitor, budget: Budget) -> Branch:
    """Return the suggested move with its reason, played to the end. The game must not be over."""
    assert analysis.best_move is not None
    return _branch_of(analysis, analysis.best_move, monitor, budget)


def compare_move(analysis: Analysis, best: Branch, move: str, monitor: Monitor, budget: Budget) -> Comparison:
    """Set `move` beside the best branch. A pattern's own moves then start the line that shows the pattern."""
    game = analysis.game
    position = analysis.position
    if best.reason:
        tried = _branch_of(analysis, move, monitor, budget)
        assert tried.reason is not None
        return Comparison(position, best, tried, story_of_reasons(game, tried.reason, best.reason))
    assessment = Assessment(analysis.outcome_after(move, monitor, budget), best.outcome, best.move)
    story = story_of(game, position, move, assessment, monitor)
    pattern = story.pattern
    if pattern and pattern.is_missed:
        best = _branch_of(analysis, best.move, monitor, budget, pattern)
        pattern = None
    return Comparison(position, best, _branch_of(analysis, move, monitor, budget, pattern), story)


def _branch_of(
    analysis: Analysis, move: str, monitor: Monitor, budget: Budget, pattern: Pattern | None = None
) -> Branch:
    """Return a move's branch. Its line is called proved only if it ends as the move is proved to."""
    if reason := analysis.game.solver.reason(analysis.position, move, monitor):
        return Branch(reason.line, reason.line.outcome, reason)
    outcome = analysis.outcome_after(move, monitor, budget)
    line_budget = _PROVED_LINE_BUDGET if outcome.exact else budget
    line = analysis.line_after(pattern.line if pattern else [move], monitor, line_budget)
    is_proved = outcome.exact and line.outcome.exact and line.outcome.margin == outcome.margin
    return Branch(line._replace(outcome=line.outcome._replace(exact=is_proved)), outcome, pattern=pattern)


def compare_greed(analysis: Analysis, best: Branch, monitor: Monitor, budget: Budget) -> Comparison:
    """Set always taking the most beside best play, for the side to move. Its rival plays best in both."""
    line = greedy_line(analysis.game, analysis.position, monitor, budget.divided_by(QUICK_SHARE))
    return Comparison(analysis.position, best, Branch(line, line.outcome, is_greedy=True))


def greedy_line(
    game: AnyGame, start: Position, monitor: Monitor, budget: Budget, first_move: str | None = None
) -> BestLine:
    """Play to the end with the side to move always taking its first greedy move, and its rival playing best.

    A `first_move` is played before that. The budget is for each of the rival's moves.
    """
    position = start
    moves = []
    is_exact = True
    if first_move:
        moves.append(first_move)
        position = position.play(first_move)
    while position.turn is not None:
        if position.turn == start.turn:
            move = game.rules.greedy_moves(position)[0]
        else:
            analysis = analyse(game, position, monitor, budget)
            assert analysis.best_move is not None
            move = analysis.best_move
            is_exact = is_exact and analysis.outcome.exact
        moves.append(move)
        position = position.play(move)
    return game.rules.play_out(start, moves, is_exact)
