"""An activity that looks at a position of another one, and leaves that as it is."""

from core.model.document import Document
from core.model.position import Position
from core.model.record import Record
from core.translation import tr
from desktop.state.activities.activity import Activity, Request
from desktop.ui.choice import Choice


class Aside(Activity):
    is_aside = True

    def __init__(self, under: Activity, position: Position) -> None:
        super().__init__(under.context)
        self.under = under
        self._record = Record(position)
        self._needs_answers = under.shows_answers

    @property
    def document(self) -> Document:
        return self.under.document

    @property
    def record(self) -> Record:
        return self._record

    @property
    def shows_answers(self) -> bool:
        return True

    @property
    def is_allowed(self) -> bool:
        """Hiding the answers that it came from ends it."""
        return self.under.is_allowed and (self.under.shows_answers or not self._needs_answers)

    @property
    def lesson_position(self) -> Position | None:
        return self.under.lesson_position

    @property
    def close_choice(self) -> Choice:
        return self.choice(tr("Close"), Request.CLOSE)

    def leave(self) -> None:
        self.solver.cancel(self)
