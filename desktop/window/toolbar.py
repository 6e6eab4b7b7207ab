"""The toolbar: the commonest of the menus' actions, in words."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QAction, QKeySequence
from PySide6.QtWidgets import QSizePolicy, QToolBar, QWidget

from core.games.catalog import GAMES
from core.translation import tr


class Toolbar(QToolBar):
    def __init__(self, actions: dict[str, QAction]) -> None:
        super().__init__(tr("Toolbar"), movable=False, toolButtonStyle=Qt.ToolButtonStyle.ToolButtonTextOnly)
        self.toggleViewAction().setVisible(False)
        self._switches = {actions["answers"]: tr("Show answers"), actions["owners"]: tr("Who gets what")}
        for names in (list(GAMES), ["new", "open", "save"], ["undo", "redo"], ["edit", "puzzle"]):
            if self.actions():
                self.addSeparator()
            for name in names:
                self._add_button(actions[name]).setObjectName("game" if name in GAMES else "")
        spring = QWidget()
        spring.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Preferred)
        self.addWidget(spring)
        for action in self._switches:
            self._add_button(action)

    def _add_button(self, action: QAction) -> QWidget:
        keys = action.shortcut().toString(QKeySequence.SequenceFormat.NativeText)
        action.setIconText(action.iconText().removesuffix("…"))
        action.setToolTip(f"{action.iconText()} ({keys})")
        self.addAction(action)
        button = self.widgetForAction(action)
        assert button is not None
        button.setAccessibleName(self._switches.get(action, action.iconText()))
        button.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        return button

    def refresh(self) -> None:
        for action, name in self._switches.items():
            action.setIconText(f"{'☑' if action.isChecked() else '☐'} {name}")
