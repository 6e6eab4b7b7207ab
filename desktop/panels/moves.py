"""The move list with its side lines, and the comment on the move at the cursor."""

from functools import partial

from PySide6.QtCore import QModelIndex, QPoint, QSize, Qt, Signal
from PySide6.QtGui import QAction, QCursor, QKeyEvent, QResizeEvent
from PySide6.QtWidgets import QAbstractItemView, QHeaderView, QMenu, QTableView

from core.model.record import Line
from core.translation import tr
from desktop.panels.comment import CommentField
from desktop.panels.move_model import Column, MoveModel
from desktop.state.controller import Controller
from desktop.state.panel_texts import move_as_listed
from desktop.ui.paint import SideStyle
from desktop.ui.widgets import Button, Panel

_PLIES_BY_KEY = {Qt.Key.Key_Up: -1, Qt.Key.Key_Left: -1, Qt.Key.Key_Down: 1, Qt.Key.Key_Right: 1}
_FITTED_COLUMNS = (Column.NUMBER, Column.MOVE, Column.LOST, Column.ALTERNATIVES)  # The comment takes what is left.
_LEAST_WIDTHS = {Column.NUMBER: 34, Column.MOVE: 76, Column.LOST: 1, Column.ALTERNATIVES: 1}
_TEXT_PADDING = 12
_PADDING_WITH_ICON = 20


class MoveList(QTableView):
    """The view of the move list. It never moves its own selection by key, but asks for a step."""

    step_wanted = Signal(object)  # It carries the number of plies, which is negative for a step back.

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

    def set_tall_rows(self, are_tall: bool) -> None:
        """Give the rows and their icons the usual height, or a slightly greater one."""
        padding = 12 if are_tall else 8
        row_height = self.fontMetrics().height() + padding
        self.verticalHeader().setDefaultSectionSize(row_height)
        self.setIconSize(QSize(row_height - 3, row_height - 3))

    def rows_in_view(self) -> range:
        """Return the rows that fit in the viewport, from the one at its top."""
        first = max(0, self.rowAt(0))
        count = self.viewport().height() // self.verticalHeader().defaultSectionSize() + 1
        return range(first, min(first + count, self.model().rowCount()))

    def fit_columns(self) -> None:
        """Size the columns for the rows in view. Qt's own fitting would measure a thousand rows."""
        for column in _FITTED_COLUMNS:
            self.setColumnWidth(column, max(_LEAST_WIDTHS[column], self._needed_width(column)))
        self.viewport().update()

    def _needed_width(self, column: Column) -> int:
        """Return the width of a column's widest text in view, with its padding, or 0 if all are empty."""
        model = self.model()
        texts = (model.data(model.index(row, column)) or "" for row in self.rows_in_view())
        text_width = max(map(self.fontMetrics().horizontalAdvance, texts), default=0)
        if text_width == 0:
            return 0
        if column == Column.MOVE:
            return text_width + self.iconSize().width() + _PADDING_WITH_ICON
        return text_width + _TEXT_PADDING

    def scroll_to_current_row(self) -> None:
        """Scroll up or down until the selected row is in view."""
        # With any other column than the first, a narrow list would scroll sideways.
        self.scrollTo(self.currentIndex().siblingAtColumn(Column.NUMBER))

    def resizeEvent(self, event: QResizeEvent) -> None:
        """Keep the selected row in view at the new size."""
        super().resizeEvent(event)
        self.scroll_to_current_row()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """Emit `step_wanted` for an arrow key, and pass any other key on to the parent."""
        if plies := _PLIES_BY_KEY.get(Qt.Key(event.key())):
            self.step_wanted.emit(plies)
        else:
            event.ignore()


class MovesPanel(Panel):
    """The panel with the move list, the comment field, and buttons to step and to make a side line the main one."""

    def __init__(self, controller: Controller, styles: tuple[SideStyle, ...], move_actions: list[QAction]) -> None:
        """Build the panel. A right click on a move offers the `move_actions`."""
        super().__init__(tr("Moves"))
        self._controller = controller
        self._move_actions = move_actions
        self._scrolled_to: tuple[Line, int] | None = None  # The line and the ply of the cursor at the last refresh.
        self.model = MoveModel(controller, styles)
        self.move_list = MoveList(self.model)
        self.comment = CommentField(controller)
        self.promote_button = Button(tr("Make main line"), lambda: controller.own_game.promote(), "small")
        self.heading_row.addWidget(self.promote_button)
        self._step_buttons = [
            self._add_step_button(" ‹ ", tr("Previous move"), plies=-1),
            self._add_step_button(" › ", tr("Next move"), plies=1),
        ]
        self.column.addWidget(self.move_list, 1)
        self.column.addLayout(self.comment.row)
        self.move_list.clicked.connect(self._on_clicked)
        self.move_list.step_wanted.connect(self._step)
        self.move_list.customContextMenuRequested.connect(self._show_context_menu)
        self.move_list.verticalScrollBar().valueChanged.connect(self._on_scrolled)

    def _add_step_button(self, text: str, name: str, plies: int) -> Button:
        """Add to the heading a button that steps by `plies`, with `name` as its tooltip, and return the button."""
        button = Button(text, partial(self._step, plies), "small")
        button.setAccessibleName(name)
        button.setToolTip(name)
        self.heading_row.addWidget(button)
        return button

    def refresh(self) -> None:
        """Bring the list, its buttons and the comment up to date with the line in view."""
        record = self._controller.activity.record
        is_play_screen = self._controller.shown.is_play_screen
        self.move_list.set_tall_rows(is_play_screen)
        self.model.refresh()
        self._select_cursor(record.line, record.ply)
        self.move_list.fit_columns()
        is_on_side_line = record.line is not record.main
        self.promote_button.setVisible(self._controller.is_playing and is_on_side_line and not is_play_screen)
        for button in self._step_buttons:
            button.setVisible(record.line.end > 0)
        self.comment.refresh()

    def _select_cursor(self, line: Line, ply: int) -> None:
        """Select the cursor's row, and scroll to it only if the cursor has moved, so that the user can scroll away."""
        self.move_list.setCurrentIndex(self.model.index(ply, Column.MOVE))
        if self._scrolled_to != (line, ply):
            self._scrolled_to = (line, ply)
            self.move_list.updateGeometries()
            self.move_list.scroll_to_current_row()

    def _step(self, plies: int) -> None:
        """Go forward by `plies` in the activity in view, or back for a negative number."""
        self._controller.activity.step(plies)

    def _on_scrolled(self, first_row: int) -> None:
        """Have the review go on from the rows that have come into view, and fit the columns to them."""
        self._controller.review_around(first_row)
        self.move_list.fit_columns()

    def _on_clicked(self, index: QModelIndex) -> None:
        """Go to the clicked move or, in the column of alternatives, to another line."""
        ply = index.row()
        alternatives = self.model.alternatives(ply) if index.column() == Column.ALTERNATIVES else []
        if not alternatives:
            self._controller.activity.go_to(ply)
        elif len(alternatives) == 1:
            self._controller.activity.go_to(ply, alternatives[0])
        else:
            self._offer_alternatives(ply, alternatives)

    def _offer_alternatives(self, ply: int, alternatives: list[Line]) -> None:
        """Show a menu of the lines that branch off at a ply, and go to the one that the user picks."""
        activity = self._controller.activity
        menu = QMenu(self)
        lines_by_action = {menu.addAction(move_as_listed(activity.game, line, ply)): line for line in alternatives}
        if chosen := menu.exec(QCursor.pos()):
            line = lines_by_action[chosen]
            if line in activity.record.lines():  # The tree may have changed while the menu was open.
                activity.go_to(ply, line)
        menu.deleteLater()

    def _show_context_menu(self, point: QPoint) -> None:
        """Go to the move under the pointer, if there is one, and offer the commands for it."""
        ply = self.move_list.rowAt(point.y())
        if ply < 0:
            return
        self._controller.activity.go_to(ply)
        menu = QMenu(self)
        menu.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        menu.addActions(self._move_actions)
        menu.popup(self.move_list.viewport().mapToGlobal(point))
