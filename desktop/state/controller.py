"""One game's state in the window: the user's game, and the activities that lie on top of it."""

from collections.abc import Callable
from itertools import pairwise

from PySide6.QtCore import QObject, Signal, SignalInstance

from core.errors import FloeError, IllegalMoveError
from core.model.document import Document
from core.model.history import History
from core.model.position import Board, has_two_sides
from core.study import review
from desktop.features.editor.activity import Edit
from desktop.features.play.activity import Play
from desktop.solving.answers import Answers
from desktop.solving.reviewer import Reviewer
from desktop.solving.worker import Worker
from desktop.state.activity import Activity, Context, Request, Reveals
from desktop.state.shown import Pager, Shown
from desktop.storage.preferences import Preferences

_FOR_THE_WINDOW = (Request.REMATCH, Request.OFFERED_LEVEL, Request.NEW_GAME, Request.RESIGN, Request.EXPORT)


class Controller(QObject):
    changed = Signal()  # anything that is shown
    work_changed = Signal()  # anything that is autosaved
    refused = Signal(str)
    ended = Signal(object)  # a document for the list of finished games
    reviewed = Signal(object)  # a finished game's document, once its main line has been reviewed
    decided = Signal()  # as Play's
    requested = Signal(object)  # one of the window's requests

    def __init__(self, document: Document, solver: Worker, preferences: Preferences) -> None:
        super().__init__()
        self.game = document.game
        self.solver = solver
        self.answers = Answers(self.game, solver)
        self.reviewer = Reviewer(self.game, solver)
        self._context = Context(self.game, self.answers, solver, preferences)
        self._shown: Shown | None = None  # worked out when it is first needed
        self._in_view = False
        self._suggestions_queued = 0
        self._activities: list[Activity] = []  # the last is in view, and the first is `home`
        self._requests: dict[Request, Callable[[], object]] = {
            Request.CLOSE: self.close,
            Request.BACK_TO_GAME: self.back_to_game,
            Request.SOLVE: self.resume_solving,
            Request.THINK_LONGER: self.think_longer,
            Request.PLAY_SUGGESTION: self.play_suggestion,
            Request.COLLECT: lambda: self.home.collect(),
            Request.HINT: lambda: self.home.give_hint(),
            Request.SHOW_ANSWERS: lambda: self.show_answers(True),
        }
        self.answers.solved.connect(self._on_solved)
        self.reviewer.advanced.connect(self._on_reviewed)
        preferences.changed.connect(self._follow_answers)
        self.load(History([document]))

    @property
    def activity(self) -> Activity:
        return self._activities[-1]

    @property
    def playing(self) -> Play | None:
        """The user's game, if that is what is in view."""
        return self.home if self.activity is self.home else None

    @property
    def editing(self) -> Edit | None:
        return self.activity if isinstance(self.activity, Edit) else None

    @property
    def shown(self) -> Shown:
        if self._shown is None:
            shown, line = self.activity.show(), self.answers.best_line
            if self._tints(shown) and (analysis := self.activity.analysis):
                sure = self.game.rules.sure_owners(analysis.position)
                shown = shown._replace(picture=shown.picture._replace(owners=line and line.owners, sure_owners=sure))
            self._shown = shown
        return self._shown

    def _tints(self, shown: Shown) -> bool:
        return shown.can_tint and self._context.preferences.is_on("owners")

    @property
    def can_review(self) -> bool:
        """From the user's game, and from whatever studies it."""
        is_about_game = self.activity.document is self.home.document and not self.editing
        return is_about_game and self.home.reveals >= Reveals.REVIEW

    @property
    def shows_review(self) -> bool:
        """Whether the record in view is the one that is reviewed."""
        return self.activity.wants().whole_review and self.can_review

    # The user's work

    @property
    def history(self) -> History:
        return self.home.history

    @property
    def draft(self) -> Board | None:
        return self.editing.draft if self.editing else None

    @property
    def has_unsaved_work(self) -> bool:
        return bool(self.draft or self.history.unsaved_versions())

    def load(self, history: History, draft: Board | None = None, pager: Pager | None = None) -> None:
        """It drops all that is here, so `storage.gate` must have been asked."""
        self.home = Play(self._context, history, pager)
        self.home.ended.connect(self._on_ended)
        self.home.decided.connect(self.decided)
        self._show([self.home])
        if draft:
            self.edit().change(draft)

    def note_save(self, document: Document) -> None:
        self.history.note_save(document)
        self.work_changed.emit()
        self._publish()

    def note_unsaved(self, document: Document) -> None:
        """Note that a version's file no longer holds it."""
        document.unsaved = True
        self.work_changed.emit()
        self._publish()

    def _on_ended(self) -> None:
        self.ended.emit(self.history.document)
        self.work_changed.emit()
        self._publish()

    # Activities

    def edit(self) -> Edit:
        edit = Edit(self.home, self.activity)
        self._show([*self._activities, edit])
        return edit

    def close(self) -> None:
        self._show(self._activities[:-1] or [self.home])

    def back_to_game(self) -> None:
        self._show([self.home])

    def _show(self, activities: list[Activity]) -> None:
        if self._activities:
            self.activity.leave()
            for signal, receiver in self._links():
                signal.disconnect(receiver)
        self._activities = _allowed(activities)
        for signal, receiver in self._links():
            signal.connect(receiver)
        self.activity.enter()
        self.work_changed.emit()
        self.refresh()

    def _links(self) -> list[tuple[SignalInstance, Callable[..., object] | SignalInstance]]:
        """Only the activity in view is heard."""
        activity = self.activity
        return [
            (activity.changed, self.refresh),
            (activity.work_changed, self.work_changed),
            (activity.refused, self.refused),
            (activity.requested, self.grant),
        ]

    def grant(self, request: Request | Activity) -> None:
        try:
            self._grant(request)
        except FloeError as error:
            self.refused.emit(str(error))

    def _grant(self, request: Request | Activity) -> None:
        if isinstance(request, Activity):
            self._show([*self._activities, request] if request.lies_on_top else [self.home, request])
        elif request in self._requests:
            self._requests[request]()
        elif request in _FOR_THE_WINDOW:
            self.requested.emit(request)
        else:
            from desktop.features.review.feature import study  # kept off start-up

            self.reviewer.stopped &= request not in (Request.NEXT_MISTAKE, Request.WHY)  # these wait for it
            self._show(study(request, self.home, self._activities))

    def show_answers(self, shown: bool) -> None:
        self.home.show_answers(shown)
        self._follow_answers()

    def _follow_answers(self) -> None:
        if _allowed(self._activities) != self._activities:
            self._show(self._activities)
        self.refresh()

    def reword(self) -> None:
        """Drop the words that were worked out in another language."""
        self.answers.forget_contrast()
        for activity in self._activities[::-1]:
            activity.reword()
        self._publish()

    def set_in_view(self, in_view: bool) -> None:
        """A game that is out of view is not analysed."""
        self._in_view = in_view
        self.refresh()

    def refresh(self) -> None:
        position = self.activity.position if self._in_view and self.activity.wants().analysis else None
        if self._in_view:
            self.home.note_being_seen()
        if position != self.answers.position:
            self._suggestions_queued = 0
        self.answers.look_at(position)
        self.review_around(self.activity.record.ply)
        self._publish()

    def _publish(self) -> None:
        """Ask for what builds on the analysis, and have the window show what there is."""
        self._shown = None
        if self.answers.analysis and self.activity.wants().contrast:
            self.answers.want_contrast()
        if self.activity.analysis and self._tints(self.shown):
            self.answers.want_best_line()
        self.changed.emit()

    def review_around(self, ply: int) -> None:
        if not self._in_view or self.editing or not has_two_sides(self.activity.record.start):
            self.reviewer.pause()
        else:
            self.reviewer.review(self.activity.record.line, ply, self.activity.wants().whole_review)

    # Moves and solving

    def play(self, move: str) -> bool:
        try:
            if self.shown.picture.position is None:
                raise IllegalMoveError(self.shown.refusal)
            self.activity.play(move)
        except FloeError as error:
            self.refused.emit(str(error))
            return False
        return True

    def play_suggestion(self) -> None:
        """Asked for before the solver has answered, it is played when it does."""
        self.activity.skip_pause()
        picture = self.shown.picture
        is_coming = picture.suggestion or not self.answers.stopped
        if self.activity.reveals is Reveals.ANSWERS and picture.position and is_coming:
            self._suggestions_queued += 1
            self._play_queued_suggestions()

    def _play_queued_suggestions(self) -> None:
        while self._suggestions_queued and self.shown.picture.position and (step := self.shown.picture.suggestion):
            left, self._suggestions_queued = self._suggestions_queued - 1, 0
            if self.play(step.move) and self.shown.picture.position:
                self._suggestions_queued = left

    def stop_solving(self) -> None:
        self._suggestions_queued = 0
        self.answers.stop()
        self.home.stop_computer()
        self.home.hint.forget()
        self.reviewer.stop()
        if self.activity.awaits_review:
            self.back_to_game()
        self._publish()

    def resume_solving(self) -> None:
        self.answers.resume()
        self.reviewer.stopped = False
        self.refresh()

    def think_longer(self) -> None:
        self.answers.think_longer()
        self._publish()

    def _on_solved(self) -> None:
        self._publish()
        self._play_queued_suggestions()

    def _on_reviewed(self) -> None:
        self.activity.note_review()
        self._publish()
        document = self.home.document
        if document.match.listed_as and review.is_complete(document.record.main):
            self.reviewed.emit(document)


def _allowed(activities: list[Activity]) -> list[Activity]:
    """Without those that would give away what the user has since hidden. A draft is never dropped."""
    lacking = (number for number, (under, above) in enumerate(pairwise(activities), 1) if under.reveals < above.needs)
    return activities if isinstance(activities[-1], Edit) else activities[: next(lacking, None)]
