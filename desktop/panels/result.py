"""The result panel: the best result, the suggested move and its reason, or whatever else the activity has to say."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QColor, QFontMetrics, QPalette, QResizeEvent
from PySide6.QtWidgets import QLabel, QVBoxLayout

from desktop.state.shown import PanelText
from desktop.ui import theme
from desktop.ui.paint import SideStyle
from desktop.ui.widgets import Button, ChoiceRow, Panel, label, scroll_area_around

_HEADLINE_SCALES = (2.0, 1.7, 1.4, 1.2)
# These are tried in turn. Each pair is the largest scale of the headline, and the scale of the text under it.
_TYPE_SIZES = ((2.0, 1.0), (2.0, 0.9), (1.4, 0.9), (1.2, 0.8))
_SIDE_PADDING = 30
_VERTICAL_PADDING = 28
_SCROLL_BAR_WIDTH = 20


def show_headline(headline: QLabel, text: PanelText, styles: tuple[SideStyle, ...]) -> None:
    """Put a text's headline into a label, in the colour of the text's side if it has one."""
    headline.setText(text.headline)
    colour = theme.current().text if text.side is None else styles[text.side].ink
    palette = headline.palette()
    palette.setColor(QPalette.ColorRole.WindowText, QColor(colour))
    headline.setPalette(palette)


def fit_headline(headline: QLabel, scales: tuple[float, ...], width: int) -> None:
    """Give a label the first of the font scales at which its text fits on one line, or else the last."""
    for scale in scales:
        font = theme.scaled_font(scale, bold=True)
        if QFontMetrics(font).horizontalAdvance(headline.text()) <= width:
            break
    headline.setFont(font)


class ResultPanel(Panel):
    """The panel that shows a `PanelText`. Long sentences get smaller type, and then a scroll bar."""

    def __init__(self, styles: tuple[SideStyle, ...]) -> None:
        super().__init__("")
        self._styles = styles
        self.headline = label(wrap=True)
        self.detail = label(name="muted", wrap=True)
        self.advice = label(wrap=True)
        self.reason = label(name="muted", wrap=True)
        self.others = label(name="muted", wrap=True)
        self._body_labels = (self.detail, self.advice, self.reason, self.others)
        self.choices = ChoiceRow()
        self.heading_button = Button(name="small")
        self.heading.setWordWrap(True)
        self.heading_row.addWidget(self.heading_button)
        self.column.setSpacing(3)

        self._text_column = QVBoxLayout()
        self._text_column.setSpacing(3)
        self._text_column.addWidget(self.headline)
        for body_label in self._body_labels:
            body_label.setAlignment(Qt.AlignmentFlag.AlignTop)
            self._text_column.addWidget(body_label)
        self.detail.setContentsMargins(0, 0, 0, 5)
        self._text_column.addStretch()
        self.column.addWidget(scroll_area_around(self._text_column), 1)
        self.column.addLayout(self.choices)

    def refresh(self, text: PanelText) -> None:
        """Show a text and its buttons, and hide the labels of its empty parts."""
        self.heading.setText(text.heading.upper())
        self.setAccessibleName(text.heading)
        show_headline(self.headline, text, self._styles)
        body_parts = (text.detail, text.advice, text.reason, text.others)
        for body_label, part in zip(self._body_labels, body_parts, strict=True):
            body_label.setText(part)
            body_label.setVisible(bool(part))
        self.choices.set_choices(text.choices)
        self.heading_button.setVisible(text.heading_choice is not None)
        if text.heading_choice:
            self.heading_button.setText(text.heading_choice.label)
            self.heading_button.act = text.heading_choice.act
        self._fit_contents()

    def suppress_highlight(self, is_suppressed: bool) -> None:
        """Take the highlight off the panel's buttons, or give it back."""
        self.choices.suppress_highlight(is_suppressed)
        self._fit_contents()  # A highlighted button is wider.

    def resizeEvent(self, event: QResizeEvent) -> None:
        """Wrap the buttons and choose the sizes of the text again for the new size."""
        self._fit_contents()

    def _fit_contents(self) -> None:
        """Wrap the buttons, and choose the largest type at which the text needs no scroll bar, or else the smallest."""
        width = self.width() - _SIDE_PADDING
        self.choices.wrap(width)
        for largest_headline_scale, body_scale in _TYPE_SIZES:
            headline_scales = tuple(scale for scale in _HEADLINE_SCALES if scale <= largest_headline_scale)
            fit_headline(self.headline, headline_scales, width - _SCROLL_BAR_WIDTH)
            for body_label in self._body_labels:
                body_label.setFont(theme.scaled_font(body_scale, bold=body_label is self.advice))
            taken = self.heading_row.heightForWidth(width) + self.choices.sizeHint().height() + _VERTICAL_PADDING
            if self._text_column.heightForWidth(width) <= self.height() - taken:
                break
