"""Why a move is worse than the best one, or greed than best play: the two endings, one above the other."""

from collections.abc import Iterator
from functools import partial
from typing import NamedTuple

from core.cancelling import Monitor
from core.model.evaluation import Budget
from core.model.position import Position
from core.study.comparison import Branch, Comparison, compare_greed, compare_moves
from core.translation import capitalised, tr
from desktop.solving import answers
from desktop.solving.worker import Priority
from desktop.state.activities.activity import Activity
from desktop.state.activities.aside import Aside
from desktop.state.activities.preview import Preview
from desktop.state.picture import Picture
from desktop.state.reports import Report
from desktop.ui.choice import Choice


class Explanation(NamedTuple):
    comparison: Comparison
    story: str  # it takes a pass over the whole row, so it is written on the solver's thread


class Why(Aside):
    """A move on the board asks about that move instead. With no move, it is about the most tempting one."""

    tints_owners = False  # its own panel does

    def __init__(self, under: Activity, position: Position, move: str | None, heading: str, *onward: Choice) -> None:
        super().__init__(under, position)
        self._move, self._heading, self._onward = move, heading, onward
        self.explanation: Explanation | None = None

    def compare(self, move: str | None, monitor: Monitor, budget: Budget) -> Comparison:
        return compare_moves(self.game, self._record.start, move, monitor, budget)

    def enter(self) -> None:
        move, budget = self._move, answers.LINE_THINKING

        def work(monitor: Monitor) -> Iterator[Explanation]:
            comparison = self.compare(move, monitor, budget)
            yield Explanation(comparison, comparison.story())

        if self.explanation is None:
            self.solver.submit(self, work, self._show, Priority.REPLY)

    def _show(self, explanation: Explanation) -> None:
        self.explanation = explanation
        self.changed.emit()

    def play(self, move: str) -> None:
        self._move, self._heading, self.explanation = self._record.start.read(move), tr("Why not?"), None
        self.enter()
        self.changed.emit()

    def play_out(self, branch: Branch) -> None:
        self.open(Preview(self, self._record.start, branch.line, capitalised(branch.name)))

    @property
    def suggested_move(self) -> str | None:
        return self.explanation.comparison.best.line.moves[0] if self.explanation else None

    def picture(self) -> Picture:
        tried = self.explanation and self.game.step(self._record.start, self.explanation.comparison.tried.line.moves[0])
        picture = super().picture()._replace(last_move=tried)
        # Labels from a longer search would disagree with the comparison's estimate.
        return (
            picture._replace(analysis=None)
            if self.explanation and not self.explanation.comparison.loss.exact
            else picture
        )

    def prompt(self) -> str:
        return tr("Make any other move to compare it with the best")

    def report(self) -> Report:
        if self.explanation is None:
            return Report(self._heading, tr("Comparing…"), is_pending=True, choices=(self.close_choice,))
        comparison = self.explanation.comparison
        heading = self._heading if comparison.loss.exact else tr("{heading} · estimate", heading=self._heading)
        choices = [Choice(each.label, partial(self._close_and, each), *each[2:]) for each in self._onward]
        report = Report(heading, comparison.headline(), advice=comparison.reply(), reason=self.explanation.story)
        return report._replace(choices=(*choices, self.close_choice))

    def _close_and(self, choice: Choice) -> None:
        self.escape()
        choice.act()


class GreedLesson(Why):
    def __init__(self, under: Activity, position: Position) -> None:
        super().__init__(under, position, None, tr("Greed against best play"))

    def compare(self, move: str | None, monitor: Monitor, budget: Budget) -> Comparison:
        if move:
            return super().compare(move, monitor, budget)
        return compare_greed(self.game, self._record.start, monitor, budget)

    def report(self) -> Report:
        report, side = super().report(), self.game.side_name(self._record.start.turn or 0)
        rule = tr("With greed, {side} always takes the most on offer, and the other side plays its best.", side=side)
        return report._replace(advice=rule) if self.explanation and not self._move else report
