"""How any game is solved: values rise through the minimax tree. In Cards it leads on to the table."""

from collections.abc import Iterator
from functools import partial

from core.cancelling import Monitor
from core.model.position import Position
from core.study.game_tree import GameTree, Node, branches, is_leaf
from core.translation import tr
from desktop.features.lessons import tree_texts
from desktop.features.lessons.lesson import Lesson
from desktop.features.lessons.pictures import TreePicture, tree_rows
from desktop.features.lessons.table_lesson import TableLesson
from desktop.solving import answers
from desktop.state.activity import ALL_STEPS, Activity
from desktop.state.shown import PanelText, Picture, Shown
from desktop.ui.choice import Choice


class TreeLesson(Lesson):
    def __init__(self, under: Activity, position: Position) -> None:
        super().__init__(under, position)
        self._tree: GameTree | None = None  # until the solver has grown it
        self._chosen: Node | None = None
        self._is_about_leaves = False  # and not about the chosen node

    def enter(self) -> None:
        game, start = self.game, self._record.start

        def grow(monitor: Monitor) -> Iterator[GameTree]:
            yield GameTree(game, start, monitor, answers.LINE_THINKING)

        if self._tree is None:
            self.solver.submit(self, grow, self._begin)

    def _begin(self, tree: GameTree) -> None:
        self._tree = tree
        self._choose(tree.root)

    def _choose(self, node: Node, is_about_leaves: bool = False) -> None:
        self.solver.cancel(self)
        self._chosen, self._is_about_leaves = node, is_about_leaves
        self.changed.emit()

    def _click(self, tree: GameTree, node: Node) -> None:
        """A closed branch opens. In a large tree, another click closes it."""
        if node is self._chosen and node.parent and not (tree.is_whole or self._is_about_leaves) and node.children:
            tree.close(node)
            self._choose(node)
        else:
            self._choose(node)
            self._open(tree, node)

    def _open(self, tree: GameTree, node: Node) -> None:
        def grow(monitor: Monitor) -> Iterator[list[Node]]:
            yield branches(tree.game, node, monitor, answers.LINE_THINKING)

        def attach(children: list[Node]) -> None:
            tree.open(node, children)
            self.changed.emit()

        if not (node.children or is_leaf(self.game, node.position)):
            self.solver.submit(self, grow, attach)

    def _go(self, tree: GameTree, node: Node, across: int, down: int) -> None:
        row = next(row for row in tree.root.rows() if node in row)
        if down > 0 and not node.children:
            self._click(tree, node)
        elif down:
            self._choose(node.children[0] if down > 0 else node.parent or node)
        else:
            self._choose(row[max(0, min(row.index(node) + across, len(row) - 1))])

    def step(self, plies: int) -> None:
        if (tree := self._tree) is None:
            return
        if plies == 1 and tree.is_solved and self.game.has_table(self._record.start):
            self.begin(TableLesson(self, self._record.start, tree))
            return
        for _ in range(abs(plies)):
            if tree.is_solved if plies > 0 else not tree.last_valued:
                break
            (tree.advance if plies > 0 else tree.go_back)()
        node = next(iter(tree.last_valued), tree.root)
        are_leaves = node.parent is not None and not node.children
        self._choose(node.parent if node.parent and are_leaves else node, are_leaves)

    def tree_picture(self) -> TreePicture | None:
        tree, node = self._tree, self._chosen
        if tree is None or node is None:
            return None
        rows = tree_rows(tree, tree.values, [node])
        if self._is_about_leaves:
            rows = [[box._replace(is_chosen=False) for box in row] for row in rows]
        has_cards = self.game.run_table is not None
        return TreePicture(
            tree_texts.title(tree),
            tree_texts.legend(tree),
            rows,
            shows_margins=not has_cards,
            board=None if has_cards else self._board(tree.root if self._is_about_leaves else node),
            click=partial(self._click, tree),
            go=partial(self._go, tree, node),
        )

    def _board(self, node: Node) -> Picture:
        rules, position = self.game.rules, node.position
        last_move = rules.step(node.parent.position, node.move) if node.parent else None
        return Picture(position.board(), last_move=last_move)

    def show(self) -> Shown:
        tree, node = self._tree, self._chosen
        if tree is None or node is None:
            report = PanelText(tr("The minimax tree"), tr("Growing the tree…"), is_pending=True)
            return self._step_shown(Picture(self._record.start.board()), report, False, "")
        report = tree_texts.leaves_text(tree) if self._is_about_leaves else tree_texts.node_text(tree, node)
        merge = tr("Merge into the table") if self.game.has_table(self._record.start) else ""
        skip = Choice(tr("All steps"), partial(self.step, ALL_STEPS), enabled=not tree.is_solved)
        onward = merge if tree.is_solved else tr("Next step")
        return self._step_shown(self._board(node), report, bool(tree.last_valued), onward, skip)
