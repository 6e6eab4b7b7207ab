"""A message that lies over the moves and the graph. It takes no focus and blocks no keys."""

from collections.abc import Callable, Sequence
from functools import partial

from PySide6.QtCore import QEvent, QObject, QRect, Signal
from PySide6.QtGui import QHideEvent
from PySide6.QtWidgets import QFrame, QVBoxLayout, QWidget

from core.translation import tr
from desktop.ui.choice import Choice
from desktop.ui.speech import announce
from desktop.ui.widgets import ChoiceRow, label, set_flag


class Notice(QFrame):
    highlighted = Signal(bool)  # whether it has the button to press

    def __init__(self, over: QWidget, area: Callable[[], QRect]) -> None:
        super().__init__(over)
        self.setObjectName("notice")
        self._over, self._area = over, area
        self.topic = ""  # By this, whoever showed the notice can tell that it is still the one in view.
        self._temporary = False
        self._has_stepped_aside = False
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
        topic: str = "",
    ) -> None:
        """A `temporary` notice goes by itself once the user gets on with something."""
        self.topic = topic
        self._temporary = temporary
        self._has_stepped_aside = False
        has_primary = any(choice.primary for choice in choices)
        self._close = close or Choice(tr("Close"), self.hide, primary=alarm and not has_primary)
        self.title.setText(title)
        self.text.setText(text[:700])
        self.choices.set_choices([c._replace(act=partial(self._choose, c)) for c in (*choices, self._close)])
        set_flag(self, "alarm", alarm)
        self.show()
        self.place()
        self.highlighted.emit(has_primary or self._close.primary)
        buttons = tr("Buttons: {buttons}", buttons=", ".join(c.label for c in (*choices, self._close)))
        for news in (title, self.text.text(), buttons if choices else ""):
            announce(news)

    def add_warning(self, title: str, text: str) -> None:
        """Warn of something. If another warning is in view, this one goes under it."""
        if not self.isHidden() and self.property("alarm"):
            self.say(self.title.text(), f"{self.text.text()}\n\n{title}. {text}", alarm=True, topic=self.topic)
        else:
            self.say(title, text, alarm=True)

    def begin_work(self, title: str, cancel: Callable[[], object], text: str = "") -> None:
        self.say(title, text, close=Choice(tr("Cancel"), cancel))

    def show_progress(self, cancel: Callable[[], object], share: float) -> None:
        """Unless another notice has taken the place of that work's."""
        if self._close.act == cancel:
            self.text.setText(tr("{percent}% done", percent=int(100 * share)))

    def hideEvent(self, event: QHideEvent) -> None:
        if not event.spontaneous():
            self.highlighted.emit(False)

    def hide_if_temporary(self) -> None:
        if self._temporary:
            self.hide()

    def step_aside(self) -> None:
        """Make way for what lies under it. A warning stays away only until `come_back`."""
        self._has_stepped_aside |= self.isVisible() and bool(self.property("alarm"))
        self.hide()

    def come_back(self) -> None:
        if self._has_stepped_aside:
            self._has_stepped_aside = False
            self.show()
            self.place()
            self.highlighted.emit(self.choices.highlighted is not None)

    def withdraw(self, topic: str) -> None:
        """Take the notice on that topic away, since it is no longer true."""
        if self.topic == topic:
            self._has_stepped_aside = False
            self.hide()

    def dismiss(self) -> None:
        self._choose(self._close)

    def _choose(self, choice: Choice) -> None:
        self.hide()
        choice.act()

    def place(self) -> None:
        area = self._area()
        self.choices.wrap(area.width() - 36)
        width = min(self._over.width() - 24, max(area.width(), self.choices.sizeHint().width() + 36))
        height = max(self.heightForWidth(width), area.height())
        self.setGeometry(area.right() + 1 - width, area.bottom() + 1 - height, width, height)
        self.raise_()

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() in (QEvent.Type.Resize, QEvent.Type.LayoutRequest) and not self.isHidden():
            self.place()
        return False
