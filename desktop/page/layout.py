"""Where a page's parts go. The panels lie under a row, but beside a taller board, and beside any game at the table."""

from collections.abc import Sequence
from typing import NamedTuple

from PySide6.QtCore import QMargins, QRect, Qt
from PySide6.QtWidgets import QBoxLayout, QGridLayout, QHBoxLayout, QSizePolicy, QVBoxLayout, QWidget

from desktop.board.geometry import PLAYER_WIDTH
from desktop.panels.activity_panels import SidePanel
from desktop.panels.moves import MovesPanel
from desktop.panels.players import PlayerCard
from desktop.ui.theme import is_cramped, magnification
from desktop.ui.widgets import panel_height

_TRAY_ROOM = 104
_BOARD_HEIGHT = 310  # with room for tiles of a readable size
_ROW_WIDTH = 700  # with room for a row of the usual length
_PANEL_HEIGHT = 200  # what the panels may have even so
_ANY_SIZE = (1 << 24) - 1
_ACROSS, _DOWN = QBoxLayout.Direction.LeftToRight, QBoxLayout.Direction.TopToBottom


class PageParts(NamedTuple):
    view: QWidget
    overview: QWidget | None  # only a row has one
    prompt: QWidget
    result: QWidget
    moves: MovesPanel
    graph: QWidget
    bar: QWidget


class PageLayout:
    """A tool, such as the editor's panel, takes the place of the moves and the graph. A lesson takes that of all."""

    def __init__(self, page: QWidget, parts: PageParts) -> None:
        self.page, self.parts = page, parts
        self.side_panel: SidePanel | None = None
        self._full_page_panel: QWidget | None = None
        self._players: Sequence[PlayerCard] = ()
        self._is_play_screen = self._has_trays = False
        # Left and right are part of the games, so only the panels of text follow a right-to-left language.
        for panel in (parts.result, parts.moves):
            panel.setLayoutDirection(page.layoutDirection())
        page.setLayoutDirection(Qt.LayoutDirection.LeftToRight)
        parts.view.setMinimumHeight(round(parts.view.minimumHeight() * min(1, magnification())))
        self._header = QHBoxLayout(parts.view)
        self._header.setAlignment(Qt.AlignmentFlag.AlignTop)
        self._header.addWidget(parts.prompt, 1)
        self._board = QWidget()
        board = QVBoxLayout(self._board)
        board.setContentsMargins(0, 0, 0, 0)
        board.setSpacing(0)
        board.addWidget(parts.view, 1)
        if parts.overview:
            board.addWidget(parts.overview)
        self._holder, self._seats = QWidget(), QGridLayout()
        self._seats.setSpacing(6)
        self._panels = QBoxLayout(_DOWN, self._holder)
        self._panels.addLayout(self._seats)
        for panel, share in ((parts.result, 43), (parts.moves, 30), (parts.graph, 27)):
            self._add_panel(panel, share)
        self._panels.addWidget(parts.bar)
        self._whole = QBoxLayout(_DOWN, page)
        self._whole.setSpacing(0)
        self._whole.setContentsMargins(0, 0, 0, 0)
        self._whole.addWidget(self._board, 1)
        self._whole.addWidget(self._holder)

    @property
    def is_beside(self) -> bool:
        return self._is_play_screen or self.parts.overview is None

    def _add_panel(self, panel: QWidget, share: int) -> None:
        panel.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)  # so that no text moves its edges
        if is_cramped() and (inside := panel.layout()):
            inside.setContentsMargins(8, 2, 8, 5)
        self._panels.addWidget(panel, share)

    def set_panels(self, side_panel: SidePanel | None, full_page_panel: QWidget | None) -> None:
        for old in filter(None, (self.side_panel, self._full_page_panel)):
            old.hide()
            old.deleteLater()
        self.side_panel, self._full_page_panel = side_panel, full_page_panel
        for usual in (self._board, self._holder):
            usual.setVisible(full_page_panel is None)
        if full_page_panel:
            self._whole.addWidget(full_page_panel)
            full_page_panel.show()
        if side_panel:
            self._add_panel(side_panel, 57)  # the moves' share and the graph's
            side_panel.show()
        self.fit()

    def arrange(self, players: Sequence[PlayerCard], is_play_screen: bool, has_trays: bool) -> None:
        """`has_trays` keeps the prompt clear of pieces that wait to be placed."""
        if (players, is_play_screen, has_trays) != (self._players, self._is_play_screen, self._has_trays):
            for card in self._players[len(players) :]:
                card.hide()
            self._players, self._is_play_screen, self._has_trays = players, is_play_screen, has_trays
            self.fit()

    def fit(self) -> None:
        parts = self.parts
        self._whole.setDirection(_ACROSS if self.is_beside else _DOWN)
        self._panels.setDirection(_DOWN if self.is_beside else _ACROSS)
        for widget in (self._holder, parts.result):
            widget.setMinimumSize(0, 0)
            widget.setMaximumSize(_ANY_SIZE, _ANY_SIZE)
        lines = self.page.height() / self.page.fontMetrics().height()
        has_graph = len(self._players) == 2 and not is_cramped() and not (self.is_beside and lines < 33)
        parts.result.setVisible(not self._is_play_screen)
        parts.bar.setVisible(self._is_play_screen)
        parts.moves.setVisible(self.side_panel is None)
        parts.graph.setVisible(self.side_panel is None and has_graph and not self._is_play_screen)
        parts.moves.comment.hide_when_empty(self.is_beside and lines < 42)
        if self.is_beside:
            self._fit_beside()
        else:
            self._fit_below()
        if self.page.isVisible():  # at once, or the board would be drawn for a frame at its old size
            self._whole.activate()
            self._panels.activate()

    def _fit_below(self) -> None:
        scale = magnification()
        self.parts.prompt.setFixedHeight(round(72 * scale))
        self._header.setSpacing(round((_TRAY_ROOM if self._has_trays else 12) * scale))
        self._header.setContentsMargins(QMargins(12, 12, 12, 12) * min(1.0, scale))
        for side, card in enumerate(self._players):
            card.setSizePolicy(QSizePolicy.Policy.Fixed, QSizePolicy.Policy.Fixed)
            card.setFixedWidth(round(PLAYER_WIDTH * scale))
            card.set_height(round(72 * scale))
            if self._header.indexOf(card) < 0:
                self._header.insertWidget(2 * side, card)
            card.show()
        self._panels.setSpacing(10)
        self._panels.setContentsMargins(12, 10, 12, 4)
        self._holder.setFixedHeight(self._panel_height + 14)

    @property
    def _panel_height(self) -> int:
        """A tall font gets its lines only from what the board can spare."""
        spare = self.page.height() - _BOARD_HEIGHT * magnification()
        return min(panel_height(self.page), round(max(spare, _PANEL_HEIGHT * magnification())))

    def _fit_beside(self) -> None:
        scale, line = magnification(), self.page.fontMetrics().height()
        width, height = self.page.width(), self.page.height()
        margin = round(140 * scale) if self._has_trays else 12
        self.parts.prompt.setFixedHeight(round(58 * scale))
        self._header.setContentsMargins(margin, 0, margin, 0)
        self._panels.setSpacing(8)
        self._panels.setContentsMargins(10, 8, 10, 2)
        side = max(min(28 * line, width // 2), round(width * 0.3))
        if self.parts.overview:
            side = max(17 * line, min(round(width * 0.26), width - round(_ROW_WIDTH * scale)))
        self._holder.setFixedWidth(side)
        seats = self._seat_players(line)
        usual = max(min(14 * line + 14, height // 2), round(height * 0.3))
        left = height - seats - (2 + (self.side_panel.least_lines if self.side_panel else 6)) * line
        self.parts.result.setFixedHeight(max(9 * line, min(usual, left)))

    def _seat_players(self, line: int) -> int:
        """One under another at the table, if there is the height; otherwise in pairs. Returns the height they take."""
        count, page = len(self._players), self.page.height()
        roomy = min(round(4.6 * line), round(page * 0.4 / max(1, count)))
        columns, height = (1, roomy) if self._is_play_screen and roomy >= 3 * line else (2, round(3.4 * line))
        for side, card in enumerate(self._players):
            card.setMinimumWidth(0)
            card.setMaximumWidth(_ANY_SIZE)
            card.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
            card.set_height(height)
            self._seats.removeWidget(card)
            self._seats.addWidget(card, side // columns, side % columns, 1, 3 - columns)
            card.show()
        return -(-count // columns) * (height + 6)

    def notice_area(self) -> QRect:
        """The least that a notice covers. It grows up and to the left."""
        if self._full_page_panel:
            return self.page.rect().adjusted(self.page.width() // 2, self.page.height() - 90, -10, -4)
        if self._is_play_screen:
            return self.parts.moves.geometry().translated(self._holder.pos())
        if self.is_beside:
            return self.page.rect().adjusted(self._holder.x() + 10, self.parts.result.geometry().bottom() + 9, -10, -2)
        room = self.page.rect().adjusted(12, 0, -12, -4)
        left = 0 if is_cramped() else round((room.width() - 20) * 0.43) + 9  # or it would grow over the board
        return room.adjusted(left, room.height() - self._panel_height, 0, 0)
