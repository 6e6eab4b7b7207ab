"""The lesson on how Cards is solved: the table over runs of cards, filled in step by step."""

from collections.abc import Sequence
from functools import partial

from core.cancelling import Monitor
from core.errors import FloeError
from core.model.position import Position, rival
from core.model.run_table import BASE_CASE, RunTable, tree_and_table_sizes
from core.study.game_tree import GameTree, Node
from core.translation import join_sentences, tr, tr_count, with_minus_sign
from desktop.features.lessons.lesson import Lesson, Question
from desktop.features.lessons.pictures import TablePicture, TreePicture, tree_rows
from desktop.features.lessons.tree_texts import LAST_CARD_RULE, REPEATS_LEGEND, remarks_on_result
from desktop.state.activity import ALL_STEPS, Activity
from desktop.state.shown import PanelText, Picture, Shown
from desktop.ui.choice import Choice

# These are the first steps. Each later step fills one entry.
_MERGED_STEP = -1  # The tree's values stand in the table. Only a lesson that follows the tree has this step.
_EMPTY_STEP = 0
_SINGLE_CARDS_STEP = 1

_CARDS_IN_LONG_ROW = 30  # A row of this length shows how the work grows.


class TableLesson(Lesson):
    """The lesson that fills the table for Cards: the single cards at once, and then an entry a step."""

    def __init__(self, under: Activity, position: Position, tree: GameTree | None = None) -> None:
        """Begin the lesson, or raise FloeError if the row is too long for a table.

        If a `tree` is given, `under` is that tree's lesson, and this one begins by merging the tree's positions.
        """
        if not under.game.has_table(position):
            raise FloeError(tr("The table is drawn for a row of up to {most}.", most=RunTable.MOST_CARDS))
        super().__init__(under, position)
        self._table = RunTable(position.deal, position.board().span)
        self._tree = tree
        best_line = self.game.solver.best_line(position, Monitor())  # This is instant on so short a row.
        self._outcome = best_line.outcome
        self._best_path = _runs_along(position, best_line.moves)
        self._runs = list(self._table.runs())  # They are in the order in which they are filled.
        self._card_count = len(self._table.span)
        self._first_step = _MERGED_STEP if tree else _EMPTY_STEP
        self._last_step = self._step_that_fills(self._table.span)
        self._step = self._first_step
        self._chosen_run: range | None = None

    def _step_that_fills(self, run: range) -> int:
        """Return the number of the lesson's step at which a run's entry is filled."""
        if len(run) == 1:
            return _SINGLE_CARDS_STEP
        longer_runs = self._runs[self._card_count :]
        return _SINGLE_CARDS_STEP + 1 + longer_runs.index(run)

    @property
    def _filled_runs(self) -> list[range]:
        """The runs whose entries show at the current step, in the order in which they were filled."""
        if self._step == _MERGED_STEP:
            return self._runs
        if self._step == _EMPTY_STEP:
            return []
        return self._runs[: self._card_count + self._step - _SINGLE_CARDS_STEP]

    # What the user does

    def step(self, plies: int) -> None:
        """Go that many steps on or back, and choose the entry that was filled last.

        Going back past the first step returns to the tree's lesson, if this lesson followed one.
        """
        if self._tree and self._step + plies < self._first_step:
            self.close()
            if plies < -1:  # A jump to the start goes on through the tree's lesson.
                self._under.step(plies)
            return
        self._step = max(self._first_step, min(self._step + plies, self._last_step))
        fills_one_entry = self._step > _SINGLE_CARDS_STEP or self._step == self._last_step
        self._chosen_run = self._filled_runs[-1] if fills_one_entry else None
        self.changed.emit()

    def _fill_diagonal(self) -> None:
        """Fill all the entries for the shortest runs that are still empty."""
        if self._step < _SINGLE_CARDS_STEP:
            self.step(1)
            return
        empty_runs = self._runs[len(self._filled_runs) :]
        diagonal = [run for run in empty_runs if len(run) == len(empty_runs[0])]
        self.step(len(diagonal))

    def _choose_run(self, run: range) -> None:
        """Choose a run's entry. If the entry is still empty, fill it and all that come before it."""
        if run not in self._filled_runs:
            self._step = self._step_that_fills(run)
        self._chosen_run = run
        self.changed.emit()

    def _choose_node(self, node: Node) -> None:
        """Choose the entry for the run of cards that is left at a node of the tree."""
        self._choose_run(node.position.board().span)

    def _choose_neighbour(self, across: int, down: int) -> None:
        """Choose the entry beside the chosen one, if there is such an entry. With none chosen, choose the first."""
        span = self._table.span
        if self._chosen_run is None:
            self._choose_run(span[:1])
            return
        run = range(self._chosen_run.start + down, self._chosen_run.stop + across)
        if run and run[0] in span and run[-1] in span:
            self._choose_run(run)

    @property
    def _next_run(self) -> range | None:
        """The run whose entry the next step fills, unless that step fills none or all the single cards."""
        if not _SINGLE_CARDS_STEP <= self._step < self._last_step:
            return None
        return self._runs[len(self._filled_runs)]

    def question(self) -> Question | None:
        run = self._next_run
        if run is None:
            return None
        i, j = self._table.indices(run)
        return Question(tr("What is dp[{i}][{j}], the dashed entry?", i=i, j=j), self._table.lead(run))

    # The pictures

    def tree_picture(self) -> TreePicture | None:
        """Return the tree that stands beside the table, or None unless the lesson has a whole tree.

        A node shows its value once the table's entry for its run of cards is filled.
        """
        tree = self._tree
        if tree is None or not tree.is_whole:
            return None
        filled_runs = set(self._filled_runs)
        runs_by_node = {node: node.position.board().span for node in tree.root.walk()}
        values = {node: node.outcome for node, run in runs_by_node.items() if run in filled_runs}
        chosen_nodes = [node for node, run in runs_by_node.items() if run == self._chosen_run]
        return TreePicture(
            title=self._tree_title(),
            legend=tr(REPEATS_LEGEND) if tree.repeated_nodes() else "",
            rows=tree_rows(tree, values, chosen_nodes, asked=(), as_margins=False),
            shows_margins=False,
            board=None,
            on_click=self._choose_node,
            on_arrow_key=self._choose_neighbour,
        )

    def table_picture(self) -> TablePicture:
        """Return the table as far as it is filled, with the path of best play marked at the last step."""
        is_last_step = self._step == self._last_step
        return TablePicture(
            title=self._table_title(),
            legend=self._table_legend(),
            table=self._table,
            filled=set(self._filled_runs),
            chosen=self._chosen_run,
            asked=self._next_run,
            worked_formula=self._worked_recurrence(),
            path=self._best_path if is_last_step else set(),
            counts_repeats=self._step == _MERGED_STEP,
            on_click=self._choose_run,
            on_arrow_key=self._choose_neighbour,
        )

    def _tree_title(self) -> str:
        """Say how many positions the whole tree has for this row."""
        positions, _ = tree_and_table_sizes(self._card_count)
        return tr_count("The tree: {count:,} position", "The tree: {count:,} positions", positions)

    def _table_title(self) -> str:
        """Say how many entries the table has for this row."""
        _, entries = tree_and_table_sizes(self._card_count)
        return tr_count("The table: {count:,} entry", "The table: {count:,} entries", entries)

    def _table_legend(self) -> str:
        """Say what an entry means, and what any colours at the current step mean."""
        legend = tr("dp[i][j] is the mover’s lead on cards i to j.")
        if self._step == _MERGED_STEP:
            return join_sentences(legend, tr("Violet: met more than once."))
        if self._step == self._last_step:
            return join_sentences(legend, tr("Gold: best play."))
        return legend

    def _worked_recurrence(self) -> str:
        """Return the formula that stands under the recurrence at the current step, or an empty text."""
        if self._chosen_run:
            return self._table.worked_recurrence(self._chosen_run)
        return "" if self._step == _MERGED_STEP else BASE_CASE

    # The caption

    def show(self) -> Shown:
        """Return the current step's board and caption, with buttons that also fill a diagonal or the whole table."""
        can_skip = _MERGED_STEP < self._step < self._last_step
        skips = (
            Choice(tr("Fill the diagonal"), self._fill_diagonal, enabled=can_skip),
            Choice(tr("Fill all"), partial(self.step, ALL_STEPS), enabled=can_skip),
        )
        can_go_on = self._step < self._last_step
        can_go_back = self._tree is not None or self._step > _EMPTY_STEP
        return self._shown_with_step_buttons(self._run_picture(), self._panel_text(), can_go_back, can_go_on, skips)

    def _run_picture(self) -> Picture:
        """Return the board on which only the chosen run is left, or the whole row if no run is chosen."""
        board = self._record.start.board()
        run = self._chosen_run or self._table.span
        first_mover = board.turn or 0
        cards_taken = len(board.span) - len(run)
        mover = first_mover if cards_taken % 2 == 0 else rival(first_mover)
        return Picture(board._replace(span=run, turn=mover))

    def _panel_text(self) -> PanelText:
        """Return the caption that explains the chosen entry, or the current step if no entry is chosen."""
        run = self._chosen_run
        if run == self._table.span:
            return self._whole_row_text()
        if run:
            i, j = self._table.indices(run)
            headline = tr("dp[{i}][{j}] is {lead}", i=i, j=j, lead=with_minus_sign(self._table.lead(run)))
            return _caption(headline, self._explain_entry(run))
        if self._step == _MERGED_STEP:
            return self._merged_text()
        if self._step == _EMPTY_STEP:
            return self._empty_table_text()
        return _caption(tr("Single cards come first"), tr(LAST_CARD_RULE))

    def _merged_text(self) -> PanelText:
        """Return the caption that compares the size of the tree with that of the table."""
        positions, entries = tree_and_table_sizes(_CARDS_IN_LONG_ROW)
        # Translators: the numbers are always 30, 1,073,741,823 and 465.
        detail = tr(
            "Equal positions have equal values, so a table holds each once. "
            "With {size} cards that is {positions:,} positions against {entries:,} entries.",
            size=_CARDS_IN_LONG_ROW,
            positions=positions,
            entries=entries,
        )
        return _caption(f"{self._tree_title()} · {self._table_title()}", detail)

    def _empty_table_text(self) -> PanelText:
        """Return the caption that introduces the table, before any entry is filled."""
        detail = tr(
            "Whatever is taken, a run of cards i to j is left. Short runs come first, since long ones need them."
        )
        headline = tr("Now fill it without a search") if self._tree else tr("One entry for each run of cards")
        return _caption(headline, detail)

    def _explain_entry(self, run: range) -> str:
        """Return the sentences that work out a run's entry from the two cards that can be taken."""
        if len(run) == 1:
            return tr(LAST_CARD_RULE)
        options = [
            tr(
                "Take the {card}, less the other’s {rest} on the rest: {lead}.",
                card=with_minus_sign(self._table.deal[option.card]),
                rest=with_minus_sign(self._table.lead(option.rest)),
                lead=with_minus_sign(option.lead),
            )
            for option in self._table.options(run)
        ]
        return join_sentences(*options, tr("The larger counts."))

    def _whole_row_text(self) -> PanelText:
        """Return the caption for the last entry, which says who wins."""
        start = self._record.start
        words = self.game.words
        last_entry = tr(
            "dp[0][{j}] is the whole row: {side}, who is to move, leads by {lead} on it.",
            j=self._card_count - 1,
            side=words.side_name(start.turn or 0),
            lead=with_minus_sign(self._table.lead(self._table.span)),
        )
        detail = join_sentences(last_entry, remarks_on_result(self.game, start, self._outcome))
        return _caption(words.forecast_text(self._outcome), detail, self._outcome.winner)


def _runs_along(position: Position, moves: Sequence[str]) -> set[range]:
    """Return the run of cards that is left before each of the moves."""
    runs = set()
    for move in moves:
        runs.add(position.board().span)
        position = position.play(move)
    return runs


def _caption(headline: str, detail: str, side: int | None = None) -> PanelText:
    """Return a panel text under the heading "The table"."""
    return PanelText(tr("The table"), headline, side, detail)
