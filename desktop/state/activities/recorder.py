"""What the user and the computer do to the user's own game. Nothing else changes its record."""

from collections.abc import Iterable, Iterator

from PySide6.QtCore import Signal

from core.cancelling import Monitor
from core.model.document import Document
from core.model.history import History
from core.model.position import Position, has_two_sides
from core.model.record import Line, Record
from core.model.seating import HUMAN, Seating
from core.study.analysis import line_from
from desktop.solving import answers
from desktop.state.activities.activity import Activity, Context, Reveals
from desktop.state.archive import Entry, name_for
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

    def _update(self, unsaved: bool = False, reply: bool = False) -> None:
        """After anything that the user does."""
        if self._comment_ply is not None:
            self._comment_ply = self.record.ply
        self._carry_on(unsaved, reply)

    def _carry_on(self, unsaved: bool, reply: bool) -> None:
        document = self.document
        has_ended = unsaved and self.record.ply > 0 and document.is_over
        was_played = document.is_played or self.reveals is not Reveals.ANSWERS
        document.unsaved |= unsaved
        document.hides_answers &= not has_ended
        self._reply_is_due = reply
        self.solver.cancel(self)
        self.hint.forget()
        self._prompt_computer()
        self.work_changed.emit()
        self.changed.emit()
        if has_ended and (document.is_played or Entry.of_ending(document).levels):
            self.archive()
        if has_ended and was_played:
            self.decided.emit()

    def archive(self) -> None:
        """The name is that of the first ending, so that nothing done afterwards changes the record."""
        self.document.archived_as = self.document.archived_as or name_for(self.document)
        self.ended.emit()

    def _make(self, move: str, player: str = HUMAN) -> bool:
        """True if it is a new move."""
        document, main = self.document, self.record.main
        is_under_way = document.is_match and self.is_at_table and not document.is_over_at(main, main.end)
        if (is_new := document.play(move, player)) and is_under_way:  # what was taken back becomes the side line
            self.record.promote()
        return is_new

    # The players

    def set_seating(self, seating: Seating) -> None:
        document = self.document
        document.seating, document.resigned = seating, document.resigned if has_two_sides(self.record.start) else []
        document.unsaved |= document.file.path is not None
        self._update(reply=True)

    def resign(self, side: int) -> None:
        self.history.resign(side)
        self._update(unsaved=True, reply=True)

    # Help

    @property
    def can_hint(self) -> bool:
        return self.is_at_table and not self.hint.is_asked and self.record.position.turn in self.document.people

    def give_hint(self) -> None:
        if self.can_hint:
            self.document.is_helped = True
            self.hint.ask(self.record.position)
            self.work_changed.emit()
            self.changed.emit()

    def show_answers(self, shown: bool) -> None:
        self.hint.forget()
        if self.document.is_match:
            self.document.hides_answers = not shown
            self.work_changed.emit()
        else:
            self.preferences.switch("answers", shown)

    def note_being_seen(self) -> None:
        """Its page is on the screen."""
        if self.reveals is Reveals.ANSWERS:
            self.note_help()

    def note_help(self) -> None:
        if not (self.document.is_helped or self.document.is_finished):
            self.document.is_helped = True
            if self.document.is_played:
                self.work_changed.emit()

    # The computer

    def let_computer_move(self) -> None:
        self._update(reply=True)

    def _prompt_computer(self) -> None:
        document, position = self.document, self.record.position
        self.computer.stop()
        if self._in_view and self._reply_is_due and document.is_computer(position.turn) and not document.is_over:
            self.computer.think(position, self.game.opponents[document.player(position.turn or 0)])

    def _play_reply(self, move: str) -> None:
        self._carry_on(unsaved=self._make(move, self.document.player(self.record.position.turn or 0)), reply=True)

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
        self._update(unsaved=self._make(move), reply=True)

    def add_moves(self, line: Line, ply: int, moves: Iterable[str]) -> None:
        """Moves that were made in another activity join the game after `ply`."""
        self.record.go(ply, line)
        are_new = [self._make(move) for move in moves]
        self._update(unsaved=any(are_new), reply=True)

    @property
    def can_collect(self) -> bool:
        record = self.record
        is_open = not (self.document.is_over or record.line.continuations(record.ply))
        return is_open and self.game.rules.is_settled(record.position)

    def collect(self) -> None:
        """Play out every side's best walk at a stroke."""
        game, position, tail = self.game, self.record.position, Line(None, self.record.ply)

        def play_out(monitor: Monitor) -> Iterator[Line | None]:
            yield from tail.extend_in_steps(position, line_from(game, position, monitor, answers.LINE_THINKING).moves)
            yield tail

        if self.can_collect:
            self.stop_computer()
            self.solver.submit(self, play_out, self._append)
            self.changed.emit()

    def _append(self, tail: Line) -> None:
        self.record.append(tail)
        self.history.note_stroke(tail.fork)
        self._update(unsaved=True)

    def go(self, ply: int, line: Line | None = None) -> None:
        self.record.go(ply, line)
        self._look_around()

    def undo(self) -> None:
        document = self.document
        document.is_helped |= self.record.ply > 0
        if self.history.undo_resignation():
            document.hides_answers |= document.is_match and has_two_sides(self.record.start)
            self._update(unsaved=True, reply=True)
        else:
            self.history.undo()
            self._update()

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
        self.record.promote()
        self.document.note_new_main_line()
        self.document.unsaved = True
        self._update(reply=self._reply_is_due)

    def delete(self) -> None:
        if self.record.line.owner(self.record.ply) is self.record.main:
            self.document.note_new_main_line()
        self.document.is_helped = True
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

    # What it gives away

    @property
    def reveals(self) -> Reveals:
        """Once a line is played out, its review has nothing left to spoil."""
        document = self.document
        if not document.hides_answers if document.is_match else self.preferences.is_on("answers"):
            return Reveals.ANSWERS
        return Reveals.REVIEW if self.document.is_finished else Reveals.NOTHING

    @property
    def is_at_table(self) -> bool:
        return self.reveals is Reveals.NOTHING
