"""The best result, the suggestion and why, or whatever else the activity has to report."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QColor, QFontMetrics, QPalette, QResizeEvent
from PySide6.QtWidgets import QVBoxLayout

from desktop.state.shown import Report
from desktop.ui import theme
from desktop.ui.paint import SideStyle
from desktop.ui.widgets import Button, ChoiceRow, Panel, label, scrolling

_HEADLINE_SCALES = (2.0, 1.7, 1.4, 1.2)
_TEXT_SCALES = (1.0, 0.9, 0.8)


class ResultPanel(Panel):
    def __init__(self, styles: tuple[SideStyle, ...]) -> None:
        super().__init__("")
        self._styles = styles
        self.headline = label(wrap=True)
        self.detail = label(name="muted", wrap=True)
        self.advice = label(wrap=True)
        self.reason = label(name="muted", wrap=True)
        self.others = label(name="muted", wrap=True)
        self._texts = self.detail, self.advice, self.reason, self.others
        self.choices = ChoiceRow()
        self.aside = Button(name="small")
        self.top.addWidget(self.aside)
        self.column.setSpacing(3)
        self._words = QVBoxLayout()
        self._words.setSpacing(3)
        self._words.addWidget(self.headline)
        for text in self._texts:
            text.setAlignment(Qt.AlignmentFlag.AlignTop)
            self._words.addWidget(text)
        self.detail.setContentsMargins(0, 0, 0, 5)
        self._words.addStretch()
        self.column.addWidget(scrolling(self._words), 1)
        self.column.addLayout(self.choices)

    def refresh(self, report: Report) -> None:
        self.heading.setText(report.heading.upper())
        self.setAccessibleName(report.heading)
        self.headline.setText(report.headline)
        for widget, text in zip(self._texts, (report.detail, report.advice, report.reason, report.others), strict=True):
            widget.setText(text)
            widget.setVisible(bool(text))
        self.choices.set_choices(report.choices)
        self.aside.setVisible(report.aside is not None)
        if report.aside:
            self.aside.setText(report.aside.label)
            self.aside.act = report.aside.act
        colour = theme.current().text if report.side is None else self._styles[report.side].ink
        palette = self.headline.palette()
        palette.setColor(QPalette.ColorRole.WindowText, QColor(colour))
        self.headline.setPalette(palette)
        self._fit()

    def _fit(self) -> None:
        """Thirteen-digit numbers make long sentences, which get smaller type and are never cut."""
        self.choices.wrap(self.width() - 30)
        for scale in _HEADLINE_SCALES:
            font = theme.scaled_font(scale, bold=True)
            if QFontMetrics(font).horizontalAdvance(self.headline.text()) <= self.width() - 50:  # a scroll bar may come
                break
        self.headline.setFont(font)
        for scale in _TEXT_SCALES:
            for text in self._texts:
                text.setFont(theme.scaled_font(scale, bold=text is self.advice))
            room = self.height() - self.top.sizeHint().height() - self.choices.sizeHint().height() - 28
            if self._words.heightForWidth(self.width() - 30) <= room:
                break

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._fit()
