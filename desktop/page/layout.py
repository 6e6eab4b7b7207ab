"""What the layouts of all pages share: an area for the board, an area for the panels, and which panels show."""

from typing import NamedTuple

from PySide6.QtCore import QRect, Qt
from PySide6.QtWidgets import QBoxLayout, QSizePolicy, QVBoxLayout, QWidget

from desktop.board.view import BoardView
from desktop.panels.activity_panels import SidePanel
from desktop.panels.graph import GraphPanel
from desktop.panels.moves import MovesPanel
from desktop.state.seats import Seat
from desktop.ui.theme import is_cramped

ACROSS = QBoxLayout.Direction.LeftToRight
DOWN = QBoxLayout.Direction.TopToBottom


class PageParts(NamedTuple):
    """The widgets that every page has, for its layout to arrange."""

    view: BoardView
    result: QWidget
    introduction: QWidget
    moves: MovesPanel
    graph: GraphPanel


class PageLayout:
    """The base of the pages' layouts. The board's place never depends on what the panels show.

    The result panel is always there. Beside it is the activity's side panel if it has one, and otherwise whichever of
    the moves, the graph and the introduction have something to show. A full-page panel replaces everything.
    """

    are_panels_narrow: bool

    def __init__(self, page: QWidget, parts: PageParts, direction: QBoxLayout.Direction) -> None:
        """Put the panels after the board in `direction`, and side by side in the other direction."""
        self._page = page
        self._parts = parts
        self.side_panel: SidePanel | None = None
        self._full_page_panel: QWidget | None = None
        self._has_introduction = False
        # Left and right are part of the games, so only the panels of text follow a right-to-left language.
        for panel in (parts.result, parts.introduction):
            panel.setLayoutDirection(page.layoutDirection())
        page.setLayoutDirection(Qt.LayoutDirection.LeftToRight)

        self._board_area = QWidget()
        self._board_column = QVBoxLayout(self._board_area)
        self._board_column.setContentsMargins(0, 0, 0, 0)
        self._board_column.setSpacing(0)
        self._board_column.addWidget(parts.view, 1)
        parts.view.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)

        self._panel_area = QWidget()
        self._panel_layout = QBoxLayout(ACROSS if direction == DOWN else DOWN, self._panel_area)
        for panel in (parts.result, parts.introduction, parts.moves, parts.graph):
            self._add_panel(panel)

        self._page_layout = QBoxLayout(direction, page)
        self._page_layout.setSpacing(0)
        self._page_layout.setContentsMargins(0, 0, 0, 0)
        self._page_layout.addWidget(self._board_area, 1)
        self._page_layout.addWidget(self._panel_area)

    def _add_panel(self, panel: QWidget) -> None:
        """Add a panel whose size does not depend on its text. In a small window, narrow its margins."""
        panel.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)
        inner_layout = panel.layout()
        if is_cramped() and inner_layout:
            inner_layout.setContentsMargins(8, 3, 8, 5)
        self._panel_layout.addWidget(panel, 1)

    @property
    def _line_height(self) -> int:
        """The height of a line of text in the page's font, in pixels."""
        return self._page.fontMetrics().height()

    # What each layout settles

    @property
    def _has_room_for_graph(self) -> bool:
        raise NotImplementedError

    def _size_panels(self) -> None:
        """Give the panels' area and the panels that are shown their sizes."""
        raise NotImplementedError

    def _area_beside_result(self) -> QRect:
        """Return the part of the page that the panels other than the result panel share."""
        raise NotImplementedError

    def show_seats(self, seats: tuple[Seat, ...]) -> None:
        """Show the sides' names and scores, if the board does not show them itself."""

    # Changes

    def set_panels(self, side_panel: SidePanel | None, full_page_panel: QWidget | None) -> None:
        """Delete the last activity's own panels, and show the given ones in their place."""
        for old_panel in (self.side_panel, self._full_page_panel):
            if old_panel:
                old_panel.hide()
                old_panel.deleteLater()
        self.side_panel = side_panel
        self._full_page_panel = full_page_panel
        for area in (self._board_area, self._panel_area):
            area.setVisible(full_page_panel is None)
        if full_page_panel:
            self._page_layout.addWidget(full_page_panel)
            full_page_panel.show()
        if side_panel:
            self._add_panel(side_panel)
            side_panel.show()

    def arrange(self, has_introduction: bool) -> None:
        """Show the panels that have something to show now."""
        self._has_introduction = has_introduction
        self.fit()

    def fit(self) -> None:
        """Show, hide and size the panels for the page's present size."""
        parts = self._parts
        shows_moves = self.side_panel is None and parts.moves.has_contents
        parts.moves.setVisible(shows_moves)
        parts.graph.setVisible(shows_moves and parts.graph.has_contents and self._has_room_for_graph)
        parts.introduction.setVisible(self.side_panel is None and self._has_introduction and not shows_moves)
        self._size_panels()
        if self._page.isVisible():  # Without this, the board would be drawn for a frame at its old size.
            self._page_layout.activate()
            self._panel_layout.activate()

    def notice_area(self) -> QRect:
        """Return the least part of the page that a notice covers. A larger notice grows up and to the left."""
        if self._full_page_panel:
            return self._page.rect().adjusted(self._page.width() // 2, self._page.height() - 90, -10, -4)
        return self._area_beside_result()
