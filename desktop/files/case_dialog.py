"""Choosing one case of a file that holds several."""

from PySide6.QtWidgets import QListWidget, QSpinBox, QWidget

from core.files.text.rows import Rows
from core.translation import tr, tr_count
from desktop.ui.form_dialog import FormDialog
from desktop.ui.widgets import label

_MOST_LISTED = 1000  # the rest are reached by number


class CaseDialog(FormDialog):
    def __init__(self, parent: QWidget, rows: Rows, notice: str = "") -> None:
        super().__init__(parent, tr("Choose a case"), tr("Open"))
        self.cases = QListWidget()
        self.cases.setMinimumWidth(460)
        self.cases.setAccessibleName(tr("Cases"))
        for case in range(min(len(rows), _MOST_LISTED)):
            text = tr(
                "Case {case:,} (length {size:,}):  {row}", case=case + 1, size=rows.size(case), row=rows.preview(case)
            )
            self.cases.addItem(text)
        self.cases.setCurrentRow(0)
        self.number = QSpinBox(minimum=1, maximum=len(rows))
        self.cases.currentRowChanged.connect(self._on_pick)
        self.cases.itemDoubleClicked.connect(self.accept)
        self.number.valueChanged.connect(self._on_number)
        self.form.addRow(label(tr_count("Choose from {count:,} case.", "Choose from {count:,} cases.", len(rows))))
        if notice:
            self.form.addRow(label(notice))
        self.form.addRow(self.cases)
        self.form.addRow(tr("Case number"), self.number)
        self.cases.setFocus()

    def _on_pick(self, case: int) -> None:
        if case >= 0:
            self.number.setValue(case + 1)

    def _on_number(self, number: int) -> None:
        self.cases.setCurrentRow(number - 1)
