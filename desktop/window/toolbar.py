"""The toolbar: the commonest of the menus' actions, in words."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QAction, QKeySequence
from PySide6.QtWidgets import QSizePolicy, QToolBar, QWidget

from core.games.catalog import GAMES
from core.translation import tr
from desktop.ui.widgets import without_mnemonic


class Toolbar(QToolBar):
    def __init__(self, actions: dict[str, QAction]) -> None:
        super().__init__(tr("Toolbar"), movable=False, toolButtonStyle=Qt.ToolButtonStyle.ToolButtonTextOnly)
        self.toggleViewAction().setVisible(False)
        self._answers, self._steps = actions["answers"], (actions["undo"], actions["redo"])
        for name in GAMES:
            self._add_button(actions[name]).setObjectName("game")
        self.addSeparator()
        for name in ("new", "open", "save", "edit"):
            if name in actions:
                self._add_button(actions[name])
        spring = QWidget()
        spring.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Preferred)
        self._spring = self.addWidget(spring)
        self._add_button(self._answers).setAccessibleName(tr("Show answers"))

    def _add_button(self, action: QAction, before: QAction | None = None) -> QWidget:
        keys = action.shortcut().toString(QKeySequence.SequenceFormat.NativeText)
        action.setIconText(
            without_mnemonic(action.iconText() if action.isCheckable() else action.text()).removesuffix("…")
        )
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
        """Undo and Redo come once there is something to take back."""
        self._answers.setIconText(f"{'☑' if self._answers.isChecked() else '☐'} {tr('Show answers')}")
        if has_steps != (self._steps[0] in self.actions()):
            for action in self._steps:
                if has_steps:
                    self._add_button(action, self._spring)
                else:
                    self.removeAction(action)
