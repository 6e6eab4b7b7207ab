"""The line over the board that says whose turn it is, and for a moment why a move was refused."""

from PySide6.QtCore import Qt, QTimer, Signal
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QLabel, QSizePolicy

from desktop.ui.speech import announce
from desktop.ui.theme import magnification, scaled_font
from desktop.ui.widgets import set_flag

_REFUSAL_MS = 4000


class Prompt(QLabel):
    reworded = Signal()

    def __init__(self) -> None:
        super().__init__(textFormat=Qt.TextFormat.PlainText, wordWrap=True)
        self.setObjectName("prompt")
        self.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        self.setFixedHeight(round(72 * magnification()))
        self.setFont(scaled_font(1.2))
        self._standing = ""
        self._refusal = QTimer(self, singleShot=True, interval=_REFUSAL_MS)
        self._refusal.timeout.connect(self.forget_refusal)
        self._refusal.timeout.connect(self.reworded)

    def _show(self, text: str) -> None:
        """In smaller type where it would not fit."""
        self.setText(text)
        for scale in (1.4, 1.2, 1.05, 0.9):
            self.setFont(scaled_font(scale))
            if (
                self.fontMetrics().boundingRect(self.rect(), Qt.TextFlag.TextWordWrap, text).height()
                <= self.height() - 6
            ):
                break

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._show(self.text())

    def set_prompt(self, text: str) -> None:
        changed, self._standing = text != self._standing, text
        if changed:
            self.forget_refusal()

    def refuse(self, why: str) -> None:
        self._show(why)
        set_flag(self, "alarm", True)
        announce(why)
        self._refusal.start()
        self.reworded.emit()

    def forget_refusal(self) -> None:
        self._refusal.stop()
        self._show(self._standing)
        set_flag(self, "alarm", False)
