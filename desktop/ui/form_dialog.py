"""The base of the small dialogs."""

from collections.abc import Callable

from PySide6.QtWidgets import QDialog, QDialogButtonBox, QFormLayout, QVBoxLayout, QWidget

from core.translation import tr
from desktop.ui.widgets import Button, set_style_flag

_Role = QDialogButtonBox.ButtonRole
_NARROWEST_BUTTON = 84
_BUTTON_PADDING = 12


class FormDialog(QDialog):
    """A form above a row of buttons. Enter presses the highlighted button, unless another button has the focus."""

    def __init__(self, parent: QWidget, title: str, confirm: str) -> None:
        """Make an empty form with a Cancel button, and a highlighted button whose text is `confirm`."""
        super().__init__(parent)
        self.setWindowTitle(f"{title} – Floe")
        self.form = QFormLayout(verticalSpacing=10, horizontalSpacing=12)
        self._button_box = QDialogButtonBox()
        self.column = QVBoxLayout(self)
        self.column.setSpacing(14)
        self.column.setContentsMargins(18, 16, 18, 14)
        self.column.addLayout(self.form)
        self.column.addWidget(self._button_box)
        self.confirm = self.add_button(confirm, self.accept, _Role.AcceptRole)
        self.cancel = self.add_button(tr("Cancel"), self.reject, _Role.RejectRole)
        self.confirm.setDefault(True)
        set_style_flag(self.confirm, "primary", True)

    def add_button(self, text: str, act: Callable[[], object], role: _Role = _Role.ResetRole) -> Button:
        """Add a button that calls `act`, and return it. By default it stands at the far end from Cancel."""
        button = Button(text, act)
        button.setMinimumWidth(max(button.sizeHint().width() + _BUTTON_PADDING, _NARROWEST_BUTTON))
        self._button_box.addButton(button, role)
        return button

    def run(self) -> bool:
        """Show the dialog until it is closed, and return whether it was accepted. The dialog is deleted soon after."""
        is_accepted = self.exec() == QDialog.DialogCode.Accepted
        self.deleteLater()
        return is_accepted
