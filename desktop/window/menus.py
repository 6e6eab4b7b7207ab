"""The menus: each action's name, keys, command, and when it is enabled."""

import os
from collections.abc import Callable
from functools import partial

from PySide6.QtGui import QAction, QActionGroup, QKeySequence
from PySide6.QtWidgets import QMenu

from core.cli.arguments import version
from core.games.catalog import GAMES
from core.translation import printable, tr
from desktop.board.view import ZOOM_STEP
from desktop.state.activities.activity import Request, Reveals
from desktop.ui.widgets import ask
from desktop.window.file_commands import FileCommands
from desktop.window.game_commands import GameCommands
from desktop.window.main_window import MainWindow
from desktop.window.matches import Matches
from desktop.window.pages import Pages

Key = QKeySequence.StandardKey
_FAR = 1 << 30


class Menus:
    def __init__(
        self, window: MainWindow, pages: Pages, files: FileCommands, commands: GameCommands, matches: Matches
    ) -> None:
        self._matches = matches
        self._window, self._pages, self._files, self._do = window, pages, files, commands
        self._preferences = window.preferences
        self._conditions: dict[QAction, Callable[[], object]] = {}
        self._switches: dict[str, QAction] = {}
        self.actions: dict[str, QAction] = {}
        self._menus: list[QMenu] = []
        for title, fill in (
            (tr("&File"), self._fill_file),
            (tr("&Edit"), self._fill_edit),
            (tr("&Game"), self._fill_game),
            (tr("&Moves"), self._fill_moves),
            (tr("&Puzzles"), self._fill_puzzles),
            (tr("&Teach"), self._fill_teach),
            (tr("&View"), self._fill_view),
            (tr("&Help"), self._fill_help),
        ):
            self._menus.append(window.menuBar().addMenu(title))
            fill(self._menus[-1])

    def _add(
        self,
        menu: QMenu,
        name: str,
        text: str,
        act: Callable[[], object],
        *keys: Key | str,
        when: Callable[[], object] | None = None,
    ) -> QAction:
        action = self.actions[name] = menu.addAction(text)
        bindings = (QKeySequence.keyBindings(key) if isinstance(key, Key) else [QKeySequence(key)] for key in keys)
        action.setShortcuts(list({keys.toString(): keys for binding in bindings for keys in binding}.values()))
        action.triggered.connect(lambda: act())
        if when:
            self._conditions[action] = when
        return action

    def _add_switch(self, menu: QMenu, name: str, text: str, *keys: str) -> None:
        preferences = self._preferences
        self._switches[name] = self._add(
            menu, name, text, lambda: preferences.switch(name, not preferences.is_on(name)), *keys
        )
        self._switches[name].setCheckable(True)

    def _fill_file(self, menu: QMenu) -> None:
        files, add = self._files, partial(self._add, menu)
        add("new", tr("&New…"), files.new, Key.New)
        add("open", tr("&Open…"), files.open, Key.Open)
        self.recent = menu.addMenu(tr("Open &recent"))
        self.recent.aboutToShow.connect(self._list_recent)
        add("sample", tr("Open an e&xample"), files.open_sample, when=lambda: self._do.controller.game.dealer.sample)
        menu.addSeparator()
        add("save", tr("&Save"), files.save, Key.Save)
        add("save as", tr("Save &as…"), files.save_as, Key.SaveAs, "Ctrl+Shift+S")
        exports = menu.addMenu(tr("&Export"))
        self._add(exports, "export row", tr("The numbers as &text…"), files.export_text)
        for kind in ("png", "svg"):
            text = tr("The board as {kind}…", kind=kind.upper())
            self._add(exports, f"export {kind}", text, partial(files.export_picture, kind, for_print=False))
            text = tr("The board as {kind}, cropped and on white…", kind=kind.upper())
            self._add(exports, f"print {kind}", text, partial(files.export_picture, kind, for_print=True))
        text = tr("The puzzle set as a &worksheet…")
        self._add(exports, "export worksheet", text, lambda: self._do.sets.export_worksheet())
        menu.addSeparator()
        add("quit", tr("&Quit"), self._window.close, "Ctrl+Q", Key.Quit).setMenuRole(QAction.MenuRole.QuitRole)

    def _list_recent(self) -> None:
        self.recent.clear()
        for path in self._preferences.recent_files:
            folder, name = os.path.split(printable(path))
            text = f"{name}  ({os.path.basename(folder)})".replace("&", "&&").replace("\t", " ")
            self.recent.addAction(text).triggered.connect(lambda _=False, path=path: self._files.open_file(path))
        if self.recent.isEmpty():
            self.recent.addAction(tr("No files yet")).setEnabled(False)

    def _fill_edit(self, menu: QMenu) -> None:
        do, add = self._do, partial(self._add, menu)
        add("undo", tr("&Undo"), do.undo, Key.Undo, when=do.can_undo)
        add("redo", tr("&Redo"), do.redo, Key.Redo, "Ctrl+Shift+Z", "Ctrl+Y", when=do.can_redo)
        menu.addSeparator()
        add("copy", tr("&Copy position"), self._files.copy, Key.Copy, when=lambda: do.controller.activity.position)
        add("paste", tr("&Paste position"), self._files.paste, Key.Paste)
        menu.addSeparator()
        add("edit", tr("&Edit position"), lambda: do.controller.edit(), "Ctrl+E", when=do.is_not_editing)

    def _fill_game(self, menu: QMenu) -> None:
        do, add, group = self._do, partial(self._add, menu), QActionGroup(menu)
        for number, game in enumerate(GAMES.values(), 1):
            action = add(game.id, tr(game.title), partial(self._pages.show_game, game.id), f"Ctrl+{number}")
            action.setIconText(tr(game.short_title))
            group.addAction(action).setCheckable(True)
        menu.addSeparator()
        add("computer", tr("Play the c&omputer…"), self._matches.invite, when=do.is_not_editing)
        add("games", tr("&Finished games…"), self._matches.show_finished)
        menu.addSeparator()
        for name, text, request, keys, when in (
            ("suggestion", tr("Play the &suggested move"), Request.PLAY_SUGGESTION, "Space", do.can_suggest),
            ("preview", tr("Show the &best line"), Request.PREVIEW, "Ctrl+L", do.can_preview),
            ("why not", tr("&Why not another move?"), Request.WHY_NOT, "Ctrl+Shift+L", do.can_preview),
            ("collect", tr("&Collect the rest"), Request.COLLECT, "Ctrl+Return", do.can_collect),
            ("mistake", tr("Next &mistake"), Request.NEXT_MISTAKE, "Ctrl+M", lambda: do.controller.can_review),
            ("retry", tr("&Retry this move"), Request.RETRY, "Ctrl+R", do.can_retry),
        ):
            add(name, text, partial(do.request, request), keys, when=when)

    def _fill_puzzles(self, menu: QMenu) -> None:
        do, add = self._do, partial(self._add, menu)
        add("puzzle", tr("Next &puzzle"), do.next_puzzle, "Ctrl+U", when=do.is_not_editing).setIconText(tr("Puzzles"))
        add("puzzles", tr("&Choose a puzzle…"), do.choose_puzzle, "Ctrl+Shift+U", when=do.is_not_editing)

        menu.addSeparator()
        add("make set", tr("&New puzzle set…"), lambda: do.sets.make())
        add("add to set", tr("&Add this position to a set…"), lambda: do.sets.add_position(), when=do.can_add_to_set)
        add("worksheet", tr("Export the set as a &worksheet…"), lambda: do.sets.export_worksheet())
        for name, text, heading, keys in (
            ("next page", tr("N&ext in the set or file"), 1, "Ctrl+PgDown"),
            ("previous page", tr("P&revious in the set or file"), -1, "Ctrl+PgUp"),
        ):
            add(name, text, partial(do.turn_page, heading), keys, when=lambda: do.controller.shown.pager)

    def _fill_teach(self, menu: QMenu) -> None:
        do, add = self._do, partial(self._add, menu)
        for name, text, request, keys, when in (
            ("table", tr("The t&able that solves Cards"), Request.TABLE, "Ctrl+T", do.can_show_table),
            ("tree", tr("The minimax &tree"), Request.TREE, "Ctrl+Shift+T", lambda: do.controller.shown.lesson),
            ("greed", tr("&Greed against best play"), Request.GREED, "Ctrl+Shift+G", do.can_compare_greed),
        ):
            add(name, text, partial(do.request, request), keys, when=when)
        menu.addSeparator()
        add("full screen", tr("&Full screen with large text"), do.toggle_full_screen, "F11")

    def _fill_moves(self, menu: QMenu) -> None:
        do, add = self._do, partial(self._add, menu)
        add("first", tr("&Start of the game"), partial(do.step, -_FAR), "Ctrl+Home")
        add("back", tr("&Previous move"), partial(do.step, -1), "PgUp", "Alt+Left")
        add("forward", tr("&Next move"), partial(do.step, 1), "PgDown", "Alt+Right")
        add("last", tr("&End of the line"), partial(do.step, _FAR), "Ctrl+End")
        menu.addSeparator()
        add("next line", tr("Next side &line"), partial(do.switch_line, 1), "Alt+Down")
        add("previous line", tr("Previous side l&ine"), partial(do.switch_line, -1), "Alt+Up")
        menu.addSeparator()
        add("comment", tr("&Comment on this move"), do.comment, "Ctrl+K", when=do.is_playing)
        add("promote", tr("Make this the &main line"), do.promote, "Ctrl+Up", when=do.is_on_a_side_line)
        add("delete", tr("&Delete from this move"), do.delete_moves, "Ctrl+Del", when=do.is_after_a_move)
        self._pages.line_actions += [self.actions[name] for name in ("comment", "promote", "delete", "retry")]

    def _fill_view(self, menu: QMenu) -> None:
        do, pages, add = self._do, self._pages, partial(self._add, menu)
        add("answers", tr("Show &answers"), do.toggle_answers, "Ctrl+Shift+A").setCheckable(True)
        self._add_switch(menu, "owners", tr("Show &who gets what"), "Ctrl+Shift+W")
        self._conditions[self.actions["owners"]] = do.can_show_owners
        menu.addSeparator()
        zooms: list[tuple[str, str, float | None, list[Key | str]]] = [
            ("zoom in", tr("Zoom &in"), ZOOM_STEP, [Key.ZoomIn, "Ctrl+="]),
            ("zoom out", tr("Zoom &out"), 1 / ZOOM_STEP, [Key.ZoomOut]),
            ("zoom reset", tr("&Normal size"), None, ["Ctrl+0"]),
        ]
        for name, text, factor, keys in zooms:
            add(name, text, partial(do.zoom, factor), *keys, when=partial(do.can_zoom, factor))
        add("find", tr("&Go to the suggestion"), lambda: pages.page.go_to_suggestion(), "Ctrl+G", when=do.can_suggest)
        menu.addSeparator()
        add("read board", tr("Read out the &board"), lambda: pages.page.narrator.read_board(), "Ctrl+B")
        add("read result", tr("Read out the &score and result"), lambda: pages.page.narrator.read_result(), "Ctrl+I")
        menu.addSeparator()
        self._add_switch(menu, "animations", tr("Ani&mations"))
        themes, group = menu.addMenu(tr("&Theme")), QActionGroup(menu)
        for name, text in (("system", tr("Follow the &system")), ("light", tr("&Light")), ("dark", tr("&Dark"))):
            action = group.addAction(self._add(themes, name, text, partial(self._preferences.set_theme, name)))
            action.setCheckable(True)
            action.setChecked(name == self._preferences.theme)

    def _fill_help(self, menu: QMenu) -> None:
        self._add(menu, "rules", tr("&How to play"), self._do.rules, "F1", Key.HelpContents)
        self._add(menu, "keys", tr("&Keys"), self._show_keys, "Ctrl+/")
        self._add(menu, "about", tr("&About Floe"), self._show_about).setMenuRole(QAction.MenuRole.AboutRole)

    def _show_keys(self) -> None:
        from desktop.dialogs.help import show_keys  # kept off start-up

        show_keys(self._window, {menu.title().replace("&", ""): menu.actions() for menu in self._menus})

    def _show_about(self) -> None:
        text = tr(
            "Play, study and solve Penguins, Cards and Hex Penguins.\n"
            "Built on Qt and PySide6, used under the LGPL, version 3."
        )
        ask(self._window, version(), text, [tr("Close")])

    def refresh(self) -> None:
        for action, condition in self._conditions.items():
            action.setEnabled(bool(condition()))
        for name, action in self._switches.items():
            action.setChecked(self._preferences.is_on(name))
        self.actions["answers"].setChecked(self._do.controller.home.reveals is Reveals.ANSWERS)
        self.actions[self._do.controller.game.id].setChecked(True)
