"""What the small dialogs share."""

from PySide6.QtWidgets import QDialog, QDialogButtonBox, QFormLayout, QVBoxLayout, QWidget

from core.translation import tr
from desktop.ui.widgets import set_flag


class FormDialog(QDialog):
    def __init__(self, parent: QWidget, title: str, confirm: str) -> None:
        super().__init__(parent)
        self.setWindowTitle(f"{title} – Floe")
        self.form = QFormLayout(verticalSpacing=10, horizontalSpacing=12)
        buttons = QDialogButtonBox()
        self.confirm = buttons.addButton(confirm, QDialogButtonBox.ButtonRole.AcceptRole)
        buttons.addButton(tr("Cancel"), QDialogButtonBox.ButtonRole.RejectRole)
        buttons.accepted.connect(self.accept)
        buttons.rejected.connect(self.reject)
        self.confirm.setDefault(True)
        set_flag(self.confirm, "primary", True)
        column = QVBoxLayout(self)
        column.setSpacing(14)
        column.setContentsMargins(18, 16, 18, 14)
        column.addLayout(self.form)
        column.addWidget(buttons)

    def run(self) -> bool:
        accepted = self.exec() == QDialog.DialogCode.Accepted
        self.deleteLater()
        return accepted
