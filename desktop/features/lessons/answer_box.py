"""The line in which a class gives a value before the lesson shows it."""

from PySide6.QtCore import QRegularExpression, Signal
from PySide6.QtGui import QKeyEvent, QRegularExpressionValidator
from PySide6.QtWidgets import QHBoxLayout, QSizePolicy, QWidget

from core.translation import join_sentences, tr, with_minus_sign
from desktop.features.lessons.lesson import Question
from desktop.ui import theme
from desktop.ui.keys import is_enter
from desktop.ui.speech import announce
from desktop.ui.widgets import TextField, label, set_text_colour

_NUMBER_PATTERN = r"[-−+]?[0-9]{0,19}"
_FIELD_WIDTH_IN_LINES = 5
_TYPE_SCALE = 1.05
_HEIGHT_IN_LINES = 2.4


class _NumberField(TextField):
    """A field for one whole number. Enter with no number in it is left to the lesson's highlighted button."""

    number_entered = Signal(object)

    def __init__(self) -> None:
        super().__init__()
        self.setValidator(QRegularExpressionValidator(QRegularExpression(_NUMBER_PATTERN), self))

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if is_enter(event) and self.text().lstrip("-−+"):
            self.number_entered.emit(int(self.text().replace("−", "-")))
        else:
            super().keyPressEvent(event)


class AnswerBox(QWidget):
    """A question, a field for its answer, and whether the last answer was right."""

    answered = Signal(bool)  # It carries whether the answer was right.

    def __init__(self) -> None:
        super().__init__()
        self._question: Question | None = None
        self.question_label = label(scale=_TYPE_SCALE, wrap=True)
        self.field = _NumberField()
        self.verdict = label(scale=_TYPE_SCALE, bold=True)
        self.field.setPlaceholderText("?")
        self.field.setFont(theme.scaled_font(_TYPE_SCALE, bold=True))
        self.field.setFixedWidth(_FIELD_WIDTH_IN_LINES * self.fontMetrics().height())
        self.field.number_entered.connect(self._judge)
        self.question_label.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)
        row = QHBoxLayout(self)
        row.setContentsMargins(6, 0, 0, 0)
        row.addWidget(self.field)
        row.addWidget(self.question_label, 1)
        row.addWidget(self.verdict)
        self.setFixedHeight(round(_HEIGHT_IN_LINES * self.fontMetrics().height()))

    def refresh(self, question: Question | None, is_new_step: bool) -> None:
        """Show a question, or none. A new step clears the field and any verdict."""
        if is_new_step:
            self.field.clear()
            self.verdict.clear()
        self._question = question
        self.field.setVisible(question is not None)
        self.field.setAccessibleName(question.text if question else "")
        self.question_label.setText(join_sentences(question.text, tr("Type it, or go on.")) if question else "")

    def begin_typing(self, text: str) -> bool:
        """Begin an answer with a typed character. Return False if nothing is asked, or it cannot start a number."""
        if self._question is None or len(text) != 1 or text not in "-−+0123456789":
            return False
        self.field.setFocus()
        self.field.setText(text)
        return True

    def _judge(self, number: int) -> None:
        """Say whether an answer is right, once the lesson has had the chance to go on."""
        assert self._question is not None
        colours = theme.current()
        is_right = number == self._question.value
        self.field.clear()
        self.answered.emit(is_right)
        if is_right:
            verdict = tr("✓ {number} is right", number=with_minus_sign(number))
            set_text_colour(self.verdict, colours.grades[0])
        else:
            verdict = tr("✗ Not {number}. Try again, or take the next step.", number=with_minus_sign(number))
            set_text_colour(self.verdict, colours.mistake)
        self.verdict.setText(verdict)
        announce(verdict)
