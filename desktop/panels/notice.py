"""A message that lies over the two right-hand panels. It takes no focus and blocks no keys."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtCore import QEvent, QObject
from PySide6.QtWidgets import QFrame, QVBoxLayout, QWidget

from core.translation import tr
from desktop.ui.choice import Choice
from desktop.ui.widgets import ChoiceRow, announce, label, panel_height, set_flag


class Notice(QFrame):
    def __init__(self, over: QWidget) -> None:
        super().__init__(over)
        self.setObjectName("notice")
        self._over = over
        self._temporary = False
        self._close = Choice("", self.hide)
        self.title = label(scale=1.4, bold=True, wrap=True)
        self.text = label(wrap=True)
        self.choices = ChoiceRow()
        column = QVBoxLayout(self)
        column.setContentsMargins(16, 12, 16, 12)
        column.addWidget(self.title)
        column.addWidget(self.text)
        column.addStretch()
        column.addLayout(self.choices)
        self.hide()
        over.installEventFilter(self)

    def say(
        self,
        title: str,
        text: str,
        choices: Sequence[Choice] = (),
        alarm: bool = False,
        close: Choice | None = None,
        temporary: bool = False,
    ) -> None:
        """A `temporary` notice goes by itself once the user gets on with something."""
        self._temporary = temporary
        self._close = close or Choice(tr("Close"), self.hide)
        self.title.setText(title)
        self.text.setText(text[:700])
        self.choices.set_choices([c._replace(act=partial(self._choose, c)) for c in (*choices, self._close)])
        set_flag(self, "alarm", alarm)
        self.show()
        self._place()
        announce(self, f"{title} {text}")

    def hide_if_temporary(self) -> None:
        if self._temporary:
            self.hide()

    def dismiss(self) -> None:
        self._choose(self._close)

    def _choose(self, choice: Choice) -> None:
        self.hide()
        choice.act()

    def _place(self) -> None:
        room = self._over.rect().adjusted(12, 0, -12, -4)
        width = min(room.width(), max(round((room.width() - 20) * 0.57) + 11, self.choices.sizeHint().width() + 40))
        height = max(self.heightForWidth(width), panel_height(self._over))
        self.setGeometry(room.right() + 1 - width, room.bottom() + 1 - height, width, height)
        self.raise_()

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() in (QEvent.Type.Resize, QEvent.Type.LayoutRequest) and not self.isHidden():
            self._place()
        return False
