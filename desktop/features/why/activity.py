"""Why a move is worse than the best one, or greed than best play: the two endings, one above the other."""

from collections.abc import Iterator
from functools import partial
from typing import NamedTuple

from core.cancelling import Monitor
from core.model.evaluation import Assessment, Budget
from core.model.pattern import Pattern
from core.model.position import Position
from core.study.comparison import Branch, Comparison, compare_greed, compare_moves
from core.translation import capitalised, tr, tr_later
from desktop.features.why.preview import Preview
from desktop.solving import answers
from desktop.solving.worker import Priority
from desktop.state.activity import Activity, Aside
from desktop.state.diagram import diagram
from desktop.state.shown import Report, Shown
from desktop.ui.choice import Choice


class Explanation(NamedTuple):
    comparison: Comparison
    ledger: str  # it takes a pass over the whole row, so it is written on the solver's thread
    pattern: Pattern | None


class Why(Aside):
    """A move on the board asks about that move instead. With no move, it is about the most tempting one."""

    def __init__(
        self,
        under: Activity,
        position: Position,
        move: str | None,
        heading: str,
        *onward: Choice,
        found: Assessment | None = None,
    ) -> None:
        """`found` is what a review has already said of that move."""
        super().__init__(under, position)
        self._move, self._heading, self._onward, self._found = move, heading, onward, found
        self.explanation: Explanation | None = None

    def compare(self, move: str | None, monitor: Monitor, budget: Budget) -> Comparison:
        return compare_moves(self.game, self._record.start, move, monitor, budget, self._found)

    def enter(self) -> None:
        move, budget = self._move, answers.LINE_THINKING

        def work(monitor: Monitor) -> Iterator[Explanation]:
            comparison = self.compare(move, monitor, budget)
            pattern = comparison.pattern(monitor)
            yield Explanation(comparison, comparison.caveat() if pattern else comparison.ledger(), pattern)

        if self.explanation is None:
            self.solver.submit(self, work, self._show, Priority.REPLY)

    def _show(self, explanation: Explanation) -> None:
        self.explanation = explanation
        self.changed.emit()

    def play(self, move: str) -> None:
        self._move, self._heading = self._record.start.read(move), tr("Why not?")
        self.explanation = self._found = None
        self.enter()
        self.changed.emit()

    def play_out(self, branch: Branch) -> None:
        self._request(Preview(self, self._record.start, branch.line, capitalised(branch.name)))

    def show(self) -> Shown:
        prompt = tr("Make any other move to compare it with the best")
        if self.explanation is None:
            return self._shown(self._picture(None), Report(self._heading, tr("Comparing…"), is_pending=True), prompt)
        comparison, ledger, pattern = self.explanation
        tried = self.game.rules.step(comparison.position, comparison.tried.line.moves[0])
        picture, heading = self._picture(comparison.best.line.moves[0])._replace(last_move=tried), self._heading
        if not comparison.loss.exact:  # labels from a longer search would disagree with its estimate
            picture, heading = picture._replace(analysis=None), tr("{heading} (an estimate)", heading=heading)
        choices = tuple(each._replace(act=partial(self._close_and, each)) for each in self._onward)
        report = Report(heading, comparison.headline(), advice=self._advice(comparison), reason=ledger, choices=choices)
        if pattern and self.game.coach:
            start = comparison.position
            telling = self.game.coach.tell(self.document.words, start, pattern, is_yours=False)
            picture = diagram(self.game, start, pattern.line, pattern.is_missed, pattern)
            report = report._replace(headline=telling.headline, detail=telling.claim, advice=comparison.headline())
        return self._shown(picture, report, prompt)

    def _advice(self, comparison: Comparison) -> str:
        return comparison.reply()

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

    def _advice(self, comparison: Comparison) -> str:
        rule = tr_later("With greed, {side} always takes the most on offer, and the other side plays its best.")
        return comparison.reply() if self._move else tr(rule, side=self.game.words.side(comparison.side))
