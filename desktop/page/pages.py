"""A page for each game, of which one is in view."""

from collections.abc import Callable

from PySide6.QtCore import QRect, Signal
from PySide6.QtGui import QAction
from PySide6.QtWidgets import QStackedLayout, QWidget

from desktop.page.game_page import GamePage
from desktop.panels.activity_panels import PanelMaker
from desktop.state.controller import Controller
from desktop.ui.widgets import Button


class Pages(QWidget):
    switched = Signal(str)  # to the game with this id
    refreshed = Signal()
    handled = Signal()  # as a view's

    def __init__(self, controllers: dict[str, Controller]) -> None:
        super().__init__()
        self.controllers = controllers
        self.move_actions: list[QAction] = []  # A right click on a move offers these.
        self.panel_makers: dict[str, PanelMaker] = {}
        self.enter_button: Callable[[], Button | None] = lambda: None
        self._pages: dict[str, GamePage] = {}
        self._are_muted = False
        self._stack = QStackedLayout(self)

    @property
    def page(self) -> GamePage:
        page = self._stack.currentWidget()
        assert isinstance(page, GamePage)
        return page

    @property
    def controller(self) -> Controller:
        return self.page.controller

    def rebuild(self) -> None:
        """After a change of text size or language. A page holds no state, so nothing is lost."""
        game_id, old, self._pages = self.controller.game.id, self._pages, {}
        for page in old.values():
            page.refreshed.disconnect(self.refreshed)
            page.view.handled.disconnect(self.handled)
            page.controller.changed.disconnect(page.refresh)
        for page in old.values():
            page.view.hand.put_away()
            self._stack.removeWidget(page)
            page.hide()
            page.deleteLater()
        self.show_game(game_id)

    def mute_buttons(self, are_muted: bool) -> None:
        """A notice has the one highlighted button."""
        self._are_muted = are_muted
        for page in self._pages.values():
            page.mute_buttons(are_muted)

    def give_up_enter(self) -> None:
        """Leave Enter to the highlighted button of a notice that has just opened."""
        for page in self._pages.values():
            page.view.give_up_enter()

    def notice_area(self) -> QRect:
        return self.page.arrangement.notice_area() if self._pages else self.rect()

    def show_game(self, game_id: str) -> None:
        if game_id not in self._pages:  # made when first needed, to start sooner
            page = self._pages[game_id] = GamePage(self.controllers[game_id], self.move_actions, self.panel_makers)
            self._stack.addWidget(page)
            page.refreshed.connect(self.refreshed)
            page.view.enter_button = self.enter_button
            page.view.handled.connect(self.handled)
            self.mute_buttons(self._are_muted)
        self._stack.setCurrentWidget(self._pages[game_id])
        self.page.setFocus()
        self.switched.emit(game_id)
        self.refreshed.emit()
