"""The menus: each action's name, keys, command, and when it is enabled."""

import os
from collections.abc import Callable
from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtGui import QAction, QActionGroup, QKeySequence, QShortcut
from PySide6.QtWidgets import QMenu, QMenuBar

from core.cli.arguments import version
from core.games.catalog import GAMES
from core.translation import printable, tr
from desktop.board.view import ZOOM_STEP
from desktop.features.play.feature import Matches
from desktop.page.narrator import Narrator
from desktop.page.pages import Pages
from desktop.state.activity import ALL_STEPS, Request, Reveals
from desktop.ui import language
from desktop.ui.widgets import ask, without_mnemonic
from desktop.window.file_commands import FileCommands
from desktop.window.game_commands import GameCommands
from desktop.window.main_window import MainWindow
from desktop.window.other_work import OtherWork

Key = QKeySequence.StandardKey


class Menus:
    def __init__(
        self,
        window: MainWindow,
        pages: Pages,
        files: FileCommands,
        commands: GameCommands,
        matches: Matches,
        other_work: OtherWork,
    ) -> None:
        self._matches, self._other_work = matches, other_work
        self._window, self._pages, self._files, self._do = window, pages, files, commands
        self._preferences = window.preferences
        self._conditions: dict[QAction, Callable[[], object]] = {}
        self._switches: dict[str, QAction] = {}
        self.actions: dict[str, QAction] = {}
        self._menus: list[QMenu] = []
        self._bar = QMenuBar()
        window.setMenuBar(self._bar)  # which deletes an earlier one, with its actions
        pages.line_actions.clear()
        for title, fill in (
            (tr("&File"), self._fill_file),
            (tr("&Edit"), self._fill_edit),
            (tr("&Game"), self._fill_game),
            (tr("&Learn"), self._fill_learn),
            (tr("&View"), self._fill_view),
            (tr("&Help"), self._fill_help),
        ):
            self._menus.append(self._bar.addMenu(title))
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

    def _add_choice(
        self, menu: QMenu, name: str, texts: dict[str, str], chosen: str, choose: Callable[[str], object]
    ) -> None:
        """The first stands for any that is not among them."""
        group = QActionGroup(menu)
        for number, (key, text) in enumerate(texts.items()):
            action = group.addAction(self._add(menu, f"{name} {key}", text, partial(choose, key)))
            action.setCheckable(True)
            action.setChecked(key == chosen or number == 0)

    def _fill_file(self, menu: QMenu) -> None:
        files, add = self._files, partial(self._add, menu)
        add("new", tr("&New game…"), self._matches.new, Key.New)
        add("open", tr("&Open…"), files.open, Key.Open)
        self.recent = menu.addMenu(tr("Open &recent"))
        self.recent.aboutToShow.connect(self._list_recent)
        menu.addSeparator()
        add("save", tr("&Save"), files.save, Key.Save)
        add("save as", tr("Save &as…"), files.save_as, Key.SaveAs, "Ctrl+Shift+S")
        exports = menu.addMenu(tr("&Export"))
        self._add(exports, "export row", tr("The numbers as &text…"), files.export_text)
        for kind in ("png", "svg"):
            text = tr("The picture as {kind}…", kind=kind.upper())
            self._add(exports, f"export {kind}", text, partial(files.export_picture, kind, for_print=False))
            text = tr("The picture as {kind}, cropped and on white…", kind=kind.upper())
            self._add(exports, f"print {kind}", text, partial(files.export_picture, kind, for_print=True))
        menu.addSeparator()
        add("quit", tr("&Quit"), self._window.close, "Ctrl+Q", Key.Quit).setMenuRole(QAction.MenuRole.QuitRole)

    def _list_recent(self) -> None:
        self.recent.clear()
        for path in self._preferences.recent_files:
            folder, name = os.path.split(printable(path))
            text = f"{name}  ({os.path.basename(folder)})".replace("&", "&&").replace("\t", " ")
            self.recent.addAction(text).triggered.connect(lambda _=False, path=path: self._files.open_file(path))
        for choice in self._other_work.choices():
            self.recent.addAction(choice.label).triggered.connect(lambda _=False, act=choice.act: act())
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
        add("hint", tr("H&int"), partial(do.request, Request.HINT), "Ctrl+H", when=do.can_hint)
        add(
            "collect", tr("&Collect the rest"), partial(do.request, Request.COLLECT), "Ctrl+Return", when=do.can_collect
        )
        add("resign", tr("&Resign…"), partial(do.request, Request.RESIGN), "Ctrl+Shift+R", when=do.can_resign)
        self._fill_moves(self._submenu(menu, tr("&Moves"), "Alt+M"))
        menu.addSeparator()
        add("players", tr("&Players…"), self._matches.seat_players, "Ctrl+Shift+P", when=do.is_playing)
        add("games", tr("&Finished games…"), self._matches.show_finished, "Ctrl+Shift+F")

    def _submenu(self, menu: QMenu, title: str, keys: str) -> QMenu:
        """Releases had it in the menu bar, and `keys` opened it."""
        submenu = menu.addMenu(title)
        self._open_with(submenu, keys)
        return submenu

    def _open_with(self, menu: QMenu, keys: str) -> None:
        bar = self._bar
        QShortcut(QKeySequence(keys), bar).activated.connect(
            lambda: menu.popup(bar.mapToGlobal(bar.rect().bottomLeft()))
        )

    def _add_requests(self, menu: QMenu, *rows: tuple[str, str, Request, str, Callable[[], object]]) -> None:
        for name, text, request, keys, when in rows:
            self._add(menu, name, text, partial(self._do.request, request), keys, when=when)

    def _fill_learn(self, menu: QMenu) -> None:
        do, add = self._do, partial(self._add, menu)
        self._open_with(menu, "Alt+P")  # of the Puzzles menu, which it took in
        add("puzzle", tr("Next &puzzle"), do.next_puzzle, "Ctrl+U", when=do.is_not_editing)
        add("puzzles", tr("&Choose a puzzle…"), do.choose_puzzle, "Ctrl+Shift+U", when=do.is_not_editing)
        add(
            "practice", tr("Pr&actise my mistakes"), lambda: do.practice.start(), "Ctrl+Shift+M", when=do.is_not_editing
        )
        self._fill_sets(menu.addMenu(tr("Puzzle &sets")))
        menu.addSeparator()
        self._add_requests(
            menu,
            ("mistake", tr("Next &mistake"), Request.NEXT_MISTAKE, "Ctrl+M", lambda: do.controller.can_review),
            ("retry", tr("&Retry this move"), Request.RETRY, "Ctrl+R", do.can_retry),
        )
        self._pages.line_actions.append(self.actions["retry"])
        self._add_requests(
            best := menu.addMenu(tr("The &best move")),
            ("suggestion", tr("Play the &suggested move"), Request.PLAY_SUGGESTION, "Space", do.can_suggest),
            ("preview", tr("Show the &best line"), Request.PREVIEW, "Ctrl+L", do.can_preview),
            ("why not", tr("&Why not another move?"), Request.WHY_NOT, "Ctrl+Shift+L", do.can_preview),
        )
        text = tr("&Go to the suggestion")
        self._add(best, "find", text, lambda: self._pages.page.go_to_suggestion(), "Ctrl+G", when=do.can_suggest)
        self._add_requests(
            lessons := self._submenu(menu, tr("&Lessons"), "Alt+T"),
            ("table", tr("The t&able that solves Cards"), Request.TABLE, "Ctrl+T", do.can_show_table),
            ("tree", tr("The minimax &tree"), Request.TREE, "Ctrl+Shift+T", do.can_ask_for_lesson),
            ("greed", tr("&Greed against best play"), Request.GREED, "Ctrl+Shift+G", do.can_compare_greed),
        )
        self._add(lessons, "greedy", tr("&Play against Greedy"), self._matches.play_greedy)

    def _fill_sets(self, menu: QMenu) -> None:
        do, add = self._do, partial(self._add, menu)
        add("make set", tr("&New puzzle set…"), lambda: do.sets.make())
        add("add to set", tr("&Add this position to a set…"), lambda: do.sets.add_position(), when=do.can_add_to_set)
        add("worksheet", tr("Export the set as a &worksheet…"), lambda: do.sets.export_worksheet())
        for name, text, heading, keys in (
            ("next page", tr("N&ext in the set or file"), 1, "Ctrl+PgDown"),
            ("previous page", tr("P&revious in the set or file"), -1, "Ctrl+PgUp"),
        ):
            add(name, text, partial(do.turn_page, heading), keys, when=lambda: do.controller.shown.pager)

    def _fill_moves(self, menu: QMenu) -> None:
        do, add = self._do, partial(self._add, menu)
        add("first", tr("&Start of the game"), partial(do.step, -ALL_STEPS), "Ctrl+Home")
        add("back", tr("&Previous move"), partial(do.step, -1), "PgUp", "Alt+Left")
        add("forward", tr("&Next move"), partial(do.step, 1), "PgDown", "Alt+Right")
        add("last", tr("&End of the line"), partial(do.step, ALL_STEPS), "Ctrl+End")
        menu.addSeparator()
        add("next line", tr("Next side &line"), partial(do.switch_line, 1), "Alt+Down")
        add("previous line", tr("Previous side l&ine"), partial(do.switch_line, -1), "Alt+Up")
        menu.addSeparator()
        add("comment", tr("&Comment on this move"), do.comment, "Ctrl+K", when=do.is_playing)
        add("promote", tr("Make this the &main line"), do.promote, "Ctrl+Up", when=do.is_on_a_side_line)
        delete = add("delete", tr("&Delete from this move"), do.delete_moves, "Ctrl+Del", when=do.is_after_a_move)
        delete.setAutoRepeat(False)  # or a key that is held down would erase the whole game
        self._pages.line_actions += [self.actions[name] for name in ("comment", "promote", "delete")]

    def _fill_view(self, menu: QMenu) -> None:
        do, pages, add = self._do, self._pages, partial(self._add, menu)
        add("answers", tr("Show &answers"), do.toggle_answers, "Ctrl+Shift+A").setCheckable(True)
        self._add_switch(menu, "owners", tr("Show &who gets what"), "Ctrl+Shift+W")
        self._conditions[self.actions["owners"]] = do.can_show_owners
        self._add_switch(menu, "tile-names", tr("Show tile &names"), "Ctrl+Shift+N")
        self._conditions[self.actions["tile-names"]] = lambda: pages.page.overview is None  # a row's always show
        menu.addSeparator()
        add("full screen", tr("&Full screen with large text"), do.toggle_full_screen, "F11")
        zoom, read = menu.addMenu(tr("&Zoom")), menu.addMenu(tr("&Read out"))
        zooms: list[tuple[str, str, float | None, list[Key | str]]] = [
            ("zoom in", tr("Zoom &in"), ZOOM_STEP, [Key.ZoomIn, "Ctrl+="]),
            ("zoom out", tr("Zoom &out"), 1 / ZOOM_STEP, [Key.ZoomOut]),
            ("zoom reset", tr("&Normal size"), None, ["Ctrl+0"]),
        ]
        for name, text, factor, keys in zooms:
            self._add(zoom, name, text, partial(do.zoom, factor), *keys, when=partial(do.can_zoom, factor))
        self._fill_read(read)
        preferences, system = self._preferences, {"system": tr("Follow the &system")}
        themes = system | {"light": tr("&Light"), "dark": tr("&Dark")}
        self._add_choice(menu.addMenu(tr("&Theme")), "theme", themes, preferences.theme, preferences.set_theme)
        languages = system | {code: language.title(code) for code in language.available()}
        # Translators: add the word "Language" in brackets, for somebody who cannot read the rest.
        submenu = menu.addMenu(tr("&Language"))
        self._add_choice(submenu, "language", languages, preferences.language, preferences.set_language)
        self._add_switch(menu, "animations", tr("Ani&mations"))

    def _fill_read(self, menu: QMenu) -> None:
        def add(name: str, text: str, read: Callable[[Narrator], None], keys: str) -> QAction:
            return self._add(menu, f"read {name}", text, lambda: read(self._pages.page.narrator), keys)

        add("board", tr("Read out the &board"), Narrator.read_board, "Ctrl+B")
        for action in (
            add("pieces", tr("Read out the &penguins"), Narrator.read_pieces, "Ctrl+Shift+B"),
            add("surroundings", tr("Read out what is &around the tile"), Narrator.read_surroundings, "Ctrl+Shift+I"),
        ):
            self._conditions[action] = lambda: self._do.controller.game.words.marks
        add("result", tr("Read out the &score and result"), Narrator.read_result, "Ctrl+I")

    def _fill_help(self, menu: QMenu) -> None:
        self._add(menu, "rules", tr("&How to play"), self._do.rules, "F1", Key.HelpContents)
        files, has_sample = self._files, lambda: self._do.controller.game.dealer.sample
        self._add(menu, "sample", tr("Open an e&xample"), files.open_sample, when=has_sample)
        self._add(menu, "keys", tr("&Keys"), self._show_keys, "Ctrl+/")
        self._add(menu, "about", tr("&About Floe"), self._show_about).setMenuRole(QAction.MenuRole.AboutRole)

    def _show_keys(self) -> None:
        from desktop.features.help.pages import show_keys  # kept off start-up

        show_keys(self._window, {without_mnemonic(menu.title()): _actions_in(menu) for menu in self._menus})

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


def _actions_in(menu: QMenu) -> list[QAction]:
    """With those of its submenus."""
    submenus = menu.findChildren(QMenu, options=Qt.FindChildOption.FindDirectChildrenOnly)
    return [*menu.actions(), *(action for submenu in submenus for action in _actions_in(submenu))]
