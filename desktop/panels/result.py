"""The best result, the suggestion and why, or whatever else the activity has to text."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QColor, QFontMetrics, QPalette, QResizeEvent
from PySide6.QtWidgets import QLabel, QVBoxLayout

from desktop.state.shown import PanelText
from desktop.ui import theme
from desktop.ui.paint import SideStyle
from desktop.ui.widgets import Button, ChoiceRow, Panel, label, scrolling

_HEADLINE_SCALES = (2.0, 1.7, 1.4, 1.2)
_SCALES = ((2.0, 1.0), (2.0, 0.9), (1.4, 0.9), (1.2, 0.8))  # the headline's largest, and the text's


def show_headline(headline: QLabel, text: PanelText, styles: tuple[SideStyle, ...]) -> None:
    headline.setText(text.headline)
    colour = theme.current().text if text.side is None else styles[text.side].ink
    palette = headline.palette()
    palette.setColor(QPalette.ColorRole.WindowText, QColor(colour))
    headline.setPalette(palette)


def fit_headline(headline: QLabel, scales: tuple[float, ...], width: int) -> None:
    """In the first of those sizes at which it is one line, or else the last."""
    for scale in scales:
        font = theme.scaled_font(scale, bold=True)
        if QFontMetrics(font).horizontalAdvance(headline.text()) <= width:
            break
    headline.setFont(font)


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
        self.heading.setWordWrap(True)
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

    def refresh(self, text: PanelText) -> None:
        self.heading.setText(text.heading.upper())
        self.setAccessibleName(text.heading)
        show_headline(self.headline, text, self._styles)
        for widget, part in zip(self._texts, (text.detail, text.advice, text.reason, text.others), strict=True):
            widget.setText(part)
            widget.setVisible(bool(part))
        self.choices.set_choices(text.choices)
        self.aside.setVisible(text.aside is not None)
        if text.aside:
            self.aside.setText(text.aside.label)
            self.aside.act = text.aside.act
        self._fit()

    def mute(self, is_muted: bool) -> None:
        self.choices.mute(is_muted)
        self._fit()  # the highlighted button is wider

    def _fit(self) -> None:
        """Long sentences get smaller type, and then a scroll bar."""
        self.choices.wrap(self.width() - 30)
        for largest, scale in _SCALES:
            scales = _HEADLINE_SCALES[_HEADLINE_SCALES.index(largest) :]
            fit_headline(self.headline, scales, self.width() - 50)  # a scroll bar may come
            for text in self._texts:
                text.setFont(theme.scaled_font(scale, bold=text is self.advice))
            room = self.height() - self.top.heightForWidth(self.width() - 30) - self.choices.sizeHint().height() - 28
            if self._words.heightForWidth(self.width() - 30) <= room:
                break

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._fit()
