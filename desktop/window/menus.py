"""The menu bar, built from the table of commands."""

import os
from functools import partial

from PySide6.QtGui import QAction, QActionGroup
from PySide6.QtWidgets import QMainWindow, QMenu, QMenuBar

from core.translation import make_printable, tr
from desktop.ui.choice import Choice
from desktop.ui.widgets import without_mnemonic
from desktop.window.other_work import OtherWork
from desktop.workspace.commands import Command
from desktop.workspace.menu_layout import EXCLUSIVE_SECTIONS, KEYS_ONLY_SECTIONS, MENUS, Menu, Section
from desktop.workspace.workspace import Workspace


class Menus:
    """The window's menu bar, with an action for each command that has a section."""

    def __init__(self, window: QMainWindow, workspace: Workspace, other_work: OtherWork) -> None:
        self._workspace = workspace
        self._commands = workspace.commands
        self._other_work = other_work
        self.actions: dict[str, QAction] = {}  # They are kept by their commands' ids.
        bar = QMenuBar()
        window.setMenuBar(bar)  # This deletes any earlier bar, with its actions.
        for layout in MENUS:
            self._add_menu(bar, layout)
        workspace.pages.move_actions[:] = [
            action for command_id, action in self.actions.items() if self._commands.by_id[command_id].is_in_move_menu
        ]

    def refresh(self) -> None:
        """Enable and check each item as its command says."""
        for command_id, action in self.actions.items():
            command = self._commands.by_id[command_id]
            action.setEnabled(command.is_enabled())
            if command.is_checked:
                action.setChecked(command.is_checked())

    def _add_menu(self, parent: QMenuBar | QMenu, layout: Menu) -> None:
        """Add a menu with all its items, unless no command belongs in it."""
        if not any(self._commands.in_section(section) for section in layout.sections()):
            return
        menu = parent.addMenu(tr(layout.title))
        for item in layout.items:
            if isinstance(item, Menu):
                self._add_menu(menu, item)
            elif item is Section.RECENT_FILES:
                self.recent = menu.addMenu(tr("Open &recent"))
                self.recent.aboutToShow.connect(self._list_recent_files)
            elif isinstance(item, Section):
                self._add_section(menu, item)
            else:
                menu.addSeparator()

    def _add_section(self, menu: QMenu, section: Section) -> None:
        """Add an item for each command of a section, and make the items exclude each other if the section does."""
        actions = [self._add_command(menu, command) for command in self._commands.in_section(section)]
        if section in KEYS_ONLY_SECTIONS:
            for action in actions:
                self._workspace.pages.addAction(action)  # An item that is in no widget would lose its keys.
                menu.removeAction(action)
        if section in EXCLUSIVE_SECTIONS:
            group = QActionGroup(menu)
            for action in actions:
                group.addAction(action)

    def _add_command(self, menu: QMenu, command: Command) -> QAction:
        """Add and return an item that runs a command, with its keys, and keep the item in `actions`."""
        action = _add_choice(menu, Choice(command.label, partial(self._commands.run, command.id)))
        action.setShortcuts(command.shortcuts())
        action.setCheckable(command.is_checked is not None)
        action.setIconText(command.short_label or without_mnemonic(command.label).removesuffix("…"))
        action.setAutoRepeat(command.repeats)
        action.setMenuRole(command.role)
        self.actions[command.id] = action
        return action

    def _list_recent_files(self) -> None:
        """Fill Open recent with the recent files, and then the unsaved work that other windows left."""
        self.recent.clear()
        for path in self._workspace.preferences.recent_files:
            _add_choice(self.recent, Choice(_file_label(path), partial(self._workspace.open_file, path)))
        for choice in self._other_work.choices():
            _add_choice(self.recent, choice)
        if self.recent.isEmpty():
            self.recent.addAction(tr("No files yet")).setEnabled(False)


def _add_choice(menu: QMenu, choice: Choice) -> QAction:
    """Add and return a menu item that has a choice's label and runs its action."""
    action = menu.addAction(choice.label)
    action.triggered.connect(lambda: choice.act())  # The lambda keeps Qt from passing `checked` on.
    return action


def _file_label(path: str) -> str:
    """Return a file's name and folder, escaped so that a menu shows them as they are."""
    folder, name = os.path.split(make_printable(path))
    label = f"{name}  ({os.path.basename(folder)})"
    return label.replace("&", "&&").replace("\t", " ")
