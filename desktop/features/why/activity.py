"""Shows why a move is worse than the best one, or greed than best play, by comparing their two endings."""

from collections.abc import Iterator
from typing import NamedTuple

from core.cancelling import Monitor
from core.model.pattern import Pattern
from core.model.position import Position
from core.study.comparison import Branch, Comparison, Ledger, compare_greed, compare_moves
from core.translation import capitalised, tr
from desktop.features.why.preview import Preview
from desktop.solving import answers
from desktop.solving.worker import Priority
from desktop.state.activity import Activity, MistakeInView, Wording
from desktop.state.aside import Aside
from desktop.state.diagram import diagram
from desktop.state.shown import PanelText, Picture, Shown
from desktop.ui.choice import Choice


class Explanation(NamedTuple):
    """A comparison, with the parts of it that take too long to work out while it is being shown."""

    comparison: Comparison
    pattern: Pattern | None
    ledger: Ledger | None  # There is none where a pattern explains the move better.


class Why(Aside):
    """Compares a move with the best one: a mistake, or else the most tempting move, or one made on the board."""

    panel_name = "comparison"

    def __init__(self, under: Activity, position: Position, mistake: MistakeInView | None = None) -> None:
        super().__init__(under, position)
        self._mistake = mistake
        self._move = mistake.move if mistake else None
        self._assessment = mistake.assessment if mistake else None
        self._heading: Wording = mistake.heading if mistake else _why_not
        self.explanation: Explanation | None = None  # It is None until the solver has answered.

    def compare(self, move: str | None, monitor: Monitor) -> Comparison:
        """Compare a move, or for None the most tempting one, with the best. This runs on the solver's thread."""
        return compare_moves(self.game, self._record.start, move, monitor, answers.LINE_THINKING, self._assessment)

    def enter(self) -> None:
        """Have the solver compare the two moves and find a pattern or a ledger, unless that is done already."""
        if self.explanation is not None:
            return
        move = self._move

        def explain(monitor: Monitor) -> Iterator[Explanation]:
            comparison = self.compare(move, monitor)
            pattern = comparison.pattern(monitor)
            ledger = None if pattern else comparison.ledger()
            yield Explanation(comparison, pattern, ledger)

        self.solver.submit(self, explain, self._on_explained, Priority.REPLY)

    def _on_explained(self, explanation: Explanation) -> None:
        """Keep the solver's explanation, and have the page redrawn."""
        self.explanation = explanation
        self.changed.emit()

    # What the user does

    def play(self, move: str) -> None:
        """Compare that move with the best one, in place of the move that was being compared."""
        self._move = self._record.start.read(move)
        self._heading = _why_not
        self._assessment = None
        self.explanation = None
        self.enter()
        self.changed.emit()

    def play_out(self, branch: Branch) -> None:
        """Begin a preview of one of the two endings."""
        self.begin(Preview(self, self._record.start, branch.line, lambda: capitalised(branch.name)))

    def _try_again(self) -> None:
        """Close the comparison, and let the user try another move in place of the mistake."""
        assert self._mistake is not None
        self.close()
        self._mistake.try_again()

    # What it shows

    def show(self) -> Shown:
        """Return the board and the text of the comparison, or say that the solver is still comparing."""
        prompt = tr("Make any other move to compare it with the best")
        if self.explanation is None:
            waiting = PanelText(self._heading(), tr("Comparing…"), is_pending=True)
            return self._shown(self._board_picture(None), waiting, prompt)
        return self._shown(self._picture(self.explanation), self._panel_text(self.explanation), prompt)

    def _picture(self, explanation: Explanation) -> Picture:
        """Return the board with the pattern's line drawn on it, or else with the tried move and the best one."""
        comparison = explanation.comparison
        if pattern := explanation.pattern:
            return diagram(self.game, comparison.position, pattern.line, pattern.is_missed, pattern)
        tried = self.game.rules.step(comparison.position, comparison.tried.line.moves[0])
        picture = self._board_picture(comparison.best.line.moves[0])._replace(last_move=tried)
        if comparison.loss.exact:
            return picture
        return picture._replace(analysis=None)  # Labels from a longer search would disagree with this estimate.

    def _panel_text(self, explanation: Explanation) -> PanelText:
        """Return the text that says how the two endings differ and why, in a pattern's words if there is one."""
        comparison = explanation.comparison
        heading = self._heading()
        if not comparison.loss.exact:
            heading = tr("{heading} (an estimate)", heading=heading)
        reason = comparison.ledger_text(explanation.ledger) if explanation.ledger else comparison.caveat()
        choices = (Choice(tr("Try again"), self._try_again, primary=True),) if self._mistake else ()
        text = PanelText(
            heading, comparison.headline(), advice=self._advice(comparison), reason=reason, choices=choices
        )
        if explanation.pattern is None or self.game.coach is None:
            return text
        texts = self.game.coach.describe_pattern(
            self.document.words, comparison.position, explanation.pattern, is_yours=False
        )
        return text._replace(headline=texts.headline, detail=texts.claim, advice=comparison.headline())

    def _advice(self, comparison: Comparison) -> str:
        """Return the sentence that stands in bold under the headline."""
        return comparison.reply_sentence()


def _why_not() -> str:
    """Return the default heading of a comparison."""
    return tr("Why not?")


class GreedLesson(Why):
    """Compares always taking the most with best play, until the user makes a move to compare instead."""

    def __init__(self, under: Activity, position: Position) -> None:
        super().__init__(under, position)
        self._heading = lambda: tr("Greed against best play")

    def compare(self, move: str | None, monitor: Monitor) -> Comparison:
        """Compare that move with the best, or for None compare always taking the most with best play."""
        if move:
            return super().compare(move, monitor)
        return compare_greed(self.game, self._record.start, monitor, answers.LINE_THINKING)

    def _advice(self, comparison: Comparison) -> str:
        """Say what greed means here, or give the usual advice once the user has made a move."""
        if self._move:
            return super()._advice(comparison)
        side = self.game.words.side_name(comparison.side)
        return tr("With greed, {side} always takes the most on offer, and the other side plays its best.", side=side)
