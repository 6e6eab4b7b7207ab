"""Why a move is worse than the best one, or greed than best play: the two endings, one above the other."""

from collections.abc import Iterator
from typing import NamedTuple

from core.cancelling import Monitor
from core.model.evaluation import Budget
from core.model.pattern import Pattern
from core.model.position import Position
from core.study.comparison import Branch, Comparison, compare_greed, compare_moves
from core.translation import capitalised, tr, tr_later
from desktop.features.why.preview import Preview
from desktop.solving import answers
from desktop.solving.worker import Priority
from desktop.state.activity import Activity, Mistake, Wording
from desktop.state.aside import Aside
from desktop.state.diagram import diagram
from desktop.state.shown import PanelText, Shown
from desktop.ui.choice import Choice


class Explanation(NamedTuple):
    comparison: Comparison
    ledger: str  # it takes a pass over the whole row, so it is written on the solver's thread
    pattern: Pattern | None


class Why(Aside):
    """Compares a move with the best one: a mistake, or else the most tempting move, or one made on the board."""

    panel_name = "comparison"

    def __init__(self, under: Activity, position: Position, mistake: Mistake | None = None) -> None:
        super().__init__(under, position)
        self._mistake = mistake
        self._move = mistake.move if mistake else None
        self._assessment = mistake.assessment if mistake else None
        self._heading: Wording = mistake.heading if mistake else _why_not
        self.explanation: Explanation | None = None

    def compare(self, move: str | None, monitor: Monitor, budget: Budget) -> Comparison:
        return compare_moves(self.game, self._record.start, move, monitor, budget, self._assessment)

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
        self._move = self._record.start.read(move)
        self._heading = _why_not
        self._assessment = None
        self.explanation = None
        self.enter()
        self.changed.emit()

    def play_out(self, branch: Branch) -> None:
        self.begin(Preview(self, self._record.start, branch.line, lambda: capitalised(branch.name)))

    def show(self) -> Shown:
        prompt = tr("Make any other move to compare it with the best")
        if self.explanation is None:
            return self._shown(
                self._board_picture(None), PanelText(self._heading(), tr("Comparing…"), is_pending=True), prompt
            )
        comparison, ledger, pattern = self.explanation
        tried = self.game.rules.step(comparison.position, comparison.tried.line.moves[0])
        picture, heading = self._board_picture(comparison.best.line.moves[0])._replace(last_move=tried), self._heading()
        if not comparison.loss.exact:  # labels from a longer search would disagree with its estimate
            picture, heading = picture._replace(analysis=None), tr("{heading} (an estimate)", heading=heading)
        choices = (Choice(tr("Try again"), self._try_again, primary=True),) if self._mistake else ()
        report = PanelText(
            heading, comparison.headline(), advice=self._advice(comparison), reason=ledger, choices=choices
        )
        if pattern and self.game.coach:
            start = comparison.position
            telling = self.game.coach.tell(self.document.words, start, pattern, is_yours=False)
            picture = diagram(self.game, start, pattern.line, pattern.is_missed, pattern)
            report = report._replace(headline=telling.headline, detail=telling.claim, advice=comparison.headline())
        return self._shown(picture, report, prompt)

    def _advice(self, comparison: Comparison) -> str:
        return comparison.reply()

    def _try_again(self) -> None:
        assert self._mistake is not None
        self.close()
        self._mistake.try_again()


def _why_not() -> str:
    return tr("Why not?")


class GreedLesson(Why):
    def __init__(self, under: Activity, position: Position) -> None:
        super().__init__(under, position)
        self._heading = lambda: tr("Greed against best play")

    def compare(self, move: str | None, monitor: Monitor, budget: Budget) -> Comparison:
        if move:
            return super().compare(move, monitor, budget)
        return compare_greed(self.game, self._record.start, monitor, budget)

    def _advice(self, comparison: Comparison) -> str:
        rule = tr_later("With greed, {side} always takes the most on offer, and the other side plays its best.")
        return comparison.reply() if self._move else tr(rule, side=self.game.words.side(comparison.side))
