"""The toolbar: the games, the row field, the commonest commands, and the switch for the answers."""

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QAction, QKeySequence, QResizeEvent
from PySide6.QtWidgets import QHBoxLayout, QLayout, QSizePolicy, QToolBar, QToolButton, QWidget

from core.games.catalog import GAMES
from core.translation import tr
from desktop.ui.paint import art_icon
from desktop.ui.switch import Switch
from desktop.ui.widgets import without_mnemonic
from desktop.window.row_field import RowField

_WORDED_COMMANDS = ("open", "save", "new", "practise")
# Where the field would be too narrow, these buttons go, group by group. The menus still have their commands.
_SPARED_FIRST = (("undo", "redo"), ("practise",), ("new",), ("open", "save"))

# These are in lines of text.
_NARROWEST_FIELD = 14
_WIDEST_FIELD = 30
_ICON_SIZE = 1.25

_GROUP_GAP = 12
_SIDE_PADDING = 24


class Toolbar(QToolBar):
    def __init__(self, window: QWidget, actions: dict[str, QAction]) -> None:
        """Build the toolbar from the menus' actions, which are given by their commands' ids."""
        super().__init__(tr("Toolbar"), movable=False)
        self.toggleViewAction().setVisible(False)
        self._actions = actions
        self._line_height = self.fontMetrics().height()
        self.buttons: dict[str, QToolButton] = {}
        self.field = RowField(self._picture_button("deal", "die"), window)
        self.field.setMinimumWidth(_NARROWEST_FIELD * self._line_height)
        self.field.setMaximumWidth(_WIDEST_FIELD * self._line_height)
        self.answers_switch = Switch(actions["answers"])
        self.answers_switch.setToolTip(_tooltip(actions["answers"]))

        contents = QWidget()
        contents.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
        self._row = QHBoxLayout(contents)
        self._row.setSizeConstraint(QLayout.SizeConstraint.SetNoConstraint)
        self._row.setContentsMargins(0, 0, 0, 0)
        self._row.setSpacing(0)
        self._fill_row()
        self.addWidget(contents)

    def _fill_row(self) -> None:
        for game_id in GAMES:
            button = self._button(game_id)
            button.setObjectName("game")
            self._row.addWidget(button)
        self._row.addSpacing(_GROUP_GAP)
        self._row.addWidget(self.field, stretch=100)
        self._row.addSpacing(_GROUP_GAP)
        for command_id in _WORDED_COMMANDS:
            if command_id in self._actions:
                self._row.addWidget(self._button(command_id))
        self._row.addStretch(1)
        for command_id in ("undo", "redo"):
            self._row.addWidget(self._picture_button(command_id, command_id))
        self._row.addWidget(self.answers_switch)

    def _button(self, command_id: str) -> QToolButton:
        """Return a button with a command's short name, or else its label. Its tooltip names the command's keys."""
        action = self._actions[command_id]
        action.setToolTip(_tooltip(action))
        button = QToolButton(toolButtonStyle=Qt.ToolButtonStyle.ToolButtonTextOnly, autoRaise=True)
        button.setDefaultAction(action)
        button.setAccessibleName(action.iconText())
        button.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.buttons[command_id] = button
        return button

    def _picture_button(self, command_id: str, art: str) -> QToolButton:
        """Return a button for a command that shows a picture in place of its name."""
        self._actions[command_id].setIcon(art_icon(art))
        self._actions[command_id].setIconVisibleInMenu(False)
        button = self._button(command_id)
        button.setObjectName("picture")
        button.setToolButtonStyle(Qt.ToolButtonStyle.ToolButtonIconOnly)
        button.setIconSize(QSize(1, 1) * round(_ICON_SIZE * self._line_height))
        button.setCursor(Qt.CursorShape.ArrowCursor)
        return button

    def resizeEvent(self, event: QResizeEvent) -> None:
        """Show as many buttons as leave the field its room, and keep the field's message under it."""
        super().resizeEvent(event)
        groups = [[self.buttons[name] for name in group if name in self.buttons] for group in _SPARED_FIRST]
        missing_width = self._width_for_all() - self.width()
        for group in groups:
            is_shown = missing_width <= 0
            for button in group:
                button.setVisible(is_shown)
                missing_width -= button.sizeHint().width()
        self._row.activate()
        self.field.place_message()

    def _width_for_all(self) -> int:
        """Return the width that the toolbar needs with every button shown, and the field at its narrowest."""
        buttons = [button for button in self.buttons.values() if button.parent() is not self.field]
        widths = [widget.sizeHint().width() for widget in (*buttons, self.answers_switch)]
        return sum(widths) + self.field.minimumWidth() + 2 * _GROUP_GAP + _SIDE_PADDING


def _tooltip(action: QAction) -> str:
    """Return an action's label, followed by its keys."""
    name = without_mnemonic(action.text()).removesuffix("…")
    keys = action.shortcut().toString(QKeySequence.SequenceFormat.NativeText)
    return f"{name} ({keys})"
