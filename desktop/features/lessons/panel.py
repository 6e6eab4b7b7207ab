"""The panel of a lesson, which fills the page: the pictures, and under them a caption with the buttons."""

from functools import partial

from PySide6.QtCore import QPointF, QRectF, QSizeF, Qt
from PySide6.QtGui import QColor, QKeyEvent, QPainter, QResizeEvent
from PySide6.QtWidgets import QHBoxLayout, QSizePolicy, QVBoxLayout, QWidget

from desktop.board.export import Drawing
from desktop.board.scene import BoardScene
from desktop.features.lessons.answer_box import AnswerBox
from desktop.features.lessons.lesson import Lesson
from desktop.features.lessons.sheet import Sheet
from desktop.features.lessons.simple_sheets import BoardSheet, GridSheet
from desktop.features.lessons.table_sheet import TableSheet
from desktop.features.lessons.tree_sheet import TreeSheet
from desktop.panels.activity_panels import FullPagePanel
from desktop.panels.prompt import Prompt
from desktop.panels.result import fit_headline, show_headline
from desktop.state.shown import PanelText
from desktop.ui import theme
from desktop.ui.keys import has_no_modifiers
from desktop.ui.widgets import ChoiceRow, label

_HEADLINE_SCALES = (1.9, 1.6, 1.3, 1.1)
_DETAIL_SCALES = (1.35, 1.2, 1.05, 0.9, 0.8)
_CAPTION_HEIGHT_IN_LINES = 5.8
_LEAST_BUTTONS_WIDTH_IN_LINES = 23
_BUTTON_SPACING = 6
_CAPTION_MARGINS = 36  # This much of the panel's width goes to neither the words nor the buttons.
_FIRST_SHEET_STRETCH = 3
_SECOND_SHEET_STRETCH = 2
_STEPS_BY_KEY = {Qt.Key.Key_Space.value: 1, Qt.Key.Key_Backspace.value: -1}


class LessonPanel(FullPagePanel):
    """The page of a lesson: its pictures side by side, above a question, a caption and the buttons."""

    def __init__(self, lesson: Lesson, scene: BoardScene, prompt: Prompt) -> None:
        """Build the panel. The page's `prompt` is hidden with the board, so the caption repeats its refusals."""
        super().__init__()
        self._lesson = lesson
        self._prompt = prompt
        self._styles = scene.artist.styles
        self._text = PanelText("", "")
        table_picture = lesson.table_picture()
        self.table_sheet = TableSheet(table_picture) if table_picture else None
        board_picture = lesson.board_picture()
        self.board_sheet = BoardSheet(scene, board_picture) if board_picture else None
        grid_picture = lesson.grid_picture()
        self.grid_sheet = GridSheet(grid_picture) if grid_picture else None
        has_tree = lesson.tree_picture() is not None or not (table_picture or board_picture)
        self.tree_sheet = TreeSheet(scene) if has_tree else None
        sheets = (self.tree_sheet, self.board_sheet, self.table_sheet, self.grid_sheet)
        self._sheets: list[Sheet] = [sheet for sheet in sheets if sheet]
        self.answer_box = AnswerBox()
        self.answer_box.answered.connect(self._on_answered)
        self.headline = label()
        self.detail = label(wrap=True)
        self.choices = ChoiceRow()
        self._caption = QWidget()
        self._buttons = QWidget()
        self._lay_out_caption()
        self._lay_out_page()
        self.setFocusProxy(self._sheets[-1])
        for sheet in self._sheets[:-1]:  # The keys do the same in both sheets, so one takes the focus.
            sheet.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        prompt.refusal_changed.connect(self._fit_caption)

    def _lay_out_caption(self) -> None:
        """Put the headline above the detail, and the buttons to their right."""
        self.headline.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        self.detail.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)
        self.detail.setAlignment(Qt.AlignmentFlag.AlignTop)
        labels = QVBoxLayout()
        labels.addWidget(self.headline)
        labels.addWidget(self.detail, 1)
        labels.setSpacing(0)
        self._buttons.setLayout(self.choices)
        self.choices.setContentsMargins(0, 0, 0, 0)
        row = QHBoxLayout(self._caption)
        row.setContentsMargins(6, 0, 0, 0)
        row.addLayout(labels, 1)
        row.addWidget(self._buttons, 0, Qt.AlignmentFlag.AlignVCenter)

    def _lay_out_page(self) -> None:
        """Put the sheets side by side, and the question and the caption under them."""
        sheets = QHBoxLayout()
        for sheet in self._sheets:
            sheets.addWidget(sheet, _FIRST_SHEET_STRETCH if sheet is self._sheets[0] else _SECOND_SHEET_STRETCH)
        column = QVBoxLayout(self)
        column.setContentsMargins(10, 8, 10, 0)
        column.addLayout(sheets, 1)
        column.addWidget(self.answer_box)
        column.addWidget(self._caption)

    def refresh(self, text: PanelText) -> None:
        """Give each sheet the lesson's current picture, and show `text` and its buttons in the caption."""
        is_new_step = (text.headline, text.detail) != (self._text.headline, self._text.detail)
        self._text = text
        tree_picture = self._lesson.tree_picture()
        if self.tree_sheet and tree_picture:
            self.tree_sheet.refresh(tree_picture)
        table_picture = self._lesson.table_picture()
        if self.table_sheet and table_picture:
            self.table_sheet.refresh(table_picture)
        board_picture = self._lesson.board_picture()
        if self.board_sheet and board_picture:
            self.board_sheet.refresh(board_picture)
        grid_picture = self._lesson.grid_picture()
        if self.grid_sheet and grid_picture:
            self.grid_sheet.refresh(grid_picture)
        self._refresh_question(is_new_step)
        self.choices.set_choices(text.choices)
        show_headline(self.headline, text, self._styles)
        self._fit_caption()

    def _refresh_question(self, is_new_step: bool) -> None:
        """Show the lesson's question. If that hides the field while it has the focus, give the focus to a sheet."""
        question = self._lesson.question()
        if question is None and self.answer_box.field.hasFocus():
            self.setFocus()
        self.answer_box.refresh(question, is_new_step)

    def _on_answered(self, is_right: bool) -> None:
        """Show the value after a right answer. After a wrong one it stays hidden, for another try."""
        self.setFocus()
        if is_right:
            self._lesson.step(1)

    def _fit_caption(self) -> None:
        """Make the caption's type as large as fits. Its height never changes, so that the pictures hold still."""
        line_height = self.fontMetrics().height()
        self._caption.setFixedHeight(round(line_height * _CAPTION_HEIGHT_IN_LINES))
        step_buttons = self.choices.buttons[:-2]  # Export and Close go on a row under these.
        steps_width = sum(button.sizeHint().width() + _BUTTON_SPACING for button in step_buttons)
        self._buttons.setFixedWidth(max(steps_width, _LEAST_BUTTONS_WIDTH_IN_LINES * line_height))
        self.choices.wrap(steps_width)

        text_width = self.width() - self._buttons.width() - _CAPTION_MARGINS
        is_refusing = bool(self._prompt.refusal)
        self.detail.setText(self._prompt.text() if is_refusing else self._text.detail)
        fit_headline(self.headline, _HEADLINE_SCALES, text_width)
        detail_height = self._caption.height() - self.headline.sizeHint().height()
        for scale in _DETAIL_SCALES:
            self.detail.setFont(theme.scaled_font(scale))
            if self.detail.heightForWidth(text_width) <= detail_height:
                break

    def resizeEvent(self, event: QResizeEvent) -> None:
        """Fit the caption's type and buttons to the new width."""
        self._fit_caption()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """Step the lesson on for Space and back for Backspace, begin an answer for a digit, and pass on the rest."""
        if has_no_modifiers(event) and event.key() in _STEPS_BY_KEY:
            self._lesson.step(_STEPS_BY_KEY[event.key()])
        elif not self.answer_box.begin_typing(event.text()):
            event.ignore()

    # Export

    @property
    def file_name(self) -> str:
        """The part of an exported file's name that says what is shown, such as "tree" or "tree-table"."""
        return "-".join(sheet.file_name for sheet in self._sheets)

    def drawing(self, for_print: bool) -> Drawing:
        """Return the sheets side by side, for export. For print they have the light theme's colours."""
        sheet_sizes = [sheet.size_for_export() for sheet in self._sheets]
        width = sum(size.width() for size in sheet_sizes)
        height = max(size.height() for size in sheet_sizes)
        size = QSizeF(width, height)
        colours = theme.LIGHT if for_print else theme.current()
        return Drawing(size, partial(self._draw_sheets, size, colours))

    def _draw_sheets(self, size: QSizeF, colours: theme.Theme, painter: QPainter) -> None:
        """Fill the background, and draw the sheets from left to right, each at its width for export."""
        painter.fillRect(QRectF(QPointF(), size).adjusted(0, 0, 1, 1), QColor(colours.card))
        left = 0.0
        for sheet in self._sheets:
            frame = QRectF(left, 0, sheet.size_for_export().width(), size.height())
            sheet.draw(painter, frame, colours)
            left = frame.right()
