"""The menus: each action's name, keys, command, and when it is enabled."""

import os
from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtGui import QAction, QActionGroup, QKeySequence
from PySide6.QtWidgets import QMenu

from core.games.catalog import GAMES
from core.translation import tr
from desktop.board.view import ZOOM_STEP
from desktop.state.activities.activity import Activity
from desktop.state.activities.play import Play

if TYPE_CHECKING:
    from desktop.window.workbench import Workbench

Key = QKeySequence.StandardKey
_FAR = 1 << 30


class Menus:
    def __init__(self, bench: "Workbench") -> None:
        self._bench = bench
        self._do = bench.commands
        self._conditions: dict[QAction, Callable[[], object]] = {}
        self._switches: dict[str, QAction] = {}
        self.actions: dict[str, QAction] = {}
        self._menus: list[QMenu] = []
        for title, fill in (
            (tr("&File"), self._fill_file),
            (tr("&Edit"), self._fill_edit),
            (tr("&Game"), self._fill_game),
            (tr("&Moves"), self._fill_moves),
            (tr("&View"), self._fill_view),
            (tr("&Help"), self._fill_help),
        ):
            self._menus.append(bench.window.menuBar().addMenu(title))
            fill(self._menus[-1])

    @property
    def _activity(self) -> Activity:
        return self._do.controller.activity

    @property
    def _home(self) -> Play:
        return self._do.controller.home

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
        preferences = self._bench.preferences
        self._switches[name] = self._add(
            menu, name, text, lambda: preferences.switch(name, not preferences.is_on(name)), *keys
        )
        self._switches[name].setCheckable(True)

    def _fill_file(self, menu: QMenu) -> None:
        bench, do, add = self._bench, self._do, partial(self._add, menu)
        add("new", tr("&New…"), do.new, Key.New)
        add("open", tr("&Open…"), do.open, Key.Open)
        self.recent = menu.addMenu(tr("Open &recent"))
        self.recent.aboutToShow.connect(self._list_recent)
        add("sample", tr("Open the &judge’s sample"), do.open_sample)
        menu.addSeparator()
        add("save", tr("&Save"), lambda: bench.saver.save(do.controller), Key.Save)
        add("save as", tr("Save &as…"), lambda: bench.saver.save_as(do.controller), Key.SaveAs, "Ctrl+Shift+S")
        exports = menu.addMenu(tr("&Export"))
        self._add(exports, "export row", tr("The row as a &judge’s input…"), do.export_row)
        self._add(exports, "export png", tr("The board as &PNG…"), do.export_png)
        self._add(exports, "export svg", tr("The board as &SVG…"), do.export_svg)
        menu.addSeparator()
        add("quit", tr("&Quit"), bench.window.close, "Ctrl+Q", Key.Quit).setMenuRole(QAction.MenuRole.QuitRole)

    def _list_recent(self) -> None:
        self.recent.clear()
        for path in self._bench.preferences.recent_files:
            folder, name = os.path.split(path)
            text = f"{name}  ({os.path.basename(folder)})".replace("&", "&&").replace("\t", " ")
            self.recent.addAction(text).triggered.connect(lambda _=False, path=path: self._do.open_file(path))
        if self.recent.isEmpty():
            self.recent.addAction(tr("No files yet")).setEnabled(False)

    def _fill_edit(self, menu: QMenu) -> None:
        do, add = self._do, partial(self._add, menu)
        add("undo", tr("&Undo"), do.undo, Key.Undo, when=self._can_undo)
        add("redo", tr("&Redo"), do.redo, Key.Redo, "Ctrl+Shift+Z", "Ctrl+Y", when=lambda: self._activity.can_redo)
        menu.addSeparator()
        add("copy", tr("&Copy position"), do.copy, Key.Copy, when=lambda: self._activity.position)
        add("paste", tr("&Paste position or row"), do.paste, Key.Paste)
        menu.addSeparator()
        add("edit", tr("&Edit position"), do.edit, "Ctrl+E", when=self._not_editing)

    def _fill_game(self, menu: QMenu) -> None:
        do, add, group = self._do, partial(self._add, menu), QActionGroup(menu)
        for number, game in enumerate(GAMES.values(), 1):
            action = add(game.id, tr(game.title), partial(self._bench.show_game, game.id), f"Ctrl+{number}")
            group.addAction(action).setCheckable(True)
        menu.addSeparator()
        add("computer", tr("Play the c&omputer…"), do.offer_a_game, when=self._at_home)
        add("suggestion", tr("Play the &suggested move"), do.play_suggestion, "Space", when=self._can_suggest)
        add("preview", tr("Show the &best line"), lambda: self._home.preview(), "Ctrl+L", when=self._can_preview)
        add("mistake", tr("Next &mistake"), lambda: self._home.go_to_next_mistake(), "Ctrl+M", when=self._can_review)
        add("retry", tr("&Retry this move"), lambda: self._home.retry(), "Ctrl+R", when=self._after_a_move)
        menu.addSeparator()
        add("puzzle", tr("Next &puzzle"), do.next_puzzle, "Ctrl+U", when=self._not_editing).setIconText(tr("Puzzles"))
        add("puzzles", tr("&Choose a puzzle…"), do.choose_puzzle, "Ctrl+Shift+U", when=self._not_editing)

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
        add("comment", tr("&Comment on this move"), do.comment, "Ctrl+K", when=self._at_home)
        add("promote", tr("Make this the &main line"), lambda: self._home.promote(), "Ctrl+Up", when=self._on_side_line)
        add("delete", tr("&Delete from this move"), do.delete_moves, "Ctrl+Del", when=self._after_a_move)
        self.line_actions = [self.actions[name] for name in ("comment", "promote", "delete", "retry")]

    def _fill_view(self, menu: QMenu) -> None:
        bench, add = self._bench, partial(self._add, menu)
        self._add_switch(menu, "answers", tr("Show &answers"), "Ctrl+Shift+A")
        self._add_switch(menu, "owners", tr("Show &who gets what"), "Ctrl+Shift+W")
        menu.addSeparator()
        add("zoom in", tr("Zoom &in"), lambda: bench.page.view.zoom(ZOOM_STEP), Key.ZoomIn, "Ctrl+=")
        add("zoom out", tr("Zoom &out"), lambda: bench.page.view.zoom(1 / ZOOM_STEP), Key.ZoomOut)
        add("zoom reset", tr("&Normal size"), lambda: bench.page.view.zoom(None), "Ctrl+0")
        add("find", tr("&Go to the suggestion"), lambda: bench.page.go_to_suggestion(), "Ctrl+G", when=self._reveals)
        menu.addSeparator()
        self._add_switch(menu, "animations", tr("Ani&mations"))
        themes, group = menu.addMenu(tr("&Theme")), QActionGroup(menu)
        for name, text in (("system", tr("Follow the &system")), ("light", tr("&Light")), ("dark", tr("&Dark"))):
            action = group.addAction(self._add(themes, name, text, partial(bench.set_theme, name)))
            action.setCheckable(True)
            action.setChecked(name == bench.preferences.theme)

    def _fill_help(self, menu: QMenu) -> None:
        self._add(menu, "rules", tr("&How to play"), self._do.rules, "F1", Key.HelpContents)
        self._add(menu, "keys", tr("&Keys"), self._do.keys, "Ctrl+/")
        self._add(menu, "about", tr("&About Floe"), self._do.about).setMenuRole(QAction.MenuRole.AboutRole)

    # When an action is enabled

    def _not_editing(self) -> bool:
        return not self._bench.page.editor

    def _at_home(self) -> bool:
        return self._activity.takes_notes

    def _reveals(self) -> bool:
        return self._activity.reveals

    def _after_a_move(self) -> bool:
        return self._at_home() and self._activity.record.ply > 0

    def _on_side_line(self) -> bool:
        return self._at_home() and self._activity.record.line is not self._activity.record.main

    def _can_undo(self) -> bool:
        """Undo must end a drag even when there is nothing to take back."""
        return self._activity.can_undo or self._bench.page.scene.grip.piece is not None

    def _can_suggest(self) -> bool:
        return self._reveals() and self._activity.board.turn is not None and self._not_editing()

    def _can_preview(self) -> bool:
        return self._at_home() and self._can_suggest()

    def _can_review(self) -> bool:
        return self._at_home() and self._activity.reveals_review

    def refresh(self) -> None:
        for action, condition in self._conditions.items():
            action.setEnabled(bool(condition()))
        for name, action in self._switches.items():
            action.setChecked(self._bench.preferences.is_on(name))
        self.actions[self._do.controller.game.id].setChecked(True)

    def by_title(self) -> dict[str, list[QAction]]:
        return {menu.title().replace("&", ""): menu.actions() for menu in self._menus}
