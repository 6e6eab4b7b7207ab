"""Small widgets with Floe's habits. Users' text is always shown as plain text."""

import html
import re
import sys
from collections.abc import Callable, Sequence

from PySide6.QtCore import QEvent, QSize, Qt, Signal
from PySide6.QtGui import QKeyEvent, QMouseEvent
from PySide6.QtWidgets import (
    QApplication,
    QComboBox,
    QFrame,
    QHBoxLayout,
    QLabel,
    QLayout,
    QMessageBox,
    QPushButton,
    QRadioButton,
    QScrollArea,
    QVBoxLayout,
    QWidget,
)

from desktop.ui.choice import Choice
from desktop.ui.keys import is_enter, is_plain
from desktop.ui.paint import art_icon
from desktop.ui.speech import spoken
from desktop.ui.theme import magnification, scaled_font


def label(text: str = "", name: str = "", scale: float = 1, bold: bool = False, wrap: bool = False) -> QLabel:
    widget = QLabel(textFormat=Qt.TextFormat.PlainText, wordWrap=wrap)
    widget.setObjectName(name)
    widget.setText(text)
    if scale != 1 or bold:
        widget.setFont(scaled_font(scale, bold))
    return widget


def art_label(art: str, size: int) -> QLabel:
    widget = QLabel()
    widget.setPixmap(art_icon(art).pixmap(QSize(size, size) * magnification(), widget.devicePixelRatioF()))
    widget.setFixedSize(widget.sizeHint())
    return widget


def without_mnemonic(text: str) -> str:
    """Korean puts its mnemonic in brackets, as in 파일(&F)."""
    return re.sub(r" ?\(&\w\)|&(.)", r"\1", text)


def combo_box(name: str, most_shown: int) -> QComboBox:
    box = QComboBox(maxVisibleItems=most_shown)
    box.setAccessibleName(name)
    box.setAccessibleDescription(name)  # on Linux, Qt gives its value as its name
    return box


def plain_tooltip(text: str) -> str:
    """Tooltips have no plain mode: they guess."""
    return f"<p style='white-space: pre-wrap'>{html.escape(text)}</p>" if text else ""


def set_flag(widget: QWidget, name: str, on: bool) -> None:
    """Set a property that the style sheet looks at."""
    if bool(widget.property(name)) != on:
        widget.setProperty(name, on)
        widget.style().unpolish(widget)
        widget.style().polish(widget)
        widget.updateGeometry()


def ask(parent: QWidget, question: str, detail: str, answers: Sequence[str], default: int = 0) -> int:
    """The index of the answer. The last one is what Esc and closing give."""
    box = QMessageBox(QMessageBox.Icon.NoIcon, "Floe", "", parent=parent)
    box.setTextFormat(Qt.TextFormat.PlainText)
    box.setText(f"{question}\n\n{detail}".strip())
    buttons = [box.addButton(answer, QMessageBox.ButtonRole.ActionRole) for answer in answers]
    box.setDefaultButton(buttons[default])
    box.setEscapeButton(buttons[-1])
    set_flag(buttons[default], "primary", True)
    box.exec()
    clicked = box.clickedButton()
    box.deleteLater()
    return buttons.index(clicked) if isinstance(clicked, QPushButton) else len(answers) - 1


class Button(QPushButton):
    """A click leaves the focus on the board. With the focus, Space and Enter press it and play no move."""

    def __init__(self, text: str = "", act: Callable[[], object] | None = None, name: str = "") -> None:
        super().__init__()
        self.setText(text)
        self.setObjectName(name)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setAutoDefault(False)  # or a dialog with no highlighted button would give it every Enter
        self.act = act
        self.is_a_move = False
        self._last_press = "", 0  # its text then, and the time in milliseconds
        self.clicked.connect(self._on_click)

    def setText(self, text: str) -> None:
        if text != self.text():
            super().setText(text)
            self.setAccessibleName(spoken(without_mnemonic(text)))

    def show_art(self, art: str) -> None:
        """In place of its text, which stays its name."""
        self.setToolTip(plain_tooltip(self.text()))
        self.setIcon(art_icon(art))
        self.setIconSize(QSize(26, 20) * magnification())
        super().setText("")

    def _on_click(self) -> None:
        if self.act:
            self.act()

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self._last_press = self.text(), event.timestamp()
        super().mousePressEvent(event)

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        """The second click is no second move, and is not for a button that the first one brought under the pointer."""
        text, time = self._last_press
        had_first_click = text == self.text() and event.timestamp() - time <= QApplication.doubleClickInterval()
        if had_first_click and not self.is_a_move:
            super().mouseDoubleClickEvent(event)

    def event(self, event: QEvent) -> bool:
        if isinstance(event, QKeyEvent):
            if event.type() == QEvent.Type.ShortcutOverride and event.key() == Qt.Key.Key_Space:
                event.accept()
                return True
            if event.type() == QEvent.Type.KeyPress and is_enter(event) and is_plain(event):
                self.click()
                return True
        return super().event(event)


class ChoiceRow(QVBoxLayout):
    """Buttons that go on to a second line where one is too short. They are reused, so the focus stays put."""

    def __init__(self, fills: bool = False) -> None:
        super().__init__()
        self._stretch, self._width = int(fills), sys.maxsize
        self.buttons: list[Button] = []
        self._choices: Sequence[Choice] = ()
        self._is_muted = False
        self._lines = QHBoxLayout(), QHBoxLayout()
        self.setSpacing(4)
        for line in self._lines:
            line.setSpacing(6)
            line.addStretch()
            self.addLayout(line)

    @property
    def highlighted(self) -> Button | None:
        return next((button for button in self.buttons if button.isVisible() and button.property("primary")), None)

    def wrap(self, width: int) -> None:
        self._width, used = width, 0
        for number, button in enumerate(self.buttons):
            used += 0 if button.isHidden() else button.sizeHint().width() + 6
            line, other = reversed(self._lines) if number and used - 6 > width else self._lines
            if line.indexOf(button) < 0:
                other.removeWidget(button)
                place = sum(line.indexOf(earlier) >= 0 for earlier in self.buttons[:number])
                line.insertWidget(place, button, self._stretch)

    def mute(self, is_muted: bool) -> None:
        """Highlight none, since another button on the screen is the one to press."""
        self._is_muted = is_muted
        self.set_choices(self._choices)

    def set_choices(self, choices: Sequence[Choice]) -> None:
        self._choices = choices
        while len(self.buttons) < len(choices):
            self.buttons.append(Button())
            line = self._lines[self._lines[1].count() > 1]
            line.insertWidget(line.count() - 1, self.buttons[-1], self._stretch)
        for button, choice in zip(self.buttons, choices, strict=False):
            button.setText(choice.label.replace("&", "&&"))
            button.act = choice.act
            button.is_a_move = choice.is_a_move
            button.setEnabled(choice.enabled)
            set_flag(button, "primary", choice.primary and choice.enabled and not self._is_muted)
        for number, button in enumerate(self.buttons):
            button.setVisible(number < len(choices))
        self.wrap(self._width)


class Segments(QWidget):
    """One choice of a few, side by side. The first is chosen at first."""

    chosen = Signal()

    def __init__(self, name: str, texts: dict[str, str]) -> None:
        super().__init__()
        self.buttons = {key: QRadioButton(text) for key, text in texts.items()}
        row = QHBoxLayout(self)
        row.setContentsMargins(0, 0, 0, 0)
        for button in self.buttons.values():
            button.setAccessibleName(f"{name}: {button.text()}")
            button.toggled.connect(self._on_toggled)
            row.addWidget(button)
        row.addStretch()
        self.choose(next(iter(texts)))

    def _on_toggled(self, is_on: bool) -> None:
        if is_on:
            for button in self.buttons.values():  # so that Tab stops at the chosen one
                button.setFocusPolicy(Qt.FocusPolicy.StrongFocus if button.isChecked() else Qt.FocusPolicy.ClickFocus)
            self.chosen.emit()

    @property
    def value(self) -> str:
        return next(key for key, button in self.buttons.items() if button.isChecked())

    def choose(self, key: str) -> None:
        """An unknown one changes nothing."""
        if key in self.buttons:
            self.buttons[key].setChecked(True)


def panel_height(page: QWidget) -> int:
    """Thirteen lines; more in a tall window, and fewer in one that would otherwise have no board."""
    usual = 13 * page.fontMetrics().height() + 12
    return max(min(usual, page.height() - round(256 * magnification())), round(page.height() * 0.33))


def scrolling(layout: QLayout) -> QScrollArea:
    """For what must not be squashed in a small window. It gets a scroll bar only then."""
    inside, area = QWidget(), QScrollArea(widgetResizable=True)
    inside.setObjectName("scrolled")
    layout.setContentsMargins(0, 0, 0, 0)
    inside.setLayout(layout)
    area.setWidget(inside)
    area.setFocusPolicy(Qt.FocusPolicy.NoFocus)
    area.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
    area.setMinimumHeight(30)
    return area


class Panel(QFrame):
    """A card under the board. `top` is the row that holds its heading."""

    def __init__(self, heading: str) -> None:
        super().__init__()
        self.setObjectName("panel")
        self.heading = label(heading.upper(), "heading", 0.85, bold=True)
        self.heading.setMinimumHeight(22)
        self.setAccessibleName(heading)
        self.top = QHBoxLayout()
        self.top.addWidget(self.heading, 1)
        self.column = QVBoxLayout(self)
        self.column.setContentsMargins(14, 8, 14, 10)
        self.column.setSpacing(4)
        self.column.addLayout(self.top)
