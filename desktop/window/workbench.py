"""Makes the window's parts and connects them."""

import os
from collections.abc import Collection
from contextlib import ExitStack
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, Qt
from PySide6.QtGui import QCloseEvent, QGuiApplication, QKeyEvent

from core.games.catalog import DEFAULT_GAME, GAMES
from core.model.document import Document
from core.model.record import Record
from core.model.solver import thread_count
from core.translation import printable, sentences, tr, tr_later
from desktop.board.stage import forget_pictures
from desktop.features.play.feature import Matches
from desktop.files.autosaver import Autosaver
from desktop.page.game_page import GamePage
from desktop.page.pages import Pages
from desktop.panels.notice import Notice
from desktop.solving.worker import Worker
from desktop.state.controller import Controller
from desktop.storage.slots import Claim, claim_slot
from desktop.ui import language, theme
from desktop.ui.choice import Choice
from desktop.ui.keys import is_enter, is_plain
from desktop.ui.widgets import Button
from desktop.window.file_commands import FileCommands
from desktop.window.game_commands import GameCommands
from desktop.window.main_window import MainWindow
from desktop.window.menus import Menus
from desktop.window.other_work import OtherWork
from desktop.window.status_bar import StatusBar
from desktop.window.toolbar import Toolbar

if TYPE_CHECKING:
    from core.files.puzzle_set import PuzzleSet

_FIRST_SEED = 12  # of the deals that a new user meets
_CRAMPED_SCALE = 0.74  # the smallest window, against the smallest that is not cramped


class Workbench(QObject):
    def __init__(self, window: MainWindow, path: str | None = None, game_id: str | None = None) -> None:
        super().__init__(window)
        self.window = window
        self.preferences = window.preferences
        is_a_position = path and path.startswith("floe:") and not os.path.exists(path)
        self._to_open = path if is_a_position else path and os.path.abspath(path)
        self._theme = ""
        language.apply(self.preferences.language)
        self.preferences.changed.connect(self._apply_theme)  # before the pages, which then draw in its colours
        self._apply_theme()
        self._rescale()
        self.solver = Worker(thread_count())
        self.disk = Worker()
        self.controllers = {
            game.id: Controller(
                Document(game, Record(game.rules.start(game.dealer.random_deal(_FIRST_SEED)))),
                self.solver,
                self.preferences,
            )
            for game in GAMES.values()
        }
        self.pages = Pages(self.controllers)
        self.notice = Notice(self.pages, self.pages.notice_area)
        self.files = FileCommands(window, self.pages, self.notice, self.disk, self.preferences)
        self.commands = GameCommands(window, self.pages, self.notice, self.files)
        self.matches = Matches(window, self.pages, self.files)
        self._claim = claim_slot(self._to_open)
        self.autosaver = Autosaver(self.disk, self._claim.slot)
        window.setCentralWidget(self.pages)
        self._make_bars()
        self._connect()
        for controller in self.controllers.values():
            self.autosaver.attach(controller)
            controller.work_changed.connect(self.notice.hide_if_temporary)
        self.pages.show_game(game_id or self._claim.slot.game_in_view or DEFAULT_GAME.id)
        self.autosaver.restoring_changed.connect(self._on_restoring)

    def _make_bars(self) -> None:
        other_work = OtherWork(self.pages, self.files.gate, self.autosaver)
        self.menus = Menus(self.window, self.pages, self.files, self.commands, self.matches, other_work)
        self.toolbar = Toolbar(self.menus.actions)
        self.status = StatusBar()
        self.window.setStatusBar(self.status)
        self.window.addToolBar(self.toolbar)

    def _connect(self) -> None:
        self.pages.refreshed.connect(self._refresh)
        self.pages.handled.connect(self._refresh_menus)
        # Queued, since the menu that it was chosen from is replaced.
        self.preferences.language_chosen.connect(self._on_language, Qt.ConnectionType.QueuedConnection)
        self.pages.switched.connect(self._on_switched)
        self.files.done.connect(self._on_done)
        self.autosaver.troubled.connect(self.alarm)
        self.autosaver.fault_changed.connect(self._on_autosave_fault)
        self.preferences.file.damaged.connect(self._mention_damaged_settings)
        self.window.closing.connect(self._on_close)
        self.window.resized.connect(self._on_resized)
        self.window.escaped.connect(self._on_escape)
        self.window.pressed.connect(self._on_key)
        self.notice.highlighted.connect(self._on_notice)
        self.pages.enter_button = lambda: self._highlighted
        self.files.opener.set_opened.connect(self._on_set)
        # Queued, since the program that a drop came from waits until it is handled, and a question may follow.
        self.window.dropped.connect(self.files.open_mime_data, Qt.ConnectionType.QueuedConnection)
        QGuiApplication.styleHints().colorSchemeChanged.connect(self._on_system_theme)

    @property
    def page(self) -> GamePage:
        return self.pages.page

    def start(self) -> None:
        """Show the parts, then open the file that it was launched for, or else welcome a new user."""
        for part in (self.window.menuBar(), self.status, self.pages):
            part.show()
        self._fit_toolbar()
        self._mention_other_work(self._claim)
        if self.preferences.file.kept_as:
            self._mention_damaged_settings()
        if self._to_open is None and not self.preferences.is_on("welcomed") and self.notice.isHidden():
            self.preferences.switch("welcomed", True)
            self._welcome()
        self._on_restoring()

    def _welcome(self) -> None:
        def show_rules() -> None:
            self._welcome()  # the invitation still stands afterwards
            self.commands.rules()

        text = tr("Play against the computer or a friend. Or just move for both sides here, and see what is best.")
        choices = Choice(tr("Play a game"), self.matches.new, primary=True), Choice(tr("How to play"), show_rules)
        self.notice.say(tr("Welcome to Floe"), text, choices, temporary=True)

    def _mention_other_work(self, claim: Claim) -> None:
        if claim.out_of_reach:
            text = tr_later("It is in {folder}, which another computer or user has locked. It has been left as it is.")
            self.alarm(tr("Some unsaved work could not be restored"), tr(text, folder=claim.out_of_reach[0]))
        elif claim.waiting:
            self.status.say(tr("Other unsaved work is kept, under File > Open recent."), 15_000)

    def _mention_damaged_settings(self) -> None:
        text = tr_later("Some settings and marks of solved puzzles may be missing. The file has been kept as {path}")
        path = printable(self.preferences.file.kept_as or "")
        self.notice.add_warning(tr("The settings file was damaged"), tr(text, path=path))

    def _on_autosave_fault(self) -> None:
        title = tr("Autosave is failing")
        if self.autosaver.fault:
            self.alarm(title, sentences(self.autosaver.fault, tr("Floe keeps trying. Save your game yourself.")))
        else:
            self.notice.withdraw(title)
        self._refresh()

    def _on_restoring(self) -> None:
        """Disable the window until a large autosave is back, since that would replace whatever was done meanwhile."""
        is_busy = bool(self.autosaver.restoring)
        if is_busy == self.pages.isEnabled():
            self.status.say(tr("Restoring your last game…") if is_busy else "")
        for widget in (self.pages, self.window.menuBar(), self.toolbar):
            widget.setEnabled(not is_busy)
        self.page.setFocus()
        if self._to_open and not is_busy:
            path = self._to_open
            self._to_open = None
            self._resume_or_open(path)

    def open_when_ready(self, path: str) -> None:
        """Open a file once the autosave is back, as if Floe had been launched for it."""
        self._to_open = os.path.abspath(path)
        self._on_restoring()

    def _resume_or_open(self, path: str) -> None:
        for controller in self.controllers.values():
            if controller.has_unsaved_work and any(each.file.source == path for each in controller.history.versions):
                self.pages.show_game(controller.game.id)
                return
        if os.path.isabs(path):
            self.files.open_file(path)
        else:
            self.files.open_position(path)

    def alarm(self, title: str, text: str) -> None:
        self.notice.say(title, text, alarm=True)

    def _apply_theme(self) -> None:
        if self._theme != self.preferences.theme:
            self._theme = self.preferences.theme
            theme.apply(self._theme)

    def _on_system_theme(self) -> None:
        theme.apply(self._theme)
        self.page.refresh()

    def _on_language(self) -> None:
        is_welcoming = self.notice.isVisible() and self.notice.title.text() == tr("Welcome to Floe")
        language.apply(self.preferences.language)
        self.window.removeToolBar(self.toolbar)
        self.toolbar.deleteLater()
        self._make_bars()
        for controller in self.controllers.values():
            controller.reword()
        forget_pictures()
        self.pages.rebuild()
        self._fit_toolbar()
        if is_welcoming:
            self._welcome()

    def _refresh_menus(self) -> None:
        self.menus.refresh()

    def _refresh(self) -> None:
        controller = self.pages.controller
        name = controller.activity.document.file.name or tr(controller.game.title)
        self.window.show_title(name, controller.activity.document.unsaved or bool(controller.draft))
        self.menus.refresh()
        shown = controller.shown
        self.toolbar.refresh(has_steps=(shown.can_undo or shown.can_redo) and not shown.table)
        self.page.bar.answers.setVisible(self.toolbar.isHidden())
        self.status.refresh(controller)
        self.status.warn(tr("Autosave is failing") if self.autosaver.fault else "")
        if not controller.home.is_commenting:
            self.notice.come_back()

    def _on_switched(self, game_id: str) -> None:
        self.notice.hide_if_temporary()
        self.notice.place()
        self.autosaver.slot.set_game_in_view(game_id)

    def _on_done(self, news: str) -> None:
        self.status.say(news, 3000)

    def _on_resized(self) -> None:
        self._fit_toolbar()
        if self._rescale():
            self.pages.rebuild()

    def _rescale(self) -> bool:
        """Draw everything smaller in a cramped window, and say whether that changed. A projector's scale stays."""
        wanted = _CRAMPED_SCALE if self.window.is_cramped else 1
        if theme.magnification() > 1 or theme.magnification() == wanted:
            return False
        theme.magnify(wanted)
        return True

    def _fit_toolbar(self) -> None:
        """Hide the toolbar in a small window or on a full screen, where the board needs the room."""
        self.toolbar.setVisible(self.window.is_roomy and not self.window.isFullScreen())
        self.page.bar.answers.setVisible(self.toolbar.isHidden())

    def _on_notice(self, has_highlighted_button: bool) -> None:
        if has_highlighted_button:
            self.pages.give_up_enter()
        self.pages.mute_buttons(has_highlighted_button)

    @property
    def _highlighted(self) -> Button | None:
        """A notice's button has Enter until the user turns to the board with the arrow keys."""
        grip = self.page.scene.grip
        is_on_board = grip.shows_focus or grip.piece is not None
        return (None if is_on_board else self.notice.choices.highlighted) or self.page.highlighted

    def _on_key(self, event: QKeyEvent) -> None:
        if is_enter(event) and is_plain(event) and self.page.hasFocus() and (button := self._highlighted):
            button.click()

    def _on_set(self, puzzles: "PuzzleSet", path: str | None) -> None:
        self.commands.sets.begin(puzzles, path)
        if path:
            self.preferences.add_recent_file(path)

    def _on_escape(self) -> None:
        if self.notice.isVisible():
            self.notice.dismiss()
            self.page.setFocus()
        elif not self.page.hasFocus():
            self.page.setFocus()
        elif self.window.isFullScreen() and self.pages.controller.playing:
            self.commands.toggle_full_screen()
        else:
            self.pages.controller.activity.escape()

    def _on_close(self, event: QCloseEvent) -> None:
        with ExitStack() as holds:
            for controller in self.controllers.values():
                holds.enter_context(controller.home.computer.held())
            discarded = self.files.settle_before_quit(self.autosaver.flush)
        if discarded is None:
            event.ignore()
        else:
            self.shut_down(discarded)

    def shut_down(self, discarded: Collection[Controller] = ()) -> None:
        """Unsaved work stays in the autosave, unless the user chose to discard it."""
        if self.window.isVisible():
            self.preferences.set_geometry(self.window.usual_geometry)
        self.files.opener.cancel()
        for controller in self.controllers.values():
            controller.activity.leave()
            self.files.gate.take_stock(controller)
        self.disk.stop()
        self.autosaver.close(discarded)
        self.window.hide()  # a window still on the screen would get events while Python takes it apart
        self.solver.stop()
