"""The toolbar: the commonest of the menus' actions, in words."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QAction, QKeySequence
from PySide6.QtWidgets import QSizePolicy, QToolBar, QWidget

from core.games.catalog import GAMES
from core.translation import tr
from desktop.ui.widgets import without_mnemonic


class Toolbar(QToolBar):
    def __init__(self, actions: dict[str, QAction]) -> None:
        """Build the toolbar from the menus' actions, which are given by their commands' ids."""
        super().__init__(tr("Toolbar"), movable=False, toolButtonStyle=Qt.ToolButtonStyle.ToolButtonTextOnly)
        self.toggleViewAction().setVisible(False)
        self._answers_action = actions["answers"]
        self._undo_action = actions["undo"]
        self._redo_action = actions["redo"]
        for game_id in GAMES:
            self._add_button(actions[game_id]).setObjectName("game")
        self.addSeparator()
        for command_id in ("new", "open", "save", "edit"):
            if command_id in actions:
                self._add_button(actions[command_id])
        spacer = QWidget()
        spacer.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Preferred)
        self._spacer_action = self.addWidget(spacer)
        self._add_button(self._answers_action).setAccessibleName(tr("Show answers"))

    def _add_button(self, action: QAction, before: QAction | None = None) -> QWidget:
        """Add and return a button for an action, at the end or before another. Its tooltip names the action's keys."""
        keys = action.shortcut().toString(QKeySequence.SequenceFormat.NativeText)
        text = action.iconText() if action.isCheckable() else action.text()
        action.setIconText(without_mnemonic(text).removesuffix("…"))
        action.setToolTip(f"{action.iconText()} ({keys})")
        if before:
            self.insertAction(before, action)
        else:
            self.addAction(action)
        button = self.widgetForAction(action)
        assert button is not None
        button.setAccessibleName(action.iconText())
        button.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        return button

    def refresh(self, has_steps: bool) -> None:
        """Update the tick of Show answers, and offer Undo and Redo only if there are steps for them to take."""
        tick_box = "☑" if self._answers_action.isChecked() else "☐"
        self._answers_action.setIconText(f"{tick_box} {tr('Show answers')}")
        offers_undo = self._undo_action in self.actions()
        if has_steps == offers_undo:
            return
        for action in (self._undo_action, self._redo_action):
            if has_steps:
                self._add_button(action, before=self._spacer_action)
            else:
                self.removeAction(action)
