"""Playing and studying the user's own game. Nothing else changes its record."""

from collections.abc import Iterable, Iterator

from core.cancelling import Monitor
from core.model.document import HUMAN, Document
from core.model.editing import with_marks
from core.model.history import History
from core.model.position import SIDES, Board, Position
from core.model.record import Line
from core.study import review
from core.translation import tr
from desktop.solving import answers
from desktop.state import archive
from desktop.state.activities.activity import Activity, Context, Request
from desktop.state.activities.play_reports import ending_report, playing_report
from desktop.state.computer import Computer
from desktop.state.picture import Picture
from desktop.state.reports import Report

_LONGEST_TINTED = 5000  # moves. Tinting replays the game


class Play(Activity):
    reviews_whole_line = True

    def __init__(self, context: Context, history: History) -> None:
        super().__init__(context)
        self.history = history
        self.computer = Computer(self.game, self.solver)
        self.computer.moved.connect(self._play_reply)
        self._in_view = False
        self._reply_is_due = self.record.ply == self.record.line.end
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
        self._reply_is_due = reply
        self.solver.cancel(self)
        is_against_computer = self.document.players.count(HUMAN) == 1
        if unsaved and is_against_computer and self.record.position.turn is None and self.record.ply:
            archive.keep(self.document)
        self._prompt_computer()
        self.work_changed.emit()
        self.changed.emit()

    # The computer

    @property
    def takes_moves(self) -> bool:
        return super().takes_moves and not self.computer.thinking

    @property
    def is_busy(self) -> bool:
        return self.computer.thinking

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
            level = self.game.player(self.document.players[position.turn or 0])
            assert level is not None
            self.computer.think(position, level)

    def _play_reply(self, move: str) -> None:
        self.document.opponents.add(self.document.players[self.record.position.turn or 0])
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
        self.solver.cancel(self)

    # The record

    def play(self, move: str) -> None:
        self.check_takes_moves()
        self._update(unsaved=self.record.play(move), reply=True)

    def add_moves(self, line: Line, ply: int, moves: Iterable[str]) -> None:
        """Moves that were made in another activity join the game after `ply`."""
        self.record.go(ply, line)
        are_new = [self.record.play(move) for move in moves]
        self._update(unsaved=any(are_new), reply=True)

    def take_over(self, moves: list[str], source: Activity) -> bool:
        self.add_moves(self.record.line, self.record.ply, moves)
        source.escape()
        return True

    @property
    def can_collect(self) -> bool:
        position, record = self.record.position, self.record
        return (
            position.turn is not None and not record.line.continuations(record.ply) and self.game.is_settled(position)
        )

    def collect(self) -> None:
        """Play out both sides' best walks at a stroke."""
        game, position, tail, budget = (
            self.game,
            self.record.position,
            Line(None, self.record.ply),
            answers.LINE_THINKING,
        )

        def play_out(monitor: Monitor) -> Iterator[Line | None]:
            yield from tail.extend_in_steps(position, game.best_line(position, monitor, budget).moves)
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

    @property
    def lesson_position(self) -> Position | None:
        record = self.record
        if record.position.turn is None:
            return record.start if record.start.turn is not None else None
        return record.position if self.shows_answers else None

    def mistakes(self) -> list[int]:
        """Against the computer, a person's own mistakes are the ones to learn from."""
        people = tuple(side for side in SIDES if not self.document.is_computer(side))
        return list(review.mistakes(self.record.line, people)) or list(review.mistakes(self.record.line))

    def go_to_next_mistake(self) -> bool:
        """After the last comes the first. False if none is known."""
        if mistakes := self.mistakes():
            self.go(next((ply for ply in mistakes if ply > self.record.ply), mistakes[0]))
        return bool(mistakes)

    def escape(self) -> None:
        """There is nothing under the game to go back to."""

    def on_reviewed(self) -> None:
        # The report depends on the review only in these cases.
        if self.record.position.turn is None or review.mistake(self.record.line, self.record.ply):
            self.changed.emit()

    # What it wants shown

    @property
    def _shows_takers(self) -> bool:
        return self.record.position.turn is None and 0 < self.record.ply <= _LONGEST_TINTED

    @property
    def board(self) -> Board:
        """At the end the taken tiles come back, to be tinted by who took them."""
        if not self._shows_takers:
            return super().board
        start, end = self.record.start.board(), self.record.position
        return with_marks(start, dict.fromkeys(start.pieces))._replace(banked=end.banked, turn=None)

    def picture(self) -> Picture:
        if self._shows_takers:
            return Picture(self.board, owners=review.takers(self.game, self.record.line))
        return super().picture()

    def prompt(self) -> str:
        turn = self.record.position.turn
        if turn is None or not self.document.is_computer(turn):
            return ""
        if self.computer.thinking:
            return tr("The computer is thinking for {side}…", side=self.game.side_name(turn))
        return tr("The computer is waiting to move for {side}", side=self.game.side_name(turn))

    def report(self) -> Report:
        report = super().report()
        if self.record.position.turn is None:
            return ending_report(self, report)
        if self.computer.thinking:
            return report._replace(
                choices=(self.choice(tr("Collect the rest"), Request.COLLECT, True),) * self.can_collect
            )
        return playing_report(self, report, self.can_collect)
