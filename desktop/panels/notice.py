"""A message that lies over the moves and the graph. It takes no focus and blocks no keys."""

from collections.abc import Callable, Sequence
from functools import partial

from PySide6.QtCore import QEvent, QObject, QRect, Signal
from PySide6.QtGui import QHideEvent
from PySide6.QtWidgets import QFrame, QVBoxLayout, QWidget

from core.translation import tr
from desktop.ui.choice import Choice
from desktop.ui.speech import announce
from desktop.ui.widgets import ChoiceRow, label, set_style_flag

_LONGEST_TEXT = 700
_SIDE_PADDING = 36  # The margins and the border take this much of the notice's width.
_OUTER_GAP = 24  # The notice is at least this much narrower than the widget that it lies over.


class Notice(QFrame):
    """A title, a text and some buttons. The window has one notice, so each message replaces the one before."""

    highlight_changed = Signal(bool)  # It carries whether the notice has a highlighted button, for Enter to press.

    def __init__(self, over: QWidget, least_area: Callable[[], QRect]) -> None:
        """Make a hidden notice. `least_area` returns the part of `over` that the notice always covers."""
        super().__init__(over)
        self.setObjectName("notice")
        self._over = over
        self._least_area = least_area
        self.topic = ""  # By this, whoever showed the notice can tell that it is still the one in view.
        self._is_temporary = False
        self._has_stepped_aside = False
        self._close_choice = Choice("", self.hide)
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

    # Showing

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
        """Show a message with its buttons, and read it out to a screen reader.

        An `alarm` is styled as a warning. `close` takes the place of the Close button. A `temporary` notice goes by
        itself once the user gets on with something.
        """
        self.topic = topic
        self._is_temporary = temporary
        self._has_stepped_aside = False
        has_primary = any(choice.primary for choice in choices)
        self._close_choice = close or Choice(tr("Close"), self.hide, primary=alarm and not has_primary)
        all_choices = [*choices, self._close_choice]
        self.title.setText(title)
        self.text.setText(text[:_LONGEST_TEXT])
        self.choices.set_choices([choice._replace(act=partial(self._hide_and_run, choice)) for choice in all_choices])
        set_style_flag(self, "alarm", alarm)
        self.show()
        self.place()
        self.highlight_changed.emit(has_primary or self._close_choice.primary)

        buttons = tr("Buttons: {buttons}", buttons=", ".join(choice.label for choice in all_choices))
        announce(title)
        announce(self.text.text())
        announce(buttons if choices else "")

    @property
    def _is_alarm(self) -> bool:
        """Whether the notice is styled as a warning."""
        return bool(self.property("alarm"))

    def add_warning(self, title: str, text: str) -> None:
        """Show a warning. If another warning is in view, the new one goes under it."""
        if not self.isHidden() and self._is_alarm:
            self.say(self.title.text(), f"{self.text.text()}\n\n{title}. {text}", alarm=True, topic=self.topic)
        else:
            self.say(title, text, alarm=True)

    def show_work_in_progress(self, title: str, cancel: Callable[[], object], text: str = "") -> None:
        """Say that long work is under way, with a Cancel button that calls `cancel`."""
        self.say(title, text, close=Choice(tr("Cancel"), cancel))

    def show_progress(self, cancel: Callable[[], object], share: float) -> None:
        """Show how far the work that `cancel` would stop has come, unless another notice has taken its place."""
        if self._close_choice.act == cancel:
            self.text.setText(tr("{percent}% done", percent=int(100 * share)))

    # Hiding

    def hideEvent(self, event: QHideEvent) -> None:
        """Signal that the notice has no highlighted button any more, unless the desktop has hidden the window."""
        if not event.spontaneous():  # A spontaneous event comes from the desktop, as when the window is minimised.
            self.highlight_changed.emit(False)

    def hide_if_temporary(self) -> None:
        """Hide the notice if it was shown as `temporary`."""
        if self._is_temporary:
            self.hide()

    def step_aside(self) -> None:
        """Hide the notice, to uncover what lies under it. A warning stays away only until `come_back`."""
        if self.isVisible() and self._is_alarm:
            self._has_stepped_aside = True
        self.hide()

    def come_back(self) -> None:
        """Show again the warning that `step_aside` has hidden, if there is one."""
        if not self._has_stepped_aside:
            return
        self._has_stepped_aside = False
        self.show()
        self.place()
        self.highlight_changed.emit(self.choices.highlighted is not None)

    def withdraw(self, topic: str) -> None:
        """Hide the notice for good if it is about `topic`, since what it says is no longer true."""
        if self.topic == topic:
            self._has_stepped_aside = False
            self.hide()

    def dismiss(self) -> None:
        """Act as if the Close or Cancel button had been pressed."""
        self._hide_and_run(self._close_choice)

    def _hide_and_run(self, choice: Choice) -> None:
        """Hide the notice, and then call the choice's function."""
        self.hide()
        choice.act()

    # Size and place

    def place(self) -> None:
        """Lay the notice over its area, on top of all else. It grows up and to the left as its contents need."""
        area = self._least_area()
        self.choices.wrap(area.width() - _SIDE_PADDING)
        wanted_width = max(area.width(), self.choices.sizeHint().width() + _SIDE_PADDING)
        width = min(wanted_width, self._over.width() - _OUTER_GAP)
        height = max(self.heightForWidth(width), area.height())
        self.setGeometry(area.right() + 1 - width, area.bottom() + 1 - height, width, height)
        self.raise_()

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        """Place a shown notice again when the widget under it is resized or laid out. Let every event through."""
        if event.type() in (QEvent.Type.Resize, QEvent.Type.LayoutRequest) and not self.isHidden():
            self.place()
        return False
