"""The result panel: the best result, the suggested move and its reason, or whatever else the activity has to say."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QHBoxLayout, QLabel, QVBoxLayout

from desktop.panels.margin import MarginFigure
from desktop.state.shown import PanelText
from desktop.ui import theme
from desktop.ui.paint import SideStyle, first_font_that_fits
from desktop.ui.widgets import Button, ChoiceRow, Panel, label, scroll_area_around, set_text_colour

_HEADLINE_SCALES = (2.0, 1.75, 1.5, 1.3, 1.15)

# These are tried in turn. Each pair is the largest scale of the headline, and the scale of the text under it.
_TYPE_SIZES = ((2.0, 1.2), (1.75, 1.1), (1.75, 1.0), (1.5, 0.9), (1.15, 0.8))
_SMALLER_TYPE_SIZES = ((1.5, 1.2), (1.3, 1.1), (1.3, 1.0), (1.15, 0.9), (1.15, 0.8))
_MARGIN_GAP = 16
_LEAST_WIDTH_FOR_INDENTED_BUTTONS = 32  # lines of text
_FRAME_WIDTHS = 2
_SCROLL_BAR_WIDTH = 20


def show_headline(headline: QLabel, text: PanelText, styles: tuple[SideStyle, ...]) -> None:
    """Put a text's headline into a label, in the colour of the text's side if it has one."""
    headline.setText(text.headline)
    set_text_colour(headline, _colour_of(text, styles))


def _colour_of(text: PanelText, styles: tuple[SideStyle, ...]) -> str:
    return theme.current().text if text.side is None else styles[text.side].ink


def fit_headline(headline: QLabel, scales: tuple[float, ...], width: int) -> None:
    """Give a label the first of the font scales at which its text fits on one line, or else the last."""
    fonts = (theme.scaled_font(scale, bold=True) for scale in scales)
    headline.setFont(first_font_that_fits(fonts, headline.text(), width))


class ResultPanel(Panel):
    """The panel that shows a `PanelText`. Long sentences get smaller type, and then a scroll bar."""

    def __init__(self, styles: tuple[SideStyle, ...], is_secondary: bool = False) -> None:
        """Make an empty panel. One that `is_secondary` has a smaller headline."""
        super().__init__("")
        self._styles = styles
        self._type_sizes = _SMALLER_TYPE_SIZES if is_secondary else _TYPE_SIZES
        self.margin = MarginFigure()
        self.headline = label(wrap=True)
        self.detail = label(wrap=True)
        self.advice = label(wrap=True)
        self.reason = label(name="muted", wrap=True)
        self.others = label(name="muted", wrap=True)
        self.remark = label(wrap=True)
        self.sums = (label(wrap=True), label(wrap=True))
        self._body_labels = (self.detail, *self.sums, self.advice, self.reason, self.others, self.remark)
        self.choices = ChoiceRow()
        self.heading_button = Button(name="small")
        self.heading.setWordWrap(True)
        self.heading_row.addWidget(self.heading_button)
        self._lay_out()

    def _lay_out(self) -> None:
        """Put the margin at the left, the texts beside it, and the buttons under both."""
        self._text_column = QVBoxLayout()
        self._text_column.setSpacing(4)
        self._text_column.addWidget(self.headline)
        for body_label in self._body_labels:
            body_label.setAlignment(Qt.AlignmentFlag.AlignTop)
            self._text_column.addWidget(body_label)
        self._text_column.addStretch()
        body = QHBoxLayout()
        body.setSpacing(_MARGIN_GAP)
        body.addWidget(self.margin)
        body.addWidget(scroll_area_around(self._text_column), 1)
        self.column.addLayout(body, 1)
        self.column.addLayout(self.choices)

    def refresh(self, text: PanelText) -> None:
        """Show a text and its buttons."""
        # Qt would lay the panel out again for each label and button that appears.
        layouts = (self.column, self._text_column)
        for layout in layouts:
            layout.setEnabled(False)
        self._fill(text)
        for layout in layouts:
            layout.setEnabled(True)
            layout.invalidate()
        self.column.activate()  # Until then, the row of buttons would report its old height.
        self._fit_contents()

    def _fill(self, text: PanelText) -> None:
        """Put a text's parts into the labels and buttons, and hide those whose parts are empty."""
        self.setAccessibleName(text.heading or text.headline)
        self.margin.setVisible(text.outcome is not None)
        if text.outcome:
            self.margin.refresh(text.outcome, text.heading, _colour_of(text, self._styles))
        self.heading.setText(text.heading.upper())
        self.heading.setVisible(bool(text.heading) and text.outcome is None)
        show_headline(self.headline, text, self._styles)
        sum_texts = [""] * len(self.sums)
        for index, sum_line in enumerate(text.sums):
            sum_texts[index] = sum_line.text
            set_text_colour(self.sums[index], self._styles[sum_line.side].ink)
        body_parts = (text.detail, *sum_texts, text.advice, text.reason, text.others, text.remark)
        for body_label, part in zip(self._body_labels, body_parts, strict=True):
            body_label.setText(part)
            body_label.setVisible(bool(part))
        self.choices.set_choices(text.choices)
        self.heading_button.setVisible(text.heading_choice is not None)
        if text.heading_choice:
            self.heading_button.setText(text.heading_choice.label)
            self.heading_button.act = text.heading_choice.act

    def suppress_highlight(self, is_suppressed: bool) -> None:
        """Take the highlight off the panel's buttons, or give it back."""
        self.choices.suppress_highlight(is_suppressed)
        self._fit_contents()  # A highlighted button is wider.

    def resizeEvent(self, event: QResizeEvent) -> None:
        """Wrap the buttons and choose the sizes of the text again for the new size."""
        self._fit_contents()

    def _fit_contents(self) -> None:
        """Wrap the buttons, and choose the largest type at which the text needs no scroll bar, or else the smallest."""
        room = self.rect().marginsRemoved(self.column.contentsMargins())
        width = room.width() - _FRAME_WIDTHS
        height = room.height() - _FRAME_WIDTHS - self.column.spacing()
        if not self.heading.isHidden():
            height -= self.heading_row.heightForWidth(width) + self.column.spacing()
        text_indent = 0 if self.margin.isHidden() else self.margin.minimumWidth() + _MARGIN_GAP
        is_wide = self.width() >= _LEAST_WIDTH_FOR_INDENTED_BUTTONS * self.fontMetrics().height()
        button_indent = text_indent if is_wide else 0
        self.choices.setContentsMargins(button_indent, 0, 0, 0)
        self.choices.wrap(width - button_indent)
        # The text must fit beside a scroll bar too, or else one that is there already would stay.
        width -= text_indent + _SCROLL_BAR_WIDTH
        height -= self.choices.sizeHint().height()
        for largest_headline_scale, body_scale in self._type_sizes:
            headline_scales = tuple(scale for scale in _HEADLINE_SCALES if scale <= largest_headline_scale)
            fit_headline(self.headline, headline_scales, width)
            for body_label in self._body_labels:
                is_bold = body_label is self.advice or body_label in self.sums
                body_label.setFont(theme.scaled_font(body_scale, is_bold))
            if self._text_column.heightForWidth(width) <= height:
                break
