"""Playing and studying the user's own game. Nothing else changes its record."""

from collections.abc import Iterable
from functools import partial

from core.model.document import Document
from core.model.history import History
from core.model.position import SIDES, Position
from core.model.record import Line
from core.study import review
from core.translation import tr
from desktop.state import reports
from desktop.state.activities.activity import Activity, Context, Request
from desktop.state.computer import Computer
from desktop.state.reports import Report
from desktop.ui.choice import Choice


class Play(Activity):
    reviews_whole_line = True

    def __init__(self, context: Context, history: History) -> None:
        super().__init__(context)
        self.history = history
        self.computer = Computer(self.game, self.solver)
        self.computer.moved.connect(self._play_reply)
        self._in_view = False
        self._reply_is_due = self.record.ply == self.record.line.end
        self._at_mistake = False  # the review led here, and nothing has changed since
        self._comment_ply: int | None = None  # while a comment is being typed

    @property
    def document(self) -> Document:
        return self.history.document

    def _update(self, unsaved: bool = False, reply: bool = False) -> None:
        """After anything that the user does."""
        if self._comment_ply is not None:
            self._comment_ply = self.record.ply
        self._carry_on(unsaved, reply)

    def _carry_on(self, unsaved: bool, reply: bool) -> None:
        self.document.unsaved |= unsaved
        self._at_mistake, self._reply_is_due = False, reply
        self._prompt_computer()
        self.work_changed.emit()
        self.changed.emit()

    # The computer

    @property
    def takes_moves(self) -> bool:
        return super().takes_moves and not self.computer.thinking

    def set_player(self, side: int, player: str) -> None:
        self.document.players[side] = player
        self._update(unsaved=self.document.file.path is not None, reply=True)

    def _prompt_computer(self) -> None:
        position = self.record.position
        self.computer.stop()
        if self._in_view and self._reply_is_due and self.document.is_computer(position.turn):
            self.computer.think(position, self.game.levels[self.document.players[position.turn or 0]])

    def _play_reply(self, move: str) -> None:
        self._carry_on(unsaved=self.record.play(move), reply=True)

    def stop_computer(self) -> None:
        self._reply_is_due = False
        self.computer.stop()

    def skip_pause(self) -> None:
        self.computer.skip_pause()

    def enter(self) -> None:
        self._in_view = True
        self._prompt_computer()

    def leave(self) -> None:
        self._in_view = False
        self.computer.stop()

    # The record

    def play(self, move: str) -> None:
        self.check_takes_moves()
        self._update(unsaved=self.record.play(move), reply=True)

    def add_moves(self, line: Line, ply: int, moves: Iterable[str]) -> None:
        """Moves that were made in another activity join the game after `ply`."""
        self.record.go(ply, line)
        are_new = [self.record.play(move) for move in moves]
        self._update(unsaved=any(are_new), reply=True)

    def go(self, ply: int, line: Line | None = None) -> None:
        self.record.go(ply, line)
        self._update()

    @property
    def can_undo(self) -> bool:
        return self.history.can_undo

    @property
    def can_redo(self) -> bool:
        return self.history.can_redo

    def undo(self) -> None:
        self.history.undo()
        self._update()

    def redo(self) -> None:
        self.history.redo()
        self._update()

    def show_version(self, version: Document) -> None:
        if version is not self.document:
            self.history.document = version
            self._update()

    def accept_edit(self, start: Position, original: Document) -> None:
        self.history.add_edit(start, original)
        self._update(reply=True)

    def promote(self) -> None:
        self.record.promote()
        self._update(unsaved=True, reply=self._reply_is_due)

    def delete(self) -> None:
        self.record.delete()
        self._update(unsaved=True)

    # Comments

    @property
    def comment_ply(self) -> int:
        """The cursor's, except that a comment being typed stays with its move when the computer replies."""
        return self.record.ply if self._comment_ply is None else self._comment_ply

    def begin_comment(self) -> None:
        self._comment_ply = self.comment_ply

    def end_comment(self) -> None:
        self._comment_ply = None
        self.changed.emit()

    def set_comment(self, text: str) -> None:
        self.record.line.set_comment(self.comment_ply, text)
        self.document.unsaved = True
        self.work_changed.emit()
        self.changed.emit()

    # The review

    @property
    def shows_review(self) -> bool:
        """Once a line is played out, there is nothing left to spoil."""
        line = self.record.line
        return self.shows_answers or line.position(line.end).turn is None

    def mistakes(self) -> list[int]:
        """Against the computer, a person's own mistakes are the ones to learn from."""
        people = tuple(side for side in SIDES if not self.document.is_computer(side))
        return list(review.mistakes(self.record.line, people)) or list(review.mistakes(self.record.line))

    def go_to_next_mistake(self) -> None:
        """After the last comes the first."""
        if mistakes := self.mistakes():
            self.go(next((ply for ply in mistakes if ply > self.record.ply), mistakes[0]))
            self._at_mistake = True
            self.changed.emit()
        else:
            self.refused.emit(tr("No mistake has been found in this line."))

    def escape(self) -> None:
        if self._at_mistake:
            self._update()

    def on_reviewed(self) -> None:
        # The report depends on the review only in these cases.
        if self.record.position.turn is None or review.mistake(self.record.line, self.record.ply):
            self.changed.emit()

    # What it wants shown

    def prompt(self) -> str:
        turn = self.record.position.turn
        if self._at_mistake and self.shows_review:
            return tr("Review: the last move was a mistake. Can you find a better one?")
        if turn is None or not self.document.is_computer(turn):
            return ""
        if self.computer.thinking:
            return tr("The computer is thinking for {side}…", side=self.game.side_name(turn))
        return tr("The computer is waiting to move for {side}", side=self.game.side_name(turn))

    def report(self) -> Report:
        line, ply = self.record.line, self.record.ply
        if self._at_mistake and self.shows_review and ply in (mistakes := self.mistakes()):
            retry = self.choice(tr("Retry move"), Request.RETRY, primary=True)
            onward = Choice(tr("Next mistake"), self.go_to_next_mistake, enabled=len(mistakes) > 1)
            choices = retry, onward, Choice(tr("Close"), self._update)
            return reports.mistake_report(self.game, line, ply, mistakes)._replace(choices=choices)
        report = super().report()
        if self.record.position.turn is None:
            again = Choice(tr("Back to the start"), partial(self.go, 0))
            look_back = Choice(tr("Review mistakes"), self.go_to_next_mistake, primary=True)
            endings = (look_back, again) if any(review.mistakes(line)) else (again,)
            return report._replace(reason=review.summary(self.game, line), choices=endings)
        return report if self.computer.thinking else self._with_choices(report)

    def _with_choices(self, report: Report) -> Report:
        line, ply, choices = self.record.line, self.record.ply, list(report.choices)
        lost = review.mistake(line, ply) if self.shows_review else None
        if lost:
            text = tr("{side}’s last move was {lost} worse than the best.")
            report = report._replace(detail=text.format(side=self.game.side_name(line.mover(ply)), lost=lost))
        if self.document.is_computer(self.record.position.turn):
            choices.insert(0, Choice(tr("Let it move"), partial(self._update, reply=True), primary=True))
        elif report.advice:
            choices.append(self.choice(tr("Play it (Space)"), Request.PLAY_SUGGESTION, primary=True))
        if report.advice:
            choices.append(self.choice(tr("Show best line"), Request.PREVIEW))
        if (analysis := self.shown_analysis) and not analysis.outcome.exact and not self.answers.is_deepening:
            report = report._replace(aside=self.choice(tr("Think longer"), Request.THINK_LONGER))
        if lost:
            choices.append(self.choice(tr("Retry move"), Request.RETRY))
        return report._replace(choices=tuple(choices))
