"""Where a board's cells are on the screen."""

from collections.abc import Collection

from PySide6.QtCore import QPointF, QRectF, QSize, Qt

from core.model.position import Board

HEADER = 92  # the band at the top that the prompt lies over
PLAYER_WIDTH = 244  # of a player's card


class Geometry:
    """By default the whole board is in view, so there is nothing to scroll or zoom."""

    size = QSize(800, 400)
    header = HEADER
    tray_size = (48, 70)  # of a piece that waits to be placed
    has_cards = True  # the players' cards lie over its top corners, and not beside it

    def fit(self, board: Board) -> None:
        """Lay the board out in `size`, below `header`."""
        raise NotImplementedError

    @property
    def cells(self) -> Collection[int]:
        """Those in view."""
        raise NotImplementedError

    def box(self, cell: int) -> QRectF:
        raise NotImplementedError

    def cell_at(self, point: QPointF) -> int | None:
        raise NotImplementedError

    def neighbour(self, cell: int, key: int, modifiers: Qt.KeyboardModifier) -> int | None:
        """Where that key takes the focus. None if the key has no meaning here."""
        raise NotImplementedError

    def tray(self, side: int, slot: int) -> QPointF:
        """The middle of the top edge of a piece that waits to be placed."""
        x = PLAYER_WIDTH * self.has_cards + 44 + 50 * slot
        return QPointF(self.size.width() - x if side else x, 14)

    def winnings(self, side: int) -> QPointF:
        """Where what that side takes flies to."""
        if not self.has_cards:
            return QPointF(self.size.width(), 70 * side)
        return QPointF(self.size.width() - 60 if side else PLAYER_WIDTH - 40, 10)

    def on_paper(self, board: Board) -> QSize | None:
        """The size to lay it out in for a worksheet. None if not all of it could be read there."""
        raise NotImplementedError

    def nearest(self, point: QPointF) -> int:
        return min(self.cells, key=lambda cell: (self.box(cell).center() - point).manhattanLength())

    @property
    def scrolls(self) -> bool:
        return False

    def can_zoom(self, factor: float | None) -> bool:
        return False

    def reset(self) -> None:
        """Forget the scroll and the zoom."""

    def scroll(self, pixels: float) -> None:
        pass

    def zoom(self, factor: float | None, around: float | None) -> None:
        """None goes back to the size that fits. The place at x = `around` stays put."""

    def reveal(self, cell: int) -> None:
        pass
