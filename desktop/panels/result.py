"""The best result, the suggestion and why, or whatever else the activity has to report."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QColor, QFontMetrics, QPalette, QResizeEvent
from PySide6.QtWidgets import QSizePolicy

from desktop.state.reports import Report
from desktop.ui import theme
from desktop.ui.paint import SideStyle
from desktop.ui.widgets import ChoiceRow, Panel, label

_HEADLINE_SCALES = (2.0, 1.7, 1.4, 1.2, 1.0)
_TEXT_SCALES = (1.0, 0.9, 0.8)


class ResultPanel(Panel):
    def __init__(self, styles: tuple[SideStyle, SideStyle]) -> None:
        super().__init__("")
        self._styles = styles
        self.headline = label()
        self.headline.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        self.detail = label(name="muted", wrap=True)
        self.advice = label(wrap=True)
        self.reason = label(name="muted", wrap=True)
        self.choices = ChoiceRow()
        self.column.setSpacing(3)
        self.column.addWidget(self.headline)
        for text in (self.detail, self.advice, self.reason):
            text.setAlignment(Qt.AlignmentFlag.AlignTop)
            self.column.addWidget(text)
        self.detail.setContentsMargins(0, 0, 0, 5)
        self.column.addStretch()
        self.column.addLayout(self.choices)

    def refresh(self, report: Report) -> None:
        self.heading.setText(report.heading.upper())
        self.setAccessibleName(report.heading)
        self.headline.setText(report.headline)
        for widget, text in ((self.detail, report.detail), (self.advice, report.advice), (self.reason, report.reason)):
            widget.setText(text)
            widget.setVisible(bool(text))
        self.choices.set_choices(report.choices)
        colour = theme.current().text if report.side is None else self._styles[report.side].ink
        palette = self.headline.palette()
        palette.setColor(QPalette.ColorRole.WindowText, QColor(colour))
        self.headline.setPalette(palette)
        self._fit()

    def _fit(self) -> None:
        """Thirteen-digit numbers make long sentences, which get smaller type and are never cut."""
        for scale in _HEADLINE_SCALES:
            font = theme.scaled_font(scale, bold=True)
            if QFontMetrics(font).horizontalAdvance(self.headline.text()) <= self.width() - 32:
                break
        self.headline.setFont(font)
        for scale in _TEXT_SCALES:
            for text in (self.detail, self.advice, self.reason):
                text.setFont(theme.scaled_font(scale, bold=text is self.advice))
            if self.heightForWidth(self.width()) <= self.height():
                break

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._fit()
