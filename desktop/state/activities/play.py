"""Playing and studying the document's own game. Nothing else changes its record."""

from random import Random
from typing import TYPE_CHECKING, NamedTuple

from PySide6.QtCore import QTimer

from core.files.disk import Stamp
from core.model.document import Document
from core.model.game import FIRST, SECOND, Position
from core.model.record import Line, Record
from core.study import review
from core.study.opponent import HUMAN, LEVELS, choose_move
from core.translation import tr
from desktop.state.activities.activity import Activity, Choice, Report
from desktop.state.activities.challenge import Retry
from desktop.state.activities.mistake import mistake_report
from desktop.state.activities.preview import Preview

if TYPE_CHECKING:
    from desktop.state.controller import Controller

REPLY_PAUSE_MS = 500  # long enough to see one's own move land


class _Version(NamedTuple):
    """The game on one side of an edit, with the file that it belongs to."""

    record: Record
    source: str | None
    path: str | None
    stamp: Stamp | None


class Play(Activity):
    reviews_whole_line = True
    takes_notes = True

    def __init__(self, controller: "Controller", document: Document) -> None:
        super().__init__(controller, document.record)
        self.document = document
        self._before_edits: list[_Version] = []
        self._undone_edits: list[_Version] = []
        self._at_mistake = False  # the review led here, and nothing has changed since
        self._replying_to: Position | None = None
        self._resume_reply = self.record.ply == self.record.line.end
        self._random = Random()
        self._pause = QTimer(singleShot=True, interval=REPLY_PAUSE_MS)
        self._pause.timeout.connect(self.solved)

    # The computer

    def is_computer(self, side: int | None) -> bool:
        return side is not None and self.document.players[side] != HUMAN

    @property
    def thinking(self) -> bool:
        return self._replying_to is not None

    @property
    def takes_moves(self) -> bool:
        return super().takes_moves and not self.thinking

    def set_player(self, side: int, player: str) -> None:
        self.document.players[side] = player
        self._changed(unsaved=self.document.path is not None, reply=self.controller.activity is self)

    def enter(self) -> None:
        self._await_reply(self._resume_reply)

    def leave(self) -> None:
        self._resume_reply = self.thinking
        self._await_reply(False)

    def _await_reply(self, wanted: bool) -> None:
        position = self.record.position
        self._replying_to = position if wanted and self.is_computer(position.turn) else None
        self._pause.stop()
        if self.thinking:
            self._pause.start()

    def hurry(self) -> None:
        self._pause.stop()
        self.solved()

    def solved(self) -> None:
        analysis = self.controller.answers.analysis
        if analysis and analysis.position == self._replying_to and not self._pause.isActive():
            level = LEVELS[self.document.players[analysis.position.turn or FIRST]]
            self._replying_to = None
            self.play(choose_move(analysis, level, self._random))

    # The record

    def _changed(self, unsaved: bool = False, reply: bool = False) -> None:
        self.document.unsaved |= unsaved
        self._at_mistake = False
        self._await_reply(reply)
        self.controller.touched.emit()
        self.controller.refresh()

    def play(self, move: str) -> None:
        if not self.takes_moves:
            return super().play(move)
        is_new = self.record.play(move)
        self._undone_edits.clear()
        return self._changed(unsaved=is_new, reply=True)

    def go(self, ply: int, line: Line | None = None) -> None:
        self.record.go(ply, line)
        self._changed()

    @property
    def can_undo(self) -> bool:
        return super().can_undo or bool(self._before_edits)

    @property
    def can_redo(self) -> bool:
        return super().can_redo or bool(self._undone_edits)

    def undo(self) -> None:
        if self.record.ply == 0 and self._before_edits:
            self._undone_edits.append(self._version)
            self._use(self._before_edits.pop())
        else:
            self.go(self._persons_turn(range(self.record.ply - 1, -1, -1), 0))

    def redo(self) -> None:
        if self._undone_edits:
            self._before_edits.append(self._version)
            self._use(self._undone_edits.pop())
        else:
            self.go(self._persons_turn(range(self.record.ply + 1, self.record.line.end), self.record.line.end))

    def _persons_turn(self, plies: range, otherwise: int) -> int:
        """The first of the plies at which a person was to move."""
        anyone = HUMAN not in self.document.players
        return next(
            (ply for ply in plies if anyone or not self.is_computer(self.record.line.mover(ply + 1))), otherwise
        )

    @property
    def _version(self) -> _Version:
        return _Version(self.record, self.document.source, self.document.path, self.document.stamp)

    def accept_edit(self, start: Position) -> None:
        """A file with moves or comments is let go of, so that Save asks before it replaces them."""
        old = self._version
        self._before_edits.append(old)
        self._undone_edits.clear()
        self._use(old._replace(record=Record(start), path=old.path if old.record.is_blank else None))
        self._resume_reply = True

    def _use(self, version: _Version) -> None:
        document = self.document
        document.record, document.source, document.path, document.stamp = version
        self.record = version.record
        self._changed(unsaved=True)

    def set_comment(self, text: str) -> None:
        self.record.set_comment(text)
        self.document.unsaved = True
        self.controller.touched.emit()
        self.controller.changed.emit()

    def promote(self) -> None:
        self.record.promote()
        self._changed(unsaved=True, reply=self.thinking)

    def delete(self) -> None:
        self.record.delete()
        self._changed(unsaved=True)

    # Study

    @property
    def reveals_review(self) -> bool:
        """Once a line is played out, there is nothing left to spoil."""
        line = self.record.line
        return self.reveals or line.position(line.end).turn is None

    def mistakes(self) -> list[int]:
        """Against the computer, a person's own mistakes are the ones to learn from."""
        people = tuple(side for side in (FIRST, SECOND) if not self.is_computer(side))
        return review.mistakes(self.record.line, people) or review.mistakes(self.record.line)

    def go_to_next_mistake(self) -> None:
        """After the last comes the first."""
        if mistakes := self.mistakes():
            self.controller.go_home()
            self.go(next((ply for ply in mistakes if ply > self.record.ply), mistakes[0]))
            self._at_mistake = True
            self.controller.changed.emit()
        else:
            self.controller.refused.emit(tr("No mistake has been found in this line."))

    @property
    def last_move_lost(self) -> int:
        return (self.record.ply and review.lost(self.record.line, self.record.ply)) or 0

    def retry(self) -> None:
        self.controller.begin(Retry(self.controller, self.record.line, self.record.ply))

    def preview(self) -> None:
        self.controller.begin(Preview(self.controller, self.record.position))

    def escape(self) -> None:
        if self._at_mistake:
            self._changed()

    def reviewed(self) -> None:
        # The report depends on the review only through these.
        if self.record.ply and (self.record.position.turn is None or self.last_move_lost):
            self.controller.changed.emit()

    def prompt(self) -> str:
        turn = self.record.position.turn
        if self._at_mistake:
            return tr("Review: the last move was a mistake. Can you find a better one?")
        if turn is None or not self.is_computer(turn):
            return ""
        if self.thinking:
            return tr("The computer is thinking for {side}…", side=self.game.side_name(turn))
        return tr("The computer is waiting to move for {side}", side=self.game.side_name(turn))

    def report(self) -> Report:
        line, ply = self.record.line, self.record.ply
        if self._at_mistake and ply in (mistakes := self.mistakes()):
            retry = Choice(tr("Retry move"), self.retry, primary=True)
            onward = Choice(tr("Next mistake"), self.go_to_next_mistake, enabled=len(mistakes) > 1)
            return mistake_report(self.game, line, ply, mistakes, (retry, onward, Choice(tr("Close"), self._changed)))
        report = super().report()
        if self.record.position.turn is None:
            again = Choice(tr("Back to the start"), lambda: self.go(0))
            look_back = Choice(tr("Review mistakes"), self.go_to_next_mistake, primary=True)
            choices = (look_back, again) if self.mistakes() else (again,)
            return report._replace(reason=review.summary(self.game, line), choices=choices)
        return report if self.thinking else self._with_choices(report)

    def _with_choices(self, report: Report) -> Report:
        choices = list(report.choices)
        lost = self.last_move_lost if self.reveals_review else 0
        if lost:
            side = self.game.side_name(self.record.line.mover(self.record.ply))
            text = tr("{side}’s last move was {lost:,} worse than the best.", side=side, lost=lost)
            report = report._replace(detail=text)
        if self.is_computer(self.record.position.turn):
            choices.insert(0, Choice(tr("Let it move"), lambda: self._changed(reply=True), primary=True))
        elif report.advice:
            choices.append(Choice(tr("Play it (Space)"), self.controller.play_suggestion, primary=True))
        if report.advice:
            choices.append(Choice(tr("Show best line"), self.preview))
        if lost:
            choices.append(Choice(tr("Retry move"), self.retry))
        return report._replace(choices=tuple(choices))
