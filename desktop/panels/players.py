"""A side's card: its name, who plays it, and its score."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QResizeEvent
from PySide6.QtSvgWidgets import QSvgWidget
from PySide6.QtWidgets import QFrame, QHBoxLayout, QSizePolicy, QVBoxLayout

import resources
from core.translation import tr
from desktop.state.seats import Seat
from desktop.ui import paint
from desktop.ui.paint import SideStyle
from desktop.ui.widgets import label, plain_tooltip, set_flag


class PlayerCard(QFrame):
    def __init__(self, style: SideStyle) -> None:
        super().__init__()
        self.setObjectName("player")
        self._seat = Seat("", (), 0, False, False)
        self.portrait = QSvgWidget(resources.path("art", f"{style.art}.svg"))
        self.portrait.renderer().setAspectRatioMode(Qt.AspectRatioMode.KeepAspectRatio)
        self.name, self.role = label(scale=1.2, bold=True), label(name="muted", scale=0.9)
        self.score = label(scale=1.9, bold=True)
        words = QVBoxLayout()
        words.setSpacing(0)
        words.addStretch()
        for text in (self.name, self.role):
            text.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
            words.addWidget(text)
        words.addStretch()
        self._row = QHBoxLayout(self)
        self._row.setContentsMargins(4, 1, 8, 1)
        self._row.addWidget(self.portrait)
        self._row.addLayout(words, 1)
        self._row.addWidget(self.score)

    def set_height(self, height: int) -> None:
        self.setFixedHeight(height)
        self.portrait.setFixedSize(round(height * 0.62), height - 10)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._write_texts()

    def _write_texts(self) -> None:
        room = self.width() - self.portrait.width() - self.score.sizeHint().width() - 2 * self._row.spacing() - 18
        for widget, texts in ((self.name, (self._seat.name,)), (self.role, self._seat.roles or ("",))):
            metrics = widget.fontMetrics()
            text = next((text for text in texts if metrics.horizontalAdvance(text) <= room), texts[-1])
            widget.setText(metrics.elidedText(text, Qt.TextElideMode.ElideRight, room + 1))
            widget.setAccessibleName(texts[0])

    def refresh(self, seat: Seat) -> None:
        if seat == self._seat:
            return
        self._seat, told = seat, tr("{side} has {score:,}", side=seat.name, score=seat.score)
        self.score.setText(paint.short(seat.score))
        self.score.setAccessibleName(told)
        self._write_texts()
        self.setToolTip(plain_tooltip(f"{told}\n{self.role.accessibleName()}".strip()))
        self.role.setVisible(bool(seat.roles))
        set_flag(self, "active", seat.is_to_move or seat.has_won)
        set_flag(self, "won", seat.has_won)
