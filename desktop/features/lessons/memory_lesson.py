"""The second part of the lesson on Penguins: a position that is met twice is remembered by a mask of its tiles."""

from collections.abc import Sequence

from core.model.position import FIRST, SECOND, margin_of
from core.study.game_tree import GameTree, Node, future_key
from core.translation import join_sentences, join_with_and, tr, tr_count
from desktop.features.lessons.claims_lesson import ClaimsLesson
from desktop.features.lessons.lesson import Question, StepLesson
from desktop.features.lessons.pictures import GridPicture, TreePicture, signed_text, tree_rows
from desktop.features.lessons.tree_texts import REPEATS_LEGEND
from desktop.state.activity import Activity
from desktop.state.shown import PanelText, Picture, Shown

_MOST_POSITIONS_LISTED = 4


class MemoryLesson(StepLesson):
    """The lesson that lists the tree's repeated positions, one a step, and then leads on to the claims."""

    def __init__(self, under: Activity, tree: GameTree) -> None:
        nodes_by_key: dict[object, list[Node]] = {}
        for node in tree.root.walk():
            if node.children:
                nodes_by_key.setdefault(future_key(node.position), []).append(node)
        repeats = [nodes for nodes in nodes_by_key.values() if len(nodes) > 1]
        self._repeats = repeats[:_MOST_POSITIONS_LISTED]  # Each item has all the nodes of one position.
        self._distinct_count = len(nodes_by_key)
        self._tree = tree
        super().__init__(under, tree.root.position, last_step=len(self._repeats))

    def go_past_end(self) -> None:
        self.begin(ClaimsLesson(self, self._record.start))

    @property
    def _repeats_in_view(self) -> Sequence[Node]:
        return self._repeats[self._step - 1] if self._step else ()

    @property
    def _next_repeats(self) -> Sequence[Node]:
        return self._repeats[self._step] if self._step < len(self._repeats) else ()

    def question(self) -> Question | None:
        """Ask what is still to come in the next repeated position."""
        if not self._next_repeats:
            return None
        node = self._next_repeats[0]
        text = tr(
            "The first dashed position is worth {value}, and the score there is {scores}. What is still to come?",
            value=signed_text(round(node.outcome.margin)),
            scores=self.game.words.scores_text(node.position.banked),
        )
        return Question(text, _still_to_come(node))

    # The pictures

    def tree_picture(self) -> TreePicture:
        tree = self._tree
        count = sum(1 for _ in tree.root.walk())
        return TreePicture(
            title=tr_count("The tree: {count:,} position", "The tree: {count:,} positions", count),
            legend=tr(REPEATS_LEGEND) if self._repeats else "",
            rows=tree_rows(tree, tree.values, self._repeats_in_view, self._next_repeats, as_margins=True),
            shows_margins=True,
            board=self._board(),
        )

    def _board(self) -> Picture:
        node = self._repeats_in_view[0] if self._repeats_in_view else self._tree.root
        return Picture(node.position.board())

    def grid_picture(self) -> GridPicture:
        words = self.game.words
        return GridPicture(
            title=tr_count("Remembered: {count:,} position", "Remembered: {count:,} positions", self._distinct_count),
            legend=tr("Those that are met again. In a mask, 0 is a hole."),
            headings=[tr("Mask"), words.side_name(FIRST), words.side_name(SECOND), tr("To move"), tr("Still to come")],
            rows=[self._entry_of(nodes[0]) for nodes in self._repeats[: self._step]],
        )

    def _entry_of(self, node: Node) -> list[str]:
        """Return what is remembered of a position: its mask, each side's tiles, the turn, and what is still to come."""
        board = node.position.board()
        mask = "".join("0" if tile in board.holes else "1" for tile in board.span)
        tiles = [", ".join(str(tile + 1) for tile in board.cells_of(side)) or "–" for side in board.sides]
        return [mask, *tiles, self.game.words.side_name(board.turn or FIRST), signed_text(_still_to_come(node))]

    # The caption

    def show(self) -> Shown:
        return self._shown_with_step_buttons(self._board(), self._caption(), can_go_back=True, can_go_on=True)

    def _caption(self) -> PanelText:
        heading = tr("Positions that are met twice")
        if not self._repeats_in_view:
            return PanelText(heading, tr("Work each position out only once"), detail=self._introduction())
        nodes = self._repeats_in_view
        headline = tr_count("This position is met {count} time", "This position is met {count} times", len(nodes))
        detail = tr(
            "Its values in the tree are {values}. Less the lead that has been taken, each leaves {rest} still to come.",
            values=join_with_and([signed_text(round(node.outcome.margin)) for node in nodes]),
            rest=signed_text(_still_to_come(nodes[0])),
        )
        return PanelText(heading, headline, detail=join_sentences(detail, tr("That is worked out only once.")))

    def _introduction(self) -> str:
        """Say what a position is remembered by, and count the positions that are left to remember."""
        nodes = list(self._tree.root.walk())
        finished_count = sum(1 for node in nodes if not node.children)
        what_matters = tr(
            "What is still to come depends only on the penguins, the turn, and which tiles are left. "
            "A program keeps those tiles as a mask of ones and zeros."
        )
        # Translators: the numbers are those of positions.
        counting = tr(
            "Without the finished games and the violet repeats, that leaves {sum} to remember.",
            sum=f"{len(nodes)} − {finished_count} − {len(self._tree.repeated_nodes())} = {self._distinct_count}",
        )
        return join_sentences(what_matters, counting)


def _still_to_come(node: Node) -> int:
    """Return the part of the first side's final lead at a node that has not been taken yet."""
    return round(node.outcome.margin) - margin_of(node.position.banked)
