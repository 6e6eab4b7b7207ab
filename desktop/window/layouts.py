"""Where a page's parts go: the panels under a row, or beside a board that needs the height."""

from collections.abc import Sequence
from typing import NamedTuple

from PySide6.QtCore import QMargins, QRect, Qt
from PySide6.QtWidgets import QBoxLayout, QHBoxLayout, QSizePolicy, QVBoxLayout, QWidget

from desktop.panels.moves import MovesPanel
from desktop.ui.theme import is_cramped, magnification
from desktop.ui.widgets import ToolPanel, panel_height

_TRAY_ROOM = 104
_BOARD_HEIGHT = 310  # with room for tiles of a readable size
_PANEL_HEIGHT = 200  # what the panels may have even so


class PageParts(NamedTuple):
    view: QWidget
    overview: QWidget | None
    players: Sequence[QWidget]
    prompt: QWidget
    result: QWidget
    moves: MovesPanel
    graph: QWidget


class PageLayout:
    """A tool, such as the editor's panel, takes the place of the moves and the graph."""

    def __init__(self, page: QWidget, parts: PageParts, direction: QBoxLayout.Direction) -> None:
        self.page, self.parts = page, parts
        # Left and right are part of the games, so only the panels of text follow a right-to-left language.
        for panel in (parts.result, parts.moves):
            panel.setLayoutDirection(page.layoutDirection())
        page.setLayoutDirection(Qt.LayoutDirection.LeftToRight)
        parts.view.setMinimumHeight(round(parts.view.minimumHeight() * min(1, magnification())))
        self.holder = QWidget()
        self.panels = QBoxLayout(direction, self.holder)
        self.tool: ToolPanel | None = None

    def add_panel(self, panel: QWidget, share: int) -> None:
        panel.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)  # so that no text moves its edges
        if is_cramped() and (inside := panel.layout()):
            inside.setContentsMargins(8, 2, 8, 5)
        self.panels.addWidget(panel, share)

    def set_tool(self, tool: ToolPanel | None) -> None:
        if self.tool:
            self.tool.hide()
            self.tool.deleteLater()
        self.tool = tool
        if tool:
            self.add_panel(tool, tool.share)
            tool.show()
        self.fit()

    def fit(self) -> None:
        self.parts.moves.setVisible(self.tool is None)
        self.parts.graph.setVisible(self.tool is None and not is_cramped())

    def show_trays(self, shown: bool) -> None:
        """Whether the prompt must keep clear of pieces that wait to be placed."""

    def notice_area(self) -> QRect:
        """The least that a notice covers. It grows up and to the left."""
        raise NotImplementedError


class PanelsBelow(PageLayout):
    def __init__(self, page: QWidget, parts: PageParts, has_trays: bool) -> None:
        super().__init__(page, parts, QBoxLayout.Direction.LeftToRight)
        header = QHBoxLayout()
        header.setSpacing(round((_TRAY_ROOM if has_trays else 12) * magnification()))
        for widget in (parts.players[0], parts.prompt, *parts.players[1:]):
            header.addWidget(widget, int(widget is parts.prompt))
        over_board = QVBoxLayout(parts.view)
        over_board.setContentsMargins(QMargins(12, 12, 12, 12) * min(1.0, magnification()))
        over_board.addLayout(header)
        over_board.addStretch()
        self.panels.setSpacing(10)
        self.panels.setContentsMargins(12, 10, 12, 4)
        for panel, share in ((parts.result, 43), (parts.moves, 30), (parts.graph, 27)):
            self.add_panel(panel, share)
        column = QVBoxLayout(page)
        column.setSpacing(0)
        column.setContentsMargins(0, 0, 0, 0)
        column.addWidget(parts.view, 1)
        if parts.overview:
            column.addWidget(parts.overview)
        column.addWidget(self.holder)

    def fit(self) -> None:
        super().fit()
        wanted = (self.tool.wanted_lines if self.tool else 0) * self.page.fontMetrics().height()
        most = self.page.height() - 225 * magnification()  # the board keeps the rest
        self.holder.setFixedHeight(max(self._panel_height, round(min(wanted, most))) + 14)

    @property
    def _panel_height(self) -> int:
        """A tall font gets its lines only from what the board can spare."""
        spare = self.page.height() - _BOARD_HEIGHT * magnification()
        return min(panel_height(self.page), round(max(spare, _PANEL_HEIGHT * magnification())))

    def notice_area(self) -> QRect:
        room = self.page.rect().adjusted(12, 0, -12, -4)
        left = 0 if is_cramped() else round((room.width() - 20) * 0.43) + 9  # or it would grow over the board
        return room.adjusted(left, room.height() - self._panel_height, 0, 0)


class PanelsBeside(PageLayout):
    def __init__(self, page: QWidget, parts: PageParts) -> None:
        super().__init__(page, parts, QBoxLayout.Direction.TopToBottom)
        over_board = self._over_board = QVBoxLayout(parts.view)
        over_board.addWidget(parts.prompt)
        over_board.addStretch()
        parts.prompt.setFixedHeight(round(58 * magnification()))
        players = QHBoxLayout()
        for card in parts.players:
            card.setMinimumWidth(0)
            card.setMaximumWidth(1000)
            card.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
            players.addWidget(card, 1)
        self.panels.setSpacing(8)
        self.panels.setContentsMargins(10, 8, 10, 2)
        self.panels.addLayout(players)
        for panel, share in ((parts.result, 44), (parts.moves, 31), (parts.graph, 25)):
            self.add_panel(panel, share)
        row = QHBoxLayout(page)
        row.setSpacing(0)
        row.setContentsMargins(0, 0, 0, 0)
        row.addWidget(parts.view, 1)
        row.addWidget(self.holder)

    def fit(self) -> None:
        super().fit()
        lines = self.page.fontMetrics().height()
        self.holder.setFixedWidth(max(min(28 * lines, self.page.width() // 2), round(self.page.width() * 0.3)))
        usual = max(min(14 * lines + 14, self.page.height() // 2), round(self.page.height() * 0.3))
        left = self.page.height() - (6 + (self.tool.least_lines if self.tool else 0)) * lines
        self.parts.result.setFixedHeight(max(9 * lines, min(usual, left)))
        self.parts.moves.comment.hide_when_empty(self.page.height() < 42 * lines)
        if self.page.height() < 33 * lines:
            self.parts.graph.hide()

    def show_trays(self, shown: bool) -> None:
        margin = round(140 * magnification()) if shown else 12
        self._over_board.setContentsMargins(margin, 0, margin, 0)

    def notice_area(self) -> QRect:
        left = self.page.width() - self.holder.width() + 10
        return self.page.rect().adjusted(left, self.parts.result.geometry().bottom() + 9, -10, -2)
