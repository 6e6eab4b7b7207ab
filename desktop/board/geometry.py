"""Where a board's cells are on the screen."""

from collections.abc import Collection

from PySide6.QtCore import QPointF, QRectF, QSize, Qt

from core.model.position import Board


class Geometry:
    """The layout of a board, in scene pixels. By default the whole board is in view, and nothing scrolls or zooms."""

    size = QSize(800, 400)
    header_height = 0  # The height of the band at the top, for the prompt and the pieces that wait to be placed.
    has_sketch = False  # A reason is drawn on the board, which needs room.

    def fit(self, board: Board) -> None:
        """Lay the board out in `size`, below `header_height`."""
        raise NotImplementedError

    @property
    def cells(self) -> Collection[int]:
        """The cells that are in view."""
        raise NotImplementedError

    def box(self, cell: int) -> QRectF:
        """Return the rectangle in which a cell is drawn."""
        raise NotImplementedError

    def cell_at(self, point: QPointF) -> int | None:
        """Return the cell that a click at the point means, or None if there is none."""
        raise NotImplementedError

    def cell_for_drop(self, point: QPointF) -> int | None:
        """Return the cell that a drop at the point means, or None. By default a drop means what a click does."""
        return self.cell_at(point)

    def nearest_cell(self, point: QPointF) -> int:
        """Return the cell in view whose centre is closest to the point."""
        return min(self.cells, key=lambda cell: (self.box(cell).center() - point).manhattanLength())

    def cell_after_key(self, cell: int, key: int, modifiers: Qt.KeyboardModifier) -> int | None:
        """Return the cell to which a key moves the focus from `cell`, or None if the key does not move the focus.

        The result may lie past an end of the board.
        """
        raise NotImplementedError

    def prompt_box(self, has_trays: bool) -> QRectF:
        """Return the part of the header that is free for words, with or without waiting pieces beside it."""
        raise NotImplementedError

    def tray_box(self, side: int, slot: int) -> QRectF:
        """Return the rectangle of a piece in a side's tray, where it waits to be placed."""
        raise NotImplementedError

    def score_point(self, side: int) -> QPointF:
        """Return the point by a side's score to which the fish or cards that the side takes fly."""
        raise NotImplementedError

    def size_on_paper(self, board: Board) -> QSize | None:
        """Return the size in which to lay the board out for a worksheet, or None if not all of it could be read."""
        raise NotImplementedError

    @property
    def scrolls(self) -> bool:
        """Whether the board is too long to be in view all at once."""
        return False

    def can_zoom(self, factor: float | None) -> bool:
        """Return whether `zoom` with this factor would change the size of the cells."""
        return False

    def reset_scroll_and_zoom(self) -> None:
        """Scroll back to the start of the board, and go back to the size that fits."""

    def scroll(self, pixels: float) -> None:
        """Move the view to the right along the board, or to the left for a negative number."""

    def zoom(self, factor: float | None, around: float | None) -> None:
        """Multiply the size of the cells by `factor`, or for None go back to the size that fits.

        The cell at x = `around` stays where it is. If `around` is None, the cell in the middle does.
        """

    def reveal(self, cell: int) -> None:
        """Scroll a cell into view."""
