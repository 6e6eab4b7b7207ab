"""Puts the window's parts together: a page for each game, of which one is in view, and the files behind them."""

import os
from collections.abc import Sequence

from PySide6.QtCore import QMimeData, QObject, Qt
from PySide6.QtGui import QCloseEvent, QGuiApplication
from PySide6.QtWidgets import QStackedLayout, QWidget

from core.games.catalog import DEFAULT_GAME, GAMES
from core.model.document import Document
from core.model.record import Record
from core.study.generate import random_rows
from core.translation import tr
from desktop.panels.notice import Notice
from desktop.panels.status import StatusBar
from desktop.solving.worker import Worker
from desktop.state.controller import Controller
from desktop.storage.autosaver import Autosaver
from desktop.storage.opener import Opener
from desktop.storage.saver import Saver
from desktop.ui import theme
from desktop.window.commands import Commands
from desktop.window.main_window import MainWindow
from desktop.window.menus import Menus
from desktop.window.page import GamePage
from desktop.window.toolbar import Toolbar

_FIRST_SEED = 12  # of the rows that a new user meets


class Workbench(QObject):
    def __init__(self, window: MainWindow, path: str | None = None, game_id: str | None = None) -> None:
        super().__init__(window)
        path = path and os.path.abspath(path)
        self.window = window
        self.preferences = window.preferences
        theme.apply(self.preferences.theme)
        self.solver, self.disk = Worker(), Worker()
        self.controllers = {game_id: self._new_controller(game_id) for game_id in GAMES}
        self._pages: dict[str, GamePage] = {}
        self._restoring: set[Controller] = set()
        self._to_open = path
        self._centre = QWidget()
        self._stack = QStackedLayout(self._centre)
        window.setCentralWidget(self._centre)
        self.notice = Notice(self._centre)
        self.status = StatusBar()
        window.setStatusBar(self.status)
        self.saver = Saver(window, self.notice, self.preferences)
        self.opener = Opener(window, self.notice, self.disk, self.offer)
        self.commands = Commands(self)
        self.menus = Menus(self)
        self.toolbar = Toolbar(self.menus.actions)
        window.addToolBar(self.toolbar)
        self.autosaver = Autosaver(self.disk, path)
        self.autosaver.troubled.connect(self.alarm)
        self.autosaver.restoring.connect(self._on_restoring)
        for controller in self.controllers.values():
            self.autosaver.look_after(controller)
            controller.touched.connect(self.notice.pass_away)
        window.closing.connect(self._on_close)
        window.resized.connect(self._fit_toolbar)
        window.escaped.connect(self._on_escape)
        # Queued, since the program that a drop came from waits until it is handled, and a question may follow.
        window.dropped.connect(self.open_mime_data, Qt.ConnectionType.QueuedConnection)
        self.show_game(game_id or self.autosaver.slot.game_in_view or DEFAULT_GAME.id)
        QGuiApplication.styleHints().colorSchemeChanged.connect(self._apply_theme)

    def _new_controller(self, game_id: str) -> Controller:
        game = GAMES[game_id]
        row = next(random_rows(game, game.usual_size, *game.usual_values, _FIRST_SEED))
        return Controller(Document(game, Record(game.start(row))), self.solver, self.preferences)

    def start(self) -> None:
        """Show the parts, then open the file that it was launched for, or else welcome a new user."""
        for part in (self.window.menuBar(), self.status, self._centre):
            part.show()
        self._fit_toolbar()
        self.page.setFocus()
        if self._to_open is None and not self.preferences.is_on("welcomed") and self.notice.isHidden():
            self.preferences.switch("welcomed", True)
            self.commands.offer_a_game(tr("Welcome to Floe"))
        self._open_launch_file()

    def _open_launch_file(self) -> None:
        if self._to_open and self._centre.isVisible() and not self._restoring:
            path, self._to_open = self._to_open, None
            resumed = [key for key, each in self.controllers.items() if each.document.source == path and each.unsaved]
            if resumed:
                self.show_game(resumed[0])
            else:
                self.commands.open_file(path)

    def _on_restoring(self, controller: Controller, busy: bool) -> None:
        """Until a large autosave is back, nothing may be done that it would then replace."""
        (self._restoring.add if busy else self._restoring.discard)(controller)
        for widget in (self._centre, self.window.menuBar(), self.toolbar):
            widget.setEnabled(not self._restoring)
        self.status.showMessage(tr("Restoring your last game…") if self._restoring else "")
        if self._pages:
            self.page.setFocus()
            self._open_launch_file()

    @property
    def page(self) -> GamePage:
        page = self._stack.currentWidget()
        assert isinstance(page, GamePage)
        return page

    def show_game(self, game_id: str) -> None:
        if game_id not in self._pages:  # made when first needed, to start sooner
            page = self._pages[game_id] = GamePage(self.controllers[game_id], self.menus.line_actions)
            self._stack.addWidget(page)
            page.refreshed.connect(self._refresh)
            page.view.gripped.connect(self.menus.refresh)
        self._stack.setCurrentWidget(self._pages[game_id])
        self.page.setFocus()
        self.notice.pass_away()
        self.notice.raise_()
        self.autosaver.slot.set_game_in_view(game_id)
        self._refresh()

    def offer(self, document: Document) -> None:
        """Put it in its game's place, unless the user would rather keep what is there."""
        controller, in_view = self.controllers[document.game.id], self.page.controller.game.id
        self.show_game(document.game.id)
        saved_as = controller.document.stamp
        if not self.saver.may_discard(controller):
            self.show_game(in_view)
        elif document.path and document.path == controller.document.path and controller.document.stamp != saved_as:
            controller.go_home()  # it was just saved over the very file that is being opened
        else:
            controller.load(document)
            self.notice.hide()
            self.page.setFocus()
            if document.source:
                self.preferences.add_recent_file(document.source)

    def open_mime_data(self, data: QMimeData | None) -> None:
        paths = [url.toLocalFile() for url in data.urls() if url.isLocalFile()] if data else []
        if self._restoring:
            return
        if paths:
            self.commands.open_file(paths[0])
        else:
            self.opener.open_text(data.text() if data else "", self.page.controller.game)

    def alarm(self, title: str, text: str) -> None:
        self.notice.say(title, text, alarm=True)

    def set_theme(self, name: str) -> None:
        self.preferences.set_theme(name)
        self._apply_theme()

    def _apply_theme(self) -> None:
        theme.apply(self.preferences.theme)
        self.preferences.changed.emit()

    def _refresh(self) -> None:
        controller = self.page.controller
        self.window.show_title(controller.document.name or tr(controller.game.title), controller.unsaved)
        self.menus.refresh()
        self.toolbar.refresh()
        self.status.refresh(controller)

    def _fit_toolbar(self) -> None:
        """In a small window the board needs its room, and the menus have all that it has."""
        self.toolbar.setVisible(self.window.is_roomy)

    def _on_escape(self) -> None:
        if self.notice.isVisible():
            self.notice.dismiss()
            self.page.setFocus()
        elif not self.page.view.hasFocus():
            self.page.setFocus()
        else:
            self.page.controller.activity.escape()

    def _on_close(self, event: QCloseEvent) -> None:
        for controller in sorted(self.controllers.values(), key=lambda each: each is not self.page.controller):
            if controller.unsaved:
                self.show_game(controller.game.id)
                if not self.saver.may_discard(controller):
                    event.ignore()
                    return
        self.shut_down([controller for controller in self.controllers.values() if controller.document.unsaved])

    def shut_down(self, discarded: Sequence[Controller] = ()) -> None:
        """Unsaved games stay in the autosave, unless the user chose to discard them."""
        for controller in self.controllers.values():
            controller.activity.leave()
        self.window.hide()  # a window still on the screen would get events while Python takes it apart
        self.solver.stop()
        self.disk.stop()
        self.autosaver.close(list(discarded))
