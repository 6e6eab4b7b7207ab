"""A lesson fills the page: its pictures, and under them what this step means and the buttons."""

from functools import partial

from PySide6.QtCore import QPointF, QRectF, QSizeF, Qt
from PySide6.QtGui import QColor, QKeyEvent, QPainter, QResizeEvent
from PySide6.QtWidgets import QHBoxLayout, QSizePolicy, QVBoxLayout, QWidget

from desktop.board.export import Drawing
from desktop.board.scene import BoardScene
from desktop.features.lessons.lesson import Lesson
from desktop.features.lessons.sheet import Sheet
from desktop.features.lessons.table_sheet import TableSheet
from desktop.features.lessons.tree_sheet import TreeSheet
from desktop.panels.activity_panels import FullPagePanel
from desktop.panels.prompt import Prompt
from desktop.panels.result import fit_headline, show_headline
from desktop.state.shown import PanelText
from desktop.ui import theme
from desktop.ui.keys import is_plain
from desktop.ui.widgets import ChoiceRow, label

_HEADLINE_SCALES, _TEXT_SCALES = (1.9, 1.6, 1.3, 1.1), (1.35, 1.2, 1.05, 0.9, 0.8)
_CAPTION_LINES = 5.8
_STEPS = {Qt.Key.Key_Space.value: 1, Qt.Key.Key_Backspace.value: -1}


class LessonPanel(FullPagePanel):
    def __init__(self, lesson: Lesson, scene: BoardScene, prompt: Prompt) -> None:
        """`prompt` is hidden with the board, so what it refuses is said here."""
        super().__init__()
        self._lesson, self._prompt, self._styles = lesson, prompt, scene.artist.styles
        self._text = PanelText("", "")
        table = lesson.table_picture()
        self.table = TableSheet(table) if table else None
        self.tree = TreeSheet(scene) if lesson.tree_picture() or not table else None
        self._sheets: list[Sheet] = [sheet for sheet in (self.tree, self.table) if sheet]
        self.headline, self.detail, self.choices = label(), label(wrap=True), ChoiceRow()
        self.detail.setAlignment(Qt.AlignmentFlag.AlignTop)
        pictures, words = QHBoxLayout(), QVBoxLayout()
        for sheet in self._sheets:
            pictures.addWidget(sheet, 3 if sheet is self.tree else 2)
        self.headline.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        self.detail.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)
        words.addWidget(self.headline)
        words.addWidget(self.detail, 1)
        words.setSpacing(0)
        self._caption, self._buttons = QWidget(), QWidget()
        self._buttons.setLayout(self.choices)
        self.choices.setContentsMargins(0, 0, 0, 0)
        row = QHBoxLayout(self._caption)
        row.setContentsMargins(6, 0, 0, 0)
        row.addLayout(words, 1)
        row.addWidget(self._buttons, 0, Qt.AlignmentFlag.AlignVCenter)
        column = QVBoxLayout(self)
        column.setContentsMargins(10, 8, 10, 0)
        column.addLayout(pictures, 1)
        column.addWidget(self._caption)
        self.setFocusProxy(self._sheets[-1])
        for sheet in self._sheets[:-1]:  # the keys do the same in both
            sheet.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        prompt.reworded.connect(self._fit)

    def refresh(self, text: PanelText) -> None:
        self._text = text
        if self.tree and (tree := self._lesson.tree_picture()):
            self.tree.refresh(tree)
        if self.table and (table := self._lesson.table_picture()):
            self.table.refresh(table)
        self.choices.set_choices(text.choices)
        show_headline(self.headline, text, self._styles)
        self._fit()

    def _fit(self) -> None:
        """The caption keeps its size, so that the pictures hold still, and its type is as large as fits."""
        line = self.fontMetrics().height()
        self._caption.setFixedHeight(round(line * _CAPTION_LINES))
        steps = sum(button.sizeHint().width() + 6 for button in self.choices.buttons[:-2])
        self._buttons.setFixedWidth(max(steps, 23 * line))
        self.choices.wrap(steps)  # Export and Close go under them
        width = self.width() - self._buttons.width() - 36
        self.detail.setText(self._prompt.text() if self._prompt.property("alarm") else self._text.detail)
        fit_headline(self.headline, _HEADLINE_SCALES, width)
        for scale in _TEXT_SCALES:
            self.detail.setFont(theme.scaled_font(scale))
            if self.detail.heightForWidth(width) <= self._caption.height() - self.headline.sizeHint().height():
                break

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._fit()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if is_plain(event) and event.key() in _STEPS:
            self._lesson.step(_STEPS[event.key()])
        else:
            event.ignore()

    # Export

    @property
    def file_name(self) -> str:
        return "-".join(sheet.file_name for sheet in self._sheets)

    def drawing(self, for_print: bool) -> Drawing:
        """The pictures in view, side by side."""
        sizes = [sheet.size_for_export() for sheet in self._sheets]
        size = QSizeF(sum(each.width() for each in sizes), max(each.height() for each in sizes))
        return Drawing(size, partial(self._draw, size, theme.LIGHT if for_print else theme.current()))

    def _draw(self, size: QSizeF, colours: theme.Theme, painter: QPainter) -> None:
        painter.fillRect(QRectF(QPointF(), size).adjusted(0, 0, 1, 1), QColor(colours.card))
        frame = QRectF(0, 0, 0, size.height())
        for sheet in self._sheets:
            frame = QRectF(frame.right(), 0, sheet.size_for_export().width(), size.height())
            sheet.draw(painter, frame, colours)
