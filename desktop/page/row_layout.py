"""The layout of a page whose board is one row. The row has the whole width, and the panels lie under it."""

from PySide6.QtCore import QMargins, QRect
from PySide6.QtWidgets import QWidget

from desktop.board.row.geometry import RowGeometry
from desktop.board.row.overview import Overview
from desktop.page.layout import DOWN, PageLayout, PageParts
from desktop.ui.theme import is_cramped, magnification

_MARGINS = QMargins(12, 10, 12, 2)
_CRAMPED_MARGINS = QMargins(6, 4, 6, 0)
_PANEL_GAP = 10

_SHARE_OF_HEIGHT = 0.28
_FEWEST_LINES = 11.25
_MOST_LINES = 14
_LEAST_BOARD_HEIGHT = 260  # pixels, before any magnification. A tall font gets its lines only from the rest.

# These are percentages of the panels' width.
_RESULT_SHARE = 50
_GRAPH_SHARE = 20


class RowLayout(PageLayout):
    are_panels_narrow = False

    def __init__(self, page: QWidget, parts: PageParts, geometry: RowGeometry) -> None:
        super().__init__(page, parts, DOWN)
        geometry.has_shores = True
        self.overview = Overview(parts.view.board_scene, geometry)
        self._board_column.addWidget(self.overview)
        self._margins = _CRAMPED_MARGINS if is_cramped() else _MARGINS
        self._panel_layout.setContentsMargins(self._margins)
        self._panel_layout.setSpacing(_PANEL_GAP)

    @property
    def _has_room_for_graph(self) -> bool:
        return not is_cramped()

    @property
    def _panel_height(self) -> int:
        """The panels' height, which depends only on the page's size and its font."""
        page_height = self._page.height()
        for_text = max(_FEWEST_LINES * self._line_height, page_height * _SHARE_OF_HEIGHT)
        spare_height = page_height - _LEAST_BOARD_HEIGHT * magnification()
        return round(max(0, min(for_text, _MOST_LINES * self._line_height, spare_height)))

    def _size_panels(self) -> None:
        """Share the width among the panels that are shown. A result panel that is alone gets all of it."""
        parts = self._parts
        self._panel_area.setFixedHeight(self._panel_height + self._margins.top() + self._margins.bottom())
        other_share = self.side_panel.share_of_width if self.side_panel else 100 - _RESULT_SHARE
        graph_share = 0 if parts.graph.isHidden() else _GRAPH_SHARE
        shares = {
            parts.result: 100 - other_share,
            parts.introduction: other_share,
            parts.moves: other_share - graph_share,
            parts.graph: graph_share,
        }
        if self.side_panel:
            shares[self.side_panel] = other_share
        for panel, share in shares.items():
            self._panel_layout.setStretchFactor(panel, share)

    def _area_beside_result(self) -> QRect:
        area = self._page.rect().marginsRemoved(self._margins)
        area.setTop(area.bottom() + 1 - self._panel_height)
        if not is_cramped():  # There a notice that left the result panel free would grow over the board.
            result_share = self._panel_layout.stretch(self._panel_layout.indexOf(self._parts.result))
            area.setLeft(area.left() + (area.width() + _PANEL_GAP) * result_share // 100)
        return area
