"""Playing and studying the document's own game. Nothing else changes its record."""

from dataclasses import replace
from random import Random
from typing import TYPE_CHECKING

from PySide6.QtCore import QTimer

from core import review
from core.document import Document
from core.game import FIRST, SECOND, Position
from core.opponent import HUMAN, LEVELS, choose_move
from core.record import Line, Record
from core.words import tr
from desktop.activities.activity import Activity, Choice, Report
from desktop.activities.challenge import Retry
from desktop.activities.preview import Preview

if TYPE_CHECKING:
    from desktop.controller import Controller

REPLY_PAUSE_MS = 500  # long enough to see one's own move land


class Play(Activity):
    reviews_whole_line = True
    takes_notes = True

    def __init__(self, controller: "Controller", document: Document) -> None:
        super().__init__(controller, document.record)
        self.document = document
        self._before_edits: list[Record] = []
        self._undone_edits: list[Record] = []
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
            self._undone_edits.append(self.record)
            self._use(self._before_edits.pop())
        else:
            self.go(self._persons_turn(range(self.record.ply - 1, -1, -1), 0))

    def redo(self) -> None:
        if self._undone_edits:
            self._before_edits.append(self.record)
            self._use(self._undone_edits.pop())
        else:
            self.go(self._persons_turn(range(self.record.ply + 1, self.record.line.end), self.record.line.end))

    def _persons_turn(self, plies: range, otherwise: int) -> int:
        """The first of the plies at which a person was to move."""
        anyone = HUMAN not in self.document.players
        return next(
            (ply for ply in plies if anyone or not self.is_computer(self.record.line.mover(ply + 1))), otherwise
        )

    def accept_edit(self, start: Position) -> None:
        self._before_edits.append(self.record)
        self._undone_edits.clear()
        self._use(Record(start))
        self._resume_reply = True

    def _use(self, record: Record) -> None:
        self.record = self.document.record = record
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

    def next_mistake(self) -> int | None:
        """Against the computer, a person's own mistakes are the ones to learn from."""
        people = tuple(side for side in (FIRST, SECOND) if not self.is_computer(side))
        line, ply = self.record.line, self.record.ply
        return review.next_mistake(line, ply, people) or review.next_mistake(line, ply)

    def go_to_next_mistake(self) -> None:
        if ply := self.next_mistake():
            self.controller.go_home()
            self.go(ply)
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
        """There is nothing to leave."""

    def reviewed(self) -> None:
        # The report depends on the review only through these.
        if self.record.ply and (self.record.position.turn is None or self.last_move_lost):
            self.controller.changed.emit()

    def prompt(self) -> str:
        turn = self.record.position.turn
        if self.thinking and turn is not None:
            return tr("The computer is thinking for {side}…", side=self.game.side_name(turn))
        return ""

    def report(self) -> Report:
        report, turn = super().report(), self.record.position.turn
        choices = list(report.choices)
        if turn is None:
            report = replace(report, reason=review.summary(self.game, self.record.line))
            if self.next_mistake():
                choices.append(Choice(tr("Review mistakes"), self.go_to_next_mistake, primary=True))
            choices.append(Choice(tr("Back to the start"), lambda: self.go(0)))
            return replace(report, choices=tuple(choices))
        if self.thinking:
            return report
        lost = self.last_move_lost if self.reveals_review else 0
        if lost:
            mover, move = self.record.line.mover(self.record.ply), self.record.line.move(self.record.ply)
            text = tr(
                "{side}’s last move, {move}, lost {lost:,}.", side=self.game.side_name(mover), move=move, lost=lost
            )
            report = replace(report, detail=text)
        if self.is_computer(turn) and not (lost and self.can_redo):
            choices.append(Choice(tr("Let the computer move"), lambda: self._changed(reply=True), primary=True))
        elif report.advice:
            choices.append(Choice(tr("Play it (Space)"), self.controller.play_suggestion, primary=True))
        if report.advice:
            choices.append(Choice(tr("Show best line"), self.preview))
        if lost:
            choices.append(Choice(tr("Retry move"), self.retry))
        return replace(report, choices=tuple(choices))
