"""The layout of a page whose board is tall. The players' cards and the panels stand in a column beside it."""

import math

from PySide6.QtCore import QMargins, QRect
from PySide6.QtWidgets import QGridLayout, QSizePolicy, QWidget

from desktop.board.portrait_handle import PortraitHandle
from desktop.page.layout import ACROSS, PageLayout, PageParts
from desktop.panels.players import PlayerCard
from desktop.state.seats import Seat
from desktop.ui.theme import is_cramped

_MARGINS = QMargins(10, 8, 10, 2)
_PANEL_GAP = 8
_CARD_GAP = 6
_CARD_COLUMNS = 2
_ANY_SIZE = (1 << 24) - 1  # This is Qt's QWIDGETSIZE_MAX.

# These are in lines of text.
_COLUMN_WIDTH = 29
_CARD_HEIGHT = 3.6
_RESULT_HEIGHT = 14
_LEAST_RESULT_HEIGHT = 9
_LEAST_MOVE_LIST_HEIGHT = 6
_PAGE_HEIGHT_FOR_GRAPH = 33


class ColumnLayout(PageLayout):
    are_panels_narrow = True

    def __init__(self, page: QWidget, parts: PageParts) -> None:
        super().__init__(page, parts, ACROSS)
        self._all_cards: list[PlayerCard] = []  # It holds as many as have been needed so far.
        self.cards: list[PlayerCard] = []
        self._card_grid = QGridLayout()
        self._card_grid.setSpacing(_CARD_GAP)
        self._panel_layout.insertLayout(0, self._card_grid)
        self._panel_layout.setContentsMargins(_MARGINS)
        self._panel_layout.setSpacing(_PANEL_GAP)

    def show_seats(self, seats: tuple[Seat, ...]) -> None:
        """Fill a card for each side, and hide any that are left over."""
        for side in range(len(self._all_cards), len(seats)):
            self._add_card(side)
        self.cards = self._all_cards[: len(seats)]
        for card, seat in zip(self.cards, seats, strict=True):
            card.refresh(seat)
        for card in self._all_cards:
            card.setVisible(card in self.cards)

    def _add_card(self, side: int) -> None:
        view = self._parts.view
        card = PlayerCard(view.board_scene.artist.styles[side])
        card.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        card.set_height(self._card_height)
        PortraitHandle(card.portrait, side, view)
        row, column = divmod(side, _CARD_COLUMNS)
        self._card_grid.addWidget(card, row, column)
        self._all_cards.append(card)

    @property
    def _card_height(self) -> int:
        return round(_CARD_HEIGHT * self._line_height)

    @property
    def _has_room_for_graph(self) -> bool:
        return not is_cramped() and self._page.height() >= _PAGE_HEIGHT_FOR_GRAPH * self._line_height

    def _size_panels(self) -> None:
        """Give the column its width, and the result panel its height, or all of the height if it is alone."""
        parts = self._parts
        page_width = self._page.width()
        width_for_text = min(_COLUMN_WIDTH * self._line_height, page_width // 2)
        self._panel_area.setFixedWidth(max(width_for_text, round(page_width * 0.3)))
        is_alone = self.side_panel is None and parts.moves.isHidden() and parts.introduction.isHidden()
        parts.result.setMinimumHeight(self._result_height)
        parts.result.setMaximumHeight(_ANY_SIZE if is_alone else self._result_height)

    @property
    def _cards_height(self) -> int:
        return math.ceil(len(self.cards) / _CARD_COLUMNS) * (self._card_height + _CARD_GAP)

    @property
    def _result_height(self) -> int:
        """The result panel's usual height, or less if the cards and the panel under it need the room."""
        page_height = self._page.height()
        line_height = self._line_height
        usual_height = min(_RESULT_HEIGHT * line_height, page_height // 2)
        lines_below = self.side_panel.least_lines if self.side_panel else _LEAST_MOVE_LIST_HEIGHT
        spare_height = page_height - self._cards_height - (lines_below + 2) * line_height
        return max(_LEAST_RESULT_HEIGHT * line_height, min(usual_height, spare_height))

    def _area_beside_result(self) -> QRect:
        area = self._panel_area.geometry().marginsRemoved(_MARGINS)
        area.setTop(self._parts.result.y() + self._result_height + _PANEL_GAP)
        return area
