"""One game's state in the window: the user's own game, the activities on top of it, and the solver's work for them."""

from collections.abc import Callable, Container, Sequence
from itertools import pairwise

from PySide6.QtCore import QObject, Signal, SignalInstance

from core.errors import FloeError, IllegalMoveError
from core.model.document import Document
from core.model.history import History
from core.model.position import Board, has_two_sides
from core.study import report, review
from desktop.solving.answers import Answers
from desktop.solving.reviewer import Reviewer
from desktop.solving.right_of_way import RIGHT_OF_WAY
from desktop.solving.worker import Worker
from desktop.state.activity import Activity, Context, Reveals
from desktop.state.own_game import OwnGame
from desktop.state.shown import Pager, PanelText, Shown
from desktop.storage.preferences import Preferences
from desktop.ui.choice import Choice

OwnGameMaker = Callable[[Context, History, Pager | None], OwnGame]


class Controller(QObject):
    """The keeper of one game's stack of activities, which sets the solver to work for the one in view."""

    changed = Signal()  # Something that is shown has changed.
    work_changed = Signal()  # Something that is autosaved has changed.
    refused = Signal(str)  # It carries the reason, for the user.
    ended = Signal(object)  # It carries a document that belongs in the list of finished games.
    reviewed = Signal(object)  # It carries a finished game's document, once its main line has been reviewed.
    decided = Signal()  # A game that was played to win has just come to its end.
    draft_restored = Signal(object)  # It carries the board that was being edited when the work was autosaved.
    command_wanted = Signal(str)

    def __init__(
        self,
        document: Document,
        solver: Worker,
        preferences: Preferences,
        command_ids: Container[str],
        make_own_game: OwnGameMaker,
    ) -> None:
        super().__init__()
        self.game = document.game
        self.solver = solver
        self.command_ids = command_ids
        self.answers = Answers(self.game, solver)
        self.reviewer = Reviewer(self.game, solver)
        self.context = Context(self.game, self.answers, solver, preferences)
        self.activities: Sequence[Activity] = ()  # The first is the user's own game, and the last is in view.
        self._make_own_game = make_own_game
        self._shown: Shown | None = None
        self._is_in_view = False
        self._suggestions_queued = 0
        self.answers.solved.connect(self._on_solved)
        self.reviewer.advanced.connect(self._on_reviewed)
        preferences.changed.connect(self._on_answers_toggled)
        self.load(History([document]))

    # What is in view

    @property
    def activity(self) -> Activity:
        """The activity in view."""
        return self.activities[-1]

    @property
    def is_playing(self) -> bool:
        """Whether the user's own game is in view, with nothing on top of it."""
        return self.activity is self.own_game

    @property
    def is_editing(self) -> bool:
        return self.activity.edits_board

    @property
    def can_review(self) -> bool:
        """Whether the user's own game, or a study of it, is in view, and what its moves lost may be shown."""
        is_about_own_game = self.activity.document is self.own_game.document and not self.is_editing
        return is_about_own_game and self.own_game.reveals >= Reveals.REVIEW

    @property
    def shows_review(self) -> bool:
        """Whether the moves in view are being reviewed, and what they lost may be shown."""
        return self.activity.solver_needs().whole_review and self.can_review

    @property
    def shows_best_move(self) -> bool:
        """Whether the answers are shown, and the game in view is not over."""
        return self.activity.reveals is Reveals.ANSWERS and self.shown.picture.board.turn is not None

    @property
    def shown(self) -> Shown:
        """The picture and texts for the page, which are worked out at most once after each change."""
        if self._shown is None:
            shown = self.activity.show()
            shown = self._with_owners_tinted(shown)
            self._shown = self._without_missing_commands(shown)
        return self._shown

    def _tints_owners(self, shown: Shown) -> bool:
        """Tell whether the activity allows cells to be coloured by who gets them, and the user has that on."""
        return shown.can_tint and self.context.preferences.is_on("owners")

    def _with_owners_tinted(self, shown: Shown) -> Shown:
        """Colour each cell by the side that gets it in best play, if the user has asked for that."""
        analysis = self.activity.analysis
        if not (analysis and self._tints_owners(shown)):
            return shown
        best_line = self.answers.best_line
        owners = best_line.owners if best_line else None
        sure_owners = self.game.rules.sure_owners(analysis.position)
        return shown._replace(picture=shown.picture._replace(owners=owners, sure_owners=sure_owners))

    def _without_missing_commands(self, shown: Shown) -> Shown:
        """Leave out each button whose command no feature offers."""

        def is_offered(choice: Choice) -> bool:
            return not choice.command or choice.command in self.command_ids

        def with_offered_choices(text: PanelText) -> PanelText:
            return text._replace(choices=tuple(filter(is_offered, text.choices)))

        introduction = with_offered_choices(shown.introduction) if shown.introduction else None
        return shown._replace(text=with_offered_choices(shown.text), introduction=introduction)

    # The user's work

    @property
    def history(self) -> History:
        return self.own_game.history

    @property
    def draft(self) -> Board | None:
        """The edited board that is not part of the user's game yet, if there is one."""
        return self.activity.draft

    @property
    def has_unsaved_work(self) -> bool:
        """Whether there is an editor's draft, or any version that is not saved."""
        return bool(self.draft or self.history.unsaved_versions())

    def load(self, history: History, draft: Board | None = None, pager: Pager | None = None) -> None:
        """Replace the user's own game and close all activities. Ask the `UnsavedWorkGate` first, or work is lost."""
        self.own_game = self._make_own_game(self.context, history, pager)
        self.own_game.ended.connect(self._on_ended)
        self.own_game.decided.connect(self.decided)
        self.back_to_game()
        if draft:
            self.draft_restored.emit(draft)

    def note_save(self, document: Document) -> None:
        """Note that a document of any game has been saved, perhaps over the file of one of this game's versions."""
        self.history.note_save(document)
        self.work_changed.emit()
        self._publish()

    def note_unsaved(self, document: Document) -> None:
        """Mark a version as unsaved, because its file no longer holds it."""
        document.unsaved = True
        self.work_changed.emit()
        self._publish()

    def _on_ended(self) -> None:
        """Have the user's game written to the finished games, and then autosaved and redrawn."""
        self.ended.emit(self.history.document)
        self.work_changed.emit()
        self._publish()

    # The stack of activities

    def begin(self, activity: Activity) -> None:
        """Bring an activity into view, on top of the others or in place of all but the user's own game and any hub."""
        if activity.lies_on_top:
            kept = self.activities
        elif activity.returns_to_hub:
            kept = [self.own_game, *(under for under in self.activities if under.is_hub)]
        else:
            kept = [self.own_game]
        activity.is_over_hub = kept[-1].is_hub
        self.set_activities([*kept, activity])

    def close(self) -> None:
        """Close the activity in view. The user's own game stays."""
        self.set_activities(self.activities[:-1] or [self.own_game])

    def back_to_game(self) -> None:
        """Close every activity above the user's own game."""
        self.set_activities([self.own_game])

    def set_activities(self, activities: Sequence[Activity]) -> None:
        """Replace the whole stack, and show its top. The first must be the user's own game."""
        if self.activities:
            self.activity.leave()
            for signal, receiver in self._connections_to_activity():
                signal.disconnect(receiver)
        self.activities = _without_spoilers(activities)
        for signal, receiver in self._connections_to_activity():
            signal.connect(receiver)
        self.activity.enter()
        self.work_changed.emit()
        self.refresh()

    def _connections_to_activity(self) -> list[tuple[SignalInstance, Callable[..., object] | SignalInstance]]:
        """Return each signal of the activity in view, with what receives it."""
        activity = self.activity
        return [
            (activity.changed, self.refresh),
            (activity.work_changed, self.work_changed),
            (activity.refused, self.refused),
            (activity.close_wanted, self.close),
            (activity.own_game_wanted, self.back_to_game),
            (activity.activity_wanted, self.begin),
            (activity.command_wanted, self.command_wanted),
        ]

    def show_answers(self, are_shown: bool) -> None:
        """Show or hide the answers of the user's own game."""
        self.own_game.show_answers(are_shown)
        self._on_answers_toggled()

    def _on_answers_toggled(self) -> None:
        """Close any activities that would give away what is now hidden, and refresh."""
        if len(_without_spoilers(self.activities)) < len(self.activities):
            self.set_activities(self.activities)
        self.refresh()

    # Keeping the solver and the page up to date

    def set_in_view(self, is_in_view: bool) -> None:
        """Note whether this game's page is on the screen. A game that is out of view is not analysed."""
        self._is_in_view = is_in_view
        self.refresh()

    def refresh(self) -> None:
        """Point the solver at what the activity in view needs, and have the page redrawn."""
        needs_analysis = self._is_in_view and self.activity.solver_needs().analysis
        position = self.activity.position if needs_analysis else None
        if self._is_in_view:
            self.own_game.mark_helped_if_answers_shown()
        if position != self.answers.position:
            self._suggestions_queued = 0
        self.answers.look_at(position)
        self.review_around(self.activity.record.ply)
        self._publish()

    def _publish(self) -> None:
        """Ask the solver for the details that build on the analysis, and have the page redrawn."""
        RIGHT_OF_WAY.claim()
        self._shown = None
        if self.answers.analysis and self.activity.solver_needs().rationale:
            self.answers.want_rationale()
        if self.activity.analysis and self._tints_owners(self.shown):
            self.answers.want_best_line()
        self.changed.emit()

    def _publish_after_delivery(self) -> None:
        """Have the page redrawn once for all the solver's results that have come together."""
        self._shown = None
        self.solver.after_delivery(self._publish)

    def review_around(self, ply: int) -> None:
        """Review the line in view, starting near that ply, or pause the review if there is nothing to review."""
        record = self.activity.record
        if self._is_in_view and not self.is_editing and has_two_sides(record.start):
            sides = report.sides_to_report(self.own_game.document)
            self.reviewer.review(record.line, ply, self.activity.solver_needs().whole_review, sides)
        else:
            self.reviewer.pause()

    def stop_solving(self) -> None:
        """Cancel all of the solver's work for this game, the computer's move included, until it is resumed."""
        self._suggestions_queued = 0
        self.answers.stop()
        self.own_game.stop_computer()
        self.own_game.hint.forget()
        self.reviewer.stop()
        if self.activity.awaits_review:
            self.back_to_game()
        self._publish()

    def resume_solving(self) -> None:
        """Restart the analysis and the review after `stop_solving`."""
        self.answers.resume()
        self.reviewer.is_stopped = False
        self.refresh()

    def think_longer(self) -> None:
        """Search the position in view again, with a larger budget."""
        self.answers.think_longer()
        self._publish()

    def _on_solved(self) -> None:
        """Show the solver's new answer, and play any suggestions that were waiting for it."""
        self._publish_after_delivery()
        self._play_queued_suggestions()

    def _on_reviewed(self) -> None:
        """Tell the activity and the page of more reviewed moves, and emit `reviewed` once a finished game is done."""
        self.activity.on_review_advanced()
        self._publish_after_delivery()
        document = self.own_game.document
        if document.match.listed_as and review.is_complete(document.record.main):
            self.reviewed.emit(document)

    # Moves

    def play(self, move: str) -> bool:
        """Give a move to the activity in view. Return False, and show why, if it is refused."""
        try:
            if self.shown.picture.position is None:
                raise IllegalMoveError(self.shown.refusal)
            self.activity.play(move)
        except FloeError as error:
            self.refused.emit(str(error))
            return False
        return True

    def play_suggestion(self) -> None:
        """Play the suggested move if the answers are shown, at once or as soon as the solver has found it."""
        if self.activity.steps_on_space:
            self.activity.step(1)
            return
        self.activity.skip_pause()
        picture = self.shown.picture
        will_have_suggestion = picture.suggestion or not self.answers.is_stopped
        if self.activity.reveals is Reveals.ANSWERS and picture.position and will_have_suggestion:
            self._suggestions_queued += 1
            self._play_queued_suggestions()

    def _play_queued_suggestions(self) -> None:
        """Play the suggested move once for each waiting request, for as long as a suggestion is known."""
        while self._suggestions_queued:
            picture = self.shown.picture
            if not (picture.position and picture.suggestion):
                return
            # The queue is empty during the move, and gets the rest back only if play can go on.
            still_queued = self._suggestions_queued - 1
            self._suggestions_queued = 0
            was_played = self.play(picture.suggestion.move)
            if was_played and self.shown.picture.position:
                self._suggestions_queued = still_queued


def _without_spoilers(activities: Sequence[Activity]) -> Sequence[Activity]:
    """Cut a stack off at the first activity that would give away what the one under it now hides."""
    if activities[-1].edits_board:  # Closing the editor would lose its draft.
        return activities
    for depth, (under, above) in enumerate(pairwise(activities), 1):
        if under.reveals < above.needs_revealed:
            return activities[:depth]
    return activities
