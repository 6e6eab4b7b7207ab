"""How Cards is solved: the table over runs of cards, filled in step by step."""

from functools import partial

from core.cancelling import Monitor
from core.errors import FloeError
from core.model.position import Position
from core.model.run_table import BASE_CASE, RunTable, work_counts
from core.study.game_tree import GameTree, Node
from core.translation import sentences, tr, tr_count, tr_later, with_minus
from desktop.features.lessons.lesson import Lesson
from desktop.features.lessons.pictures import TablePicture, TreePicture, tree_rows
from desktop.features.lessons.tree_texts import LAST_CARD_RULE, REPEATS_LEGEND, from_lead_to_result
from desktop.state.activity import ALL_STEPS, Activity
from desktop.state.shown import PanelText, Picture, Shown
from desktop.ui.choice import Choice

_MERGED = -1  # the step before the first, at which the tree's values stand in the table
_LONG_ROW = 30  # cards, to show how the work grows


class TableLesson(Lesson):
    def __init__(self, under: Activity, position: Position, tree: GameTree | None = None) -> None:
        """With `tree`, it lies on that lesson, and begins by merging its positions."""
        if not under.game.has_table(position):
            raise FloeError(tr("The table is drawn for a row of up to {most}.", most=RunTable.LONGEST))
        super().__init__(under, position)
        self._table, self._tree = RunTable(position.deal, position.board().span), tree
        self._outcome = self.game.solver.outcome(position, Monitor())  # instant, on so short a row
        self._order = list(self._table.runs())
        self._singles = len(self._table.span)
        self._last = len(self._order) - self._singles + 1
        self._step = _MERGED if tree else 0  # step 1 fills all single cards, and each later step one entry
        self._chosen: range | None = None

    @property
    def _filled(self) -> list[range]:
        return self._order if self._step == _MERGED else self._order[: self._step and self._singles + self._step - 1]

    def step(self, plies: int) -> None:
        if self._tree and self._step + plies < _MERGED:
            self.close()
            if plies < -1:
                self._under.step(plies)
            return
        self._step = max(_MERGED if self._tree else 0, min(self._step + plies, self._last))
        self._chosen = self._filled[-1] if self._step > 1 or self._step == self._last else None
        self.changed.emit()

    def _fill_diagonal(self) -> None:
        waiting = self._order[len(self._filled) :]
        self.step(sum(len(run) == len(waiting[0]) for run in waiting) if self._step > 0 else 1)

    def _choose(self, run: range) -> None:
        """One that is still empty is filled, with all that comes before it."""
        if run not in self._filled:
            self._step = max(1, self._order.index(run) - self._singles + 2)
        self._chosen = run
        self.changed.emit()

    def _choose_node(self, node: Node) -> None:
        self._choose(node.position.board().span)

    def _go(self, across: int, down: int) -> None:
        span, run = self._table.span, self._chosen
        wanted = range(run.start + down, run.stop + across) if run else span[:1]
        if wanted and wanted[0] in span and wanted[-1] in span:
            self._choose(wanted)

    def escape(self) -> None:
        super().escape()
        if self._tree:
            self._under.escape()

    # What it wants shown

    def tree_picture(self) -> TreePicture | None:
        """Beside the table, each entry fills all of its positions at once."""
        tree, filled = self._tree, set(self._filled)
        if tree is None or not tree.is_whole:
            return None
        runs = {node: node.position.board().span for node in tree.root.walk()}
        values = {node: node.outcome for node, run in runs.items() if run in filled}
        rows = tree_rows(tree, values, [node for node, run in runs.items() if run == self._chosen])
        legend = tr(REPEATS_LEGEND) if tree.repeats() else ""
        return TreePicture(self._counts()[0], legend, rows, False, None, self._choose_node, self._go)

    def table_picture(self) -> TablePicture:
        table, run, is_merged = self._table, self._chosen, self._step == _MERGED
        path = set(table.best_path()) if self._step == self._last else set()
        legend = tr("dp[i][j] is the mover’s lead on cards i to j.")
        if is_merged or path:
            remark = tr("Violet: met more than once.") if is_merged else tr("Gold: best play.")
            legend = sentences(legend, remark)
        worked = table.worked(run) if run else "" if is_merged else BASE_CASE
        title, filled = self._counts()[1], set(self._filled)
        return TablePicture(title, legend, table, filled, run, worked, path, is_merged, self._choose, self._go)

    def _counts(self) -> tuple[str, str]:
        positions, entries = work_counts(self._singles)
        return (
            tr_count("The tree: {count:,} position", "The tree: {count:,} positions", positions),
            tr_count("The table: {count:,} entry", "The table: {count:,} entries", entries),
        )

    def show(self) -> Shown:
        board, run = self._record.start.board(), self._chosen or self._table.span
        mover = (board.turn or 0) ^ (len(board.span) - len(run)) % 2
        is_open = _MERGED < self._step < self._last
        skips = (
            Choice(tr("Fill the diagonal"), self._fill_diagonal, enabled=is_open),
            Choice(tr("Fill all"), partial(self.step, ALL_STEPS), enabled=is_open),
        )
        onward, can_go_back = tr("Next step") if self._step < self._last else "", bool(self._tree or self._step)
        picture = Picture(board._replace(span=run, turn=mover))
        return self._step_shown(picture, self._report(), can_go_back, onward, *skips)

    def _report(self) -> PanelText:
        report, run = partial(PanelText, tr("The table")), self._chosen
        if run == self._table.span:
            return self._final_text()
        if run:
            i, j = self._table.indices(run)
            headline = tr("dp[{i}][{j}] is {lead}", i=i, j=j, lead=with_minus(self._table.lead(run)))
            return report(headline, detail=self._entry_in_words(run))
        if self._step == _MERGED:
            positions, entries = work_counts(_LONG_ROW)
            # Translators: the numbers are always 30, 1,073,741,823 and 465.
            text = tr_later(
                "Equal positions have equal values, so a table holds each once. "
                "With {size} cards that is {positions:,} positions against {entries:,} entries."
            )
            detail = tr(text, size=_LONG_ROW, positions=positions, entries=entries)
            return report(" · ".join(self._counts()), detail=detail)
        if self._step:
            return report(tr("Single cards come first"), detail=self._entry_in_words(self._order[0]))
        text = tr("Whatever is taken, a run of cards i to j is left. Short runs come first, since long ones need them.")
        headline = tr("Now fill it without a search") if self._tree else tr("One entry for each run of cards")
        return report(headline, detail=text)

    def _entry_in_words(self, run: range) -> str:
        if len(run) == 1:
            return tr(LAST_CARD_RULE)
        table = self._table
        text = tr_later("Take the {card}, less the other’s {rest} on the rest: {lead}.")
        numbers = ((table.deal[card], table.lead(rest), lead) for card, rest, lead in table.options(run))
        left, right = (
            tr(text, card=with_minus(card), rest=with_minus(rest), lead=with_minus(lead))
            for card, rest, lead in numbers
        )
        return sentences(left, right, tr("The larger counts."))

    def _final_text(self) -> PanelText:
        start, table, words = self._record.start, self._table, self.game.words
        side, gain, outcome = start.turn or 0, table.lead(table.span), self._outcome
        text = tr_later("dp[0][{j}] is the whole row: {side}, who is to move, leads by {lead} on it.")
        detail = tr(text, j=self._singles - 1, side=words.side(side), lead=with_minus(gain))
        detail = sentences(detail, from_lead_to_result(self.game, start, outcome))
        return PanelText(tr("The table"), words.forecast(outcome), outcome.winner, detail)
