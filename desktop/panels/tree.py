"""The minimax tree. A star marks the move that each side chooses."""

from PySide6.QtCore import QSignalBlocker, Qt
from PySide6.QtWidgets import QHeaderView, QTreeWidget, QTreeWidgetItem

from core.translation import capitalised, tr
from desktop.state.activities.tree_lesson import Node, TreeLesson
from desktop.ui import paint, theme
from desktop.ui.paint import SideStyle
from desktop.ui.widgets import ToolPanel, label


class TreePanel(ToolPanel):
    wanted_lines = 18

    def __init__(self, lesson: TreeLesson, styles: tuple[SideStyle, ...]) -> None:
        super().__init__(tr("Minimax tree"))
        self.top.addWidget(label(tr("A star marks the mover’s choice."), "muted", 0.85))
        self._lesson, self._styles = lesson, styles
        self.tree = QTreeWidget(columnCount=2)
        self.tree.setHeaderHidden(True)
        self.tree.setAccessibleName(tr("Minimax tree"))
        self.tree.header().setStretchLastSection(False)
        self.tree.header().setSectionResizeMode(QHeaderView.ResizeMode.ResizeToContents)
        self._items = {lesson.root: QTreeWidgetItem(self.tree, [tr("This position")])}
        self._nodes = {id(self._items[lesson.root]): lesson.root}
        self.tree.itemExpanded.connect(self._on_expanded)
        self.tree.currentItemChanged.connect(self._on_chosen)
        self.column.addWidget(self.tree, 1)

    def _on_expanded(self, item: QTreeWidgetItem) -> None:
        self._lesson.expand(self._nodes[id(item)])

    def _on_chosen(self, item: QTreeWidgetItem | None) -> None:
        if item:
            self._lesson.choose(self._nodes[id(item)])

    def refresh(self) -> None:
        with QSignalBlocker(self.tree):
            self._add_new_branches()
            for node, item in self._items.items():
                if outcome := node.outcome:
                    value = paint.signed(round(outcome.margin), 20)
                    value = value if outcome.exact else tr("about {amount}", amount=value)
                    item.setText(1, f"{value}  {self._lesson.game.words.result(outcome)}")
            if self.tree.currentItem() is not (chosen := self._items[self._lesson.chosen]):
                self.tree.setCurrentItem(chosen)
                self.tree.scrollToItem(chosen, QTreeWidget.ScrollHint.PositionAtTop)

    def _add_new_branches(self) -> None:
        nodes = [self._lesson.root]
        for node in nodes:
            item, children = self._items[node], node.children or []
            for child in children[item.childCount() :]:
                self._add(child, node, item)
                item.setExpanded(True)
            nodes.extend(children)

    def _add(self, node: Node, parent: Node, under: QTreeWidgetItem) -> None:
        name = capitalised(self._lesson.game.words.name_move(parent.position, node.move))
        item = self._items[node] = QTreeWidgetItem(under, [f"{name} ★" if node.is_chosen else name])
        item.setData(0, Qt.ItemDataRole.AccessibleTextRole, tr("{move}, chosen", move=name) if node.is_chosen else name)
        self._nodes[id(item)] = node
        item.setIcon(0, paint.art_icon(self._styles[parent.position.turn or 0].art))
        for column in range(2):
            item.setFont(column, theme.scaled_font(1, bold=node.is_chosen))
        if node.position.turn is not None:
            item.setChildIndicatorPolicy(QTreeWidgetItem.ChildIndicatorPolicy.ShowIndicator)
