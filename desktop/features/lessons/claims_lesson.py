"""The last part of the lesson on Penguins: the claims give the tree's value with no search, and the work is counted."""

from collections.abc import Iterator

from core.cancelling import Monitor
from core.model.position import Position
from core.study.work_counts import WorkCounts, count_work
from core.translation import group_thousands, join_sentences, tr
from desktop.features.lessons.lesson import Question, StepLesson
from desktop.features.lessons.pictures import BoardPicture, GridPicture
from desktop.state.activity import Activity
from desktop.state.diagram import unfinished_sketch_of
from desktop.state.shown import PanelText, Shown

_SIZES_COUNTED = (6, 7, 8)  # Each further tile would take four times as long to count.


class ClaimsLesson(StepLesson):
    """The lesson that shows the gaps, each claim, the sum, and at last the three counts of work side by side."""

    def __init__(self, under: Activity, position: Position) -> None:
        reason = under.game.solver.reason(position, None, Monitor())  # This is instant on so small a position.
        assert reason is not None
        self._reason = reason
        self._claim_count = len(reason.steps(under.game.words))
        self._sum_step = self._claim_count + 1
        super().__init__(under, position, last_step=self._sum_step + 1)
        self._own_counts = count_work(self.game, position, Monitor())
        self._counts_by_size: dict[int, WorkCounts] = {}

    def enter(self) -> None:
        """Have the solver count the work for whole games on a few short rows."""

        def count(monitor: Monitor) -> Iterator[dict[int, WorkCounts]]:
            rows = (self.game.dealer.random_deal(0, size) for size in _SIZES_COUNTED)
            yield {len(row): count_work(self.game, self.game.rules.start(row), monitor) for row in rows}

        self.solver.submit(self, count, self._on_counted)

    def _on_counted(self, counts_by_size: dict[int, WorkCounts]) -> None:
        self._counts_by_size = counts_by_size
        self.changed.emit()

    def question(self) -> Question | None:
        """Ask for the margin, once all the claims are drawn."""
        if self._step != self._claim_count:
            return None
        text = tr("Add up the coloured tiles and what was taken before. What is the value?")
        return Question(text, round(self._reason.line.outcome.margin))

    # The pictures

    def board_picture(self) -> BoardPicture:
        principle = self._reason.principle(self.game.words)
        picture = unfinished_sketch_of(self._reason, min(self._step, self._claim_count))
        return BoardPicture(principle.headline, tr("Each bracket has the fish of one stretch."), picture)

    def grid_picture(self) -> GridPicture:
        """Return the counts of work: for this position, and at the last step also for whole games."""
        rows = [[tr("This position"), *map(group_thousands, self._own_counts)]]
        if self._step > self._sum_step:
            for size, counts in self._counts_by_size.items():
                name = tr("New game, {tiles}", tiles=self.game.words.cell_count_text(size))
                rows.append([name, *map(group_thousands, counts)])
        return GridPicture(
            title=tr("The work, side by side"),
            legend=tr("The first two count positions, and the last counts sums of claims."),
            headings=["", tr("Whole tree"), tr("Remembered"), tr("Claims")],
            rows=rows,
        )

    # The caption

    def show(self) -> Shown:
        can_go_on = self._step <= self._sum_step
        picture = self.board_picture().picture
        return self._shown_with_step_buttons(picture, self._caption(), can_go_back=True, can_go_on=can_go_on)

    def _caption(self) -> PanelText:
        words = self.game.words
        reason = self._reason
        heading = tr("The claims")
        if self._step == 0:
            rule, consequence = reason.principle(words)
            return PanelText(heading, tr("Now with no tree at all"), detail=join_sentences(f"{rule}.", consequence))
        if self._step <= self._claim_count:
            headline = tr("Step {number} of {count}", number=self._step, count=self._claim_count)
            return PanelText(heading, headline, detail=reason.steps(words)[self._step - 1])
        if self._step == self._sum_step:
            sums = [f"{line.text}." for line in reason.sum_lines(words)]
            detail = join_sentences(*sums, tr("That is the value at the top of the tree."), reason.note(words))
            return PanelText(heading, words.forecast_text(reason.line.outcome), reason.line.outcome.winner, detail)
        detail = tr(
            "With each further tile, the tree and the memory grow several times over. The claims need only one small "
            "sum for each way to place the four penguins, however long the stretches are."
        )
        return PanelText(heading, tr("The same answer, for far less work"), detail=detail)
