"""The margin as one large number, with a caption under it."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QFontMetrics
from PySide6.QtWidgets import QVBoxLayout, QWidget

from core.model.evaluation import Outcome
from core.translation import with_sign
from desktop.ui import paint, theme
from desktop.ui.widgets import label, set_text_colour

_SCALES = (4.6, 3.8, 3.2, 2.7, 2.3)  # Even the last is larger than any headline.
_LEAST_SHORTENED = 100_000  # The headline beside it has such a number in full.
_USUAL_WIDTH = 7.5  # lines of text
_SPARE_PIXELS = 2


def margin_text(outcome: Outcome) -> str:
    """Return the margin with its sign, and with a sign for "about" if it is an estimate."""
    margin = round(outcome.margin)
    is_written_in_full = 0 < abs(margin) < _LEAST_SHORTENED
    number = with_sign(margin) if is_written_in_full else paint.signed_number(margin)
    return number if outcome.exact else f"≈{number}"


class MarginFigure(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.number = label()
        self.caption = label(name="muted", scale=0.95, wrap=True)
        column = QVBoxLayout(self)
        column.setContentsMargins(0, 0, 0, 0)
        column.setSpacing(0)
        for part in (self.number, self.caption):
            part.setAlignment(Qt.AlignmentFlag.AlignHCenter)
            column.addWidget(part)
        column.addStretch()

    def refresh(self, outcome: Outcome, caption: str, colour: str) -> None:
        """Show a margin in the largest type that fits the usual width, or else widen the figure."""
        text = margin_text(outcome)
        line_height = self.fontMetrics().height()
        usual_width = round(_USUAL_WIDTH * line_height)
        self.number.setText(text)
        self.caption.setText(caption)
        set_text_colour(self.number, colour)
        fonts = (theme.scaled_font(scale, bold=True) for scale in _SCALES)
        font = paint.first_font_that_fits(fonts, text, usual_width - _SPARE_PIXELS)
        self.number.setFont(font)
        self.setFixedWidth(max(usual_width, QFontMetrics(font).horizontalAdvance(text) + _SPARE_PIXELS))
