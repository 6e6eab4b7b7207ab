"""Playing and studying the user's own game. Nothing else changes its record."""

from collections.abc import Iterable, Iterator

from PySide6.QtCore import Signal

from core.cancelling import Monitor
from core.model.document import HUMAN, Document
from core.model.history import History
from core.model.position import Position
from core.model.record import Line, Record
from core.study import review
from core.translation import tr
from desktop.solving import answers
from desktop.state.activities.activity import Activity, Context, Request, Reveals, Wants
from desktop.state.activities.play_reports import ending_report, playing_report
from desktop.state.archive import Entry, name_for
from desktop.state.computer import Computer
from desktop.state.shown import Pager, Picture, Shown

_LONGEST_TINTED = 5000  # moves. Tinting replays the game


class Play(Activity):
    ended = Signal()  # the game belongs in the list of finished games

    def __init__(self, context: Context, history: History, pager: Pager | None) -> None:
        super().__init__(context, history.document, history.document.record)
        self.history, self._pager = history, pager
        self.computer = Computer(self.game, self.solver)
        self.computer.moved.connect(self._play_reply)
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
        self.document.unsaved |= unsaved
        self._reply_is_due = reply
        self.solver.cancel(self)
        self._prompt_computer()
        self.work_changed.emit()
        self.changed.emit()
        is_at_an_ending = unsaved and self.record.ply and self.record.position.turn is None
        if is_at_an_ending and (self.document.players.count(HUMAN) == 1 or Entry.of_ending(self.document).level):
            self.archive()

    def archive(self) -> None:
        """The name is that of the first ending, so that nothing done afterwards changes the record."""
        self.document.archived_as = self.document.archived_as or name_for(self.document)
        self.ended.emit()

    def _make(self, move: str, player: str = HUMAN) -> bool:
        """True if it is a new move."""
        side = self.record.position.turn or 0
        if is_new := self.record.play(move):
            self.document.note_move(side, player)
        return is_new

    # The computer

    def let_computer_move(self) -> None:
        self._update(reply=True)

    def set_player(self, side: int, player: str) -> None:
        self.document.players[side] = player
        self.document.unsaved |= self.document.file.path is not None
        self._update(reply=True)

    def _prompt_computer(self) -> None:
        position = self.record.position
        self.computer.stop()
        if self._in_view and self._reply_is_due and self.document.is_computer(position.turn):
            self.computer.think(position, self.game.opponents[self.document.players[position.turn or 0]])

    def _play_reply(self, move: str) -> None:
        self._carry_on(unsaved=self._make(move, self.document.players[self.record.position.turn or 0]), reply=True)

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
        position, record = self.record.position, self.record
        return (
            position.turn is not None
            and not record.line.continuations(record.ply)
            and self.game.rules.is_settled(position)
        )

    def collect(self) -> None:
        """Play out both sides' best walks at a stroke."""
        solver, position, tail = self.game.solver, self.record.position, Line(None, self.record.ply)

        def play_out(monitor: Monitor) -> Iterator[Line | None]:
            yield from tail.extend_in_steps(position, solver.best_line(position, monitor, answers.LINE_THINKING).moves)
            yield tail

        if self.can_collect:
            self.stop_computer()
            self.solver.submit(self, play_out, self._append)
            self.changed.emit()

    def _append(self, tail: Line) -> None:
        self.record.append(tail)
        self.history.note_stroke(tail.fork)
        self._update(unsaved=True)

    def show_answers(self) -> None:
        self.document.hides_answers = False
        self.work_changed.emit()
        self.preferences.switch("answers", True)

    def go(self, ply: int, line: Line | None = None) -> None:
        self.record.go(ply, line)
        self._update()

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

    def mistakes(self) -> list[int]:
        """Against the computer, a person's own mistakes are the ones to learn from."""
        plies = list(review.mistakes(self.record.line))
        return [ply for ply in plies if not self.document.is_computer(self.record.line.mover(ply))] or plies

    def go_to_next_mistake(self) -> bool:
        """After the last comes the first. False if none is known."""
        if mistakes := self.mistakes():
            self.go(next((ply for ply in mistakes if ply > self.record.ply), mistakes[0]))
        return bool(mistakes)

    def escape(self) -> None:
        """There is nothing under the game to go back to."""

    # What it wants shown

    @property
    def reveals(self) -> Reveals:
        """Once a line is played out, its review has nothing left to spoil."""
        if self.preferences.is_on("answers") and not self.document.hides_answers:
            return Reveals.ANSWERS
        line = self.record.line
        return Reveals.REVIEW if line.position(line.end).turn is None else Reveals.NOTHING

    def wants(self) -> Wants:
        return super().wants()._replace(contrast=True, whole_review=True)

    def show(self) -> Shown:
        turn = self.record.position.turn
        shown = self._show_ending() if turn is None else self._show_turn(turn)
        return shown._replace(can_undo=self.history.can_undo, can_redo=self.history.can_redo, pager=self._pager)

    def _show_turn(self, turn: int) -> Shown:
        is_thinking, report, prompt = self.computer.thinking, self._result(), ""
        if is_thinking:
            collect = self.choice(tr("Collect the rest"), Request.COLLECT, primary=True)
            report = report._replace(choices=(collect,) if self.can_collect else ())
            prompt = tr("The computer is thinking for {side}…", side=self.game.words.side(turn))
        else:
            report = playing_report(self, report, self.can_collect, self.let_computer_move)
            if self.document.is_computer(turn):
                prompt = tr("The computer is waiting to move for {side}", side=self.game.words.side(turn))
        picture = self._picture(self.analysis.best_move if self.analysis else None, takes_moves=not is_thinking)
        lesson = self.record.position if self.reveals is Reveals.ANSWERS else None
        return self._shown(picture, report, prompt)._replace(can_tint=True, is_busy=is_thinking, lesson=lesson)

    def _show_ending(self) -> Shown:
        record, picture = self.record, self._picture(None)
        if 0 < record.ply <= _LONGEST_TINTED:  # the taken tiles come back, in the colour of who took them
            line = self.game.rules.play_out(record.start, record.moves_to(record.ply))
            board = record.start.board()._replace(pieces={}, banked=line.totals, turn=None)
            picture = Picture(board, owners=line.owners)
        lesson = None if record.start.turn is None else record.start
        return self._shown(picture, ending_report(self, self._result()))._replace(lesson=lesson)
