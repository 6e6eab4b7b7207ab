"""What the user and the computer do to the user's own game. Nothing else changes its record."""

from collections.abc import Iterable, Iterator

from PySide6.QtCore import Signal

from core.cancelling import Monitor
from core.errors import FloeError
from core.model.document import Document
from core.model.history import History
from core.model.match import AnswerRule, Match
from core.model.position import Position
from core.model.record import Line, Record
from core.model.seating import HUMAN, Seating
from desktop.solving import answers
from desktop.state import archive
from desktop.state.activities.activity import Activity, Context, Reveals
from desktop.state.computer import Computer
from desktop.state.hint import Hint


class Recorder(Activity):
    ended = Signal()  # the game belongs in the list of finished games
    decided = Signal()  # a game that was played to win has just come to its end

    def __init__(self, context: Context, history: History) -> None:
        super().__init__(context, history.document, history.document.record)
        self.history = history
        self.computer = Computer(self.game, self.solver)
        self.computer.moved.connect(self._play_reply)
        self.hint = Hint(self.game, self.solver)
        self.hint.found.connect(self.changed)
        self._in_view = False
        self._reply_is_due = self.record.ply == self.record.line.end
        self._comment_ply: int | None = None  # while a comment is being typed

    @property
    def document(self) -> Document:
        return self.history.document

    @property
    def record(self) -> Record:
        return self.history.document.record

    @property
    def match(self) -> Match:
        return self.history.document.match

    def _update(self, unsaved: bool = False, reply: bool = False) -> None:
        """After anything that the user does."""
        if self._comment_ply is not None:
            self._comment_ply = self.record.ply
        self._carry_on(unsaved, reply)

    def _carry_on(self, unsaved: bool, reply: bool) -> None:
        self.document.unsaved |= unsaved
        self._reply_is_due = reply
        self.solver.cancel(self)
        self.hint.forget()
        self._prompt_computer()
        self.work_changed.emit()
        self.changed.emit()

    def _note_if_ended(self) -> None:
        """Call it after a step of the match that may have ended the game."""
        ending = self.match.ending
        if ending is None:
            return
        has_computer_moved = any(player in self.game.opponents for player in ending.players)
        if self.match.is_played or has_computer_moved:
            self.list_if_ended()
        if self.match.is_played or self.reveals is not Reveals.ANSWERS:
            self.decided.emit()

    def list_if_ended(self) -> None:
        """Put a game that is over into the list of finished games. Its name there stays that of its first ending."""
        if ending := self.match.ending_to_list:
            self.match.note_listed(archive.name_for(self.game.id, self.match.id, ending))
        if self.match.listed_as:
            self.ended.emit()

    # The players

    def set_seating(self, seating: Seating) -> None:
        self.match.seat(seating)
        self._update(unsaved=self.document.file.path is not None, reply=True)

    def resign(self, side: int) -> None:
        self.history.resign(side)
        self._update(unsaved=True, reply=True)
        self._note_if_ended()

    # Help

    @property
    def can_hint(self) -> bool:
        return self.is_at_table and not self.hint.is_asked and self.record.position.turn in self.match.people

    def give_hint(self) -> None:
        if self.can_hint:
            self.match.take_help()
            self.hint.ask(self.record.position)
            self.work_changed.emit()
            self.changed.emit()

    def show_answers(self, shown: bool) -> None:
        self.hint.forget()
        if self.match.answers is AnswerRule.BY_PREFERENCE:
            self.preferences.switch("answers", shown)
        else:
            self.match.show_answers(shown)
            self.work_changed.emit()

    def note_being_seen(self) -> None:
        """Its page is on the screen."""
        if self.reveals is Reveals.ANSWERS:
            self.note_help()

    def note_help(self) -> None:
        if not (self.match.is_helped or self.match.is_finished):
            self.match.take_help()
            if self.match.is_played:
                self.work_changed.emit()

    # The computer

    def let_computer_move(self) -> None:
        self._update(reply=True)

    def _prompt_computer(self) -> None:
        match = self.match
        position = self.record.position
        self.computer.stop()
        if self._in_view and self._reply_is_due and match.is_computer(position.turn) and not match.is_over:
            self.computer.think(position, self.game.opponents[match.player(position.turn or 0)])

    def _play_reply(self, move: str) -> None:
        try:
            is_new = self.history.play(move, self.match.player(self.record.position.turn or 0))
        except FloeError as error:  # the game has no room for another side line
            self._carry_on(unsaved=False, reply=False)
            self.refused.emit(str(error))
            return
        self._carry_on(unsaved=is_new, reply=True)
        if is_new:
            self._note_if_ended()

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
        self.hint.forget()
        super().leave()

    # The record

    def play(self, move: str) -> None:
        self._after_moves(self.history.play(move, HUMAN))

    def add_moves(self, line: Line, ply: int, moves: Iterable[str]) -> None:
        """Moves that were made in another activity join the game after `ply`."""
        self.record.go(ply, line)
        try:
            are_new = [self.history.play(move, HUMAN) for move in moves]
        except FloeError as error:  # only the first new move can start a side line, so none has been added
            self._after_moves(are_new=False)
            self.refused.emit(str(error))
        else:
            self._after_moves(any(are_new))

    def _after_moves(self, are_new: bool) -> None:
        self._update(unsaved=are_new, reply=True)
        if are_new:
            self._note_if_ended()

    @property
    def can_collect(self) -> bool:
        record = self.record
        is_open = not (self.match.is_over or record.line.continuations(record.ply))
        return is_open and self.game.rules.is_settled(record.position)

    def collect(self) -> None:
        """Play out every side's best walk at a stroke."""
        game, position, tail = self.game, self.record.position, Line(None, self.record.ply)

        def play_out(monitor: Monitor) -> Iterator[Line | None]:
            yield from tail.extend_in_steps(
                position, game.solver.best_line(position, monitor, answers.LINE_THINKING).moves
            )
            yield tail

        if self.can_collect:
            self.stop_computer()
            self.solver.submit(self, play_out, self._append)
            self.changed.emit()

    def _append(self, tail: Line) -> None:
        self.history.collect(tail)
        self._update(unsaved=True)
        self._note_if_ended()

    def go(self, ply: int, line: Line | None = None) -> None:
        self.record.go(ply, line)
        self.document.revisions.forget_undone()
        self._look_around()

    def undo(self) -> None:
        if self.record.ply > 0:
            self.match.take_help()
        if self.history.undo_resignation():
            self._update(unsaved=True, reply=True)
            return
        try:
            self.history.undo()
        except FloeError as error:
            self.refused.emit(str(error))
        else:
            self._look_around()

    def redo(self) -> None:
        self.history.redo()
        self._look_around()

    def _look_around(self) -> None:
        """At the table, the game goes on once the user is back at its last move."""
        self._update(reply=self.is_at_table and self.record.ply == self.record.line.end)

    def show_version(self, version: Document) -> None:
        if version is not self.document:
            self.history.document = version
            self._update()

    def accept_edit(self, start: Position, original: Document) -> None:
        self.history.add_edit(start, original)
        self._update(reply=True)

    def promote(self) -> None:
        self.document.revisions.promote()
        self._update(unsaved=True, reply=self._reply_is_due)

    def delete(self) -> None:
        self.document.revisions.delete()
        self._update(unsaved=True)

    # Comments

    @property
    def comment_ply(self) -> int:
        """The cursor's, except that a comment being typed stays with its move when the computer replies."""
        return self.record.ply if self._comment_ply is None else self._comment_ply

    @property
    def is_commenting(self) -> bool:
        return self._comment_ply is not None

    def begin_comment(self) -> None:
        self._comment_ply = self.comment_ply

    def end_comment(self) -> None:
        self._comment_ply = None
        self.changed.emit()

    def set_comment(self, text: str) -> None:
        self.record.line.set_comment(self.comment_ply, text)
        self.document.revisions.forget_undone()
        self.document.unsaved = True
        self.work_changed.emit()
        self.changed.emit()

    # What it gives away

    @property
    def reveals(self) -> Reveals:
        """Once a line is played out, its review has nothing left to spoil."""
        if self._are_answers_shown:
            return Reveals.ANSWERS
        return Reveals.REVIEW if self.match.is_finished else Reveals.NOTHING

    @property
    def _are_answers_shown(self) -> bool:
        if self.match.answers is AnswerRule.BY_PREFERENCE:
            return self.preferences.is_on("answers")
        return self.match.answers is AnswerRule.SHOWN

    @property
    def is_at_table(self) -> bool:
        return self.reveals is Reveals.NOTHING
