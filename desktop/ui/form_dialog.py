"""What the small dialogs share."""

from collections.abc import Callable

from PySide6.QtWidgets import QDialog, QDialogButtonBox, QFormLayout, QVBoxLayout, QWidget

from core.translation import tr
from desktop.ui.widgets import Button, set_flag

_Role = QDialogButtonBox.ButtonRole


class FormDialog(QDialog):
    """Enter presses the highlighted button, unless another button has the focus."""

    def __init__(self, parent: QWidget, title: str, confirm: str) -> None:
        super().__init__(parent)
        self.setWindowTitle(f"{title} – Floe")
        self.form = QFormLayout(verticalSpacing=10, horizontalSpacing=12)
        self._buttons = QDialogButtonBox()
        self.column = QVBoxLayout(self)
        self.column.setSpacing(14)
        self.column.setContentsMargins(18, 16, 18, 14)
        self.column.addLayout(self.form)
        self.column.addWidget(self._buttons)
        self.confirm = self.add_button(confirm, self.accept, _Role.AcceptRole)
        self.cancel = self.add_button(tr("Cancel"), self.reject, _Role.RejectRole)
        self.highlight(self.confirm)

    def add_button(self, text: str, act: Callable[[], object], role: _Role = _Role.ResetRole) -> Button:
        """By default at the far end from the others."""
        button = Button(text, act)
        button.setMinimumWidth(max(button.sizeHint().width() + 12, 84))
        self._buttons.addButton(button, role)
        return button

    def highlight(self, chosen: Button) -> None:
        for button in self._buttons.findChildren(Button):
            button.setDefault(button is chosen)
            set_flag(button, "primary", button is chosen)

    def run(self) -> bool:
        accepted = self.exec() == QDialog.DialogCode.Accepted
        self.deleteLater()
        return accepted
