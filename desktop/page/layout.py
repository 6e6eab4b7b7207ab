"""Where a page's parts go. The panels lie under a row, but beside a taller board or on the play screen."""

import math
from collections.abc import Sequence
from typing import NamedTuple

from PySide6.QtCore import QMargins, QRect, Qt
from PySide6.QtWidgets import QBoxLayout, QGridLayout, QHBoxLayout, QSizePolicy, QVBoxLayout, QWidget

from desktop.board.geometry import PLAYER_CARD_WIDTH
from desktop.panels.activity_panels import SidePanel
from desktop.panels.moves import MovesPanel
from desktop.panels.players import PlayerCard
from desktop.ui.theme import is_cramped, magnification
from desktop.ui.widgets import panel_height

# These are in pixels, before any magnification. A tray holds a side's pieces that wait to be placed.
_TRAY_WIDTH = 104
_TRAY_WIDTH_WITHOUT_CARDS = 140
_HEADER_HEIGHT = 72
_HEADER_HEIGHT_WITHOUT_CARDS = 58
_BOARD_HEIGHT = 310  # It has room for tiles of a readable size.
_ROW_WIDTH = 700  # It has room for a row of the usual length.
_ASSURED_PANEL_HEIGHT = 200  # The panels may have this much even if the board then gets less.

# These are in pixels, at every magnification.
_CARD_GAP = 6
_ANY_SIZE = (1 << 24) - 1  # This is Qt's QWIDGETSIZE_MAX.

# These are in lines of text. With the panels beside the board, a page with fewer lines hides the part named.
_PAGE_LINES_FOR_GRAPH = 33
_PAGE_LINES_FOR_EMPTY_COMMENT = 42

_LEAST_MOVE_LIST_LINES = 6

# These are percentages of the panels' room.
_RESULT_SHARE = 43
_MOVES_SHARE = 30
_GRAPH_SHARE = 27

_ACROSS = QBoxLayout.Direction.LeftToRight
_DOWN = QBoxLayout.Direction.TopToBottom


class PageParts(NamedTuple):
    """The widgets that every page has, for `PageLayout` to arrange."""

    view: QWidget
    overview: QWidget | None  # Only a row has one.
    prompt: QWidget
    result: QWidget
    moves: MovesPanel
    graph: QWidget
    bar: QWidget


class PageLayout:
    """The layout of a page: an area for the board, with a header over it, and an area for the panels.

    A side panel, such as the editor's, takes the place of the moves and the graph. A full-page panel replaces all.
    """

    def __init__(self, page: QWidget, parts: PageParts) -> None:
        self._page = page
        self._parts = parts
        self.side_panel: SidePanel | None = None
        self._full_page_panel: QWidget | None = None
        self._cards: Sequence[PlayerCard] = ()
        self._is_play_screen = False
        self._has_trays = False
        # Left and right are part of the games, so only the panels of text follow a right-to-left language.
        for panel in (parts.result, parts.moves):
            panel.setLayoutDirection(page.layoutDirection())
        page.setLayoutDirection(Qt.LayoutDirection.LeftToRight)
        self._build_board_area()
        self._build_panel_area()
        self._page_layout = QBoxLayout(_DOWN, page)
        self._page_layout.setSpacing(0)
        self._page_layout.setContentsMargins(0, 0, 0, 0)
        self._page_layout.addWidget(self._board_area, 1)
        self._page_layout.addWidget(self._panel_area)

    def _build_board_area(self) -> None:
        """Stack the board's view above any overview, and lay a header with the prompt over the top of the view."""
        parts = self._parts
        parts.view.setMinimumHeight(round(parts.view.minimumHeight() * min(1, magnification())))
        self._header = QHBoxLayout(parts.view)
        self._header.setAlignment(Qt.AlignmentFlag.AlignTop)
        self._header.addWidget(parts.prompt, 1)
        self._board_area = QWidget()
        column = QVBoxLayout(self._board_area)
        column.setContentsMargins(0, 0, 0, 0)
        column.setSpacing(0)
        column.addWidget(parts.view, 1)
        if parts.overview:
            column.addWidget(parts.overview)

    def _build_panel_area(self) -> None:
        """Gather a grid for the players' cards, the result, the moves, the graph and the play bar in one widget."""
        self._panel_area = QWidget()
        self._card_grid = QGridLayout()
        self._card_grid.setSpacing(_CARD_GAP)
        self._panel_layout = QBoxLayout(_DOWN, self._panel_area)
        self._panel_layout.addLayout(self._card_grid)
        self._add_panel(self._parts.result, _RESULT_SHARE)
        self._add_panel(self._parts.moves, _MOVES_SHARE)
        self._add_panel(self._parts.graph, _GRAPH_SHARE)
        self._panel_layout.addWidget(self._parts.bar)

    def _add_panel(self, panel: QWidget, share: int) -> None:
        """Add a panel whose size depends only on its `share` of the room. In a small window, narrow its margins."""
        # The panel's size hint is ignored, so that a change of text never moves its edges.
        panel.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)
        inner_layout = panel.layout()
        if is_cramped() and inner_layout:
            inner_layout.setContentsMargins(8, 2, 8, 5)
        self._panel_layout.addWidget(panel, share)

    @property
    def are_panels_beside_board(self) -> bool:
        """Whether the panels lie beside the board, as they do on the play screen and for any board but a row."""
        return self._is_play_screen or not self._is_row

    @property
    def _is_row(self) -> bool:
        """Whether the board is one row, which is the only kind that has an overview."""
        return self._parts.overview is not None

    @property
    def _line_height(self) -> int:
        """The height of a line of text in the page's font, in pixels."""
        return self._page.fontMetrics().height()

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
            self._add_panel(side_panel, _MOVES_SHARE + _GRAPH_SHARE)
            side_panel.show()
        self.fit()

    def arrange(self, cards: Sequence[PlayerCard], is_play_screen: bool, has_trays: bool) -> None:
        """Lay the page out anew if any argument has changed. `has_trays` keeps the prompt clear of waiting pieces."""
        if cards == self._cards and is_play_screen == self._is_play_screen and has_trays == self._has_trays:
            return
        for spare_card in self._cards[len(cards) :]:
            spare_card.hide()
        self._cards = cards
        self._is_play_screen = is_play_screen
        self._has_trays = has_trays
        self.fit()

    def fit(self) -> None:
        """Show, hide, place and size all parts for the page's present size."""
        is_beside = self.are_panels_beside_board
        self._page_layout.setDirection(_ACROSS if is_beside else _DOWN)
        self._panel_layout.setDirection(_DOWN if is_beside else _ACROSS)
        for widget in (self._panel_area, self._parts.result):
            widget.setMinimumSize(0, 0)
            widget.setMaximumSize(_ANY_SIZE, _ANY_SIZE)
        self._choose_visible_panels()
        if is_beside:
            self._fit_panels_beside_board()
        else:
            self._fit_panels_below_board()
        if self._page.isVisible():  # Without this, the board would be drawn for a frame at its old size.
            self._page_layout.activate()
            self._panel_layout.activate()

    def _choose_visible_panels(self) -> None:
        """Show or hide the result, the play bar, the moves, the graph and an empty comment, by screen and by room."""
        parts = self._parts
        is_beside = self.are_panels_beside_board
        page_lines = self._page.height() / self._line_height
        is_too_low_for_graph = is_beside and page_lines < _PAGE_LINES_FOR_GRAPH
        can_have_graph = len(self._cards) == 2 and not is_cramped() and not is_too_low_for_graph
        parts.result.setVisible(not self._is_play_screen)
        parts.bar.setVisible(self._is_play_screen)
        parts.moves.setVisible(self.side_panel is None)
        parts.graph.setVisible(self.side_panel is None and can_have_graph and not self._is_play_screen)
        parts.moves.comment.set_hides_when_empty(is_beside and page_lines < _PAGE_LINES_FOR_EMPTY_COMMENT)

    # The panels below the board

    def _fit_panels_below_board(self) -> None:
        """Put the cards into the header, one on each side of the prompt, and give the panels their height."""
        scale = magnification()
        header_height = round(_HEADER_HEIGHT * scale)
        gap_beside_prompt = _TRAY_WIDTH if self._has_trays else 12
        self._parts.prompt.setFixedHeight(header_height)
        self._header.setSpacing(round(gap_beside_prompt * scale))
        self._header.setContentsMargins(QMargins(12, 12, 12, 12) * min(1.0, scale))
        for side, card in enumerate(self._cards):
            card.setSizePolicy(QSizePolicy.Policy.Fixed, QSizePolicy.Policy.Fixed)
            card.setFixedWidth(round(PLAYER_CARD_WIDTH * scale))
            card.set_height(header_height)
            if self._header.indexOf(card) < 0:
                self._header.insertWidget(2 * side, card)
            card.show()
        self._panel_layout.setSpacing(10)
        self._panel_layout.setContentsMargins(12, 10, 12, 4)
        vertical_margins = 14
        self._panel_area.setFixedHeight(self._panel_height_below_board() + vertical_margins)

    def _panel_height_below_board(self) -> int:
        """Return the panels' height. A tall font gets its usual lines only from what the board can spare."""
        spare_height = self._page.height() - _BOARD_HEIGHT * magnification()
        allowed_height = max(spare_height, _ASSURED_PANEL_HEIGHT * magnification())
        return min(panel_height(self._page), round(allowed_height))

    # The panels beside the board

    def _fit_panels_beside_board(self) -> None:
        """Put the cards above the panels, and give that column its width and the result panel its height."""
        scale = magnification()
        margin = round(_TRAY_WIDTH_WITHOUT_CARDS * scale) if self._has_trays else 12
        self._parts.prompt.setFixedHeight(round(_HEADER_HEIGHT_WITHOUT_CARDS * scale))
        self._header.setContentsMargins(margin, 0, margin, 0)
        self._panel_layout.setSpacing(8)
        self._panel_layout.setContentsMargins(10, 8, 10, 2)
        self._panel_area.setFixedWidth(self._panel_width_beside_board())
        cards_height = self._put_cards_in_grid()
        self._parts.result.setFixedHeight(self._result_height_beside_board(cards_height))

    def _panel_width_beside_board(self) -> int:
        """Return the width of the column of panels. A row needs the width more than a tall board does."""
        page_width = self._page.width()
        if self._is_row:
            spare_width = page_width - round(_ROW_WIDTH * magnification())
            least_width = 17 * self._line_height
            return max(least_width, min(round(page_width * 0.26), spare_width))
        width_for_text = min(28 * self._line_height, page_width // 2)
        return max(width_for_text, round(page_width * 0.3))

    def _result_height_beside_board(self, cards_height: int) -> int:
        """Return the result panel's usual height, or less if the cards and the panel under it need the room."""
        page_height = self._page.height()
        line_height = self._line_height
        height_for_text = min(14 * line_height + 14, page_height // 2)
        usual_height = max(height_for_text, round(page_height * 0.3))
        lines_below = self.side_panel.least_lines if self.side_panel else _LEAST_MOVE_LIST_LINES
        spare_height = page_height - cards_height - (lines_below + 2) * line_height
        least_height = 9 * line_height
        return max(least_height, min(usual_height, spare_height))

    def _put_cards_in_grid(self) -> int:
        """Put the cards above the panels, and return the height that they take."""
        columns, card_height = self._card_columns_and_height()
        column_span = 2 if columns == 1 else 1
        for side, card in enumerate(self._cards):
            card.setMinimumWidth(0)
            card.setMaximumWidth(_ANY_SIZE)
            card.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
            card.set_height(card_height)
            row, column = divmod(side, columns)
            self._card_grid.removeWidget(card)
            self._card_grid.addWidget(card, row, column, 1, column_span)
            card.show()
        rows = math.ceil(len(self._cards) / columns)
        return rows * (card_height + _CARD_GAP)

    def _card_columns_and_height(self) -> tuple[int, int]:
        """Return one column of tall cards for a play screen that has the height, and otherwise two of low ones."""
        line_height = self._line_height
        room_per_card = round(self._page.height() * 0.4 / max(1, len(self._cards)))
        tall_height = min(round(4.6 * line_height), room_per_card)
        if self._is_play_screen and tall_height >= 3 * line_height:
            return 1, tall_height
        return 2, round(3.4 * line_height)

    # The notice

    def notice_area(self) -> QRect:
        """Return the least part of the page that a notice covers. A larger notice grows up and to the left."""
        page = self._page
        if self._full_page_panel:
            return page.rect().adjusted(page.width() // 2, page.height() - 90, -10, -4)
        if self._is_play_screen:
            return self._parts.moves.geometry().translated(self._panel_area.pos())
        if self.are_panels_beside_board:
            below_result = self._parts.result.geometry().bottom() + 9
            return page.rect().adjusted(self._panel_area.x() + 10, below_result, -10, -2)
        inside = page.rect().adjusted(12, 0, -12, -4)
        top = inside.height() - self._panel_height_below_board()
        if is_cramped():  # A notice that left the result panel free would grow over the board.
            return inside.adjusted(0, top, 0, 0)
        result_width = round((inside.width() - 20) * (_RESULT_SHARE / 100))
        return inside.adjusted(result_width + 9, top, 0, 0)
