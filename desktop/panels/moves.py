"""The move list with its side lines, and the comment on the move at the cursor."""

from functools import partial

from PySide6.QtCore import QModelIndex, QPoint, QSize, Qt, Signal
from PySide6.QtGui import QAction, QCursor, QKeyEvent, QResizeEvent
from PySide6.QtWidgets import QAbstractItemView, QHeaderView, QMenu, QTableView

from core.translation import tr
from desktop.panels.comment import CommentField
from desktop.panels.move_model import Column, MoveModel
from desktop.state.controller import Controller
from desktop.state.panel_texts import move_as_listed
from desktop.ui.paint import SideStyle
from desktop.ui.widgets import Button, Panel

_STEPS = {Qt.Key.Key_Up: -1, Qt.Key.Key_Left: -1, Qt.Key.Key_Down: 1, Qt.Key.Key_Right: 1}


class MoveTable(QTableView):
    stepped = Signal(object)

    def __init__(self, model: MoveModel) -> None:
        super().__init__(showGrid=False, wordWrap=False)
        self.setTabKeyNavigation(False)
        self.setAutoScroll(False)
        self.setModel(model)
        self.setAccessibleName(tr("Moves"))
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setSelectionBehavior(QAbstractItemView.SelectionBehavior.SelectRows)
        self.setSelectionMode(QAbstractItemView.SelectionMode.SingleSelection)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setContextMenuPolicy(Qt.ContextMenuPolicy.CustomContextMenu)
        self.setMinimumHeight(48)
        self.setVerticalScrollMode(QAbstractItemView.ScrollMode.ScrollPerItem)
        for header in (self.horizontalHeader(), self.verticalHeader()):
            header.hide()
            header.setSectionResizeMode(QHeaderView.ResizeMode.Fixed)
            header.setMinimumSectionSize(1)
        self.horizontalHeader().setStretchLastSection(True)

    def set_roomy(self, is_roomy: bool) -> None:
        height = self.fontMetrics().height() + (12 if is_roomy else 8)
        self.verticalHeader().setDefaultSectionSize(height)
        self.setIconSize(QSize(height - 3, height - 3))

    def rows_in_view(self) -> range:
        first = max(0, self.rowAt(0))
        count = self.viewport().height() // self.verticalHeader().defaultSectionSize() + 1
        return range(first, min(first + count, self.model().rowCount()))

    def fit_columns(self) -> None:
        """To the rows in view. Qt's own fitting would measure a thousand rows."""
        model, metrics = self.model(), self.fontMetrics()
        for column in list(Column)[:-1]:
            texts = (model.data(model.index(row, column)) or "" for row in self.rows_in_view())
            width = max(map(metrics.horizontalAdvance, texts), default=0)
            least, padding = {Column.NUMBER: (34, 12), Column.MOVE: (76, self.iconSize().width() + 20)}.get(
                column, (1, 12)
            )
            self.setColumnWidth(column, max(least, width and width + padding))
        self.viewport().update()

    def show_current(self) -> None:
        """By its number, or a narrow list would scroll sideways."""
        self.scrollTo(self.currentIndex().siblingAtColumn(Column.NUMBER))

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self.show_current()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if plies := _STEPS.get(Qt.Key(event.key())):
            self.stepped.emit(plies)
        else:
            event.ignore()


class MovesPanel(Panel):
    def __init__(self, controller: Controller, styles: tuple[SideStyle, ...], line_actions: list[QAction]) -> None:
        super().__init__(tr("Moves"))
        self._controller = controller
        self._line_actions = line_actions
        self._followed: object = None
        self.model = MoveModel(controller, styles)
        self.table = MoveTable(self.model)
        self.comment = CommentField(controller)
        self.promote = Button(tr("Make main line"), lambda: controller.own_game.promote(), "small")
        self._steps: list[Button] = []
        self.top.addWidget(self.promote)
        for text, name, plies in (("‹", tr("Previous move"), -1), ("›", tr("Next move"), 1)):
            button = Button(f" {text} ", partial(self._step, plies), "small")
            button.setAccessibleName(name)
            button.setToolTip(name)
            self.top.addWidget(button)
            self._steps.append(button)
        self.column.addWidget(self.table, 1)
        self.column.addLayout(self.comment.row)
        self.table.clicked.connect(self._on_click)
        self.table.stepped.connect(self._step)
        self.table.customContextMenuRequested.connect(self._show_menu)
        self.table.verticalScrollBar().valueChanged.connect(self._on_scroll)

    def refresh(self) -> None:
        activity = self._controller.activity
        record, is_play_screen = activity.record, self._controller.shown.is_play_screen
        self.table.set_roomy(is_play_screen)
        self.model.follow()
        cursor = self.model.index(record.ply, Column.MOVE)
        self.table.setCurrentIndex(cursor)
        if self._followed != (followed := (record.line, record.ply)):
            self._followed = followed
            self.table.updateGeometries()
            self.table.show_current()
        self.table.fit_columns()
        self.promote.setVisible(self._controller.is_playing and record.line is not record.main and not is_play_screen)
        for button in self._steps:
            button.setVisible(record.line.end > 0)
        self.comment.refresh()

    def _step(self, plies: int) -> None:
        self._controller.activity.step(plies)

    def _on_scroll(self, first_row: int) -> None:
        self._controller.review_around(first_row)
        self.table.fit_columns()

    def _on_click(self, index: QModelIndex) -> None:
        ply, activity = index.row(), self._controller.activity
        others = self.model.others(ply) if index.column() == Column.OTHERS else []
        if len(others) < 2:
            activity.go(ply, *others)
            return
        menu = QMenu(self)
        lines = {menu.addAction(move_as_listed(activity.game, other, ply)): other for other in others}
        if (chosen := menu.exec(QCursor.pos())) and lines[chosen] in activity.record.lines():
            activity.go(ply, lines[chosen])
        menu.deleteLater()

    def _show_menu(self, point: QPoint) -> None:
        if (ply := self.table.rowAt(point.y())) >= 0:
            self._controller.activity.go(ply)
            menu = QMenu(self)
            menu.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
            menu.addActions(self._line_actions)
            menu.popup(self.table.viewport().mapToGlobal(point))
