"""Builds a reason's picture up a step at a time: each peak that fuses, or each placement and claim."""

from core.model.reason import Reason
from core.model.record import Line
from core.translation import tr
from desktop.state.activity import Activity, SolverNeeds
from desktop.state.aside import Aside
from desktop.state.diagram import unfinished_sketch_of
from desktop.state.shown import PanelText, Shown
from desktop.ui.choice import Choice


class Steps(Aside):
    """An aside that shows the first few steps of a reason, and after the last one the sum."""

    steps_on_space = True

    def __init__(self, under: Activity, reason: Reason) -> None:
        super().__init__(under, reason.position)
        self._reason = reason
        self._step_count = len(reason.steps(self.game.words))
        self._steps_shown = 1

    def solver_needs(self) -> SolverNeeds:
        return SolverNeeds()

    def step(self, plies: int) -> None:
        """Show that many more steps, or fewer for a negative number."""
        self.go_to(self._steps_shown + plies)

    def go_to(self, ply: int, line: Line | None = None) -> None:
        """Show the steps up to the one with that number."""
        self._steps_shown = max(1, min(ply, self._step_count))
        self.changed.emit()

    def show(self) -> Shown:
        """Return the picture so far, with the latest step in words."""
        words = self.document.words
        reason = self._reason
        can_go_back = self._steps_shown > 1
        can_go_on = self._steps_shown < self._step_count
        text = PanelText(
            tr("Step by step"),
            tr("Step {number} of {count}", number=self._steps_shown, count=self._step_count),
            detail=reason.steps(words)[self._steps_shown - 1],
            choices=(
                Choice(tr("Next step"), self.redo, primary=True, enabled=can_go_on),
                Choice(tr("Back"), self.undo, enabled=can_go_back),
            ),
        )
        if not can_go_on:
            text = text._replace(headline=words.forecast_text(reason.line.outcome), sums=reason.sum_lines(words))
        picture = unfinished_sketch_of(reason, self._steps_shown)
        shown = self._shown(picture, text, reason.principle(words).as_prompt())
        return shown._replace(can_undo=can_go_back, can_redo=can_go_on)
