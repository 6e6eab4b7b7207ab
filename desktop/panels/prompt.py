"""The line over the board that says whose turn it is, and for a moment why a move was refused."""

from PySide6.QtCore import Qt, QTimer, Signal
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QLabel, QSizePolicy

from desktop.ui.speech import announce
from desktop.ui.theme import magnification, scaled_font
from desktop.ui.widgets import set_style_flag

_REFUSAL_MS = 4000
_FONT_SCALES = (1.4, 1.2, 1.05, 0.9)
_VERTICAL_PADDING = 6


class Prompt(QLabel):
    """The label over the board. It shows its usual text, or for a few seconds the reason for a refusal."""

    refusal_changed = Signal()  # A refusal has appeared, or has timed out.

    def __init__(self) -> None:
        super().__init__(textFormat=Qt.TextFormat.PlainText, wordWrap=True)
        self.setObjectName("prompt")
        self.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        self.setFixedHeight(round(72 * magnification()))
        self.setFont(scaled_font(1.2))
        self._usual_text = ""  # It is shown whenever no refusal is.
        self._refusal_timer = QTimer(self, singleShot=True, interval=_REFUSAL_MS)
        self._refusal_timer.timeout.connect(self.clear_refusal)
        self._refusal_timer.timeout.connect(self.refusal_changed)

    def set_prompt(self, text: str) -> None:
        """Set the usual text. If it differs from the last one, it replaces any refusal at once."""
        if text != self._usual_text:
            self._usual_text = text
            self.clear_refusal()

    def show_refusal(self, reason: str) -> None:
        """Show for a few seconds why something was refused, and read that out to a screen reader."""
        self._show_fitted(reason)
        set_style_flag(self, "alarm", True)
        announce(reason)
        self._refusal_timer.start()
        self.refusal_changed.emit()

    def clear_refusal(self) -> None:
        """Go back to the usual text."""
        self._refusal_timer.stop()
        self._show_fitted(self._usual_text)
        set_style_flag(self, "alarm", False)

    def resizeEvent(self, event: QResizeEvent) -> None:
        """Choose the text's font again for the new size."""
        self._show_fitted(self.text())

    def _show_fitted(self, text: str) -> None:
        """Show a text in the largest type at which it fits, or else in the smallest."""
        self.setText(text)
        for scale in _FONT_SCALES:
            self.setFont(scaled_font(scale))
            text_box = self.fontMetrics().boundingRect(self.rect(), Qt.TextFlag.TextWordWrap, text)
            if text_box.height() <= self.height() - _VERTICAL_PADDING:
                break
