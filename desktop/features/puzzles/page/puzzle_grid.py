"""The numbered puzzles as a grid of small pictures. It is as tall as its contents, since the whole page scrolls."""

import math

from PySide6.QtCore import QModelIndex, QPersistentModelIndex, QRectF, QSize, Qt, Signal
from PySide6.QtGui import QFocusEvent, QFontMetricsF, QKeyEvent, QMouseEvent, QPainter, QResizeEvent
from PySide6.QtWidgets import QListWidget, QStyle, QStyledItemDelegate, QStyleOptionViewItem

from core.model.game import AnyGame
from core.translation import tr
from desktop.board.miniature import Miniature
from desktop.features.puzzles.page import texts
from desktop.features.puzzles.puzzle import ShownPuzzle, next_to_solve
from desktop.ui import paint, theme
from desktop.ui.keys import has_no_modifiers, is_enter
from desktop.ui.speech import announce
from desktop.ui.widgets import plain_tooltip

_GAP = 3  # on each side of a puzzle
_PADDING = 5
_CORNER_RADIUS = 9
_CAPTION_LINES = 1.4
_TYPE_SIZE = 0.85  # of a line's height
_MOST_SHRINKING = 0.8  # A caption that does not fit even in this share of the type size is cut short.
_TAB_REASONS = (Qt.FocusReason.TabFocusReason, Qt.FocusReason.BacktabFocusReason)

AnyIndex = QModelIndex | QPersistentModelIndex


class PuzzleGrid(QListWidget):
    """The list of puzzles. A click or Enter opens one, and only those in sight are drawn."""

    chosen = Signal(int)  # It carries the puzzle's index.
    reached = Signal()  # The keys have gone to a puzzle.

    def __init__(self, game: AnyGame, miniature: Miniature) -> None:
        super().__init__()
        self.game = game
        self.miniature = miniature
        self.puzzles: list[ShownPuzzle] = []
        self.next_puzzle: ShownPuzzle | None = None
        self.setObjectName("puzzles")
        self.setAccessibleName(tr("Puzzles"))
        self.setViewMode(QListWidget.ViewMode.IconMode)
        self.setMovement(QListWidget.Movement.Static)
        self.setResizeMode(QListWidget.ResizeMode.Adjust)
        self.setUniformItemSizes(True)
        self.setSelectionMode(QListWidget.SelectionMode.SingleSelection)
        self.setSelectionRectVisible(False)
        self.setAutoScroll(False)
        self.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setItemDelegate(_PuzzlePainter(self))
        self.viewport().setAttribute(Qt.WidgetAttribute.WA_Hover)
        self.viewport().setCursor(Qt.CursorShape.PointingHandCursor)
        self.clicked.connect(lambda index: self.chosen.emit(index.row()))

    def refresh(self, puzzles: list[ShownPuzzle]) -> None:
        """Show the puzzles, with the keys starting at the one to solve next."""
        if puzzles == self.puzzles:
            return
        self.puzzles = puzzles
        self.next_puzzle = next_to_solve(puzzles)
        self.clear()
        for row, puzzle in enumerate(puzzles):
            description = texts.puzzle_in_words(self.game, puzzle)
            self.addItem(description)
            self.item(row).setToolTip(plain_tooltip(description) if puzzle.mark else "")
        self.setCurrentRow(puzzles.index(self.next_puzzle) if self.next_puzzle else 0)
        self._fit_grid()

    def _fit_grid(self) -> None:
        """Share the width among as many columns as fit, and take the height that all the rows need."""
        line_height = self.fontMetrics().height()
        width = self.viewport().width() - 1  # Qt wraps a row that fills the width exactly.
        columns = max(1, int(width / (self.miniature.least_width_in_lines * line_height)))
        lines = self.miniature.height_in_lines + _CAPTION_LINES
        self.setGridSize(QSize(width // columns, round(lines * line_height) + 2 * (_GAP + _PADDING)))
        self.setFixedHeight(math.ceil(self.count() / columns) * self.gridSize().height() + 2 * self.frameWidth())

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self._fit_grid()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """Open the current puzzle for Enter or Space, and leave Esc to the window."""
        is_opening_key = is_enter(event) or event.key() == Qt.Key.Key_Space
        if is_opening_key and has_no_modifiers(event):
            self.chosen.emit(self.currentRow())
        elif event.key() == Qt.Key.Key_Escape:
            event.ignore()
        else:
            super().keyPressEvent(event)
            self.reached.emit()

    def focusInEvent(self, event: QFocusEvent) -> None:
        """Show and say the current puzzle when Tab comes to the list. Qt would say only the list's name."""
        super().focusInEvent(event)
        if event.reason() in _TAB_REASONS:
            self.reached.emit()
            announce(self.currentItem().text())

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        """Ignore the second click of a double-click, whose first may have brought the page back."""


class _PuzzlePainter(QStyledItemDelegate):
    """The painter of one puzzle: a frame, the picture, and a caption with any mark."""

    def __init__(self, grid: PuzzleGrid) -> None:
        super().__init__(grid)
        self._grid = grid

    def sizeHint(self, option: QStyleOptionViewItem, index: AnyIndex) -> QSize:
        return self._grid.gridSize()

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: AnyIndex) -> None:
        puzzle = self._grid.puzzles[index.row()]
        box = QRectF(option.rect).adjusted(_GAP, _GAP, -_GAP, -_GAP)
        room = box.adjusted(_PADDING, _PADDING, -_PADDING, -_PADDING)
        caption_height = _CAPTION_LINES * self._grid.fontMetrics().height()
        painter.save()
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        self._draw_frame(painter, box, puzzle, option.state)
        self._grid.miniature.draw(painter, room.adjusted(0, 0, 0, -caption_height), puzzle.listed.position.board())
        self._draw_caption(painter, room.adjusted(3, room.height() - caption_height + 3, -3, 0), puzzle)
        painter.restore()

    def _draw_frame(self, painter: QPainter, box: QRectF, puzzle: ShownPuzzle, state: QStyle.StateFlag) -> None:
        """Draw a puzzle's background, with an outline if it has the focus or is the one to solve next."""
        colours = theme.current()
        fill = colours.selected if puzzle.mark else colours.window
        if state & QStyle.StateFlag.State_MouseOver:
            fill = colours.hover
        outline = theme.GOLD if puzzle is self._grid.next_puzzle else ""
        if state & QStyle.StateFlag.State_HasFocus:
            outline = colours.text
        paint.draw_rounded_rect(painter, box, _CORNER_RADIUS, fill, outline, width=3)

    def _draw_caption(self, painter: QPainter, line: QRectF, puzzle: ShownPuzzle) -> None:
        colours = theme.current()
        pixels = _TYPE_SIZE * self._grid.fontMetrics().height()
        if puzzle.mark:
            paint.draw_text(
                painter, line, puzzle.mark.sign, pixels, colours.link, alignment=Qt.AlignmentFlag.AlignRight
            )
            line = line.adjusted(0, 0, -paint.text_width(f" {puzzle.mark.sign}", pixels), 0)
        metrics = QFontMetricsF(paint.pixel_font(pixels * _MOST_SHRINKING, bold=False))
        caption = paint.first_that_fits((texts.puzzle_caption(self._grid.game, puzzle),), metrics, line.width())
        paint.draw_text(painter, line, caption, pixels, colours.text, bold=False, alignment=Qt.AlignmentFlag.AlignLeft)
