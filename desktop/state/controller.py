"""One game's state in the window: its document, and what the user is doing with it."""

from PySide6.QtCore import QObject, Signal

from core.errors import FloeError
from core.model.document import Document
from core.study.analysis import Analysis
from core.translation import tr
from desktop.solving.answers import Answers
from desktop.solving.reviewer import Reviewer
from desktop.solving.worker import Worker
from desktop.state.activities.activity import Activity
from desktop.state.activities.play import Play
from desktop.state.preferences import Preferences


class Controller(QObject):
    changed = Signal()  # anything that is shown
    touched = Signal()  # anything that is autosaved
    refused = Signal(str)

    def __init__(self, document: Document, solver: Worker, preferences: Preferences) -> None:
        super().__init__()
        self.game = document.game
        self.solver = solver
        self.preferences = preferences
        self.answers = Answers(self.game, solver)
        self.reviewer = Reviewer(self.game, solver)
        self._suggestions_owed = 0
        self.answers.solved.connect(self._on_solved)
        self.reviewer.advanced.connect(self._on_reviewed)
        preferences.changed.connect(self.changed)
        self.home = Play(self, document)
        self.activity: Activity = self.home
        self.home.enter()
        self.refresh()

    @property
    def document(self) -> Document:
        return self.home.document

    @property
    def unsaved(self) -> bool:
        return self.document.unsaved or self.activity.has_draft

    @property
    def shown_analysis(self) -> Analysis | None:
        return self.answers.analysis if self.activity.reveals else None

    def tell_move(self, ply: int) -> str:
        """Move number `ply` of the line in view, in words."""
        if ply == 0:
            return ""
        line = self.activity.record.line
        move = self.game.describe(line.position(ply - 1), line.move(ply))
        return tr("Move {ply:,}, {side}: {move}.", ply=ply, side=self.game.side_name(line.mover(ply)), move=move)

    def load(self, document: Document) -> None:
        self.home = Play(self, document)
        self.begin(self.home)
        self.touched.emit()

    def begin(self, activity: Activity) -> None:
        self.activity.leave()
        self.activity = activity
        activity.enter()
        self.refresh()

    def go_home(self) -> None:
        self.begin(self.home)

    def refresh(self) -> None:
        """After any change to the activity or its record."""
        position, record = self.activity.position, self.activity.record
        if position != self.answers.position:
            self._suggestions_owed = 0
        self.answers.look_at(position)
        self.review_around(record.ply)
        self.changed.emit()

    def review_around(self, ply: int) -> None:
        self.reviewer.review(self.activity.record.line, range(ply - 32, ply + 32), self.activity.reviews_whole_line)

    def play(self, move: str) -> bool:
        try:
            self.activity.play(move)
        except FloeError as error:
            self.refused.emit(str(error))
            return False
        return True

    def play_suggestion(self) -> None:
        """Asked for before the solver has answered, it is played when it does."""
        self.activity.hurry()
        if self.activity.reveals and self.activity.takes_moves and not self.answers.stopped:
            self._suggestions_owed += 1
            self._pay_suggestions()

    def _pay_suggestions(self) -> None:
        while self._suggestions_owed and (analysis := self.shown_analysis) and self.activity.takes_moves:
            owed = self._suggestions_owed - 1
            self._suggestions_owed = 0
            if analysis.best_move and self.play(analysis.best_move) and self.activity.takes_moves:
                self._suggestions_owed = owed

    def stop_solving(self) -> None:
        self._suggestions_owed = 0
        if self.answers.progress is not None:
            self.answers.stop()
        self.reviewer.stop()
        self.changed.emit()

    def resume_solving(self) -> None:
        self.answers.resume()
        self.reviewer.stopped = False
        self.refresh()

    def _on_solved(self) -> None:
        self.activity.solved()
        self.changed.emit()
        self._pay_suggestions()

    def _on_reviewed(self) -> None:
        self.activity.reviewed()
