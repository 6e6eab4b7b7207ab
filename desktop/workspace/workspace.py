"""The parts of the window that every feature is handed."""

import os
from functools import partial
from typing import TYPE_CHECKING, NamedTuple

from PySide6.QtCore import QObject, Signal
from PySide6.QtWidgets import QWidget

from core.files.disk import stamp_of
from core.model.document import Document, FileLink
from core.model.history import History
from core.translation import tr, tr_as
from desktop.files.gate import UnsavedWorkGate
from desktop.files.opener import Opener
from desktop.files.saver import Saver
from desktop.page.game_page import GamePage
from desktop.page.pages import Pages
from desktop.panels.notice import Notice
from desktop.solving.worker import Worker
from desktop.state.controller import Controller
from desktop.state.shown import Pager
from desktop.storage.preferences import Preferences
from desktop.ui.choice import Choice
from desktop.workspace.commands import Commands

if TYPE_CHECKING:
    from core.files.puzzle_set import PuzzleSet


class OpenedSet(NamedTuple):
    """A puzzle set, with the file that it came from."""

    puzzles: "PuzzleSet"
    path: str | None  # A set that was pasted has none.


class Workspace(QObject):
    """The parts of the window that a feature may use: the pages, commands, notice, settings and files."""

    status_wanted = Signal(str)  # It carries a short message for the status bar, such as that a file was saved.

    def __init__(
        self, window: QWidget, pages: Pages, commands: Commands, preferences: Preferences, disk: Worker
    ) -> None:
        super().__init__()
        self.window = window
        self.pages = pages
        self.commands = commands
        self.preferences = preferences
        self.notice = Notice(pages, pages.notice_area)
        self.saver = Saver(window, self.notice, preferences)
        self.opener = Opener(window, self.notice, disk)
        self.gate = UnsavedWorkGate(window, self.saver)
        self.last_set: OpenedSet | None = None  # The puzzle set that was last opened or added to.
        self.saver.status_wanted.connect(self.status_wanted)
        self.commands.refused.connect(self._show_refusal)
        for controller in self.controllers:
            controller.command_wanted.connect(commands.run)

    @property
    def page(self) -> GamePage:
        """The page of the game in view."""
        return self.pages.page

    @property
    def controller(self) -> Controller:
        """The controller of the game in view."""
        return self.pages.controller

    @property
    def controllers(self) -> list[Controller]:
        """The controllers of all games."""
        return list(self.pages.controllers.values())

    def command_choices(self, labels_by_id: dict[str, str]) -> list[Choice]:
        """Return a button for each of those commands that some feature offers. The first is highlighted."""
        choices: list[Choice] = []
        for command_id, label in labels_by_id.items():
            if command_id in self.commands:
                choices.append(Choice(label, partial(self.commands.run, command_id), primary=not choices))
        return choices

    def suggested_set_path(self, suffix: str) -> str:
        """Return the path of the last puzzle set with that suffix, or a default path if there is none."""
        if self.last_set and self.last_set.path:
            return os.path.splitext(self.last_set.path)[0] + suffix
        return os.path.join(self.preferences.dialog_folder, tr_as("a file’s name", "puzzles")) + suffix

    def open_file(self, path: str) -> None:
        """Open a file as File > Open does. Bare numbers are read for the game in view."""
        self.opener.open_file(path, self.controller.game)

    def replace_game(self, document: Document, remark: str = "", pager: Pager | None = None) -> bool:
        """Make a document the user's own game, and bring it into view, with any `remark` in a notice.

        Return False if the user, when asked about unsaved work, chose to keep the game that was there.
        """
        game_in_view = self.controller.game
        self.pages.show_game(document.game.id)
        controller = self.controller
        next_history = self.gate.confirm_replacing(controller, document)
        if next_history is None:
            self.pages.show_game(game_in_view.id)
            return False
        if version := _version_just_saved_over(document.file, controller.history):
            controller.back_to_game()
            controller.own_game.show_version(version)
            return True
        controller.load(next_history, pager=pager)
        self._present(document, remark)
        return True

    def add_game(self, document: Document, remark: str = "", pager: Pager | None = None) -> bool:
        """Bring a game into view on top of the user's own one, which Undo brings back, and so ask nothing about that.

        Return False if the editor was open, and either took the deal for its board or was not left.
        """
        self.pages.show_game(document.game.id)
        controller = self.controller
        if document.is_only_a_deal and controller.activity.take_deal(document.record.start.deal):
            self._present(document, remark)
            return False
        with controller.own_game.computer.held():
            if not self.gate.confirm_leaving_editor(controller):
                return False
        controller.back_to_game()
        controller.own_game.add_version(document, pager)
        self._present(document, remark)
        return True

    def _present(self, document: Document, remark: str) -> None:
        """Give the focus to a game that has just come into view, list its file as recent, and show any remark."""
        self.notice.hide()
        self.page.setFocus()
        if document.file.source:
            self.preferences.add_recent_file(document.file.source)
        if remark:
            name = document.file.name
            title = tr("A note on “{name}”", name=name) if name else tr("A note on the text")
            self.notice.say(title, remark, alarm=True)

    def _show_refusal(self, reason: str) -> None:
        """Show why a command was refused, on the page of the game in view."""
        self.controller.refused.emit(reason)


def _version_just_saved_over(file: FileLink, history: History) -> Document | None:
    """Return the version that was saved into `file` after that was read, which makes what was read out of date."""
    if file.path is None:
        return None
    for version in history.versions:
        is_newer = version.file.path == file.path and version.file.stamp != file.stamp
        if is_newer and version.file.stamp == stamp_of(file.path):
            return version
    return None
